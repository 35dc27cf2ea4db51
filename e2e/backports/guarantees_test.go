package backports

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// These programs cannot be conformance cases, as the JVMs between the target and Java 25 have the members, in older forms.
func TestGuaranteesWhereTheJVMLacksTheMembers(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/guarantees"))
	libraries := fixture.ReplacementLibraries(t)
	for target, programs := range map[int][]string{
		7: {"calls_that_subclasses_see", "formats_of_times", "functions_that_change_collections", "text_and_io"},
		8: {"text_and_io"},
	} {
		lowered := lower.ToJar(t, classes, "--target", fmt.Sprint(target), "-cp", jvmtest.Classpath(libraries...))
		for _, program := range programs {
			t.Run(fmt.Sprint(program, "/target", target), func(t *testing.T) {
				t.Parallel()
				got := jvmtest.Java(t, target).Run(t, append([]string{lowered}, libraries...), program+".Main")
				expect.Equal(t, "the output", got, jvmtest.Java(t, 25).Run(t, []string{classes}, program+".Main"))
			})
		}
	}
}

func TestAssertionErrorKeepsANullMessage(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main extends AssertionError {
		Main() { super("own", new Error("cause")); }
		public static void main(String[] args) {
			AssertionError made = new AssertionError(null, new Main());
			System.out.println((made.getMessage() == null) + " " + made.getStackTrace()[0].getMethodName() + " " + made.getCause() + " " + made.getCause().getCause().getMessage());
		}
	}`)
	expect.MainPrints(t, 7, "true main Main: own cause", lower.ToJar(t, classes, "--target", "6"))
}

// These modules do not require jdk.unsupported, so the JDK's own fields are closed as well.
func TestOverridesInAClosedModule(t *testing.T) {
	t.Parallel()
	library := jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"module-info.java": `module library { exports library; }`,
		"hidden/Lists.java": `package hidden; import java.util.*;
			public class Lists {
				interface Ends extends List<String> { default String getFirst() { return "default"; } }
				static class One extends AbstractList<String> implements Ends { public String get(int i) { return "one"; } public int size() { return 1; } }
				public static List<String> withDefault() { return new One(); }
			}`,
		"other/Guarded.java": `package other; import java.util.*;
			public class Guarded extends ArrayList<String> { { add("direct"); } public String get(int i) { throw new IllegalStateException(); } }`,
		"plain/Plain.java": `package plain; public class Plain implements Runnable { public void run() { } }`,
		"library/Lists.java": `package library; import java.util.*;
			public class Lists { public static List<List<String>> all() {
				return List.of(new ArrayList<>() { public String getFirst() { return "anonymous"; } }, hidden.Lists.withDefault(), new other.Guarded());
			} }`,
	})
	app := jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"module-info.java": `module app { requires library; }`,
		"app/Main.java": `package app; import java.util.*; import java.util.concurrent.*;
			public class Main { public static void main(String[] args) {
				for (List<String> list : library.Lists.all()) System.out.print(list.getFirst() + " ");
				List<Integer> copied = new CopyOnWriteArrayList<>(List.of(1, 2, 3));
				LinkedHashSet<Integer> set = new LinkedHashSet<>(copied);
				set.addFirst(3);
				Object[] mutex = {null};
				List<Boolean> locked = Collections.synchronizedList(new AbstractList<Boolean>() {
					public Boolean get(int i) { return Thread.holdsLock(mutex[0]); }
					public int size() { return 1; }
				});
				mutex[0] = locked;
				System.out.print(copied.removeLast() + " " + copied.reversed().get(0) + " " + set + set.getLast() + " " + locked.getLast());
			} }`,
	}, "--module-path", library)
	for _, target := range []string{"8", "11"} {
		modules := []string{lower.ToJar(t, library, "--target", target), lower.ToJar(t, app, "--target", target)}
		gates := slices.DeleteFunc(backportClassesIn(t, modules[0]), func(name string) bool { return path.Base(name) != "Gate" })
		expect.Equal(t, "the gates", strings.Join(gates, " "), "hidden/Gate library/Gate other/Gate")
		for _, java := range []int{11, 17} {
			printed := jvmtest.Java(t, java).Run(t, nil, "--module-path", jvmtest.Classpath(modules...), "--module", "app/app.Main")
			expect.Equal(t, "the output", printed, "anonymous default direct 3 2 [3, 1, 2]2 true")
		}
	}
}
