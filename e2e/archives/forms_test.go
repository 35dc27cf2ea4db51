package archives

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

func TestArchiveMultiRelease(t *testing.T) {
	// Each version has its own Main and its own default method. Version 17 also has a nest.
	files := jvmtest.Merge(fixture.Greeter(t, "base"), jvmtest.Files{fixture.ManifestPath: []byte("Manifest-Version: 1.0\r\nMulti-Release: true\r\n\r\n")},
		jvmtest.Under("META-INF/versions/11/", fixture.CompileFor(t, 11, fixture.GreeterSources("1", "1"))),
		jvmtest.Under("META-INF/versions/17/", fixture.CompileFor(t, 17, map[string]string{"app/Greeter.java": `package app;
			public interface Greeter {
				String word();
				record Loud(String text) { private String say() { return text + "!"; } }
				default String greet() { Greeter loud = () -> new Loud(word()).say(); return loud.word(); }
			}`})),
		jvmtest.Under("META-INF/versions/25/", fixture.CompileFor(t, 25, fixture.GreeterSources("2", "5", "."))).WithSuffix("Main.class"))
	eachLowering(t, func(t *testing.T, l lowering) {
		out := l.rewrite(t, jvmtest.TempFile(t, "app.jar", zipOf(t, entriesOf(zip.Deflate, files))))
		l.wantReadable(t, out, 0)
		for release, want := range map[int]string{l.java.Release: "base", 8: "base", 11: "11", 17: "1!1!", 25: "2!5!.!"} {
			lowering{java: jvmtest.Java(t, release)}.wantGreeting(t, want, out)
		}
		seen := map[string]bool{}
		for name := range jvmtest.Read(t, out) {
			if base := filepath.Base(name); seen[base] && strings.Contains(base, "$$Lambda$") {
				t.Errorf("%s is in two versions", base)
			}
			seen[filepath.Base(name)] = true
		}
		expect.Equal(t, "a second run's result", jvmtest.ReadFile(t, l.rewrite(t, out)), jvmtest.ReadFile(t, out))
	})
}

func TestArchiveModule(t *testing.T) {
	sources := fixture.GreeterSources("module")
	sources["module-info.java"] = "module greeter { exports app; }"
	module := fixture.CompileFor(t, 11, sources)
	eachLowering(t, func(t *testing.T, l lowering) {
		for name, input := range map[string]string{
			"no manifest": module.WriteJar(t, filepath.Join(t.TempDir(), "a.jar")),
			"manifest":    jvmtest.TempFile(t, "a.jar", zipOf(t, entriesOf(zip.Deflate, jvmtest.Merge(module, jvmtest.Files{fixture.ManifestPath: []byte(greeterManifest)})))),
			"directory":   module.WriteDir(t, t.TempDir()),
		} {
			out := filepath.Join(t.TempDir(), "out.jar")
			l.run(t, input, "-o", out)
			l.wantReadable(t, out, 0)
			descriptor := "module-info.class"
			if l.flags != nil {
				descriptor = "META-INF/versions/9/module-info.class"
				l.wantGreeting(t, "module", out)
			}
			expect.Equal(t, name+": descriptors", jvmtest.Read(t, out).WithSuffix("module-info.class").Names(), []string{descriptor})
			expect.Equal(t, name, jvmtest.Java(t, 11).Run(t, nil, "-p", out, "-m", "greeter/app.Main"), "module")
		}
		dir := l.rewrite(t, module.WriteDir(t, t.TempDir()))
		expect.Equal(t, "as a directory", jvmtest.Java(t, 25).Run(t, nil, "-p", dir, "-m", "greeter/app.Main"), "module")
	})
}

func TestArchiveSigned(t *testing.T) {
	jdk, keys := jvmtest.Java(t, 8), filepath.Join(t.TempDir(), "keys")
	tool := func(name string, args ...string) {
		jvmtest.Output(t, jvmtest.Command(t, jdk.Tool(name), append([]string{"-keystore", keys, "-storepass", "secret"}, args...)...))
	}
	tool("keytool", "-genkeypair", "-keyalg", "RSA", "-alias", "me", "-dname", "CN=me", "-keypass", "secret")
	sign := func(files jvmtest.Files) string {
		manifest := greeterManifest + "Name: app/\r\nImplementation-Title: kept\r\n\r\nName: app/Main.class\r\nNote: kept too\r\n\r\n"
		jar := jvmtest.TempFile(t, "signed.jar", zipOf(t, entriesOf(zip.Deflate, jvmtest.Merge(files, jvmtest.Files{fixture.ManifestPath: []byte(manifest)}))))
		tool("jarsigner", jar, "me")
		return jar
	}
	changed := sign(jvmtest.Merge(fixture.Greeter(t, "signed"), jvmtest.Files{strings.Repeat("long/", 30) + "name.txt": nil}))
	unchanged := sign(jvmtest.Files{"notes.txt": []byte("no lambdas")})
	eachLowering(t, func(t *testing.T, l lowering) {
		expect.Equal(t, "the unchanged jar", jvmtest.ReadFile(t, l.rewrite(t, unchanged)), jvmtest.ReadFile(t, unchanged))
		unpacked := t.TempDir()
		l.run(t, unchanged, "-o", unpacked)
		expect.Equal(t, "the unchanged jar as a directory", jvmtest.Read(t, unpacked), jvmtest.Read(t, unchanged))

		jar, dir := l.rewrite(t, changed), t.TempDir()
		l.run(t, changed, "-o", dir)
		l.wantReadable(t, jar, 0)
		l.wantGreeting(t, "signed", jar)
		for _, out := range []string{jar, dir} {
			meta := jvmtest.Read(t, out).Filter(func(name string) bool { return strings.HasPrefix(name, "META-INF/") })
			expect.Equal(t, "META-INF", meta.Names(), []string{fixture.ManifestPath})
			manifest := string(meta[fixture.ManifestPath])
			if strings.Contains(manifest, "Digest") || strings.Contains(manifest, "long/") || strings.Count(manifest, "kept") != 2 || !strings.Contains(manifest, "Main-Class") {
				t.Errorf("the manifest is\n%s", manifest)
			}
		}
	})
}

func TestArchiveSpringBoot(t *testing.T) {
	libraries := jvmtest.Jars(t, "spring-boot", "spring-boot-autoconfigure", "spring-aop", "spring-beans", "spring-context", "spring-core", "spring-expression", "spring-jcl")
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"shop/Shop.java": `package shop;
		import org.springframework.boot.*;
		@org.springframework.boot.autoconfigure.SpringBootApplication
		public class Shop {
			@org.springframework.context.annotation.Bean
			CommandLineRunner runner() { return args -> System.out.println("open: " + getClass().getSuperclass()); }
			public static void main(String[] args) { SpringApplication.run(Shop.class, args); }
		}`}, "-cp", jvmtest.Classpath(libraries...))
	entries := entriesOf(zip.Deflate, jvmtest.Merge(
		jvmtest.Read(t, jvmtest.Jar(t, "spring-boot-loader")).WithSuffix(".class"), jvmtest.Under("BOOT-INF/classes/", jvmtest.Read(t, classes)),
		jvmtest.Files{"BOOT-INF/classes/": nil, "BOOT-INF/classes/shop/": nil, fixture.ManifestPath: []byte(
			"Manifest-Version: 1.0\r\nMain-Class: org.springframework.boot.loader.JarLauncher\r\nStart-Class: shop.Shop\r\n\r\n")}))
	for _, library := range libraries {
		entries = append(entries, entriesOf(zip.Store, jvmtest.Files{"BOOT-INF/lib/" + filepath.Base(library): jvmtest.ReadFile(t, library)})...)
	}
	jar := jvmtest.TempFile(t, "shop.jar", append([]byte(launchScript), zipOf(t, entries)...))
	eachLowering(t, func(t *testing.T, l lowering) {
		out := l.rewrite(t, jar, "--allow-missing", "*")
		// Spring needs the API of Java 8, whatever the version of its classes.
		if log := jvmtest.Java(t, 8).Run(t, nil, "-jar", out); !strings.Contains(log, "open: class shop.Shop") {
			t.Errorf("the application printed\n%s", log)
		}
	})
}

func TestArchiveNested(t *testing.T) {
	classes := fixture.Greeter(t, "nested")
	main, library := classes.WithSuffix("Main.class"), classes.WithSuffix("Greeter.class")
	eachLowering(t, func(t *testing.T, l lowering) {
		for _, c := range []struct{ name, classes, library string }{
			{"app.war", "WEB-INF/classes/", "WEB-INF/lib/greeter.jar"},
			{"app.aar", "", "classes.jar"},
			{"boot.jar", "BOOT-INF/classes/", "BOOT-INF/lib/greeter.jar"},
		} {
			for _, method := range []uint16{zip.Store, zip.Deflate} {
				files := jvmtest.Merge(jvmtest.Under(c.classes, main), jvmtest.Files{c.library: library.Zip(t), "fake.jar": []byte("only named like one")})
				out := l.rewrite(t, jvmtest.TempFile(t, c.name, zipOf(t, entriesOf(method, files))))
				for name, header := range headersOf(t, jvmtest.ReadFile(t, out)) {
					expect.Equal(t, "the method of "+name, header.Method, method)
				}
				dir := jvmtest.Read(t, out).WriteDir(t, t.TempDir())
				expect.Equal(t, "fake.jar", jvmtest.ReadFile(t, filepath.Join(dir, "fake.jar")), files["fake.jar"])
				l.wantGreeting(t, "nested", filepath.Join(dir, c.classes), filepath.Join(dir, c.library))
			}
		}
	})
}

func TestArchiveLaunchScript(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		for _, origin := range []int{0, len(launchScript)} {
			jar := zipOf(t, greeterJarEntries(t, "launched"), func(w *zip.Writer) { w.SetOffset(int64(origin)) })
			in := jvmtest.TempFile(t, "app.jar", append([]byte(launchScript), jar...))
			expect.NoError(t, os.Chmod(in, 0o755))
			out := l.rewrite(t, in)
			l.wantReadable(t, out, len(launchScript))
			data := jvmtest.ReadFile(t, out)
			offset := bytes.Index(data, []byte("PK\x01\x02")) + 42 // This field holds the offset of the first entry.
			expect.Equal(t, "the offset convention", int(data[offset]), origin)
			cmd := jvmtest.Command(t, out)
			cmd.Env = append(cmd.Env, "JAVA="+l.java.Tool("java"))
			expect.Equal(t, "the script's output", jvmtest.Output(t, cmd), "launched")
		}
	})
}

func TestArchiveDetailsAreKept(t *testing.T) {
	entries := append(greeterJarEntries(t, "kept"), entriesOf(zip.Deflate, jvmtest.Files{"dir/": nil, "dir/größe 日本.txt": []byte("text"), "empty": nil})...)
	for i := range entries {
		e := &entries[i]
		e.Comment, e.Extra, e.Modified = "about "+e.Name, []byte{0x34, 0x12, 2, 0, 'h', 'i'}, longAgo
		e.SetMode(0o751)
	}
	in := zipOf(t, entries, func(w *zip.Writer) { expect.NoError(t, w.SetComment("a comment")) })
	eachLowering(t, func(t *testing.T, l lowering) {
		out := l.rewrite(t, jvmtest.TempFile(t, "APP.JAR", in))
		l.wantReadable(t, out, 0)
		l.wantGreeting(t, "kept", out)
		expect.Equal(t, "the comment is kept", bytes.HasSuffix(jvmtest.ReadFile(t, out), []byte("a comment")), true)
		after := headersOf(t, jvmtest.ReadFile(t, out))
		for name, before := range headersOf(t, in) {
			details := func(h zip.FileHeader) string {
				return fmt.Sprint(h.Comment, string(h.Extra), h.Modified, h.Mode(), h.NonUTF8)
			}
			expect.Equal(t, name, details(after[name]), details(before))
		}
	})
}

func TestArchiveWithManyEntries(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		for _, count := range []int{65_534, 70_000} { // The first needs zip64 only once it has its lambda classes.
			entries := greeterJarEntries(t, "many")
			for len(entries) < count {
				entries = append(entries, zipEntry{FileHeader: zip.FileHeader{Name: fmt.Sprint("r/", len(entries))}})
			}
			out := l.rewrite(t, jvmtest.TempFile(t, "many.jar", zipOf(t, entries)))
			l.wantReadable(t, out, 0)
			l.wantGreeting(t, "many", out)
			if got := len(headersOf(t, jvmtest.ReadFile(t, out))); got < count+2 {
				t.Errorf("%d entries became %d", count, got)
			}
		}
	})
}

func TestArchiveEmpty(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		empty, packed := zipOf(t, nil), filepath.Join(t.TempDir(), "packed.jar")
		out := l.rewrite(t, jvmtest.TempFile(t, "empty.jar", empty))
		l.run(t, t.TempDir(), "-o", packed)
		expect.Equal(t, "the results", [][]byte{jvmtest.ReadFile(t, out), jvmtest.ReadFile(t, packed)}, [][]byte{empty, empty})
		l.wantGreeting(t, "ok", out, l.rewrite(t, fixture.Greeter(t, "ok").WriteDir(t, t.TempDir())))
	})
}

func TestArchiveDuplicates(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		twice := slices.Concat(greeterJarEntries(t, "a", "b", "c"), entriesOf(zip.Deflate, fixture.Greeter(t, "last")))
		in, dir := jvmtest.TempFile(t, "twice.jar", zipOf(t, twice)), t.TempDir()
		out := l.rewrite(t, in)
		l.wantReadable(t, out, 0)
		l.wantGreeting(t, "last", out)
		l.run(t, in, "-o", dir)
		l.wantGreeting(t, "last", dir)

		l.run(t, jvmtest.TempFile(t, "a.jar", fixture.Greeter(t, "first").Zip(t)), jvmtest.TempFile(t, "b.jar", fixture.Greeter(t, "a", "b", "c").Zip(t)), "-o", dir)
		a, b := filepath.Join(dir, "a.jar"), filepath.Join(dir, "b.jar")
		l.wantGreeting(t, "first", a, b)
		l.wantGreeting(t, "abc", b, a)
	})
}

func TestArchiveStrayClassEntries(t *testing.T) {
	others := jvmtest.Files{"app/._Main.class": []byte("\x00\x05\x16\x07Mac OS X"), "app/Empty.class": {}}
	old := fixture.Greeter(t, "a", "b", "c")
	files := jvmtest.Merge(fixture.Greeter(t, "proper"), others, jvmtest.Files{
		"app/Main 2.class": old["app/Main.class"], "app/Greeter 2.class": old["app/Greeter.class"], "elsewhere/Renamed.class": old["app/Main.class"],
	})
	eachLowering(t, func(t *testing.T, l lowering) {
		jar := l.rewrite(t, jvmtest.TempFile(t, "app.jar", files.Zip(t)))
		l.wantReadable(t, jar, 0)
		l.wantGreeting(t, "proper", jar)
		result, dir := jvmtest.Read(t, jar), files.WriteDir(t, t.TempDir())
		for range 2 { // The second run must not remove the renamed class's lambdas as stale.
			l.run(t, dir, "--in-place")
			expect.Equal(t, "in place", jvmtest.Read(t, dir), result)
		}
		expect.Equal(t, "the other files", result.Filter(func(name string) bool { return others[name] != nil }), others)

		l.wantGreeting(t, "abc", jvmtest.Files{"app/Main.class": result["app/Main 2.class"]}.WriteDir(t, t.TempDir()), jar)
		putBack := jvmtest.Files{}
		for name, data := range result {
			if file, ok := strings.CutPrefix(name, "elsewhere/"); ok {
				putBack["app/"+strings.Replace(file, "Renamed", "Main", 1)] = data
			}
		}
		l.wantGreeting(t, "abc", putBack.WriteDir(t, t.TempDir()), jar)
	})
}

func TestArchiveUnusualNames(t *testing.T) {
	files := fixture.CompileFor(t, 8, map[string]string{"Main.java": `
		interface I { String get(); default String twice() { return get() + get(); } }
		class a { static I f() { return () -> "a"; } }
		class A { static I f() { return () -> "A"; } }
		class Größe𝒳 { static I f() { return () -> "g"; } }
		public class Main { public static void main(String[] args) { System.out.print(a.f().twice() + A.f().get() + Größe𝒳.f().get()); } }`})
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := l.rewrite(t, files.WriteDir(t, t.TempDir()))
		jar := l.rewrite(t, jvmtest.TempFile(t, "app.jar", files.Zip(t)))
		expect.Equal(t, "the directory", jvmtest.Read(t, dir), jvmtest.Read(t, jar))
		expect.Equal(t, "the output", l.java.Run(t, []string{jar}, "Main"), "aaAg")
	})
}

func TestArchiveObfuscated(t *testing.T) {
	jar := filepath.Join(t.TempDir(), "obfuscated.jar")
	jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "proguard"),
		"-injars", jvmtest.TempFile(t, "app.jar", fixture.Greeter(t, "ob", "scure").Zip(t)), "-outjars", jar, "-dontwarn", "-dontoptimize",
		"-libraryjars", filepath.Join(jvmtest.Java(t, 8).Home, "jre/lib/rt.jar")+"(java/lang/**)", "-overloadaggressively", "-repackageclasses", "-allowaccessmodification",
		"-keep", "class app.Main { public static void main(java.lang.String[]); }"))
	expect.Equal(t, "the obfuscated classes", jvmtest.Read(t, jar).Names(), []string{"a.class", "app/Main.class"})
	eachLowering(t, func(t *testing.T, l lowering) { l.wantGreeting(t, "obscure", l.rewrite(t, jar)) })
}

func TestArchiveInstrumentedByJaCoCo(t *testing.T) {
	agent, tool := jvmtest.Jar(t, "org.jacoco.agent-runtime"), jvmtest.Jar(t, "org.jacoco.cli-nodeps")
	instrumented := map[int]string{}
	for _, release := range []int{8, 11} { // From 11 on, the probes are a dynamic constant.
		instrumented[release] = t.TempDir()
		classes := fixture.CompileFor(t, release, fixture.GreeterSources("covered")).WriteDir(t, t.TempDir())
		jvmtest.Java(t, 11).Run(t, nil, "-jar", tool, "instrument", classes, "--dest", instrumented[release])
	}
	eachLowering(t, func(t *testing.T, l lowering) {
		for release, classes := range instrumented {
			java, coverage := l.java, filepath.Join(t.TempDir(), "jacoco.exec")
			if l.flags == nil {
				java = jvmtest.Java(t, release)
			}
			out := l.rewrite(t, classes, "-cp", agent)
			expect.Equal(t, "the output", java.Run(t, []string{out, agent}, "-Djacoco-agent.destfile="+coverage, "app.Main"), "covered")
			expect.Equal(t, "the interface has coverage", bytes.Contains(jvmtest.ReadFile(t, coverage), []byte("app/Greeter")), true)
		}
	})
}

func TestArchiveWithSubroutines(t *testing.T) {
	sources := jvmtest.Files{"Old.java": []byte(`public class Old implements app.Greeter {
		public String word() { try { return "old"; } finally { System.out.print("finally "); } }
		public static void main(String[] args) { try { System.out.print(((app.Greeter) new Old()).greet()); } finally { System.out.print("."); } }
	}`)}.WriteDir(t, t.TempDir())
	classes := fixture.Greeter(t, "new").WriteDir(t, t.TempDir())
	jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "ecj"), "-1.4", "-nowarn", "-proceedOnError", "-d", classes, "-cp", classes,
		"-bootclasspath", filepath.Join(jvmtest.Java(t, 7).Home, "jre/lib/rt.jar"), filepath.Join(sources, "Old.java")))
	if listing := jvmtest.Output(t, jvmtest.Command(t, jvmtest.Binary(t), "inspect", classes, "Old")); !strings.Contains(listing, "jsr") {
		t.Fatalf("the class has no subroutine:\n%s", listing)
	}
	eachLowering(t, func(t *testing.T, l lowering) {
		expect.Equal(t, "the output", l.java.Run(t, []string{l.rewrite(t, classes)}, "Old"), "finally old.")
	})
}

func TestArchiveArgumentFile(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		in, out := jvmtest.TempFile(t, "my libs/APP.JAR", fixture.Greeter(t, "listed").Zip(t)), filepath.Join(t.TempDir(), "new dir", "OUT.JAR")
		text := "\uFEFF" + in + "\r\n\r\n  \r\n-o\r\n\"" + out + "\"\r\n" + strings.Join(l.flags, "\r\n")
		jvmtest.Desugar(t, "@"+jvmtest.TempFile(t, "my args.txt", []byte(text)))
		expect.NoLambdas(t, jvmtest.Unzip(t, jvmtest.ReadFile(t, out)))
		l.wantGreeting(t, "listed", out)
	})
}

func TestArchiveSymlinks(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		root := jvmtest.Merge(jvmtest.Under("outside/", fixture.Greeter(t, "linked")), jvmtest.Files{
			"outside/shared.txt": []byte("outside"), "in/shared.txt": []byte("inside"), "in/lib/a-1.jar": fixture.Greeter(t, "jar").Zip(t),
		}).WriteDir(t, t.TempDir())
		for link, target := range map[string]string{
			"in/app": "../outside/app", "outside/app/up.txt": "../shared.txt", "in/lib/a.jar": "a-1.jar", "in/dangling": "nowhere", "alias": "in",
		} {
			expect.NoError(t, os.Symlink(target, filepath.Join(root, link)))
		}
		before, out := diskState(t, root), filepath.Join(t.TempDir(), "out")
		for range 2 {
			l.run(t, filepath.Join(root, "alias"), "-o", out)
		}
		expect.Equal(t, "the input", diskState(t, root), before)
		state := diskState(t, out)
		expect.Equal(t, "the links", []string{state["/app"], state["/lib/a.jar"], state["/dangling"]}, []string{"directory", "a-1.jar", "nowhere"})
		expect.Equal(t, "a file linked from a linked directory", string(jvmtest.ReadFile(t, filepath.Join(out, "app/up.txt"))), "outside")
		l.wantGreeting(t, "linked", out)
		l.wantGreeting(t, "jar", filepath.Join(out, "lib/a.jar"))
	})
}

func TestArchivePathsClimbFromALinkedDirectory(t *testing.T) {
	t.Parallel()
	root := jvmtest.Files{"real/app.jar": fixture.Greeter(t, "up").Zip(t), "real/work/keep": nil, "app.jar": []byte("another file")}.WriteDir(t, t.TempDir())
	expect.NoError(t, os.Symlink("real/work", filepath.Join(root, "link")))
	for _, args := range [][]string{{"../app.jar", "-o", "../out.jar"}, {"../app.jar", "--in-place"}} {
		cmd := jvmtest.Command(t, jvmtest.Binary(t), args...)
		cmd.Dir = filepath.Join(root, "link")
		cmd.Env = append(cmd.Env, "PWD="+cmd.Dir)
		jvmtest.Output(t, cmd)
	}
	expect.Equal(t, "the results", jvmtest.ReadFile(t, filepath.Join(root, "real/app.jar")), jvmtest.ReadFile(t, filepath.Join(root, "real/out.jar")))
	expect.Equal(t, "the other file", string(jvmtest.ReadFile(t, filepath.Join(root, "app.jar"))), "another file")
}

func TestArchiveFormsThatTheJVMReads(t *testing.T) {
	t.Parallel()
	le, classes := binary.LittleEndian, fixture.Greeter(t, "odd")
	plain := classes.Zip(t)
	at := len(plain) - 22
	end := plain[at:]
	sector := []byte{0x77, 0x77, 2, 0, 0, 0, 'x', 'x'}
	end64 := append(le.AppendUint64([]byte("PK\x06\x06"), uint64(44+len(sector))), 45, 0, 45, 0)
	for _, value := range []uint32{0, uint32(len(classes)), uint32(len(classes)), le.Uint32(end[12:]), le.Uint32(end[16:])} {
		end64 = le.AppendUint64(end64, uint64(value))
	}
	locator := le.AppendUint32(le.AppendUint64([]byte("PK\x06\x07\x00\x00\x00\x00"), uint64(at)), 1)
	disguised := jvmtest.Files{"app/Greeter.class": classes["app/Greeter.class"], "app/Main.class!": classes["app/Main.class"]}.Zip(t)
	for name, jar := range map[string][]byte{
		"extensible data":     slices.Concat(plain[:at], end64, sector, locator, end),
		"behind another zip":  slices.Concat(jvmtest.Files{"a.txt": nil}.Zip(t), plain),
		"slash after a class": bytes.ReplaceAll(disguised, []byte("Main.class!"), []byte("Main.class/")),
	} {
		out := filepath.Join(t.TempDir(), "out.jar")
		expect.Equal(t, name+": lambdas", expect.VerdictOf(t, jvmtest.TempFile(t, "in.jar", jar), "-o", out).Report.Lambdas, 2)
		lowering{java: jvmtest.Java(t, 17)}.wantGreeting(t, "odd", out)
	}
}

func TestArchiveWithManyMisnamedCopies(t *testing.T) {
	t.Parallel()
	files := fixture.Greeter(t, "a", "b")
	for i := range 5 {
		files[fmt.Sprintf("app/Main %d.class", i)] = files["app/Main.class"]
	}
	out := lowering{}.rewrite(t, jvmtest.TempFile(t, "app.jar", files.Zip(t)))
	lambdas := jvmtest.Read(t, out).Filter(func(name string) bool { return strings.HasPrefix(name, "app/Main$$Lambda$") })
	expect.Equal(t, "distinct lambda classes", len(lambdas), 12)
	expect.Equal(t, "a second run's result", jvmtest.ReadFile(t, lowering{}.rewrite(t, out)), jvmtest.ReadFile(t, out))
}
