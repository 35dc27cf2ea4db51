package proxies

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

var proxyFlags = []string{"--proxy=api.Api", "--proxy=api.Api,api.Other", "--proxy=app.Main.Hidden", "--proxy=app.Main.Unexported", "--proxy=java.lang.Runnable"}

const allGenerated = "generated: library reference pair hidden unexported jdk"

// A proxyProgram is testdata/rewrite, with what it prints on the JDK's own proxies.
type proxyProgram struct {
	classes jvmtest.Files
	printed []string // The last line is left out.
}

func newProxyProgram(t *testing.T) proxyProgram {
	t.Helper()
	dir := jvmtest.Javac(t, 17).Compile(t, proxySources(t, "rewrite"))
	printed := jvmtest.Lines(jvmtest.Java(t, 17).Run(t, []string{dir}, "app.Main"))
	return proxyProgram{jvmtest.Read(t, dir), printed[:len(printed)-1]}
}

func (p proxyProgram) part(pkg string) jvmtest.Files {
	return p.classes.Filter(func(name string) bool { return strings.HasPrefix(name, pkg+"/") })
}

// jars writes each package to a jar of its own.
func (p proxyProgram) jars(t *testing.T) (jars []string) {
	t.Helper()
	for _, pkg := range []string{"lib", "api", "app"} {
		jars = append(jars, p.part(pkg).WriteJar(t, filepath.Join(t.TempDir(), pkg+".jar")))
	}
	return jars
}

func (p proxyProgram) wantSame(t *testing.T, java int, classpath ...string) {
	t.Helper()
	want := append(slices.Clone(p.printed), allGenerated)
	expect.Equal(t, "output", jvmtest.Lines(jvmtest.Java(t, java).Run(t, classpath, "app.Main")), want)
}

func rewriteWithProxies(t *testing.T, inputs []string, flags ...string) {
	t.Helper()
	jvmtest.Desugar(t, slices.Concat(inputs, proxyFlags, flags)...)
}

func TestRewriteUsesGeneratedProxies(t *testing.T) {
	t.Parallel()
	p := newProxyProgram(t)
	for _, target := range []int{0, 6, 7, 8, 11, 17} {
		java, flags := jvmtest.JavaFor(t, target).Release, []string{"--in-place"}
		if target != 0 {
			flags = append(flags, fmt.Sprint("--target=", target))
		}
		t.Run(fmt.Sprint("one run for ", target), func(t *testing.T) {
			t.Parallel()
			jars := p.jars(t)
			rewriteWithProxies(t, jars, flags...)
			p.wantSame(t, java, jars...)
			var first []jvmtest.Files
			for _, jar := range jars {
				first = append(first, jvmtest.Read(t, jar))
			}
			rewriteWithProxies(t, jars, flags...)
			for i, jar := range jars {
				expect.Equal(t, "after a second run", jvmtest.Read(t, jar), first[i])
			}
		})
		t.Run(fmt.Sprint("separate runs for ", target), func(t *testing.T) {
			t.Parallel()
			jars := p.jars(t)
			for _, jar := range jars {
				rewriteWithProxies(t, []string{jar, "--classpath", jvmtest.Classpath(jars...)}, flags...)
			}
			p.wantSame(t, java, jars...)
		})
	}
	t.Run("directory, lowered later", func(t *testing.T) {
		t.Parallel()
		out := t.TempDir()
		rewriteWithProxies(t, []string{p.classes.WriteDir(t, t.TempDir())}, "-o", out)
		p.wantSame(t, 17, out)
		p.wantSame(t, 7, lower.ToJar(t, out, append([]string{"--target=7"}, proxyFlags...)...))
	})
	t.Run("nested jars", func(t *testing.T) {
		t.Parallel()
		war := jvmtest.Merge(jvmtest.Under("WEB-INF/classes/", p.part("app")), jvmtest.Files{"WEB-INF/lib/api.jar": p.part("api").Zip(t), "WEB-INF/lib/lib.jar": p.part("lib").Zip(t)})
		path := war.WriteJar(t, filepath.Join(t.TempDir(), "app.war"))
		rewriteWithProxies(t, []string{path}, "--in-place")
		dir := filepath.Join(jvmtest.Read(t, path).WriteDir(t, t.TempDir()), "WEB-INF")
		p.wantSame(t, 17, filepath.Join(dir, "classes"), filepath.Join(dir, "lib/*"))
	})
	t.Run("only nested jars", func(t *testing.T) {
		t.Parallel()
		path := jvmtest.Files{"lib/all.jar": p.classes.Zip(t)}.WriteJar(t, filepath.Join(t.TempDir(), "app.zip"))
		rewriteWithProxies(t, []string{path}, "--in-place")
		p.wantSame(t, 17, filepath.Join(jvmtest.Read(t, path).WriteDir(t, t.TempDir()), "lib/all.jar"))
	})
	t.Run("no flag", func(t *testing.T) {
		t.Parallel()
		out := lower.ToJar(t, p.classes.WriteDir(t, t.TempDir()))
		expect.Equal(t, "output", jvmtest.Lines(jvmtest.Java(t, 17).Run(t, []string{out}, "app.Main")), append(slices.Clone(p.printed), "generated:"))
		const handler = "app/Main$Handler.class" // It has no lambda.
		expect.Equal(t, handler, jvmtest.Read(t, out)[handler], p.classes[handler])
	})
}

// A library cannot link to a class in a module that it does not read, but must still know it for a proxy.
func TestGeneratedProxiesOnTheModulePath(t *testing.T) {
	t.Parallel()
	sources := proxySources(t, "rewrite")
	modules := jvmtest.Files{
		"api/module-info.java": []byte("module api { exports api; }"),
		"lib/module-info.java": []byte("module lib { exports lib; }"),
		"app/module-info.java": []byte("module app { requires api; requires lib; }"),
	}
	for name, text := range sources {
		modules[name[:len("api/")]+name] = text
	}
	dir := jvmtest.Read(t, jvmtest.Javac(t, 17).Compile(t, modules, "--module-source-path", ".")).WriteDir(t, t.TempDir())
	run := func(flags ...string) []string {
		return jvmtest.Lines(jvmtest.Java(t, 17).Run(t, nil, append(flags, "-p", dir, "-m", "app/app.Main")...))
	}
	want := run()
	rewriteWithProxies(t, []string{filepath.Join(dir, "lib"), filepath.Join(dir, "api"), filepath.Join(dir, "app")}, "--in-place")
	want[len(want)-1] = "generated: hidden unexported jdk"
	expect.Equal(t, "output", run(), want)
	want[len(want)-1] = allGenerated
	expect.Equal(t, "output with --add-reads", run("--add-reads=lib=api"), want)
}

func TestProxyFollowsItsChangedInterface(t *testing.T) {
	t.Parallel()
	compile := func(method string) jvmtest.Files {
		return jvmtest.Read(t, fixture.CompileMain(t, 8, strings.ReplaceAll(`public class Main {
			public interface Api { String METHOD(); }
			public static void main(String[] args) {
				Api api = (Api) java.lang.reflect.Proxy.newProxyInstance(Api.class.getClassLoader(), new Class<?>[] {Api.class}, (p, m, a) -> m.getName());
				System.out.println(api.METHOD() + " " + api.getClass().getName().contains("$$Proxy"));
			}
		}`, "METHOD", method)))
	}
	dir := t.TempDir()
	for _, method := range []string{"before", "after"} {
		jvmtest.Desugar(t, compile(method).WriteDir(t, dir), "--in-place", "--proxy", "Main.Api")
		expect.MainPrints(t, 8, method+" true", dir)
	}
}

// Java 25's List names SequencedCollection, so reflection on a class with all its methods fails on an older JVM.
func TestRewriteWithoutTargetRunsOnOlderJVMs(t *testing.T) {
	t.Parallel()
	out := lower.ToJar(t, fixture.CompileMain(t, 8, `import java.lang.reflect.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				for (Class<?> type : new Class<?>[] {java.util.Collection.class, java.util.List.class}) {
					Object proxy = Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {type}, (InvocationHandler & java.io.Serializable) (p, m, a) -> 3);
					new java.io.ObjectOutputStream(new java.io.ByteArrayOutputStream()).writeObject(proxy);
					System.out.println(proxy.getClass().getMethod("size").invoke(proxy) + " " + proxy.getClass().getName().contains("$$Proxy"));
				}
			}
		}`), "--proxy", "java.util.Collection", "--proxy", "java.util.List")
	expect.MainPrints(t, 25, "3 true\n3 true", out)
	expect.MainPrints(t, 8, "3 true\n3 false", out)
}

func TestRetrofitMakesNoProxyAtRunTime(t *testing.T) {
	jvmtest.Slow(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = fmt.Fprint(w, r.Method, " ", r.URL)
	}))
	defer server.Close()
	libraries := append(jvmtest.Jars(t, "converter-scalars", "okhttp", "okio-jvm"), jvmtest.KotlinStdlib(t))
	retrofit := jvmtest.Jar(t, "retrofit")
	app := jvmtest.Javac(t, 8).Compile(t, proxySources(t, "retrofit"), "-cp", jvmtest.Classpath(append(libraries, retrofit)...))

	// run leaves out the proxies by which the JDK implements annotations.
	run := func(java int, classpath ...string) (printed []string, log string) {
		cmd := jvmtest.Java(t, java).Command(t, append(classpath, libraries...), "-Xlog:class+load:file=load.log:none", "Main", server.URL, "load.log")
		cmd.Dir = t.TempDir()
		printed = slices.DeleteFunc(jvmtest.Lines(jvmtest.Output(t, cmd)), func(line string) bool { return strings.HasPrefix(line, "annotation ") })
		return printed, string(jvmtest.ReadFile(t, filepath.Join(cmd.Dir, "load.log")))
	}
	const response = "got GET /users/ada?page=1"
	before, _ := run(25, app, retrofit)
	expect.Equal(t, "before", before, []string{response, "run-time proxy of Main$Service"})

	out := t.TempDir()
	jvmtest.Desugar(t, jvmtest.Read(t, app).WriteJar(t, filepath.Join(t.TempDir(), "app.jar")), retrofit, "-o", out+string(os.PathSeparator), "--proxy", "Main.Service")
	for _, java := range []int{11, 25} { // Retrofit calls a default method by a method handle on 11, and by invokeDefault on 25.
		after, log := run(java, filepath.Join(out, "*"))
		expect.Equal(t, fmt.Sprint("on Java ", java), after, []string{response})
		if !strings.Contains(log, "Main$Service$$Proxy$") {
			t.Errorf("Java %d did not load the generated proxy", java)
		}
	}
}

func TestRewriteCallsDefaults(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main {
		public interface Api extends Comparable<String> { String name(); default String greet() { return "hello " + name(); } }
		public static void main(String[] args) {
			System.out.println(((Api) java.lang.reflect.Proxy.newProxyInstance(Api.class.getClassLoader(), new Class<?>[] {Api.class}, (p, m, a) -> m.getName())).greet());
		}
	}`)
	expect.MainPrints(t, 8, "greet", lower.ToJar(t, classes, "--proxy", "Main.Api"))
	expect.MainPrints(t, 8, "hello name", lower.ToJar(t, classes, "--proxy", "Main.Api", "--call-defaults"))
	expect.MainPrints(t, 7, "hello name", lower.ToJar(t, classes, "--proxy", "Main.Api", "--call-defaults", "--target", "7"))
}

// callsAllMethods prints whether the proxy of api.Api is a generated one, and what each of its methods gives.
const callsAllMethods = `import java.lang.reflect.*;
	public class Main extends Proxy { // so its calls name Main, not Proxy
		Main() { super(null); }
		public static void main(String[] args) throws Exception {
			Class<?> type = Class.forName("api.Api");
			InvocationHandler handler = (p, m, a) -> "handler";
			Object proxy = newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {type}, handler);
			if (!isProxyClass(proxy.getClass()) || getInvocationHandler(proxy) != handler) throw new AssertionError();
			System.out.print(proxy.getClass().getName().contains("$$Proxy") ? "generated" : "jdk");
			for (Method m : type.getMethods()) {
				m.setAccessible(true);
				if (!m.isSynthetic()) System.out.print(" " + m.invoke(proxy));
			}
			System.out.println();
		}
	}`

func compileAPI(t *testing.T, declaration string) jvmtest.Files {
	t.Helper()
	return jvmtest.Read(t, jvmtest.Javac(t, 11).CompileText(t, map[string]string{"api/Api.java": "package api; " + declaration}))
}

func TestProxyGivesWayIfItsInterfaceHasGrown(t *testing.T) {
	t.Parallel()
	dependency := func(more string) string {
		return compileAPI(t, "public interface Api { String first(); "+more+" }").WriteDir(t, t.TempDir())
	}
	out := lower.ToJar(t, fixture.CompileMain(t, 8, callsAllMethods), "--proxy", "api.Api", "--classpath", dependency(""))
	expect.MainPrints(t, 11, "generated handler", out, dependency(""))
	expect.MainPrints(t, 11, "jdk handler handler", out, dependency("String added();"))
	expect.MainPrints(t, 11, "jdk handler handler", out, dependency(`default String added() { return "body"; }`))
}

func TestProxyOfAJDKInterfaceServesOnLaterReleases(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, strings.NewReplacer("api.Api", "java.sql.Connection", "!m.isSynthetic()", `m.getName().equals("getCatalog")`).Replace(callsAllMethods))
	expect.MainPrints(t, 25, "generated handler", lower.ToJar(t, classes, "--proxy", "java.sql.Connection", "--target", "8"))
}

func TestProxyGivesWayInASealedPackage(t *testing.T) {
	t.Parallel()
	sealed := jvmtest.Merge(compileAPI(t, "interface Api { String name(); }"), jvmtest.Files{fixture.ManifestPath: []byte("Manifest-Version: 1.0\r\nSealed: true\r\n\r\n")})
	dependency := sealed.WriteJar(t, filepath.Join(t.TempDir(), "api.jar"))
	expect.MainPrints(t, 11, "jdk handler", lower.ToJar(t, fixture.CompileMain(t, 8, callsAllMethods), "--proxy", "api.Api", "--classpath", dependency), dependency)
}

func TestLaterRunDecidesWhetherDefaultsAreCalled(t *testing.T) {
	t.Parallel()
	api := compileAPI(t, `public interface Api {
		private String body() { return "body"; }
		default String name() { java.util.concurrent.Callable<Object> c = this::body; return new Object() { String get() { return body(); } }.get(); }
	}`)
	program := jvmtest.Merge(api, jvmtest.Read(t, fixture.CompileMain(t, 8, callsAllMethods)))
	for _, target := range []int{7, 8, 11} {
		dir := program.WriteDir(t, t.TempDir())
		for _, run := range [][2]string{{"false", "handler"}, {"true", "body"}, {"false", "handler"}} {
			jvmtest.Desugar(t, dir, "--in-place", fmt.Sprint("--target=", target), "--proxy", "api.Api", "--call-defaults="+run[0])
			expect.MainPrints(t, target, "generated "+run[1], dir)
		}
	}
}

func TestProxyMadeByAnInterfaceThatCanHaveNoMethods(t *testing.T) {
	t.Parallel()
	const source = `import java.lang.reflect.*;
		public class Main {
			public interface Api {
				String name();
				Api NONE = (Api) Proxy.newProxyInstance(Api.class.getClassLoader(), new Class[] {Api.class}, new InvocationHandler() {
					public Object invoke(Object proxy, Method m, Object[] args) { return "handler"; }
				});
			}
			public static void main(String[] args) { System.out.println(Api.NONE.name() + " " + Api.NONE.getClass().getName().contains("$$Proxy")); }
		}`
	for name, classes := range map[string]string{
		"Java 5":    jvmtest.EcjFor(t, "1.5").CompileText(t, map[string]string{"Main.java": source}),
		"Java 7":    fixture.CompileMain(t, 8, source, "-source", "7", "-target", "7"),
		"desugared": lower.ToJar(t, fixture.CompileMain(t, 8, source), "--target", "7"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			once := lower.ToJar(t, classes, "--proxy", "Main.Api")
			expect.MainPrints(t, 8, "handler true", once)
			expect.Equal(t, "the files after a second run", jvmtest.Read(t, lower.ToJar(t, once, "--proxy", "Main.Api")), jvmtest.Read(t, once))
			expect.MainPrints(t, 7, "handler true", lower.ToJar(t, classes, "--proxy", "Main.Api", "--target", "6"))
			dexcheck.Verify(t, dexcheck.Make(t, 21, classes, "--proxy", "Main.Api"))
		})
	}
}
