package library

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/internal/jvmtest"
)

// Even and Odd need each other, and Odd also needs Zero, which is in no cycle.
var cyclicSources = map[string]string{
	"desugar/backport/Even.java": `package desugar.backport;
		public class Even {
			static class Step { static int down(int n) { return n - 1; } }
			public static boolean is(int n) { return n == 0 || Odd.is(Step.down(n)); }
			public static void main(String[] args) { System.out.println(is(10) + " " + is(7)); }
		}`,
	"desugar/backport/Odd.java":  `package desugar.backport; public class Odd { public static boolean is(int n) { return !Zero.is(n) && Even.is(Even.Step.down(n)); } }`,
	"desugar/backport/Zero.java": `package desugar.backport; public class Zero { public static boolean is(int n) { return n == 0; } }`,
}

// libraryOver returns a library of the sources. Its target cannot run the class named broken.
func libraryOver(t *testing.T, sources map[string]string, broken string) (*Library, *program.View) {
	files := jvmtest.Read(t, jvmtest.Javac(t, 8).CompileText(t, sources))
	l := New(func(_ *Library, _ *program.View, classes []*classfile.Class) (*Lowered, error) {
		if classes[0].Name == backport.Package+broken {
			return &Lowered{Obstacle: "it is broken"}, nil
		}
		return &Lowered{Classes: classes}, nil
	})
	l.classFiles = func(topLevel string) [][]byte {
		nested := files.Filter(func(name string) bool { return strings.HasPrefix(name, topLevel+"$") })
		return append([][]byte{files[topLevel+".class"]}, slices.Collect(maps.Values(nested))...)
	}
	return l, program.New(t.Context(), &input.Store{}, nil, program.Options{Target: 8}, func(error) {}).Base()
}

// filesFrom asks for classes in an order, and returns their copies in the package p.
func filesFrom(t *testing.T, l *Library, v *program.View, order ...string) jvmtest.Files {
	files := jvmtest.Files{}
	for _, name := range order {
		shared, err := l.sharedClass(v, backportPlan{topLevel: backport.Package + name})
		if shared != nil {
			var copies []File
			copies, err = shared.FilesFor("p/")
			for _, f := range copies {
				files[f.ClassName+".class"] = f.Data
			}
		}
		if err != nil {
			t.Error(err)
		}
	}
	return files
}

func TestSharedClassesInACycle(t *testing.T) {
	l, v := libraryOver(t, cyclicSources, "")
	want := filesFrom(t, l, v, "Even", "Odd", "Zero")
	main := strings.TrimSuffix(want.Names()[slices.IndexFunc(want.Names(), regexp.MustCompile(`Even\$\w+\.class`).MatchString)], ".class")
	if got := jvmtest.Java(t, 8).Run(t, []string{want.WriteDir(t, t.TempDir())}, main); got != "true false\n" {
		t.Errorf("the classes print %q", got)
	}

	for range 20 { // Where a cycle is entered, and by how many goroutines, must not show.
		l, v := libraryOver(t, cyclicSources, "")
		var group sync.WaitGroup
		for _, order := range [][]string{{"Odd", "Even", "Zero"}, {"Zero", "Even", "Odd"}} {
			group.Go(func() {
				if got := filesFrom(t, l, v, order...); !maps.EqualFunc(got, want, bytes.Equal) {
					t.Errorf("%v gives %v, want %v", order, got.Names(), want.Names())
				}
			})
		}
		group.Wait()
	}
}

func TestAChangeInACycleRenamesAllOfIt(t *testing.T) {
	l, v := libraryOver(t, cyclicSources, "")
	before := filesFrom(t, l, v, "Even", "Zero")
	sources := maps.Clone(cyclicSources)
	sources["desugar/backport/Odd.java"] = strings.Replace(sources["desugar/backport/Odd.java"], "!Zero.is(n)", "n > 0 && !Zero.is(n)", 1)
	l, v = libraryOver(t, sources, "")
	for name := range filesFrom(t, l, v, "Even", "Zero") {
		if isSame := before[name] != nil; isSame != strings.Contains(name, "Zero") {
			t.Errorf("%s kept its name: %v", name, isSame)
		}
	}
}

func TestACycleThatCannotRunIsLeftOutWhole(t *testing.T) {
	for _, order := range [][]string{{"Even", "Odd"}, {"Odd", "Even"}} {
		l, v := libraryOver(t, cyclicSources, "Zero")
		if got := filesFrom(t, l, v, order...); len(got) > 0 {
			t.Errorf("%v gives %v, want nothing", order, got.Names())
		}
	}
}
