package archives

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func shop(t *testing.T, secondProvider string) jvmtest.Files {
	return fixture.CompileFor(t, 11, map[string]string{
		"module-info.java": "module shop { uses shop.Tax; provides shop.Tax with shop.Tax.First, shop.Second; }",
		"shop/Tax.java":    "package shop; public interface Tax { class First implements Tax { } class Listed implements Tax { } }",
		"shop/Second.java": "package shop; public class Second implements Tax { " + secondProvider + " }",
		"shop/Main.java": `package shop; public class Main { public static void main(String[] args) {
			for (Tax t : java.util.ServiceLoader.load(Tax.class)) System.out.print(t.getClass().getSimpleName() + " "); } }`,
	})
}

func TestProvidersOfAModuleAreListed(t *testing.T) {
	t.Parallel()
	files := jvmtest.Merge(shop(t, "public static Tax provider() { return new Second(); }"),
		jvmtest.Files{"META-INF/services/shop.Tax": []byte("# mine\r\nshop.Second # again\r\nshop.Tax$Listed")})
	inPlace, unpacked, nested := files.WriteDir(t, t.TempDir()), t.TempDir(), t.TempDir()
	jvmtest.Desugar(t, inPlace, "--in-place", "--target", "8")
	jvmtest.Desugar(t, jarOf(t, files), "-o", unpacked, "--target", "8")
	jvmtest.Desugar(t, jarOf(t, jvmtest.Files{"inner.jar": files.Zip(t)}), "-o", nested, "--target", "8")
	jar := lower.ToJar(t, files.WriteDir(t, t.TempDir()), "--target", "8")
	for _, out := range []string{jar, inPlace, unpacked, filepath.Join(nested, "inner.jar")} {
		expect.Equal(t, "the providers", strings.Fields(jvmtest.Java(t, 8).Run(t, []string{out}, "shop.Main")), []string{"First", "Second", "Listed"})
	}
	expect.Equal(t, "a second run's result", jvmtest.ReadFile(t, lower.ToJar(t, jar, "--target", "8")), jvmtest.ReadFile(t, jar))
	jvmtest.Desugar(t, "dex", jar, "-o", t.TempDir())

	unlisted := jarOf(t, shop(t, ""))
	expect.Equal(t, "the new list", string(jvmtest.Read(t, lower.ToJar(t, unlisted, "--target", "7"))["META-INF/services/shop.Tax"]), "shop.Tax$First\nshop.Second\n")
	expect.VerdictOf(t, "dex", unlisted, "-o", t.TempDir()).Says(t, "missing-provider", "META-INF/services/shop.Tax")
}

func TestProvidersThatNeedTheirMethodAreRefused(t *testing.T) {
	t.Parallel()
	for _, body := range []string{
		"private Second() { } public static Tax provider() { return new Second(); }",
		"static Second only = new Second(); public static Tax provider() { return only; }",
	} {
		in := jarOf(t, shop(t, body))
		expect.Errors(t, in, "--target 8", "missing-provider shop.Second")
		expect.Errors(t, in, "--target 9")
		out := lower.ToJar(t, in, "--target", "8", "--allow-missing", "shop.Second")
		expect.Equal(t, "the providers", strings.TrimSpace(jvmtest.Java(t, 8).Run(t, []string{out}, "shop.Main")), "First")
	}
}

const recordMain = "package p; public class Main { record R(int x) { } public static void main(String[] args) { System.out.print(new R(1)); } }"

func TestModulePackagesGainTheSupportClasses(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 25, map[string]string{"module-info.java": "module app { requires transitive java.base; }", "p/Main.java": recordMain})
	in := filepath.Join(t.TempDir(), "in.jar")
	jvmtest.Output(t, jvmtest.Command(t, jvmtest.Java(t, 25).Tool("jar"), "--create", "--file", in, "--main-class", "p.Main", "-C", classes.WriteDir(t, t.TempDir()), "."))
	dir := jvmtest.Read(t, in).WriteDir(t, t.TempDir())
	wantRefusal(t, desugarCommand(t, "p/Main.class", "p/Main$R.class", "--in-place", "--target", "11"), dir, 1, "module-info.class", "whole directory")
	jvmtest.Desugar(t, dir, "--in-place", "--target", "11")
	for _, out := range []string{dir, lower.ToJar(t, in, "--target", "11"), lower.ToJar(t, in, "--target", "8")} {
		expect.Equal(t, "the output", jvmtest.Java(t, 11).Run(t, nil, "-p", out, "-m", "app"), "R[x=1]")
	}
}

func TestIndexStaysTrue(t *testing.T) {
	t.Parallel()
	const indexPath, header = "META-INF/INDEX.LIST", "JarIndex-Version: 1.0\n\n"
	library := fixture.CompileFor(t, 17, map[string]string{"p/Main.java": recordMain})
	alone := lower.ToJar(t, jarOf(t, library, jvmtest.Files{indexPath: []byte(header + "in.jar\np\n\n")}), "--target", "11")
	expect.Equal(t, "the index", string(jvmtest.Read(t, alone)[indexPath]), header+"in.jar\np\ndesugar/runtime/records\n\n")

	launcher := jvmtest.Merge(manifest("Main-Class: p.Main\n"), jvmtest.Files{indexPath: []byte(header + "main.jar\n\nlib.jar\np\n\n")})
	in, out := jvmtest.Files{"main.jar": launcher.Zip(t), "lib.jar": library.Zip(t)}.WriteDir(t, t.TempDir()), t.TempDir()
	for _, name := range []string{"main.jar", "lib.jar"} {
		jvmtest.Desugar(t, filepath.Join(in, name), "-o", filepath.Join(out, name), "--target", "11")
	}
	expect.Equal(t, "the output", jvmtest.Java(t, 11).Run(t, nil, "-jar", filepath.Join(out, "main.jar")), "R[x=1]")
}

func TestSignatureOfAnUnpackedJarGoes(t *testing.T) {
	t.Parallel()
	const main = "Manifest-Version: 1.0\n\n"
	signature := jvmtest.Merge(manifest(main+"Name: app/Main.class\nSHA-256-Digest: x\n\n"), jvmtest.Files{"META-INF/ME.SF": {}, "META-INF/ME.RSA": {}})
	files := jvmtest.Merge(jvmtest.Under("changed/", jvmtest.Merge(signature, fixture.Greeter(t, "signed"))), jvmtest.Under("same/", signature))
	want := jvmtest.Merge(jvmtest.Under("changed/", manifest(main)), jvmtest.Under("same/", signature))
	in, earlier := files.WriteDir(t, t.TempDir()), files.WriteDir(t, t.TempDir())
	wantRefusal(t, desugarCommand(t, "changed/app/Main.class", "--in-place"), in, 1, "ME.SF", "whole directory")
	expect.VerdictOf(t, in, "-o", earlier).Says(t, "signature-removed")
	expect.VerdictOf(t, in, "--in-place").Says(t, "signature-removed")
	for _, out := range []string{in, earlier} {
		expect.Equal(t, "the metadata", jvmtest.Read(t, out).Filter(func(name string) bool { return strings.Contains(name, "META-INF") }), want)
	}
}

func TestClassPathOfAManifestIsFollowed(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 8, map[string]string{
		"A.java": "public interface A { default int a() { return 1; } }", "B.java": "public interface B { default int b() { return 2; } }",
		"Main.java": "public class Main implements A, B { }",
	})
	listing := func(urls string) jvmtest.Files { return manifest(fmt.Sprintf("Class-Path: %s\r\n", urls)) }
	main := classes.WithSuffix("Main.class")
	dir := jvmtest.Merge(jvmtest.Under("classes/", classes.WithSuffix("B.class")), jvmtest.Files{
		"app.jar": jvmtest.Merge(main, listing("pathing.jar")).Zip(t), "plain.jar": main.Zip(t), "broken.jar": []byte("PK\x03\x04"),
		"pathing.jar":   listing("absent.jar broken.jar my%20l\r\n ibs/a.jar").Zip(t),
		"my libs/a.jar": jvmtest.Merge(classes.WithSuffix("A.class"), listing("../pathing.jar a.jar ../classes/")).Zip(t),
	}).WriteDir(t, t.TempDir())
	expect.Errors(t, filepath.Join(dir, "plain.jar"), "--target 7", "missing-supertype A", "missing-supertype B")
	expect.Errors(t, filepath.Join(dir, "plain.jar"), "--target 7 -cp "+filepath.Join(dir, "pathing.jar"))
	expect.Errors(t, filepath.Join(dir, "app.jar"), "--target 7")
	wantRefusal(t, desugarCommand(t, "pathing.jar", "-o", "my libs/a.jar"), dir, 2, "a.jar is on the class path")
	wantRefusal(t, desugarCommand(t, jarOf(t), "-o", "my libs/a.jar", "-cp", "pathing.jar"), dir, 2, "a.jar is on the class path")
}
