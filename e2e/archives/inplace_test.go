package archives

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

func TestInPlaceAfterIncrementalCompiles(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		if l.flags != nil { // Below 8 the compiler would see the interface without its default method, and the run is refused.
			l = lowering{[]string{"--target", "8", "--remove-lambdas"}, jvmtest.Java(t, 8)}
		}
		mine := jvmtest.Files{"app/notes.txt": []byte("mine"), "app/Main$$Lambda$9.class": []byte("mine too"), "lib/plain.jar": jvmtest.Files{"a": nil}.Zip(t)}
		dir, out := jvmtest.Merge(fixture.Greeter(t, "a", "b", "c"), mine).WriteDir(t, t.TempDir()), t.TempDir()
		l.run(t, dir, "--in-place")
		l.wantGreeting(t, "abc", dir)

		for _, words := range [][]string{{"fewer"}, {"more", "of", "them", "now"}, {}} {
			for _, name := range jvmtest.Read(t, dir).Names() {
				expect.NoError(t, os.Chtimes(filepath.Join(dir, name), longAgo, longAgo))
			}
			compiled := fixture.Greeter(t, words...)
			compiled.WithSuffix("Main.class").WriteDir(t, dir)
			l.run(t, dir, "--in-place")
			clean := jvmtest.Merge(compiled, mine).WriteDir(t, t.TempDir())
			want := diskState(t, l.rewrite(t, clean))
			expect.Equal(t, "in place", diskState(t, dir), want)
			l.run(t, clean, "-o", out)
			expect.Equal(t, "an output directory that is used again", diskState(t, out), want)
			for _, name := range append(mine.Names(), "app/Greeter.class", "app/Greeter$$Lambda$1.class") {
				info, err := os.Stat(filepath.Join(dir, name))
				expect.NoError(t, err)
				expect.Equal(t, "the time of "+name, info.ModTime().UTC(), longAgo)
			}
		}
	})
}

func TestInPlaceAfterAClassIsDeleted(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := fixture.Greeter(t, "a", "b").WriteDir(t, t.TempDir())
		l.run(t, dir, "--in-place")
		expect.NoError(t, os.Remove(filepath.Join(dir, "app/Main.class")))
		l.run(t, dir, "--in-place")
		expect.Equal(t, "the directory", diskState(t, dir), diskState(t, l.rewrite(t, fixture.Greeter(t).WithSuffix("Greeter.class").WriteDir(t, t.TempDir()))))
	})
}

func TestInPlaceOnClassFiles(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := t.TempDir()
		for _, words := range [][]string{{"a", "b", "c"}, {"one"}} {
			fixture.Greeter(t, words...).WriteDir(t, dir)
			for range 2 {
				l.run(t, filepath.Join(dir, "app/Main.class"), filepath.Join(dir, "app/Greeter.class"), "--in-place")
				expect.Equal(t, "the directory", diskState(t, dir), diskState(t, l.rewrite(t, fixture.Greeter(t, words...).WriteDir(t, t.TempDir()))))
			}
		}
		l.wantGreeting(t, "one", dir)
	})
}

func TestInPlaceOnAJarThroughALink(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		jar, link := jvmtest.TempFile(t, "app.jar", fixture.Greeter(t, "here").Zip(t)), filepath.Join(t.TempDir(), "link.jar")
		expect.NoError(t, os.Symlink(jar, link))
		expect.NoError(t, os.Chmod(jar, 0o440))
		l.run(t, link, "--in-place")
		expect.NoLambdas(t, jvmtest.Read(t, jar))
		l.wantGreeting(t, "here", link)

		expect.NoError(t, os.Chtimes(jar, longAgo, longAgo))
		l.run(t, link, jar, "--in-place")
		info, err := os.Stat(jar)
		expect.NoError(t, err)
		expect.Equal(t, "the mode and time", []any{info.Mode(), info.ModTime().UTC()}, []any{os.FileMode(0o440), longAgo})
		expect.Equal(t, "the link", diskState(t, filepath.Dir(link))["/link.jar"], jar)
	})
}

// Each input is replaced in a step of its own, so a kill can come between two.
func TestInPlaceAfterOnlyOneInputWasReplaced(t *testing.T) {
	sources := fixture.GreeterSources("a")
	sources["app/Plain.java"] = "package app; class Plain implements Greeter { public String word() { return Greeter.super.greet(); } }"
	classes := fixture.CompileFor(t, 8, sources)
	old := jvmtest.Files{
		"api.jar": classes.WithSuffix("Greeter.class").Zip(t),
		"app.jar": jvmtest.Merge(classes.WithSuffix("Main.class"), classes.WithSuffix("Plain.class")).Zip(t),
	}
	eachLowering(t, func(t *testing.T, l lowering) {
		rewritten := func(jars jvmtest.Files) jvmtest.Files {
			dir := jars.WriteDir(t, t.TempDir())
			l.run(t, filepath.Join(dir, "api.jar"), filepath.Join(dir, "app.jar"), "--in-place")
			return jvmtest.Read(t, dir)
		}
		want := rewritten(old)
		for _, replaced := range old.Names() {
			expect.Equal(t, "after "+replaced, rewritten(jvmtest.Merge(old, want.WithSuffix(replaced))), want)
		}
	})
}

func TestInPlaceOnAClassFileThatNeedsASupportClass(t *testing.T) {
	source := jvmtest.Files{"app/geo/Point.java": []byte(`package app.geo;
		public record Point(int x) { public static void main(String[] args) { System.out.print(new Point(3)); } }`)}
	dir := jvmtest.Read(t, jvmtest.Javac(t, 17).Compile(t, source)).WriteDir(t, t.TempDir())
	jvmtest.Desugar(t, filepath.Join(dir, "app/geo/Point.class"), "--in-place", "--target", "7")
	expect.Equal(t, "the output", jvmtest.Java(t, 7).Run(t, []string{dir}, "app.geo.Point"), "Point[x=3]")
}
