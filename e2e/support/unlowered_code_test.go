package support

import (
	"path/filepath"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestNewerAPIGivesAndTakesReplacedExceptionsAndFlags(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.lang.foreign.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				var flags = java.lang.classfile.ClassFile.of().parse(Main.class.getResourceAsStream("Main.class").readAllBytes()).flags();
				System.out.print(flags.has(java.lang.reflect.AccessFlag.PUBLIC));
				Arena arena = Arena.ofConfined();
				new Thread(() -> {
					try { arena.close(); } catch (WrongThreadException e) { System.out.println(" caught"); }
				}).start();
			}
		}`)
	expect.MainPrints(t, 25, "true caught", lower.ToJar(t, classes, lower.LenientTarget(8)...))
}

func TestMockitoMocksANestedSupportClass(t *testing.T) {
	jvmtest.Slow(t)
	jars := jvmtest.Dependencies(t, "org.mockito:mockito-core:5.24.0")
	classes := fixture.CompileMain(t, 11, `import static org.mockito.Mockito.*;
		public class Main {
			public static void main(String[] args) {
				var subscription = mock(java.util.concurrent.Flow.Subscription.class);
				subscription.request(3);
				System.out.println(mockingDetails(subscription).getInvocations());
			}
		}`, "-cp", jvmtest.Classpath(jars...))
	expect.MainPrints(t, 8, "[subscription.request(3L);]", lower.Together(t, append(jars, classes), lower.LenientTarget(8)...)...)
}

func TestKotlinReflectionFindsMembersWithReplacedTypes(t *testing.T) {
	jvmtest.Slow(t)
	classes := jvmtest.Kotlinc(t, 21).CompileText(t, map[string]string{"Main.kt": `@file:JvmName("Main")
		import java.lang.System.Logger.Level
		class Shelf(val level: Level, val counts: java.util.SequencedMap<String, Int>, val clock: java.time.InstantSource)
		@JvmRecord data class Line(val level: Level)
		fun main() {
			val shelf = Shelf::class.constructors.single().call(Level.INFO, java.util.TreeMap(mapOf("k" to 1)), java.time.Clock.systemUTC())
			println(listOf(Shelf::level.getter.call(shelf), Shelf::counts.getter.call(shelf), Line::class.constructors.single().call(Level.ALL)))
		}`})
	program := []string{classes, jvmtest.KotlinStdlib(t), filepath.Join(jvmtest.KotlinDist(t), "lib/kotlin-reflect.jar")}
	expect.MainPrints(t, 8, "[INFO, {k=1}, Line(level=ALL)]", lower.Together(t, program, "--target", "8")...)
}
