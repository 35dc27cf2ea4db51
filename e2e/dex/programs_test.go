package dex

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

func TestDexOfLibraries(t *testing.T) {
	jvmtest.Slow(t)
	var archives []string
	for name, minAPI := range map[string]int{"guava": 26, "commons-lang3": 14, "org.eclipse.jgit": 21, "kotlin-compiler-embeddable": 21} {
		archive := dexcheck.Make(t, minAPI, jvmtest.GradleJar(t, name), "--allow-missing", "*")
		if files := len(jvmtest.Read(t, archive)); (files > 1) != (name == "kotlin-compiler-embeddable") {
			t.Errorf("%s takes %d files", name, files)
		}
		archives = append(archives, archive)
	}
	// From level 24 Kotlin's interfaces keep their accessors of default methods.
	archives = append(archives, dexcheck.Make(t, 24, jvmtest.GradleJar(t, "kotlinx-serialization-core-jvm"), "-cp", jvmtest.GradleJar(t, "kotlin-stdlib")))
	release := func(threads string) string {
		return dexcheck.Make(t, 21, jvmtest.GradleJar(t, "guava"), "--release", "--allow-missing", "*", "--thread-count", threads)
	}
	serial := release("1")
	if !bytes.Equal(jvmtest.ReadFile(t, serial), jvmtest.ReadFile(t, release("8"))) {
		t.Error("the output depends on the number of threads")
	}
	dexcheck.Verify(t, append(archives, serial)...)
}

func TestEcjCompilesAfterDex(t *testing.T) {
	jvmtest.Slow(t)
	original, replacements := jvmtest.Jar(t, "eclipse-jdt-core"), fixture.ReplacementLibraries(t)
	compiler := jvmtest.Read(t, original).Filter(func(name string) bool { // The rest is for the IDE.
		return strings.Contains(name, "/compiler/") && !strings.Contains(name, "/apt/") && !strings.Contains(name, "/tool/")
	})
	resources := compiler.Filter(func(name string) bool { return path.Ext(name) != ".class" }).WriteDir(t, t.TempDir())
	archive := dexcheck.Make(t, 21, compiler.WriteJar(t, filepath.Join(t.TempDir(), "ecj.jar")), "-cp", jvmtest.Classpath(replacements...), "--allow-missing", "*")
	dexcheck.Verify(t, archive)

	compile := func(java int, classpath ...string) jvmtest.Files {
		out := t.TempDir()
		jvmtest.Java(t, java).Run(t, classpath, "org.eclipse.jdt.internal.compiler.batch.Main", "-8", "-g", "-proc:none", "-nowarn", "-d", out,
			"-bootclasspath", filepath.Join(jvmtest.Java(t, 8).Home, "jre/lib/rt.jar"), "testdata/Edges.java", "testdata/Observer.java", "testdata/Described.java")
		return jvmtest.Read(t, out)
	}
	want := compile(17, original)
	if want["Edges.class"] == nil {
		t.Fatalf("the original wrote %q", want.Names())
	}
	expect.Equal(t, "the compiled classes", compile(7, slices.Concat([]string{enjarify(t, archive, "--fast"), resources}, replacements)...), want)
}
