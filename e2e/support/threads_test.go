package support

import (
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// The JDK's own option exists only from Java 22 on, so TestPrograms cannot use it at targets 11 and 17.
func TestStackWalkerDropsMethodInfo(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.util.*;
		public class Main {
			public static void main(String[] args) {
				var options = Set.of(StackWalker.Option.DROP_METHOD_INFO, StackWalker.Option.RETAIN_CLASS_REFERENCE);
				StackWalker.getInstance(options).forEach(f -> {
					System.out.println(f.getClassName() + " " + f.getDeclaringClass() + " " + f);
					for (Runnable part : List.<Runnable>of(f::getMethodName, f::getMethodType, f::getDescriptor, f::getByteCodeIndex,
							f::getFileName, f::getLineNumber, f::isNativeMethod, f::toStackTraceElement)) {
						try { part.run(); } catch (UnsupportedOperationException e) { System.out.println("dropped"); }
					}
				});
			}
		}`)
	want := jvmtest.Java(t, 25).Run(t, []string{classes}, "Main")
	lowered := lower.ToJar(t, classes, "--target", "8")
	for _, java := range []int{8, 17} {
		expect.Equal(t, "the output", jvmtest.Java(t, java).Run(t, []string{lowered}, "Main"), want)
	}
}

// Systems without /proc ask ps, which Linux has too.
func TestPsAgreesWithProc(t *testing.T) {
	t.Parallel()
	jvmtest.Program(t, "ps")
	classes := fixture.CompileMain(t, 25, `import java.time.Duration;
		import java.util.List;
		public class Main {
			public static void main(String[] args) throws Exception {
				Process child = new ProcessBuilder("cat", "-u", "-").start();
				Class<?> table = Class.forName("desugar.runtime.lang.Processes$PsTable");
				var constructor = table.getDeclaredConstructor();
				constructor.setAccessible(true);
				var select = table.getMethod("select", long.class);
				var info = (ProcessHandle.Info) ((List<?>) select.invoke(constructor.newInstance(), child.pid())).get(0);
				System.out.println(info.commandLine().get() + " " + info.user().equals(child.info().user()) + " " + info.totalCpuDuration().get().toMinutes()
						+ " " + Duration.between(info.startInstant().get(), child.info().startInstant().get()).abs().toMinutes()
						+ " " + (info.getClass().getField("parent").getLong(info) == ProcessHandle.current().pid())
						+ " " + (((List<?>) select.invoke(constructor.newInstance(), 0)).size() > 1));
			}
		}`)
	expect.MainPrints(t, 8, "cat -u - true 0 0 true true", lower.ToJar(t, classes, "--target", "8"))
}

func TestPlainSubclassOfJarFileNeedsNoSupportClass(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main extends java.util.jar.JarFile {
			Main(String name) throws java.io.IOException { super(name); }
			public static void main(String[] args) { System.out.println(Main.class.getSuperclass().getName()); }
		}`)
	expect.MainPrints(t, 7, "java.util.jar.JarFile", lower.ToJar(t, classes, "--target", "7"))
}

func TestNewerSuperConstructorSurvivesASecondRun(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main extends Thread {
			static final ThreadLocal<String> LOCAL = new InheritableThreadLocal<>();
			Main() { super(null, () -> System.out.println(LOCAL.get()), "main", 0, false); }
			public static void main(String[] args) {
				LOCAL.set("inherited");
				new Main().start();
			}
		}`)
	once := lower.ToJar(t, classes, "--target", "7")
	expect.MainPrints(t, 7, "null", lower.ToJar(t, once, "--target", "7"))
}
