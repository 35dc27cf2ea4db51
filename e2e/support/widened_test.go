package support

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// libraryAndApplication returns a jar with the package library, and one with the class Main.
func libraryAndApplication(t *testing.T, library, main string) (string, string) {
	classes := fixture.CompileFor(t, 25, map[string]string{"library/Shelf.java": "package library; import java.util.*; import java.util.random.*;" + library, "Main.java": "import java.util.*; import library.*;" + main})
	dir := t.TempDir()
	return classes.Filter(func(name string) bool { return filepath.Dir(name) != "." }).WriteJar(t, filepath.Join(dir, "library.jar")),
		classes.Filter(func(name string) bool { return filepath.Dir(name) == "." }).WriteJar(t, filepath.Join(dir, "application.jar"))
}

func TestWidenedTypesDoNotDependOnWhatIsSeen(t *testing.T) {
	t.Parallel()
	library, application := libraryAndApplication(t, `
		public class Shelf extends LinkedHashSet<String> {
			public SequencedMap<String, Integer> counts = new TreeMap<>(Map.of("k", 1));
			public SequencedCollection<String> rest(SequencedSet<String> items, RandomGenerator dice) { items.removeFirst(); return items.reversed(); }
		}`, `
		public class Main extends Shelf {
			@Override public SequencedSet<String> rest(SequencedSet<String> items, java.util.random.RandomGenerator dice) {
				items.addLast("d" + dice.nextInt(1));
				return (SequencedSet<String>) super.rest(items, dice);
			}
			public static void main(String[] args) {
				Shelf shelf = new Main();
				shelf.addAll(List.of("a", "b", "c"));
				System.out.println(shelf.rest(shelf, new Random()).getFirst() + shelf.counts.firstEntry() + shelf.reversed());
			}
		}`)
	lowered := lower.ToJar(t, library, "--target", "8")
	for _, flags := range [][]string{nil, {"--classpath", library}, {"--classpath", lowered}} {
		out := lower.ToJar(t, application, append(flags, "--target", "8")...)
		expect.MainPrints(t, 8, "d0k=1[d0, c, b]", out, lowered)
		expect.Equal(t, "the result of a second run", jvmtest.Read(t, lower.ToJar(t, out, "--target", "8", "--classpath", lowered)), jvmtest.Read(t, out))
	}
	expect.Errors(t, application, "--target 21 --classpath "+lowered, "mixed-targets", "mixed-targets")
	expect.Errors(t, application, "--target 17 --classpath "+lower.ToJar(t, library, "--target", "21"), "mixed-targets", "mixed-targets")
}

func TestPublicOverloadsAreKeptApartOnlyIfAccepted(t *testing.T) {
	t.Parallel()
	library, application := libraryAndApplication(t, `
		public class Shelf {
			public String put(Collection<String> items) { return "any"; }
			public String put(SequencedCollection<String> items) { return items.getLast(); }
		}`, `
		public class Main extends Shelf {
			@Override public String put(SequencedCollection<String> items) { return "own " + super.put(items); }
			public static void main(String[] args) {
				Shelf shelf = new Main();
				System.out.println(shelf.put(Set.of("a")) + " " + shelf.put(List.of("b", "c")));
			}
		}`)
	expect.Errors(t, library, "--target 11", "cannot-lower library.Shelf.put").Says(t, "would be the same as an overload")
	lowered := lower.ToJar(t, library, "--target", "11", "--allow-missing", "library.Shelf.put")
	for _, seen := range []string{library, lowered} {
		expect.MainPrints(t, 11, "any own c", lower.ToJar(t, application, "--target", "11", "--classpath", seen), lowered)
	}
}

func TestAnOverloadThatWouldOverrideIsRefused(t *testing.T) {
	t.Parallel()
	for inherited, own := range map[string]string{"Collection": "SequencedCollection", "SequencedCollection": "Collection"} {
		library, application := libraryAndApplication(t, `public class Shelf { public void put(`+inherited+`<?> items) { } }`, `class Main extends Shelf { public void put(`+own+`<?> items) { } }`)
		for _, seen := range []string{library, lower.ToJar(t, library, "--target", "8")} {
			expect.Errors(t, application, "--target 8 --classpath "+seen, "cannot-lower").Says(t, "a method put that differs from another in library.Shelf")
		}
	}
}

func TestJacksonFillsSequencedMembersInOrder(t *testing.T) {
	t.Parallel()
	jackson := jvmtest.Jars(t, "jackson-annotations", "jackson-core", "jackson-databind")
	classes := fixture.CompileMain(t, 25, `import java.util.*;
		public class Main {
			public static class Bean {
				public SequencedMap<String, SequencedSet<String>> groups;
				public SequencedCollection<String> steps;
				private SequencedSet<String> tags;
				public SequencedSet<String> getTags() { return tags.reversed(); }
				public void setTags(SequencedSet<String> tags) { this.tags = tags; }
			}
			public record Route(SequencedSet<String> stops) { }
			public static void main(String[] args) throws Exception {
				var mapper = new com.fasterxml.jackson.databind.json.JsonMapper();
				String letters = "[\"z\",\"a\",\"m\"]";
				Bean bean = mapper.readValue("{\"groups\":{\"y\":[],\"b\":" + letters + "},\"steps\":" + letters + ",\"tags\":" + letters + "}", Bean.class);
				System.out.println(bean.groups.lastEntry().getValue().getFirst() + bean.steps.getLast() + mapper.writeValueAsString(bean));
				System.out.println(mapper.readValue("{\"stops\":" + letters + "}", Route.class).stops().getFirst() + mapper.writeValueAsString(new Route(new TreeSet<>(bean.steps))));
				System.out.println(mapper.readValue(letters, new com.fasterxml.jackson.core.type.TypeReference<SequencedSet<String>>() { }).reversed());
			}
		}`, "-cp", jvmtest.Classpath(jackson...))
	program := slices.Concat(jackson, []string{classes})
	want := jvmtest.Java(t, 25).Run(t, program, "Main")
	expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, lower.Together(t, program, lower.LenientTarget(8)...), "Main"), want)
}

func TestObjectsOfTheRealTypesAreAccepted(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.util.*; import java.util.random.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				Object set = Collections.class.getMethod("unmodifiableSequencedSet", Class.forName("java.util.SequencedSet")).invoke(null, new TreeSet<>(List.of(1, 2)));
				Object generator = Class.forName("java.util.random.RandomGenerator").getMethod("getDefault").invoke(null);
				System.out.println(((SequencedSet<?>) set).reversed().getFirst() + " " + ((RandomGenerator) generator).nextLong(5, 6));
			}
		}`)
	expect.MainPrints(t, 25, "2 5", lower.ToJar(t, classes, "--target", "8"))
}

func TestViewsOfALinkedMapAreSequenced(t *testing.T) {
	t.Parallel()
	lowered := lower.ToJar(t, fixture.CompileMain(t, 25, `import java.util.*;
		public class Main {
			public static void main(String[] args) {
				Map<String, Integer> map = new LinkedHashMap<>();
				for (String key : List.of("b", "c", "a")) map.put(key, map.size());
				System.out.println(((SequencedSet<String>) map.keySet()).removeLast() + ((SequencedCollection<Integer>) map.values()).reversed() + (map.values() instanceof SequencedSet));
			}
		}`), "--target", "8")
	for _, java := range []int{8, 17, 25} {
		expect.MainPrints(t, java, "a[1, 0]false", lowered)
	}
}

func TestTheRealUncheckedIOExceptionIsCaughtToo(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.io.*;
		public class Main {
			static String attempt(RuntimeException thrown) {
				try {
					throw thrown;
				} catch (UncheckedIOException | IllegalStateException e) {
					return e instanceof UncheckedIOException ? e.getCause().getMessage() : "state";
				} catch (RuntimeException e) {
					return "other";
				}
			}
			public static void main(String[] args) throws Exception {
				Object real = Class.forName("java.io.UncheckedIOException").getConstructor(IOException.class).newInstance(new IOException("real"));
				System.out.println(attempt((RuntimeException) real) + attempt(new UncheckedIOException(new IOException(" own "))) + attempt(new IllegalStateException()) + attempt(new ArithmeticException()));
			}
		}`)
	for _, target := range []string{"5", "7"} {
		expect.MainPrints(t, 8, "real own stateother", lower.ToJar(t, classes, "--target", target))
	}
}

func TestAccumulatorsNeedTheFunctionTypes(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.util.concurrent.atomic.*;
		public class Main {
			public static void main(String[] args) {
				LongAccumulator most = new LongAccumulator(Math::max, -5);
				DoubleAccumulator product = new DoubleAccumulator((a, b) -> a * b, 1);
				for (int n : new int[] {3, 7, 2}) {
					most.accumulate(n);
					product.accumulate(n);
				}
				System.out.println(most.getThenReset() + " " + most + " " + product);
			}
		}`)
	libraries := fixture.ReplacementLibraries(t)
	expect.MainPrints(t, 7, "7 -5 42.0", append(libraries, lower.ToJar(t, classes, "--target", "7", "--classpath", jvmtest.Classpath(libraries...)))...)
	expect.Errors(t, classes, "--target 7 --allow-missing java.util.function.*",
		"missing-class java.util.concurrent.atomic.DoubleAccumulator", "missing-class java.util.concurrent.atomic.LongAccumulator")
}

func TestHandlesAndComponentsHaveTheWidenedTypes(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.lang.invoke.*; import java.util.*; import java.util.concurrent.atomic.*;
		public class Main {
			volatile SequencedSet<String> tags;
			record Route(SequencedMap<String, Integer> costs) { }
			static String last(SequencedCollection<String> items) { return items.getLast(); }
			public static void main(String[] args) throws Throwable {
				Main main = new Main();
				MethodHandles.lookup().findVarHandle(Main.class, "tags", SequencedSet.class).setVolatile(main, (SequencedSet<String>) new TreeSet<>(List.of("b", "a")));
				MethodHandle last = MethodHandles.lookup().findStatic(Main.class, "last", MethodType.methodType(String.class, SequencedCollection.class));
				SequencedCollection<String> tags = AtomicReferenceFieldUpdater.newUpdater(Main.class, SequencedSet.class, "tags").get(main);
				var component = Route.class.getRecordComponents()[0];
				Route route = Route.class.getDeclaredConstructor(component.getType()).newInstance(new TreeMap<>(Map.of("k", 1)));
				System.out.println((String) last.invokeExact(tags) + component.getAccessor().invoke(route) + component.getGenericType().equals(component.getAccessor().getGenericReturnType()));
			}
		}`)
	for _, target := range []int{8, 17} {
		expect.MainPrints(t, target, "b{k=1}true", lower.ToJar(t, classes, "--target", fmt.Sprint(target)))
	}
}

func TestWidenedTypesBesideOtherNewTypes(t *testing.T) {
	t.Parallel()
	library, application := libraryAndApplication(t, `
		public record Shelf(System.Logger.Level level, SequencedCollection<String> items, RandomGenerator dice) { }`, `
		public class Main {
			public static void main(String[] args) throws Exception {
				var shelf = new Shelf(System.Logger.Level.INFO, List.of("a", "b"), Random.from(() -> 0));
				var constructor = Shelf.class.getConstructor(System.Logger.Level.class, SequencedCollection.class, java.util.random.RandomGenerator.class);
				var epoch = java.lang.invoke.MethodHandles.constant(java.time.Instant.class, java.time.Instant.EPOCH);
				var clock = java.lang.invoke.MethodHandleProxies.asInterfaceInstance(java.time.InstantSource.class, epoch);
				System.out.println(shelf.level() + shelf.items().getLast() + constructor.getParameterCount() + clock.instant().getNano());
			}
		}`)
	for _, target := range []int{8, 17} {
		lowered := lower.ToJar(t, library, "--target", fmt.Sprint(target))
		out := lower.ToJar(t, application, "--target", fmt.Sprint(target), "--classpath", lowered)
		expect.MainPrints(t, target, "INFOb30", out, lowered)
	}
}

func TestAGeneratorsBackportCanBeLoweredFurther(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main {
			public static void main(String[] args) { System.out.println(java.util.Random.from(() -> 7).nextLong()); }
		}`)
	expect.MainPrints(t, 8, "7", lower.ToJar(t, lower.ToJar(t, classes, "--target", "17"), "--target", "8"))
}
