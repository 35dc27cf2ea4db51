package desugar_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

const (
	sampleDir  = "../testdata/sample"
	sampleMain = "main([Ljava/lang/String;)V"
)

func sampleClasses(t *testing.T) jvmtest.Files {
	return jvmtest.Read(t, sampleDir).WithSuffix(".class")
}

// editedSample returns the sample after an edit of its main method.
func editedSample(t *testing.T, edit func(*classfile.Editor)) jvmtest.Files {
	t.Helper()
	c, err := classfile.Parse(sampleClasses(t)["Hello.class"])
	if err != nil {
		t.Fatal(err)
	}
	e, err := c.Edit(c.Method("main", strings.TrimPrefix(sampleMain, "main")))
	if err != nil {
		t.Fatal(err)
	}
	edit(e)
	err = e.Commit()
	data, writeErr := c.Bytes()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	return jvmtest.Files{"Hello.class": data}
}

// onlyRefusal returns the one diagnostic for which the classes are refused.
func onlyRefusal(t *testing.T, classes jvmtest.Files, options desugar.Options) desugar.Diagnostic {
	t.Helper()
	out, report, err := desugar.RewriteClasses(t.Context(), classes, options)
	refusal, ok := errors.AsType[*desugar.Error](err)
	if !ok || len(refusal.Diagnostics) != 1 || out != nil {
		t.Fatalf("got %d classes and error %v; want none and one diagnostic", len(out), err)
	}
	if diff := cmp.Diff(refusal.Diagnostics, report.Diagnostics); diff != "" {
		t.Errorf("the report differs from the error:\n%s", diff)
	}
	return refusal.Diagnostics[0]
}

func TestBytesAndFilesGiveTheSameClasses(t *testing.T) {
	input, out := sampleClasses(t), filepath.Join(t.TempDir(), "out")
	classes, fromClasses, err1 := desugar.RewriteClasses(t.Context(), input, desugar.Options{})
	jar, fromArchive, err2 := desugar.RewriteArchive(t.Context(), "in.jar", input.Zip(t), desugar.Options{})
	fromFiles, err3 := desugar.Rewrite(t.Context(), []string{sampleDir}, out, desugar.Options{})
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	want := &desugar.Report{Classes: 1, Changed: 1, Generated: 2, Lambdas: 2, Diagnostics: []desugar.Diagnostic{}}
	for _, report := range []*desugar.Report{fromClasses, fromArchive, fromFiles} {
		if diff := cmp.Diff(want, report); diff != "" {
			t.Errorf("report (-want +got):\n%s", diff)
		}
	}
	for _, files := range []jvmtest.Files{jvmtest.Unzip(t, jar), jvmtest.Read(t, out).WithSuffix(".class")} {
		if diff := cmp.Diff(jvmtest.Files(classes), files); diff != "" {
			t.Errorf("classes differ:\n%s", diff)
		}
	}
	if !cmp.Equal(input, sampleClasses(t)) {
		t.Error("the caller's classes were changed")
	}
}

func TestResultOutlivesLaterCalls(t *testing.T) {
	first, report, err := desugar.RewriteClasses(t.Context(), sampleClasses(t), desugar.Options{Detailed: true, Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	jar, site := jvmtest.Files(first).Zip(t), report.Sites[0].String()
	for _, c := range goldenCases(t) {
		c.lower(t, desugar.Options{Target: 7, Jobs: 1})
	}
	if !bytes.Equal(jvmtest.Files(first).Zip(t), jar) || report.Sites[0].String() != site {
		t.Error("a result shares memory with later runs")
	}
}

func TestArchiveWithoutLambdasComesBackAsItIs(t *testing.T) {
	jar := goldenCase{name: "nestmates"}.classes(t).Zip(t)
	out, report, err := desugar.RewriteArchive(t.Context(), "in.jar", jar, desugar.Options{})
	if err != nil || !bytes.Equal(out, jar) || report.Classes != 2 || report.Changed != 0 {
		t.Errorf("got %d bytes for %d, report %+v, error %v", len(out), len(jar), report, err)
	}
}

func TestDiagnosticsAreValues(t *testing.T) {
	classes := editedSample(t, func(e *classfile.Editor) {
		e.OnEntry().Invokestatic(classfile.Ref{Owner: "java/util/Optional", Name: "empty", Descriptor: "()Ljava/util/Optional;"})
	})
	want := desugar.Diagnostic{
		Severity: desugar.SeverityError, Code: desugar.MissingClass, Symbol: "java.util.Optional",
		Locations: []desugar.Location{{File: "classes", Entry: "Hello.class", Class: "Hello", Method: sampleMain, Source: "Hello.java", Line: 5}},
	}
	wording := cmpopts.IgnoreFields(desugar.Diagnostic{}, "Message", "Remedy")
	if diff := cmp.Diff(want, onlyRefusal(t, classes, desugar.Options{Target: 7}), wording); diff != "" {
		t.Errorf("refused (-want +got):\n%s", diff)
	}

	_, report, err := desugar.RewriteClasses(t.Context(), classes, desugar.Options{Target: 7, AllowMissing: []string{want.Symbol}, Detailed: true})
	if err != nil {
		t.Fatal(err)
	}
	want.Severity = desugar.SeverityAllowed
	if diff := cmp.Diff([]desugar.Diagnostic{want}, report.Diagnostics, wording); diff != "" {
		t.Errorf("allowed (-want +got):\n%s", diff)
	}
}

func TestUnreadableClassesHaveTheirCodes(t *testing.T) {
	hello := sampleClasses(t)["Hello.class"]
	for code, data := range map[desugar.Code][]byte{
		desugar.BadClass:   hello[:len(hello)-1],
		desugar.NewerClass: slices.Concat(hello[:7], []byte{71}, hello[8:]),
	} {
		if d := onlyRefusal(t, jvmtest.Files{"Hello.class": data}, desugar.Options{}); d.Code != code || d.Locations[0].Entry != "Hello.class" {
			t.Errorf("got %v, want %s in Hello.class", d, code)
		}
	}
}

func TestOutgrownLimitsNameClassAndMethod(t *testing.T) {
	for what, fill := range map[string]func(*classfile.Editor){
		"code bytes": func(e *classfile.Editor) {
			e.OnEntry().Op(make([]classfile.Opcode, 65535-len(e.Code.Bytecode))...)
		},
		"constants": func(e *classfile.Editor) {
			for n, p := int32(0), e.OnEntry().Pool(); p.Len() < 65535; n++ {
				p.AddInteger(n)
			}
		},
	} {
		d := onlyRefusal(t, editedSample(t, fill), desugar.Options{})
		if at := d.Locations[0]; d.Code != desugar.TooLarge || !strings.Contains(d.Message, what) || at.Class != "Hello" || at.Method != sampleMain {
			t.Errorf("got %v, want too many %s in Hello.main", d, what)
		}
	}
}

func TestSenselessOptionsAreUsageErrors(t *testing.T) {
	for _, options := range []desugar.Options{{Target: 4}, {Target: 26}, {Jobs: -1}, {AllowMissing: []string{"["}}} {
		_, report, err := desugar.RewriteClasses(t.Context(), sampleClasses(t), options)
		if _, ok := errors.AsType[*desugar.UsageError](err); !ok || report == nil {
			t.Errorf("%+v: got report %v, error %v", options, report, err)
		}
	}
}

func TestCancelledContextWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	input, dir := sampleClasses(t), t.TempDir()
	inPlace := input.WriteDir(t, t.TempDir())
	errs := map[string]error{}
	_, _, errs["RewriteClasses"] = desugar.RewriteClasses(ctx, input, desugar.Options{})
	_, _, errs["RewriteArchive"] = desugar.RewriteArchive(ctx, "in.jar", input.Zip(t), desugar.Options{})
	_, errs["Rewrite"] = desugar.Rewrite(ctx, []string{sampleDir}, filepath.Join(dir, "out.jar"), desugar.Options{})
	_, errs["RewriteInPlace"] = desugar.RewriteInPlace(ctx, []string{inPlace}, desugar.Options{})
	_, errs["Check"] = desugar.Check(ctx, []string{sampleDir}, desugar.Options{Target: 7})
	_, errs["Sites"] = desugar.Sites(ctx, sampleDir)
	for call, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", call, err)
		}
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 || !cmp.Equal(jvmtest.Read(t, inPlace), input) {
		t.Errorf("something was written: %v (error: %v)", left, err)
	}
}

func TestAnEmptyListOfProxiesIsNone(t *testing.T) {
	classes := editedSample(t, func(e *classfile.Editor) {
		a := e.OnEntry()
		a.LdcClass(classfile.Object)
		a.Invokestatic(classfile.Ref{Owner: "java/lang/reflect/Proxy", Name: "isProxyClass", Descriptor: "(Ljava/lang/Class;)Z"})
		a.Op(classfile.Pop)
	})
	want, _, err1 := desugar.RewriteClasses(t.Context(), classes, desugar.Options{})
	got, _, err2 := desugar.RewriteClasses(t.Context(), classes, desugar.Options{Proxies: []desugar.Proxy{}})
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	if !cmp.Equal(want, got) {
		t.Errorf("the result differs from that for nil: got %v, want %v", jvmtest.Files(got).Names(), jvmtest.Files(want).Names())
	}
}

func TestSelectedFilesMayLieInADirectoryNamedLikeAList(t *testing.T) {
	dir := goldenCase{name: "interface_methods"}.classes(t).WriteDir(t, filepath.Join(t.TempDir(), "a"+string(filepath.ListSeparator)+"b"))
	whole, part := t.TempDir(), t.TempDir()
	_, wholeErr := desugar.Rewrite(t.Context(), []string{dir}, whole, desugar.Options{Target: 7})
	_, partErr := desugar.RewriteSelected(t.Context(), dir, []string{filepath.Join(dir, "Main.class")}, part, desugar.Options{Target: 7})
	if err := errors.Join(wholeErr, partErr); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(jvmtest.Read(t, part)["Main.class"], jvmtest.Read(t, whole)["Main.class"]) {
		t.Error("the class differs from that of a whole run, so the rest of the directory was not on the class path")
	}
}

func TestAPanicDuringARunBecomesAnError(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.jar")
	_, err := desugar.Rewrite(t.Context(), []string{sampleDir}, out, desugar.Options{Progress: func(int64, int64) { panic("a bug") }})
	if left, _ := os.ReadDir(filepath.Dir(out)); err == nil || !strings.Contains(err.Error(), "a bug") || len(left) > 0 {
		t.Errorf("got the error %v, and the files %v", err, left)
	}
}
