package support

import (
	"fmt"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestAJarOfTheFirstReleaseWorksWithNewOutput(t *testing.T) {
	t.Parallel()
	const released = "testdata/released/target8.jar"
	library := jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/released/library"), "--release", "21")
	app := jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/released/app"), "--release", "21", "-cp", library)
	want := jvmtest.Java(t, 25).Run(t, []string{app, library}, "shared.App")
	lowered := lower.ToJar(t, app, "--target", "8", "-cp", released)
	for _, classpath := range [][]string{{lowered, released}, {released, lowered}} {
		for _, java := range []int{8, 25} {
			expect.Equal(t, fmt.Sprint("the output on Java ", java, " of ", classpath), jvmtest.Java(t, java).Run(t, classpath, "shared.App"), want)
		}
	}
}

func TestObjectsThatTheFirstReleaseStoredAreRead(t *testing.T) {
	t.Parallel()
	library := jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/released/library"), "--release", "21")
	program := fixture.CompileMain(t, 25, `import java.io.*; import java.nio.file.*; import java.util.List;
		public class Main { public static void main(String[] args) throws Exception {
			if (args.length > 1) Files.write(Paths.get(args[0]), shared.Library.stored());
			List<?> stored = (List<?>) new ObjectInputStream(new FileInputStream(args[0])).readObject();
			System.out.print(stored.subList(0, 2) + " " + ((Throwable) stored.get(2)).getMessage());
		} }`, "-cp", library)
	program, file := lower.ToJar(t, program, "--target", "8"), jvmtest.TempFile(t, "stored", nil)
	jvmtest.Java(t, 8).Run(t, []string{"testdata/released/target8.jar", program}, "Main", file, "write")
	read := jvmtest.Java(t, 8).Run(t, []string{lower.ToJar(t, library, "--target", "8"), program}, "Main", file)
	expect.Equal(t, "the objects", read, "[Point[x=1, names=[a]], {1=2}] stored")
}
