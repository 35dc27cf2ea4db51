package backport_test

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/internal/jvmtest"
)

var (
	only   = flag.String("only", "", "test the backports whose labels, such as List.of(Object), match this `regexp`")
	rounds = flag.Int("rounds", 200, "calls for each backport")
	show   = flag.Bool("show", false, "log what the JDK's methods give")
)

func simpleName(t classfile.Type) string {
	return t.JavaName()[strings.LastIndexAny(t.JavaName(), ".$")+1:]
}

// useOf returns what a program does to use the member. A constructor gives the new object.
func useOf(b backport.Backport) classfile.Handle {
	owner, _ := platform.Lookup(b.Owner, platform.Newest)
	ref := classfile.Ref{Owner: b.Owner, Name: b.Name, Descriptor: b.Descriptor, Interface: classfile.Flags(owner.Flags).Has(classfile.AccInterface)}
	kind := [...]classfile.ReferenceKind{
		backport.Static: classfile.RefInvokeStatic, backport.Instance: classfile.RefInvokeVirtual,
		backport.Field: classfile.RefGetStatic, backport.Constructor: classfile.RefNewInvokeSpecial,
	}[b.Kind]
	if ref.Interface && b.Kind == backport.Instance {
		kind = classfile.RefInvokeInterface
	}
	if b.Name == "newKeySet" {
		ref.Descriptor = strings.Replace(b.Descriptor, "java/util/Set", "java/util/concurrent/ConcurrentHashMap$KeySetView", 1)
	}
	return classfile.Handle{Kind: kind, Ref: ref}
}

// labelOf returns "List.of(Object,Object)". Of two that differ only in their results, the one that gives an Object ends in a star.
func labelOf(b backport.Backport) string {
	var params []string
	t := classfile.MethodTypeOf(b.Descriptor)
	for _, param := range t.Params {
		params = append(params, simpleName(param))
	}
	label := fmt.Sprintf("%s.%s(%s)", simpleName(classfile.TypeOf(b.Owner)), strings.Replace(b.Name, "<init>", "new", 1), strings.Join(params, ","))
	isTwin := func(other backport.Backport) bool {
		return other != b && other.Name == b.Name && slices.Equal(classfile.MethodTypeOf(other.Descriptor).Params, t.Params)
	}
	if t.Result == classfile.Object && slices.ContainsFunc(backport.Of(b.Owner), isTwin) {
		label += "*"
	}
	return label
}

func selected() []backport.Backport {
	return slices.DeleteFunc(slices.Clone(backport.All()), func(b backport.Backport) bool { return !regexp.MustCompile(*only).MatchString(labelOf(b)) })
}

// callsOf returns the class Calls, with a method for each backport whose body emit writes.
func callsOf(t *testing.T, backports []backport.Backport, emit func(*classfile.Asm, backport.Backport)) jvmtest.Files {
	t.Helper()
	c := classfile.New(classfile.NewestMajor, classfile.AccPublic|classfile.AccSuper, "Calls", classfile.ObjectClass)
	var errs []error
	for _, b := range backports {
		signature := useOf(b).Type()
		if signature.Result.IsReference() {
			signature.Result = classfile.Object
		}
		name := strings.NewReplacer(".", "!", "[]", "{}").Replace(labelOf(b))
		_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, name, signature.Descriptor(), func(a *classfile.Asm) {
			emit(a, b)
			a.Return(signature.Result)
		})
		errs = append(errs, err)
	}
	data, err := c.Bytes()
	if err = errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return jvmtest.Files{"Calls.class": data}
}

func emitRealUse(a *classfile.Asm, b backport.Backport) { a.Call(useOf(b), a.LoadArguments) }

func emitHelperCall(a *classfile.Asm, b backport.Backport) {
	call := func() {
		a.LoadArguments()
		a.Invokestatic(b.Helper)
	}
	if b.Kind == backport.Constructor {
		a.Construct(b.Owner, []classfile.Type{classfile.MethodTypeOf(b.Helper.Descriptor).Result}, call)
	} else {
		call()
	}
}

func harness(t *testing.T) string {
	return jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/differential"), "--release", "8")
}

// outcomes runs the harness, and returns its lines by label.
func outcomes(t *testing.T, java int, classpath ...string) map[string][]string {
	t.Helper()
	printed := jvmtest.Java(t, java).Run(t, classpath, "-Djava.io.tmpdir="+t.TempDir(), "-Duser.timezone=Europe/Paris", "Differential", fmt.Sprint(*rounds))
	byLabel := map[string][]string{}
	for line := range strings.Lines(printed) {
		label, outcome, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		byLabel[label] = append(byLabel[label], outcome)
	}
	return byLabel
}

func compareOutcomes(t *testing.T, backports []backport.Backport, want, got map[string][]string) {
	t.Helper()
	for _, b := range backports {
		label := labelOf(b)
		if len(want[label]) != *rounds || len(got[label]) != *rounds {
			t.Fatalf("%s was called %d and %d times, not %d", label, len(want[label]), len(got[label]), *rounds)
		}
		for i := range want[label] {
			if want[label][i] != got[label][i] {
				t.Errorf("%s, round %d:\n   JDK: %.1500s\nhelper: %.1500s", label, i, want[label][i], got[label][i])
				break
			}
		}
	}
}

func TestHelpersBesideTheJDK(t *testing.T) {
	t.Parallel()
	backports, helpers := selected(), jvmtest.Files{}
	for _, data := range backport.AllClasses() {
		c, err := classfile.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		helpers[c.Name+".class"] = data
	}
	want := outcomes(t, 25, harness(t), callsOf(t, backports, emitRealUse).WriteDir(t, t.TempDir()))
	got := outcomes(t, 25, harness(t), callsOf(t, backports, emitHelperCall).WriteDir(t, t.TempDir()), helpers.WriteJar(t, filepath.Join(t.TempDir(), "helpers.jar")))
	compareOutcomes(t, backports, want, got)
	for _, b := range backports {
		lines := want[labelOf(b)]
		if *show {
			t.Log(labelOf(b), "\n", strings.Join(lines, "\n"))
		}
		returned := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.Contains(line, "] returns ") })
		if len(returned) < len(lines)/10 {
			t.Errorf("%s returned for only %d of %d samples, which shows little", labelOf(b), len(returned), len(lines))
		}
	}
}
