package proxies

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/desugar/desugar"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func proxySources(t *testing.T, dir string) jvmtest.Files {
	t.Helper()
	return jvmtest.Read(t, filepath.Join("testdata", dir))
}

// A proxyPlan collects generated classes, and the lines that tell a Java driver about them.
type proxyPlan struct {
	options desugar.Options
	dir     string
	lines   []string
}

// add generates a proxy, and reports whether that was refused.
func (p *proxyPlan) add(t *testing.T, proxy desugar.Proxy) (refused bool) {
	t.Helper()
	report, err := desugar.WriteProxy(t.Context(), proxy, p.dir, p.options)
	name := "refused"
	if _, refused = errors.AsType[*desugar.Error](err); refused {
		expect.Equal(t, "code", report.Diagnostics[0].Code, desugar.BadProxy)
	} else {
		expect.NoError(t, err)
		name = report.Proxies[0]
	}
	p.lines = append(p.lines, strings.Join(slices.Concat([]string{name}, strings.Fields(proxy.Extends), proxy.Interfaces), " "))
	return refused
}

// wantNoDifference runs a driver, which prints each difference and then how many calls it compared.
func (p *proxyPlan) wantNoDifference(t *testing.T, java, leastCalls int, classpath []string, command ...string) {
	t.Helper()
	plan := filepath.Join(t.TempDir(), "plan")
	expect.NoError(t, os.WriteFile(plan, []byte(strings.Join(p.lines, "\n")), 0o666))
	command[slices.Index(command, "PLAN")] = plan
	out := jvmtest.Java(t, java).Run(t, append(classpath, p.dir), append([]string{"-Djdk.reflect.useNativeAccessorOnly=true", "-Dsun.reflect.inflationThreshold=1000"}, command...)...)
	if calls, err := strconv.Atoi(strings.TrimSuffix(out, " calls\n")); err != nil || calls < leastCalls {
		t.Errorf("want no difference in %d calls or more, got:\n%.6000s", leastCalls, out)
	}
	t.Logf("%d proxies, %.40s", len(p.lines), out)
}

// nestedIn splits a list at its commas, and treats a name without a package as a class nested in outer.
func nestedIn(outer, list string) []string {
	names := strings.Split(list, ",")
	for i, name := range names {
		if !strings.Contains(name, ".") {
			names[i] = outer + "$" + name
		}
	}
	return names
}

// proxyRuns pairs a target with the JVM that runs the result.
var proxyRuns = []struct{ target, java int }{{0, 25}, {0, 8}, {8, 8}, {7, 7}}

func contractDrivers(t *testing.T) string {
	t.Helper()
	sources := proxySources(t, "contract").Filter(func(name string) bool { return !strings.Contains(name, "/") })
	return jvmtest.Javac(t, 8).Compile(t, sources, "-source", "7", "-target", "7")
}

func TestProxiesOfEdgeCasesMatchTheJDKs(t *testing.T) {
	t.Parallel()
	accepted := strings.Fields(`Empty Primitives ThrowsIO ThrowsAll ThrowsException ThrowsBoth ThrowsLess
		ThrowsIO,ThrowsNotFound ThrowsNotFound,ThrowsIO ThrowsAll,ThrowsIO ThrowsException,ThrowsAll,ThrowsNotFound ThrowsIO,java.lang.Runnable
		GivesObject,GivesString GivesString,GivesObject GivesText,GivesSerializable,GivesString GivesObjects,GivesStrings
		GivesSerializable,GivesStrings Narrows GivesObject,Narrows Generic Specific Generic,Specific Redeclares
		Bodies Reabstracts Diamond Left,Right Right,Left StaticGet,GivesInt Names Note
		Hidden Guarded Private Empty,Hidden,Plain java.lang.Runnable,Hidden ExtendsHidden TakesSecret
		java.lang.Runnable,TakesSecret q.Elsewhere,Empty`)
	refused := strings.Fields(`GivesInt,GivesLong GivesInt,GivesObject GivesVoid,GivesObject GivesText,GivesSerializable
		GivesString,GivesStrings Empty,Empty Hidden,q.Elsewhere Secret java.lang.String`)
	for _, run := range proxyRuns {
		t.Run(fmt.Sprintf("target %d on %d", run.target, run.java), func(t *testing.T) {
			t.Parallel()
			edges := jvmtest.Javac(t, 8).Compile(t, proxySources(t, "contract").Filter(func(name string) bool { return strings.Contains(name, "/") }))
			if run.target == 7 {
				edges = lower.ToJar(t, edges, "--target", "7")
			}
			plan := proxyPlan{options: desugar.Options{Target: run.target, Classpath: []string{edges}}, dir: t.TempDir()}
			for _, list := range slices.Concat(accepted, refused) {
				if run.java == 8 && strings.HasPrefix(list, "StaticGet") {
					continue // Java 8 hands the static method to the handler.
				}
				expect.Equal(t, list+" is refused", plan.add(t, desugar.Proxy{Interfaces: nestedIn("p.Edges", list)}), slices.Contains(refused, list))
			}
			plan.add(t, desugar.Proxy{Interfaces: []string{"p.Edges$TakesSecret"}, Name: "far.Away"})
			plan.wantNoDifference(t, run.java, 3000, []string{contractDrivers(t), edges}, "Compare", "PLAN", "true")
		})
	}
}

func TestProxiesOfJDKInterfacesMatchTheJDKs(t *testing.T) {
	t.Parallel()
	for _, run := range proxyRuns {
		t.Run(fmt.Sprintf("target %d on %d", run.target, run.java), func(t *testing.T) {
			t.Parallel()
			drivers := []string{contractDrivers(t)}
			plan, made := proxyPlan{options: desugar.Options{Target: run.target}, dir: t.TempDir()}, 0
			for i, name := range jvmtest.Lines(jvmtest.Java(t, run.java).Run(t, drivers, "Interfaces")) {
				if strings.Contains(name, "StructuredTaskScope") { // It is a preview, which counts as absent.
					continue
				}
				if !plan.add(t, desugar.Proxy{Interfaces: []string{name}, Name: fmt.Sprint("made.P", i)}) {
					made++
				}
			}
			if made < 200 {
				t.Errorf("only %d proxies were made", made)
			}
			sameRelease := run.target != 0 || run.java == desugar.NewestTarget
			plan.wantNoDifference(t, run.java, 40000, drivers, "Compare", "PLAN", fmt.Sprint(sameRelease))
		})
	}
}

func TestSubclassProxiesMatchByteBuddys(t *testing.T) {
	t.Parallel()
	buddy := jvmtest.Jar(t, "byte-buddy")
	classes := jvmtest.Javac(t, 17).Compile(t, proxySources(t, "subclass"), "-cp", buddy)
	plan := proxyPlan{options: desugar.Options{Target: 17, Classpath: []string{classes}}, dir: t.TempDir()}
	for i, list := range strings.Fields(`Eager Access Box TextBox InheritsBox FinalBox Visible BridgesUp Partial UsesTextSink Finalizes NotPublic Inner
		q.Far,Extra q.Far$Guarded Box,java.lang.Runnable,Sink GivesString,GivesObject java.lang.Object java.lang.Object,java.util.List java.util.ArrayList
		java.util.AbstractMap java.io.InputStream java.io.StringWriter java.util.Random java.util.Date java.lang.Exception java.lang.Number`) {
		names := nestedIn("p.Bases", list)
		if plan.add(t, desugar.Proxy{Extends: names[0], Interfaces: names[1:], Name: fmt.Sprint("p.Sub", i)}) {
			t.Fatalf("%s was refused", list)
		}
	}
	plan.wantNoDifference(t, 17, 2000, []string{classes, buddy},
		"--add-opens=java.base/java.lang=ALL-UNNAMED", "--add-opens=java.base/java.util=ALL-UNNAMED", "p.Buddy", "PLAN")
}

func TestProxiesCallDefaults(t *testing.T) {
	t.Parallel()
	const want = "hello <name>2!, api over named, <withdrawn>, api, 3, <toString>, from the body\n" +
		"hello <name>2!, <replaced>, <withdrawn>, api, 3, <toString>, from the body\n"
	original := jvmtest.Javac(t, 8).Compile(t, proxySources(t, "defaults"))
	generate := func(t *testing.T, classpath string, flags ...string) string {
		t.Helper()
		out := t.TempDir()
		flags = append(flags, "--call-defaults", "--classpath", classpath, "-o", out)
		jvmtest.Desugar(t, append([]string{"proxy", "--interface", "Main.Api", "--interface", "Main.Other", "--name", "Plain"}, flags...)...)
		jvmtest.Desugar(t, append([]string{"proxy", "--extends", "Main.Base", "--interface", "Main.Other", "--name", "Sub"}, flags...)...)
		return out
	}
	t.Run("no target", func(t *testing.T) {
		t.Parallel()
		expect.MainPrints(t, 8, want, original, generate(t, original))
		lowered := lower.ToJar(t, original, "--target", "7")
		expect.MainPrints(t, 7, want, lowered, generate(t, lowered))
	})
	for _, target := range []int{5, 6, 7, 8, 11, 17, 25} {
		t.Run(fmt.Sprint("target ", target), func(t *testing.T) {
			t.Parallel()
			java, flag := jvmtest.JavaFor(t, target).Release, fmt.Sprint("--target=", target)
			lowered := lower.ToJar(t, original, flag)
			expect.MainPrints(t, java, want, lowered, generate(t, original, flag))
			expect.MainPrints(t, java, want, lowered, generate(t, lowered, flag))
			expect.MainPrints(t, java, want, lowered, lower.ToJar(t, generate(t, original), flag, "--classpath", original))
		})
	}
}

func writeProxy(t *testing.T, dir, name string, flags ...string) {
	t.Helper()
	jvmtest.Desugar(t, append([]string{"proxy", "-o", dir, "--name", name}, flags...)...)
}

func TestProxyIsRefusedWhereNoJVMWouldLoadIt(t *testing.T) {
	t.Parallel()
	plan := proxyPlan{dir: t.TempDir()}
	for name, want := range map[string]bool{
		"java.acme.P": true, "javax.swing.P": true, "org.w3c.dom.P": true,
		"P": false, "javax.inject.P": false, "javax.swing.acme.P": false, "javax.xml.bind.P": false, // The last package has left the JDK.
	} {
		expect.Equal(t, name+" is refused", plan.add(t, desugar.Proxy{Name: name, Interfaces: []string{"java.lang.Runnable"}}), want)
	}
}

func TestProxiesCallTheMostSpecificDefault(t *testing.T) {
	t.Parallel()
	original := fixture.CompileMain(t, 8, `import java.lang.reflect.*;
		public class Main {
			public interface Base { default String who() { return "base"; } }
			public interface Overrides extends Base { default String who() { return "override"; } }
			public interface Withdraws extends Base { String who(); }
			public static class Inherits implements Base { }
			public static void main(String[] args) throws Exception {
				InvocationHandler handler = (p, m, a) -> "handler";
				for (int i = 0; i < 4; i++) {
					System.out.println(((Base) Class.forName("P" + i).getConstructor(InvocationHandler.class).newInstance(handler)).who());
				}
			}
		}`)
	for _, target := range []int{7, 8} {
		flag, dir := fmt.Sprint("--target=", target), t.TempDir()
		lowered := lower.ToJar(t, original, flag)
		for i, first := range []string{"--interface=Main.Base", "--extends=Main.Inherits"} {
			for j, second := range []string{"--interface=Main.Overrides", "--interface=Main.Withdraws"} {
				writeProxy(t, dir, fmt.Sprint("P", 2*i+j), first, second, flag, "--call-defaults", "--classpath", lowered)
			}
		}
		expect.MainPrints(t, target, "override\nhandler\noverride\nhandler", lowered, dir)
	}
}

// ArrayList has had its own hashCode only since 11, and Thread has since lost methods.
func TestSubclassOfAJDKClassRunsOnOtherReleases(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.lang.reflect.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				InvocationHandler handler = (p, m, a) -> { System.out.println(m.getDeclaringClass().getSimpleName()); return 0; };
				for (String name : new String[] {"NewList", "OldThread"}) Class.forName(name).getConstructor(InvocationHandler.class).newInstance(handler).hashCode();
			}
		}`)
	dir := t.TempDir()
	writeProxy(t, dir, "NewList", "--extends=java.util.ArrayList")
	writeProxy(t, dir, "OldThread", "--extends=java.lang.Thread", "--target=8")
	expect.MainPrints(t, 8, "AbstractList\nObject", classes, dir)
	expect.MainPrints(t, 25, "ArrayList\nObject", classes, dir)
}

// Kotlin's bridges may be final, call a method of another name, or unbox.
func TestSubclassOfAKotlinClass(t *testing.T) {
	t.Parallel()
	stdlib := jvmtest.KotlinStdlib(t)
	classes := fixture.CompileMain(t, 8, `import java.lang.reflect.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				InvocationHandler handler = (p, m, a) -> { System.out.println(m.getName()); return 1; };
				java.util.List<?> list = (java.util.List<?>) Class.forName("L").getConstructor(InvocationHandler.class).newInstance(handler);
				list.size();
				list.remove(0);
				((java.util.Iterator<?>) Class.forName("I").getConstructor(InvocationHandler.class).newInstance(handler)).next();
			}
		}`)
	dir := t.TempDir()
	writeProxy(t, dir, "L", "--extends=kotlin.collections.AbstractMutableList", "--target=8", "--classpath", stdlib)
	writeProxy(t, dir, "I", "--extends=kotlin.collections.IntIterator", "--target=8", "--classpath", stdlib)
	expect.MainPrints(t, 8, "getSize\nremoveAt\nnextInt", classes, dir, stdlib)
}
