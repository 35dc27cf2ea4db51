package support

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func compiledJar(t *testing.T, sources map[string]string, resources jvmtest.Files) string {
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, sources))
	return jvmtest.Merge(classes, resources).WriteJar(t, filepath.Join(t.TempDir(), "app.jar"))
}

// namedModule calls the methods whose result depends on the caller's module.
var namedModule = map[string]string{
	"module-info.java": `@Deprecated module app { exports app; uses java.lang.Runnable; provides java.lang.Runnable with app.Main; }`,
	"app/Main.java": `package app; import java.util.*;
		public class Main implements Runnable {
			public static void main(String[] args) {
				ServiceLoader.load(Main.class.getModule().getLayer(), Runnable.class).stream().findFirst().get().get().run();
			}
			public void run() {
				Module self = getClass().getModule(), other = ClassLoader.getSystemClassLoader().getUnnamedModule();
				try {
					System.out.println(List.of(self, self.getDescriptor().provides(), self.isAnnotationPresent(Deprecated.class), self.getResourceAsStream("app/note.txt") != null));
				} catch (java.io.IOException e) {
					throw new AssertionError(e);
				}
				System.out.println(List.of(self.isOpen("app", other), self.canRead(other), self.canUse(Cloneable.class)));
				self.addOpens("app", other).addReads(other).addUses(Cloneable.class);
				System.out.println(List.of(self.isOpen("app", other), self.canRead(other), self.canUse(Cloneable.class), ResourceBundle.getBundle("app.words", self).getString("a")));
			}
		}`,
}

var namedModuleResources = jvmtest.Files{"app/note.txt": {}, "app/words.properties": []byte("a=b")}

func TestANamedModuleIsItsOwnCaller(t *testing.T) {
	t.Parallel()
	original := compiledJar(t, namedModule, namedModuleResources)
	want := jvmtest.Java(t, 25).Run(t, nil, "-p", original, "-m", "app/app.Main")
	runtime := filepath.Join(t.TempDir(), runtimeJar)
	jvmtest.Desugar(t, "runtime", "--target", "8", "-o", runtime)
	path := jvmtest.Classpath(lower.ToJar(t, original, "--target", "8", "--shared-runtime"), runtime)
	for _, java := range []int{11, 25} {
		expect.Equal(t, "the output", jvmtest.Java(t, java).Run(t, nil, "-p", path, "-m", "app/app.Main"), want)
	}
}

func TestAModuleIsLoadedIntoALayer(t *testing.T) {
	t.Parallel()
	plugin := compiledJar(t, namedModule, namedModuleResources)
	host := compiledJar(t, map[string]string{"Host.java": `import java.lang.module.*; import java.util.*;
		public class Host { public static void main(String[] args) {
			Configuration resolved = ModuleLayer.boot().configuration().resolve(ModuleFinder.of(java.nio.file.Path.of(args[0])), ModuleFinder.of(), Set.of("app"));
			ModuleLayer layer = ModuleLayer.boot().defineModulesWithOneLoader(resolved, Host.class.getClassLoader());
			ServiceLoader.load(layer, Runnable.class).forEach(Runnable::run);
		} }`}, nil)
	want := jvmtest.Java(t, 25).Run(t, []string{host}, "Host", plugin)
	host, plugin = lower.ToJar(t, host, "--target", "8"), lower.ToJar(t, plugin, "--target", "8")
	for _, java := range []int{8, 25} {
		expect.Equal(t, "the output", jvmtest.Java(t, java).Run(t, []string{host}, "Host", plugin), want)
	}
}

func TestAnAgentSeesModules(t *testing.T) {
	t.Parallel()
	original := compiledJar(t, map[string]string{"Agent.java": `import java.lang.instrument.*; import java.util.*;
		public class Agent implements ClassFileTransformer {
			static Instrumentation instrumentation;
			static final List<String> seen = new ArrayList<>();
			static class Early { }
			static class Late { }
			public static void premain(String options, Instrumentation given) { instrumentation = given; }
			@Override public byte[] transform(Module module, ClassLoader loader, String name, Class<?> redefined, java.security.ProtectionDomain domain, byte[] file) {
				if (name.equals("Agent$Early") || name.equals("Agent$Late") || name.equals("java/util/zip/Adler32")) seen.add(name + " " + module.getName());
				return null;
			}
			public static void main(String[] args) throws Exception {
				Agent transformer = new Agent();
				instrumentation.addTransformer(transformer);
				new Early();
				new java.util.zip.Adler32();
				System.out.println(instrumentation.removeTransformer(transformer) + " " + (new Late() != null) + " " + seen);
				Module base = Object.class.getModule(), self = Agent.class.getModule();
				System.out.println(instrumentation.isModifiableModule(base) + " " + base.canRead(self) + " " + base.isOpen("java.util", self));
				instrumentation.redefineModule(base, Set.of(self), Map.of(), Map.of(), Set.of(), Map.of());
				Instrumentation.class.getMethod("redefineModule", Module.class, Set.class, Map.class, Map.class, Set.class, Map.class)
					.invoke(instrumentation, Class.class.getMethod("getModule").invoke(String.class), Set.of(), Map.of(), Map.of("java.util", Set.of(self)), Set.of(), Map.of());
				System.out.println(base.canRead(self) + " " + Class.forName("java.lang.Module").getMethod("isOpen", String.class, Module.class).invoke(base, "java.util", self));
				System.out.println(base.isOpen("java.nio", self) + " " + base.isOpen("java.net", self) + " " + String.class.getMethod("length").invoke("abc"));
			}
		}`}, jvmtest.Files{"META-INF/MANIFEST.MF": []byte("Manifest-Version: 1.0\nMain-Class: Agent\nPremain-Class: Agent\nAdd-Opens: java.base/java.nio\n")})
	run := func(java int, jar string) string {
		return jvmtest.Java(t, java).Run(t, nil, "-javaagent:"+jar, "-jar", jar)
	}
	want, lowered := run(25, original), lower.ToJar(t, original, "--target", "8")
	for _, java := range []int{8, 25} {
		expect.Equal(t, "the output", run(java, lowered), want)
	}
}

func TestAskingForAModuleBringsFewClasses(t *testing.T) {
	t.Parallel()
	lowered := lower.ToJar(t, compiledJar(t, map[string]string{"Main.java": `public class Main { public static void main(String[] args) {
		Module self = Main.class.getModule(), base = Object.class.getModule();
		System.out.print(base.getName() + " " + base.isOpen("java.nio", self) + " " + base.isOpen("java.net", self) + " " + Main.class.getPackage().getName().isEmpty());
	} }`}, nil), "--target", "8")
	expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, []string{lowered}, "-Ddesugar.addOpens=java.base/java.nio", "Main"), "java.base true false true")
	names := jvmtest.Read(t, lowered).Names()
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "/module/") || strings.Contains(name, "Layer") }) {
		t.Errorf("the jar has classes that it does not need: %v", names)
	}
}
