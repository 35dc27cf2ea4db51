package backport_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/internal/jvmtest"
)

func emitBackportCall(a *classfile.Asm, b backport.Backport) {
	if b.Kind != backport.Constructor {
		a.LoadArguments()
		a.Invokestatic(b.Method)
		return
	}
	a.New(b.Owner)
	a.Op(classfile.Dup)
	a.LoadArguments()
	backport.EmitConstructor(a, useOf(b).Ref, b.Method)
}

var alwaysThrows = regexp.MustCompile(`^Sorted(Set\.add|Map\.put)(First|Last)\(`)

func TestBackportsBesideTheJDK(t *testing.T) {
	t.Parallel()
	backports, classes := selected(), jvmtest.Files{}
	for _, data := range backport.AllClasses() {
		classes[parse(t, data).Name+".class"] = data
	}
	got := outcomes(t, 25, *rounds, harness(t), callsOf(t, backports, emitBackportCall).WriteDir(t, t.TempDir()), classes.WriteJar(t, filepath.Join(t.TempDir(), "backports.jar")))
	want := outcomesOfTheJDK(t)
	for _, b := range backports {
		lines := want[labelOf(b)]
		compareOutcomes(t, labelOf(b), lines, got[labelOf(b)])
		if *show {
			t.Log(labelOf(b), "\n", strings.Join(lines, "\n"))
		}
		returned := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.Contains(line, "] returns ") })
		if len(returned) < len(lines)/10 && !alwaysThrows.MatchString(labelOf(b)) {
			t.Errorf("%s returned for only %d of %d samples, which shows little", labelOf(b), len(returned), len(lines))
		}
	}
}
