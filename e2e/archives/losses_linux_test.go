package archives

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"example.com/desugar/desugar"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// runInShell runs the command in a directory, after a command of the shell.
func runInShell(t *testing.T, dir, setUp, args string) {
	t.Helper()
	cmd := jvmtest.Command(t, "sh", "-c", setUp+`; exec "$0" `+args, jvmtest.Binary(t))
	cmd.Dir = dir
	jvmtest.Output(t, cmd)
}

func TestNoOutputReplacesADependency(t *testing.T) {
	t.Parallel()
	classes, other := fixture.Greeter(t, "input"), fixture.Greeter(t, "dependency")
	dir := jvmtest.Merge(jvmtest.Under("in/", classes), jvmtest.Under("classes/", other), jvmtest.Files{
		"a.jar": classes.Zip(t), "libs/a.jar": other.Zip(t), "run.sh": append([]byte(launchScript), classes.Zip(t)...), "in/notes.txt": []byte("mine"),
	}).WriteDir(t, t.TempDir())
	platform := filepath.Join(jvmtest.Java(t, 8).Home, "jre/lib/rt.jar")
	expect.NoError(t, os.Symlink("libs", filepath.Join(dir, "link")))
	for _, args := range []string{
		"in -o libs/a.jar -cp libs/*", "in -o link/a.jar --lib libs/a.jar:" + platform, "a.jar in -o libs -cp link/a.jar", "in -o classes -cp classes",
		"in/app/Main.class -o classes/app -cp classes", "dex in -o libs/a.jar -cp link/a.jar",
		"retrolambda -Dretrolambda.inputDir=in -Dretrolambda.outputDir=classes -Dretrolambda.classpath=in:classes",
	} {
		wantRefusal(t, desugarCommand(t, strings.Fields(args)...), dir, 2, "is on the class path")
	}
	for _, args := range []string{"check in --target 8 --report run.sh", "check in --target 8 --report in/notes.txt", "in -o libs/new.jar --report link/new.jar"} {
		wantRefusal(t, desugarCommand(t, strings.Fields(args)...), dir, 2, "the report would overwrite")
	}
	for range 2 {
		for _, args := range []string{"in -o out -cp .", "dex in -cp .", "a.jar --in-place -cp a.jar", "check in --target 8 --report in/report.json"} {
			runInShell(t, dir, ":", args)
		}
	}
}

func TestDexReplacesOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	foreign := append([]byte("dex\n035\x00"), make([]byte, 200)...)
	dir := jvmtest.Files{
		"a.jar": fixture.Greeter(t, "dex").Zip(t), "app.apk": jvmtest.Files{"AndroidManifest.xml": nil}.Zip(t), "d8.zip": jvmtest.Files{"classes.dex": foreign}.Zip(t),
		"first/classes.dex": foreign, "second/classes2.dex": foreign,
	}.WriteDir(t, t.TempDir())
	wantRefusal(t, desugarCommand(t, "dex", "a.jar", "-o", "app.apk"), dir, 1, "app.apk!AndroidManifest.xml", "would be lost")
	wantRefusal(t, desugarCommand(t, "a.jar", "-o", "app.apk"), dir, 2, "would be replaced by a jar")
	for _, out := range []string{"d8.zip", "first"} {
		wantRefusal(t, desugarCommand(t, "dex", "a.jar", "-o", out), dir, 1, "classes.dex", "did not write")
	}
	for _, out := range []string{"second", "second", "new.apk", "new.apk"} {
		runInShell(t, dir, ":", "dex a.jar -o "+out)
	}
	expect.Equal(t, "the other file", jvmtest.ReadFile(t, filepath.Join(dir, "second/classes2.dex")), foreign)
}

func TestInputThatChangesIsNoticed(t *testing.T) {
	t.Parallel()
	classes := fixture.Greeter(t, "old")
	recompiled := bytes.Replace(classes["app/Main.class"], []byte("old"), []byte("new"), 1)
	for _, c := range []struct{ input, output, changed string }{
		{"in", "", "in/app/Main.class"}, {"in", "", "in/app/Added.class"}, {"in", "out.jar", "in/app/Main.class"},
		{"in/app/Main.class", "", "in/app/Main.class"}, {"a.jar", "", "a.jar"}, {"a.jar", "out", "a.jar"},
	} {
		dir := datedCopy(t, jvmtest.Merge(jvmtest.Under("in/", classes), jvmtest.Files{"a.jar": classes.Zip(t)}))
		inputs, changed := []string{filepath.Join(dir, c.input)}, filepath.Join(dir, c.changed)
		change := sync.OnceFunc(func() { // The class keeps its size and its time.
			expect.NoError(t, os.Rename(jvmtest.TempFile(t, "new", recompiled), changed))
			expect.NoError(t, os.Chtimes(changed, longAgo, longAgo))
		})
		options := desugar.Options{Progress: func(int64, int64) { change() }}
		var err error
		if c.output == "" {
			_, err = desugar.RewriteInPlace(t.Context(), inputs, options)
		} else {
			_, err = desugar.Rewrite(t.Context(), inputs, filepath.Join(dir, c.output), options)
		}
		if err == nil || !strings.Contains(err.Error(), "changed during the run") {
			t.Errorf("%v gave the error %v", c, err)
		}
		expect.Equal(t, "the new file", jvmtest.ReadFile(t, changed), recompiled)
	}
}

func TestHalfRenamedInputIsRefused(t *testing.T) {
	t.Parallel()
	const journal = ".desugar-stage-cbf29ce484222325/journal"
	classes := fixture.Greeter(t, "half")
	dir := jvmtest.Merge(jvmtest.Under("top/in/", classes), jvmtest.Under("top/in/other/", classes), jvmtest.Files{
		"top/in/" + journal: []byte(`{"Before": {"\"app/Main.class\"": {}}}`), "impl/C.class": bareClass(t, "C", "java/lang/Object", "app/Greeter"),
	}).WriteDir(t, t.TempDir())
	for _, args := range []string{
		"top/in -o out.jar", "top --in-place", "check top/in/app --target 8", "top/in/app/Main.class -o out", "dex top/in -o out", "check impl --target 7 -cp top/in",
	} {
		wantRefusal(t, desugarCommand(t, strings.Fields(args)...), dir, 1, "partly old and partly new")
	}
	for _, args := range []string{"check top/in/other --target 8", "top/in --in-place", "check top --target 8"} {
		runInShell(t, dir, ":", args)
	}
}

func TestUmaskAndOwnerAreRespected(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 17, map[string]string{"p/Main.java": recordMain})
	dir := jvmtest.Merge(jvmtest.Under("in/", classes), jvmtest.Files{"a.jar": classes.Zip(t)}).WriteDir(t, t.TempDir())
	each := func(root string, visit func(path string, info fs.FileInfo)) {
		expect.NoError(t, filepath.Walk(filepath.Join(dir, root), func(path string, info fs.FileInfo, err error) error {
			visit(path, info)
			return err
		}))
	}
	for _, args := range []string{"in -o out/a.jar", "in -o out/tree", "a.jar -o out/b.jar", "a.jar -o out/unpacked", "dex in -o out/dex", "dex in -o out/dex.zip"} {
		runInShell(t, dir, "umask 077", args)
	}
	each("out", func(path string, info fs.FileInfo) { expect.Equal(t, "others' rights to "+path, info.Mode()&0o077, 0) })

	owner := os.Getuid()
	if owner == 0 {
		owner = 1234
	}
	runInShell(t, dir, fmt.Sprintf("chown -R %d in a.jar; chmod -R g+rw in a.jar; umask 077", owner), "in a.jar --in-place --target 11")
	for _, root := range []string{"in", "a.jar"} {
		each(root, func(path string, info fs.FileInfo) {
			expect.Equal(t, "the owner of "+path, int(info.Sys().(*syscall.Stat_t).Uid), owner)
			expect.Equal(t, "the group's rights to "+path, info.Mode()&0o060, 0o060)
		})
	}
}

func TestMoreJarsThanOpenFiles(t *testing.T) {
	t.Parallel()
	const jars = 400
	files, greeter := jvmtest.Files{}, fixture.Greeter(t, "many")
	for i := range jars {
		name := fmt.Sprintf("p%d/I", i)
		files[fmt.Sprintf("libs/%d/a.jar", i)] = jvmtest.Merge(greeter, jvmtest.Files{name + ".class": bareClass(t, name, "java/lang/Object", "app/Greeter")}).Zip(t)
		files[fmt.Sprintf("app/C%d.class", i)] = bareClass(t, fmt.Sprint("C", i), "java/lang/Object", name)
	}
	dir := files.WriteDir(t, t.TempDir())
	for _, args := range []string{"check app --target 7 -cp $(echo libs/*/a.jar | tr ' ' :)", "libs -o out -j 64", "libs/*/a.jar --in-place"} {
		runInShell(t, dir, "ulimit -n 256", args)
	}
	expect.Equal(t, "the results", diskState(t, filepath.Join(dir, "libs")), diskState(t, filepath.Join(dir, "out")))
	expect.NoLambdas(t, jvmtest.Read(t, filepath.Join(dir, "out")))
}
