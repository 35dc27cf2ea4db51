package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

func TestInPlaceAfterIncrementalCompiles(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		mine := jvmtest.Files{"app/notes.txt": []byte("mine"), "app/Main$$Lambda$9.class": []byte("mine too"), "lib/plain.jar": jvmtest.Files{"a": nil}.Zip(t)}
		dir, out := merged(greeter(t, "a", "b", "c"), mine).WriteDir(t, t.TempDir()), t.TempDir()
		l.run(t, dir, "--in-place")
		l.wantGreeting(t, "abc", dir)

		for _, words := range [][]string{{"fewer"}, {"more", "of", "them", "now"}, {}} {
			for _, name := range jvmtest.Read(t, dir).Names() {
				must(t, os.Chtimes(filepath.Join(dir, name), longAgo, longAgo))
			}
			compiled := greeter(t, words...)
			compiled.WithSuffix("Main.class").WriteDir(t, dir)
			l.run(t, dir, "--in-place")
			clean := merged(compiled, mine).WriteDir(t, t.TempDir())
			want := diskState(t, l.rewrite(t, clean))
			wantEqual(t, "in place", diskState(t, dir), want)
			l.run(t, clean, "-o", out)
			wantEqual(t, "an output directory that is used again", diskState(t, out), want)
			for _, name := range append(mine.Names(), "app/Greeter.class", "app/Greeter$$Lambda$1.class") {
				info, err := os.Stat(filepath.Join(dir, name))
				must(t, err)
				wantEqual(t, "the time of "+name, info.ModTime().UTC(), longAgo)
			}
		}
	})
}

func TestInPlaceAfterAClassIsDeleted(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := greeter(t, "a", "b").WriteDir(t, t.TempDir())
		l.run(t, dir, "--in-place")
		must(t, os.Remove(filepath.Join(dir, "app/Main.class")))
		l.run(t, dir, "--in-place")
		wantEqual(t, "the directory", diskState(t, dir), diskState(t, l.rewrite(t, greeter(t).WithSuffix("Greeter.class").WriteDir(t, t.TempDir()))))
	})
}

func TestInPlaceOnClassFiles(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := t.TempDir()
		for _, words := range [][]string{{"a", "b", "c"}, {"one"}} {
			greeter(t, words...).WriteDir(t, dir)
			for range 2 {
				l.run(t, filepath.Join(dir, "app/Main.class"), filepath.Join(dir, "app/Greeter.class"), "--in-place")
				wantEqual(t, "the directory", diskState(t, dir), diskState(t, l.rewrite(t, greeter(t, words...).WriteDir(t, t.TempDir()))))
			}
		}
		l.wantGreeting(t, "one", dir)
	})
}

func TestInPlaceOnAJarThroughALink(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		jar, link := tempFile(t, "app.jar", greeter(t, "here").Zip(t)), filepath.Join(t.TempDir(), "link.jar")
		must(t, os.Symlink(jar, link))
		must(t, os.Chmod(jar, 0o440))
		l.run(t, link, "--in-place")
		wantNoLambdas(t, jvmtest.Read(t, jar))
		l.wantGreeting(t, "here", link)

		must(t, os.Chtimes(jar, longAgo, longAgo))
		l.run(t, link, jar, "--in-place")
		info, err := os.Stat(jar)
		must(t, err)
		wantEqual(t, "the mode and time", []any{info.Mode(), info.ModTime().UTC()}, []any{os.FileMode(0o440), longAgo})
		wantEqual(t, "the link", diskState(t, filepath.Dir(link))["/link.jar"], jar)
	})
}

// Each input is replaced in a step of its own, so a kill can come between two.
func TestInPlaceAfterOnlyOneInputWasReplaced(t *testing.T) {
	sources := greeterSources("a")
	sources["app/Plain.java"] = "package app; class Plain implements Greeter { public String word() { return Greeter.super.greet(); } }"
	classes := compileFor(t, 8, sources)
	old := jvmtest.Files{
		"api.jar": classes.WithSuffix("Greeter.class").Zip(t),
		"app.jar": merged(classes.WithSuffix("Main.class"), classes.WithSuffix("Plain.class")).Zip(t),
	}
	eachLowering(t, func(t *testing.T, l lowering) {
		rewritten := func(jars jvmtest.Files) jvmtest.Files {
			dir := jars.WriteDir(t, t.TempDir())
			l.run(t, filepath.Join(dir, "api.jar"), filepath.Join(dir, "app.jar"), "--in-place")
			return jvmtest.Read(t, dir)
		}
		want := rewritten(old)
		for _, replaced := range old.Names() {
			wantEqual(t, "after "+replaced, rewritten(merged(old, want.WithSuffix(replaced))), want)
		}
	})
}

func TestInPlaceOnAClassFileThatNeedsASupportClass(t *testing.T) {
	source := jvmtest.Files{"app/geo/Point.java": []byte(`package app.geo;
		public record Point(int x) { public static void main(String[] args) { System.out.print(new Point(3)); } }`)}
	dir := jvmtest.Read(t, jvmtest.Javac(t, 17).Compile(t, source)).WriteDir(t, t.TempDir())
	jvmtest.Desugar(t, filepath.Join(dir, "app/geo/Point.class"), "--in-place", "--target", "7")
	wantEqual(t, "the output", jvmtest.Java(t, 7).Run(t, []string{dir}, "app.geo.Point"), "Point[x=3]")
}
