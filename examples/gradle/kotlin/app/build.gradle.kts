plugins { java }

sourceSets.main { java.srcDir("../../src/app") }

repositories { mavenCentral() }

dependencies { implementation(project(":greeting")) }

// ---- Part 1: desugar this project's jar.

val desugarTarget = providers.gradleProperty("desugar.target").orElse("7")
// A file, not just a name, so that a new version of the tool makes its results out of date.
val desugarTool = providers.gradleProperty("desugar.path").map { File(it) }.orElse(
    providers.environmentVariable("PATH").map { path ->
        path.split(File.pathSeparator).flatMap { listOf(File(it, "desugar"), File(it, "desugar.exe")) }
            .find { it.isFile } ?: throw GradleException("desugar is not on PATH; set -Pdesugar.path=FILE")
    })

// Below Java 8 these stand in for streams, functions and java.time. Leave out those that the program does not need.
val desugarLibraries = configurations.create("desugarLibraries")
dependencies {
    desugarLibraries("net.sourceforge.streamsupport:streamsupport:1.7.4")
    desugarLibraries("net.sourceforge.streamsupport:streamsupport-cfuture:1.7.4")
    desugarLibraries("org.threeten:threetenbp:1.7.5")
}

val desugarJar = tasks.register<Exec>("desugarJar") {
    // Locals, since the configuration cache cannot store an action that refers to the script.
    val tool = desugarTool
    val target = desugarTarget
    val jar = tasks.jar.flatMap { it.archiveFile }
    val classpath = files(sourceSets.main.get().compileClasspath, desugarLibraries)
    val output = layout.buildDirectory.file("desugar/${project.name}.jar")

    inputs.file(tool).withPropertyName("tool").withPathSensitivity(PathSensitivity.NONE)
    inputs.file(jar).withPropertyName("jar").withPathSensitivity(PathSensitivity.NONE)
    inputs.files(classpath).withPropertyName("classpath").withNormalizer(ClasspathNormalizer::class)
    inputs.property("target", target)
    outputs.file(output).withPropertyName("output")
    outputs.cacheIf { true }

    // Set this late, the command line keeps its absolute paths out of the cache key.
    doFirst {
        val arguments = listOf(jar.get(), "-o", output.get(), "--target", target.get()) +
            classpath.map { "--classpath=$it" }
        val argumentFile = File(temporaryDir, "arguments")
        argumentFile.writeText(arguments.joinToString("\n"))
        commandLine(tool.get(), "@$argumentFile")
    }
}

// ---- Part 2: desugar each dependency, and gather all that the program needs.

@CacheableTransform
abstract class Desugar : TransformAction<Desugar.Parameters> {
    interface Parameters : TransformParameters {
        @get:InputFile @get:PathSensitive(PathSensitivity.NONE) val tool: RegularFileProperty
        @get:Input val target: Property<String>
        @get:Classpath val libraries: ConfigurableFileCollection
    }

    @get:InputArtifact @get:PathSensitive(PathSensitivity.NAME_ONLY) abstract val jar: Provider<FileSystemLocation>
    @get:InputArtifactDependencies @get:Classpath abstract val classpath: FileCollection
    @get:Inject abstract val processes: ExecOperations

    override fun transform(outputs: TransformOutputs) {
        val input = jar.get().asFile
        val arguments = listOf(input, "-o", outputs.file(input.name), "--target", parameters.target.get()) +
            (classpath + parameters.libraries).map { "--classpath=$it" }
        val argumentFile = File.createTempFile("desugar", null)
        try {
            argumentFile.writeText(arguments.joinToString("\n"))
            processes.exec { commandLine(parameters.tool.get(), "@$argumentFile") }
        } finally {
            argumentFile.delete()
        }
    }
}

val artifactType = ArtifactTypeDefinition.ARTIFACT_TYPE_ATTRIBUTE
dependencies.registerTransform(Desugar::class) {
    from.attribute(artifactType, "jar")
    to.attribute(artifactType, "desugared-jar")
    parameters.tool.fileProvider(desugarTool)
    parameters.target = desugarTarget
    parameters.libraries.from(desugarLibraries)
}

tasks.register<Sync>("installDesugared") {
    from(desugarJar, desugarLibraries)
    from(configurations.runtimeClasspath.get().incoming.artifactView { attributes.attribute(artifactType, "desugared-jar") }.files)
    into(layout.buildDirectory.dir("desugared"))
}
