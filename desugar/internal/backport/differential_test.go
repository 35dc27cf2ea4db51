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
	"example.com/desugar/desugar"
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

func methodNameOf(b backport.Backport) string {
	return strings.NewReplacer(".", "!", "[]", "{}").Replace(labelOf(b))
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
		_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, methodNameOf(b), signature.Descriptor(), func(a *classfile.Asm) {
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
	if b.Kind != backport.Constructor {
		a.LoadArguments()
		a.Invokestatic(b.Helper)
		return
	}
	a.New(b.Owner)
	a.Op(classfile.Dup)
	a.LoadArguments()
	backport.EmitConstructor(a, useOf(b).Ref, b.Helper)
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

// lacking returns the backports that a target needs, split by whether the passes can give them.
func lacking(t *testing.T, options desugar.Options) (available, unavailable []backport.Backport) {
	refused := map[string]bool{}
	_, report, _ := desugar.RewriteClasses(t.Context(), callsOf(t, selected(), emitRealUse), options)
	for _, d := range report.Diagnostics {
		if d.Code != desugar.MissingClass && d.Code != desugar.MissingMember {
			t.Fatal(d)
		}
		for _, l := range d.Locations {
			refused[l.Method[:strings.LastIndexByte(l.Method, '(')]] = true
		}
	}
	for _, b := range selected() {
		switch {
		case refused[methodNameOf(b)]:
			unavailable = append(unavailable, b)
		case !exists(useOf(b).Ref, options.Target):
			available = append(available, b)
		}
	}
	return available, unavailable
}

func exists(ref classfile.Ref, release int) bool {
	c, ok := platform.Lookup(ref.Owner, release)
	return ok && (slices.ContainsFunc(append(c.Methods, c.Fields...), func(m platform.Member) bool { return m.Name == ref.Name && m.Descriptor == ref.Descriptor }) ||
		ref.Name != classfile.InitName && slices.ContainsFunc(append(c.Interfaces, c.Super), func(super string) bool {
			return exists(classfile.Ref{Owner: super, Name: ref.Name, Descriptor: ref.Descriptor}, release)
		}))
}

func hasTypesOf(b backport.Backport, release int) bool {
	for name := range classfile.ClassesIn(useOf(b).Type().Descriptor()) {
		if _, ok := platform.Lookup(name, release); !ok {
			return false
		}
	}
	return true
}

// The passes, the helpers and the old JVMs together must do what JDK 25 does.
func TestDesugaredCallsBesideTheJDK(t *testing.T) {
	t.Parallel()
	libraries := jvmtest.Jars(t, "streamsupport", "streamsupport-cfuture", "threetenbp")
	original := harness(t)
	want := outcomes(t, 25, original, callsOf(t, selected(), emitRealUse).WriteDir(t, t.TempDir()))
	for _, target := range []int{5, 6, 7, 8, 11, 17} {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			t.Parallel()
			options := desugar.Options{Target: target, Classpath: libraries}
			available, unavailable := lacking(t, options)
			t.Logf("%d backports apply, and %d cannot", len(available), len(unavailable))
			for _, b := range unavailable {
				if hasTypesOf(b, target) && !slices.Contains(needNewerTypes[target], labelOf(b)) {
					t.Errorf("%s is not available, though the target has its types", labelOf(b))
				}
			}
			calls, _, err := desugar.RewriteClasses(t.Context(), callsOf(t, available, emitRealUse), options)
			if err != nil {
				t.Fatal(err)
			}
			// The harness needs streams to describe some results, so it is lowered no further than 6.
			options.Target, options.AllowMissing = max(target, 6), []string{"*"}
			lowered, _, err := desugar.RewriteClasses(t.Context(), jvmtest.Read(t, original), options)
			if err != nil {
				t.Fatal(err)
			}
			classpath := append([]string{jvmtest.Files(calls).WriteDir(t, t.TempDir()), jvmtest.Files(lowered).WriteDir(t, t.TempDir())}, libraries...)
			compareOutcomes(t, available, want, outcomes(t, jvmtest.JavaFor(t, target).Release, classpath...))
		})
	}
}

// needNewerTypes lists, by target, the helpers that use a class which their signatures do not show.
var needNewerTypes = map[int][]string{}
