package passes_test

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/driver"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/internal/jvmtest"
)

// An experiment lowers the conformance programs and testdata/Interactions.java with the passes in other orders.
type experiment struct {
	classes    jvmtest.Files
	customSite []byte // Only Android takes it below Java 7.
	runs       []driver.Options
	want       []map[string]string // by run
}

func newExperiment(t *testing.T) *experiment {
	sources := jvmtest.Read(t, "testdata").WithSuffix(".java")
	for name, source := range jvmtest.Read(t, "../../../testdata/conformance").WithSuffix(".java") {
		_, inGroup, _ := strings.Cut(name, "/")
		if !strings.HasPrefix(inGroup, "branches_near") && !strings.HasPrefix(inGroup, "concat_over") { // These are large, and only test limits.
			sources[inGroup] = source
		}
	}
	e := &experiment{classes: jvmtest.Read(t, jvmtest.Javac(t, 25).Compile(t, sources, "--enable-preview", "--release", "25"))}
	e.customSite = customSite(t)
	libraries := jvmtest.Jars(t, "streamsupport", "streamsupport-cfuture", "threetenbp")
	for _, options := range []program.Options{{Target: 5}, {Target: 7, Classpath: libraries}, {Target: 11}, {Target: 6, MinAPI: 16}} {
		run := driver.Options{Program: options, Policy: diag.Policy{AllowMissing: []string{"*"}}, Proxies: []driver.Proxy{{Interfaces: []string{"java.lang.Runnable"}}}}
		e.runs, e.want = append(e.runs, run), append(e.want, nil)
		e.want[len(e.want)-1] = e.lower(t, run, passes.All)
		if problem := e.want[len(e.want)-1][""]; problem != "" {
			t.Fatal(problem)
		}
	}
	return e
}

// customSite returns a class with a call site that no pass can lower, which javac never writes.
func customSite(t *testing.T) []byte {
	c := classfile.New(classfile.MajorOf(8), classfile.AccSuper, "CustomSite", classfile.ObjectClass)
	bootstrap := classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: classfile.Ref{Owner: "Linker", Name: "link", Descriptor: "()Ljava/lang/invoke/CallSite;"}}
	_, err := c.AddMethod(classfile.AccStatic, "call", "()V", func(a *classfile.Asm) {
		a.Invokedynamic(classfile.Dynamic{Name: "site", Descriptor: "()V", Bootstrap: bootstrap})
		a.Return(classfile.Void)
	})
	data, writeErr := c.Bytes()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	return data
}

// incidental matches what may differ between two orders: offsets, the width of an index, and the suffixes of helpers' names.
var incidental = regexp.MustCompile(`\$?\b\d+\b| +|_w\b`)

// lower returns the class files by name. Errors are under the empty name.
func (e *experiment) lower(t *testing.T, options driver.Options, table passes.Table) map[string]string {
	options.Passes = table
	classes := maps.Clone(e.classes)
	if options.Program.MinAPI != 0 {
		classes["CustomSite.class"] = e.customSite
	}
	lowered, report, err := driver.RewriteClasses(t.Context(), options, classes)
	if err != nil || report.Refused() {
		return map[string]string{"": fmt.Sprint(err, report.Diagnostics())}
	}
	texts := map[string]string{}
	for name, data := range lowered {
		texts[name] = string(data)
	}
	return texts
}

// describe returns a class as text, with its members sorted.
func describe(t *testing.T, data string) string {
	c, err := classfile.Parse([]byte(data))
	if err != nil {
		return data
	}
	text, err := c.Disassemble()
	if err != nil {
		t.Fatal(err)
	}
	members := strings.Split(incidental.ReplaceAllString(strings.ReplaceAll(text, "\n    ", ";"), ""), "\n")
	slices.Sort(members)
	return fmt.Sprint(c.Major, c.Pool.Has(classfile.TagMethodHandle), c.Pool.HasClass("java/lang/Record"), members)
}

// difference returns the name of a class that a table lowers otherwise than the real one does, or "".
func (e *experiment) difference(t *testing.T, table passes.Table) string {
	for i, run := range e.runs {
		got, want := e.lower(t, run, table), e.want[i]
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
			if got[name] != want[name] && describe(t, got[name]) != describe(t, want[name]) {
				return fmt.Sprintf("%s at target %d%.300s", name, run.Program.Target, got[""])
			}
		}
	}
	return ""
}

func moved(from, to int) passes.Table {
	return slices.Insert(slices.Delete(slices.Clone(passes.All), from, from+1), to, passes.All[from])
}

func TestOrder(t *testing.T) {
	e, all := newExperiment(t), passes.All

	t.Run("no undeclared order matters", func(t *testing.T) {
		for i, p := range all {
			earliest, latest := i, i
			for earliest > 0 && !mustPrecede(all[earliest-1], p) {
				earliest--
			}
			for latest+1 < len(all) && !mustPrecede(p, all[latest+1]) {
				latest++
			}
			for _, place := range slices.DeleteFunc([]int{earliest, latest}, func(place int) bool { return place == i }) {
				if class := e.difference(t, moved(i, place)); class != "" {
					t.Errorf("moving %q past %q changes %s; declare their order in After", p.Name, all[place].Name, class)
				}
			}
		}
	})
	t.Run("each After matters", func(t *testing.T) {
		for i, p := range all {
			for _, name := range p.After {
				if other := slices.IndexFunc(all, func(p passes.Pass) bool { return p.Name == name }); e.difference(t, moved(other, i)) == "" {
					t.Errorf("%q may as well come before %q; if not, add code that shows it to testdata/Interactions.java", p.Name, name)
				}
			}
		}
	})
	t.Run("each phase matters", func(t *testing.T) {
		for phase := passes.Naming; phase < passes.Checking; phase++ {
			swapped := slices.Concat(
				all.Only(func(p passes.Pass) bool { return p.Phase < phase }), all.Only(func(p passes.Pass) bool { return p.Phase == phase+1 }),
				all.Only(func(p passes.Pass) bool { return p.Phase == phase }), all.Only(func(p passes.Pass) bool { return p.Phase > phase+1 }))
			if e.difference(t, swapped) == "" {
				t.Errorf("phases %d and %d may as well be one", phase, phase+1)
			}
		}
	})
}
