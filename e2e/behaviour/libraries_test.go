package behaviour

import (
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestOtherLibrariesCloseExecutors(t *testing.T) {
	t.Parallel()
	javac := jvmtest.Javac(t, 25)
	older := javac.CompileText(t, map[string]string{"Older.java": `public class Older {
		public interface Maker { AutoCloseable make(); }
		public static <T extends AutoCloseable> T close(int before, T resource, long after) throws Exception { resource.close(); return resource; }
		public static void closeNew(Maker maker) throws Exception { maker.make().close(); }
	}`}, "--release", "8")
	newer := javac.CompileText(t, map[string]string{"Newer.java": `public class Newer {
		public static boolean isSame(AutoCloseable resource, Object other) throws Exception { resource.close(); return resource == other; }
	}`}, "--release", "21")
	app := javac.CompileText(t, map[string]string{"Main.java": `import java.util.concurrent.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				ThreadPoolExecutor first = new ScheduledThreadPoolExecutor(1);
				ExecutorService second = Executors.newCachedThreadPool(), third = new ForkJoinPool(1);
				ThreadPoolExecutor returned = Older.close(1, first, 2);
				Older.closeNew(new Older.Maker() { public AutoCloseable make() { return second; } });
				System.out.println((returned == first) + " " + Newer.isSame(third, third));
				System.out.println(first.isTerminated() + " " + second.isTerminated() + " " + third.isTerminated());
			}
		}`}, "-cp", jvmtest.Classpath(older, newer))

	lowered := []string{older, lower.ToJar(t, newer, "--target", "8"), lower.ToJar(t, app, "--target", "8", "--classpath", jvmtest.Classpath(older, newer))}
	for _, release := range []int{8, 25} {
		expect.Equal(t, "the output", jvmtest.Lines(jvmtest.Java(t, release).Run(t, lowered, "Main")), []string{"true true", "true true true"})
	}
}
