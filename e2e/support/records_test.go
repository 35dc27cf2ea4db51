package support

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// compileProbing compiles one directory of testdata/probing, and returns its classes.
func compileProbing(t *testing.T, dir string, release int, classpath ...string) jvmtest.Files {
	t.Helper()
	flags := []string{"-parameters", "--release", fmt.Sprint(release), "-Xlint:-options"}
	if classpath != nil {
		flags = append(flags, "-cp", jvmtest.Classpath(classpath...))
	}
	return jvmtest.Read(t, jvmtest.Javac(t, 17).Compile(t, jvmtest.Read(t, "testdata/probing/"+dir), flags...))
}

func jarNamed(t *testing.T, name string, files jvmtest.Files) string {
	t.Helper()
	return files.WriteJar(t, filepath.Join(t.TempDir(), name))
}

// probingLibrary returns a multi-release jar for Java 8 that looks for records in every way that is served.
func probingLibrary(t *testing.T) string {
	t.Helper()
	base := compileProbing(t, "base", 8)
	return jarNamed(t, "library.jar", jvmtest.Merge(
		jvmtest.Files{"META-INF/MANIFEST.MF": []byte("Manifest-Version: 1.0\nMulti-Release: true\n\n")},
		base, jvmtest.Under("META-INF/versions/17/", compileProbing(t, "version17", 17, jarNamed(t, "base.jar", base)))))
}

func TestLibraryThatLooksForRecordsFindsBothKinds(t *testing.T) {
	t.Parallel()
	library := probingLibrary(t)
	app, unlowered := jarNamed(t, "app.jar", compileProbing(t, "app", 17, library)), jarNamed(t, "real.jar", compileProbing(t, "real", 17))
	arguments := []string{"app.Main", "app.Main$Point", "app.Main$Shape", "java.lang.String", "real.Point", "real.Shape"}
	want := jvmtest.Java(t, 25).Run(t, []string{app, library, unlowered}, arguments...)
	wantWithoutReal := jvmtest.Java(t, 25).Run(t, []string{app, library}, arguments[:4]...)
	if strings.Contains(want, "unsupported") {
		t.Fatalf("the original does not find records:\n%s", want)
	}
	for _, target := range []string{"7", "8", "11"} {
		t.Run("target"+target, func(t *testing.T) {
			t.Parallel()
			loweredLibrary := lower.ToJar(t, library, "--target", target) // No record is in sight.
			lowered := []string{lower.ToJar(t, app, "--target", target, "-cp", loweredLibrary), loweredLibrary}
			oldest := map[string]int{"7": 7, "8": 8, "11": 11}[target]
			expect.Equal(t, "the output on the target", jvmtest.Java(t, oldest).Run(t, lowered, arguments[:4]...), wantWithoutReal)
			expect.Equal(t, "the output on Java 25", jvmtest.Java(t, 25).Run(t, append(lowered, unlowered), arguments...), want)
			expectCopied(t, loweredLibrary, target)
			expectCopied(t, lowered[0], target)
		})
	}
	t.Run("dex", func(t *testing.T) {
		t.Parallel()
		jvmtest.Desugar(t, "dex", app, library, "--min-api", "26", "--output", filepath.Join(t.TempDir(), "out.zip"))
	})
	t.Run("unpacked", func(t *testing.T) {
		t.Parallel()
		dir := jvmtest.Read(t, library).WriteDir(t, t.TempDir())
		jvmtest.Desugar(t, dir, "--in-place", "--target", "8")
		lowered := []string{lower.ToJar(t, app, "--target", "8", "-cp", dir), dir}
		expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, lowered, arguments[:4]...), wantWithoutReal)
	})
}

func expectCopied(t *testing.T, jar, target string) {
	t.Helper()
	if !bytes.Equal(jvmtest.ReadFile(t, lower.ToJar(t, jar, "--target", target)), jvmtest.ReadFile(t, jar)) {
		t.Errorf("target %s changes %s", target, filepath.Base(jar))
	}
}

func TestRealLibrariesMapLoweredRecords(t *testing.T) {
	t.Parallel()
	jars := jvmtest.Jars(t, "jackson-databind", "jackson-core", "jackson-annotations", "gson", "moshi", "okio-jvm", "kryo", "minlog", "reflectasm", "objenesis")
	jars = append(jars, jvmtest.GradleJar(t, "kotlin-stdlib"), jvmtest.GradleJar(t, "kotlin-reflect"))
	jars = append(jars, jarNamed(t, "app.jar", compileProbing(t, "mappers", 17, jars...)))
	want := jvmtest.Java(t, 25).Run(t, jars, "mappers.Main")
	lowered := lower.Together(t, jars, lower.LenientTarget(8)...)
	for _, java := range []int{8, 25} {
		expect.Equal(t, fmt.Sprint("the output on Java ", java), jvmtest.Java(t, java).Run(t, lowered, "mappers.Main"), want)
	}
}

func TestJarThatOnlyHasTheNamesIsCopied(t *testing.T) {
	t.Parallel()
	bystander := jarNamed(t, "bystander.jar", compileProbing(t, "bystander", 8))
	expectCopied(t, bystander, "8")
	expectCopied(t, probingLibrary(t), "17")
	expect.Errors(t, fixture.CompileMain(t, 17, "record Main() {}"), "--target 8 -cp "+bystander)
}

func TestLibraryOnlyOnTheClassPathIsRefused(t *testing.T) {
	t.Parallel()
	record, plain := fixture.CompileMain(t, 17, "record Main() {}"), fixture.CompileMain(t, 17, "class Main {}")
	for name, file := range map[string]string{"jackson-databind": "jackson-databind-2", "gson": "gson-2", "moshi": "moshi-1", "kryo": "kryo-5"} {
		jar := jvmtest.Jar(t, name)
		expect.Errors(t, record, "--target 8 -cp "+jar, "unknown-records java.lang.Record").Says(t, file)
		expect.Errors(t, record, "--target 8 -cp "+lower.ToJar(t, jar, lower.LenientTarget(8)...))
	}
	gson := jvmtest.Jar(t, "gson")
	expect.Errors(t, record, "--target 11 -cp "+jvmtest.Read(t, gson).WriteDir(t, t.TempDir()), "unknown-records java.lang.Record")
	expect.Errors(t, plain, "--target 8 -cp "+gson)
	for _, flags := range []string{"--target 17", "--target 8 --allow-missing java.lang.Record", "--target 8 --allow-missing gson-*.jar", "--target 8 " + gson} {
		expect.Errors(t, record, flags+" -cp "+gson)
	}
}

func TestSupportThatTheTargetCannotRunMattersOnlyWithRecords(t *testing.T) {
	t.Parallel()
	dex := []string{"dex", jvmtest.Jar(t, "moshi"), "--min-api", "21", "--allow-missing", "okio.*", "--output", filepath.Join(t.TempDir(), "out.zip")}
	jvmtest.Desugar(t, dex...)
	refused := expect.VerdictOf(t, append(dex, fixture.CompileMain(t, 17, "record Main() {}"))...)
	expect.Equal(t, "the status", refused.Status, 1)
	refused.Says(t, "moshi-1", "unknown-records")
}

func TestNestWithoutClassFilesIsFoundByItsEnclosingClasses(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, `import java.net.*; import java.util.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				ClassLoader hiding = new URLClassLoader(new URL[] {Main.class.getProtectionDomain().getCodeSource().getLocation()}, null) {
					@Override public URL getResource(String name) { return null; }
				};
				TreeSet<String> names = new TreeSet<>();
				for (Class<?> member : hiding.loadClass("Host$Member$1").getNestMembers()) names.add(member.getName() + " in " + member.getNestHost().getName());
				System.out.println(names);
			}
		}
		class Host { static class Member { Object a = new Object() {}, b = new Object() { class Deep {} }; } }`)
	expect.MainPrints(t, 8, jvmtest.Java(t, 17).Run(t, []string{classes}, "Main"), lower.ToJar(t, classes, "--target", "8"))
}

func TestRecordOfAnEarlierReleaseKeepsItsComponents(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, `import java.lang.annotation.*; import java.util.*;
		public class Main {
			@Retention(RetentionPolicy.RUNTIME) @interface Anywhere {}
			@Retention(RetentionPolicy.RUNTIME) @Target(ElementType.FIELD) @interface OnField {}
			record Point(@Anywhere int y, @OnField List<String> x) { static int unrelated; }
			public static void main(String[] args) {
				for (var c : Point.class.getRecordComponents()) System.out.println(c + " " + c.getGenericSignature() + " " + c.getAnnotations().length);
			}
		}`)
	files := jvmtest.Read(t, lower.ToJar(t, classes, "--target", "8")).Filter(func(name string) bool { return !strings.Contains(name, "$$Attributes") })
	editClass(t, files, "Main$Point.class", func(c *classfile.Class) error {
		c.Attributes.Remove("DesugaredAttributes")
		return c.Prune()
	})
	earlier := jarNamed(t, "earlier.jar", files)
	expect.MainPrints(t, 8, jvmtest.Java(t, 17).Run(t, []string{classes}, "Main"), earlier)
	expect.Errors(t, earlier, "--target 8").Says(t, "an earlier release", "unknown-records")
}

func editClass(t *testing.T, files jvmtest.Files, name string, edit func(*classfile.Class) error) {
	t.Helper()
	c, err := classfile.Parse(files[name])
	expect.NoError(t, err)
	expect.NoError(t, edit(c))
	files[name], err = c.Bytes()
	expect.NoError(t, err)
}

const nestProgram = `import java.util.*;
	public class Main {
		static class Member {}
		static class Absent {}
		sealed interface Shape permits Here, Gone {}
		static final class Here implements Shape {}
		public static void main(String[] args) {
			System.out.println(Member.class.getNestHost() + " " + Arrays.toString(Member.class.getNestMembers()));
			System.out.println(Arrays.toString(Shape.class.getPermittedSubclasses()) + " " + Old.Inner.class.getNestHost());
		}
	}
	final class Gone implements Main.Shape {}
	class Old { static class Inner {} }`

// An obfuscator gives a member any name, and a shrinker removes classes. Code for Java 8 has no nests.
func TestNestIsKeptWhateverItsNames(t *testing.T) {
	t.Parallel()
	files := jvmtest.Merge(jvmtest.Read(t, fixture.CompileMain(t, 17, nestProgram)), fixture.CompileFor(t, 8, map[string]string{"Old.java": "class Old { static class Inner {} }"}))
	for _, name := range []string{"Main.class", "Main$Member.class"} {
		editClass(t, files, name, func(c *classfile.Class) error {
			return c.RenameTypes(func(name string) string { return strings.Replace(name, "Main$Member", "a", 1) })
		})
	}
	files["a.class"] = files["Main$Member.class"]
	original := jarNamed(t, "nest.jar", files.Filter(func(name string) bool {
		return !slices.Contains([]string{"Main$Member.class", "Main$Absent.class", "Gone.class"}, name)
	}))
	want := jvmtest.Java(t, 25).Run(t, []string{original}, "Main")
	for target, java := range map[string]int{"5": 7, "8": 8} {
		expect.MainPrints(t, java, want, lower.ToJar(t, original, "--target", target))
	}
}

func TestClassThatIsNoLongerSealedLosesItsAttributes(t *testing.T) {
	t.Parallel()
	dir := jvmtest.Read(t, fixture.CompileMain(t, 17, "sealed class Main {} final class Sub extends Main {}")).WriteDir(t, t.TempDir())
	jvmtest.Desugar(t, dir, "--in-place", "--target", "11")
	jvmtest.Read(t, fixture.CompileMain(t, 17, "class Main {} final class Sub extends Main {}")).WriteDir(t, dir)
	attributes := filepath.Join(dir, "Main$$Attributes.class")
	_, err := os.Stat(attributes)
	expect.NoError(t, err)
	jvmtest.Desugar(t, dir, "--in-place", "--target", "11")
	if _, err := os.Stat(attributes); err == nil {
		t.Error("the class is still sealed to reflection")
	}
}

func TestNewerElementTypeIsNoIndex(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, "class Main { Object targets = java.util.EnumSet.of(java.lang.annotation.ElementType.RECORD_COMPONENT); }")
	expect.Errors(t, classes, "--target 11", "missing-member java.lang.annotation.ElementType.RECORD_COMPONENT")
}

func TestComponentHasItsAnnotatedType(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, `import java.lang.annotation.*; import java.lang.reflect.*; import java.util.*;
		public class Main {
			@Retention(RetentionPolicy.RUNTIME) @Target(ElementType.TYPE_USE) @interface Use { int value(); }
			@Retention(RetentionPolicy.RUNTIME) @Target(ElementType.RECORD_COMPONENT) @Repeatable(Tags.class) @interface Tag { int value(); }
			@Retention(RetentionPolicy.RUNTIME) @Target(ElementType.RECORD_COMPONENT) @interface Tags { Tag[] value(); }
			record Names(@Tag(3) @Tag(4) @Use(1) List<@Use(2) String> names) {}
			public static void main(String[] args) {
				RecordComponent c = Names.class.getRecordComponents()[0];
				AnnotatedParameterizedType type = (AnnotatedParameterizedType) c.getAnnotatedType();
				System.out.println(type.getAnnotation(Use.class).value() + " " + type.getAnnotatedActualTypeArguments()[0].getAnnotation(Use.class).value()
					+ " " + c.getAnnotationsByType(Tag.class)[1].value() + " " + c.getDeclaredAnnotation(Tag.class));
			}
		}`)
	expect.MainPrints(t, 8, "1 2 4 null", lower.ToJar(t, classes, "--target", "8"))
}
