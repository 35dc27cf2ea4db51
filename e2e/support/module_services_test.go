package support

import (
	"path/filepath"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestAModuleUsesAndProvidesReplacedClasses(t *testing.T) {
	t.Parallel()
	module := jvmtest.Read(t, jvmtest.Javac(t, 17).CompileText(t, map[string]string{
		"module-info.java": `module app {
				uses java.util.spi.ToolProvider;
				uses java.util.random.RandomGenerator;
				provides java.util.spi.ToolProvider with app.Main;
				provides java.lang.System.LoggerFinder with app.Main;
				provides java.util.random.RandomGenerator with app.Main;
			}`,
		"app/Main.java": `package app; import java.util.*; import java.util.random.*; import java.util.spi.*;
			public class Main extends System.LoggerFinder implements ToolProvider, RandomGenerator {
				public System.Logger getLogger(String name, Module module) { return null; }
				public String name() { return "own"; }
				public int run(java.io.PrintWriter out, java.io.PrintWriter err, String... args) { return 0; }
				public long nextLong() { return 7; }
				public static void main(String[] args) {
					System.out.print(ToolProvider.findFirst("own").get().name() + " " + System.LoggerFinder.getLoggerFinder().getClass().getName()
							+ " " + ServiceLoader.load(RandomGenerator.class).iterator().next().nextLong());
				}
			}`,
	})).WriteJar(t, filepath.Join(t.TempDir(), "app.jar"))
	const want = "own app.Main 7"

	alone := lower.ToJar(t, module, "--target", "8")
	expect.Equal(t, "the output of a lone module", runModules(t, alone), want)
	expect.Equal(t, "the output on Java 8", jvmtest.Java(t, 8).Run(t, []string{alone}, "app.Main"), want)
	expect.Equal(t, "the result of a second run", jvmtest.Read(t, lower.ToJar(t, alone, "--target", "8")), jvmtest.Read(t, alone))

	runtime := filepath.Join(t.TempDir(), runtimeJar)
	jvmtest.Desugar(t, "runtime", "--target", "8", "-o", runtime)
	expect.Equal(t, "the output with a shared runtime", runModules(t, lower.ToJar(t, module, "--target", "8", "--shared-runtime"), runtime), want)
}
