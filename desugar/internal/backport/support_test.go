package backport_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/platform"
)

// leftOut has patterns for the public members that support classes lack on purpose. The manual gives the reasons.
var leftOut = []string{
	`java/lang/invoke/VarHandle\.describeConstable`,
	`java/lang/Enum\.`,
	`java/io/ObjectInputFilter\$Config\..etSerialFilterFactory`,
}

// callsOfAllMembers returns a class that uses each public member of each JDK class that has a support class on the target.
func callsOfAllMembers(t *testing.T, target int) map[string][]byte {
	c := classfile.New(classfile.MajorOf(platform.Newest), classfile.AccPublic|classfile.AccSuper, "Calls", classfile.ObjectClass)
	isLeftOut := regexp.MustCompile("^(?:" + strings.Join(leftOut, "|") + ")")
	for _, s := range backport.SupportClasses() {
		needsFunctionTypes := strings.HasSuffix(s.Replaces, "Accumulator") // This run has no replacement library.
		if target < s.DownTo || target >= s.Release || needsFunctionTypes {
			continue
		}
		ofJDK, _ := platform.Lookup(s.Replaces, platform.Newest)
		for _, m := range slices.Concat(ofJDK.Fields, ofJDK.Methods) {
			ref := classfile.Ref{Owner: s.Replaces, Name: m.Name, Descriptor: m.Descriptor, Interface: classfile.Flags(ofJDK.Flags).Has(classfile.AccInterface)}
			if isLeftOut.MatchString(ref.Owner+"."+ref.Name+ref.Descriptor) || !classfile.Flags(m.Flags).Has(classfile.AccPublic) || target < 8 && namesJava8Type(m.Descriptor) {
				continue
			}
			use := useOfMember(ref, classfile.Flags(m.Flags))
			_, err := c.AddMethod(classfile.AccStatic, fmt.Sprint("call", len(c.Methods)), use.Type().Descriptor(), func(a *classfile.Asm) {
				a.Call(use, a.LoadArguments)
				a.Return(use.Type().Result)
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{"Calls.class": data}
}

func namesJava8Type(descriptor string) bool {
	return slices.ContainsFunc(slices.Collect(classfile.ClassesIn(descriptor)), func(name string) bool {
		first, _, _ := platform.Releases(name)
		return first > platform.Oldest && backport.SupportClassFor(name) == nil
	})
}

func useOfMember(ref classfile.Ref, flags classfile.Flags) classfile.Handle {
	kind := classfile.RefInvokeVirtual
	switch isStatic := flags.Has(classfile.AccStatic); {
	case !ref.IsMethod() && isStatic:
		kind, ref.Interface = classfile.RefGetStatic, false
	case !ref.IsMethod():
		kind = classfile.RefGetField
	case isStatic:
		kind = classfile.RefInvokeStatic
	case ref.Name == classfile.InitName:
		kind = classfile.RefNewInvokeSpecial
	case ref.Interface:
		kind = classfile.RefInvokeInterface
	}
	return classfile.Handle{Kind: kind, Ref: ref}
}

// Any jar's copy of a support class may come first on a class path, so each must have the whole API from the start.
func TestSupportClassesHaveTheWholeAPI(t *testing.T) {
	t.Parallel()
	for _, target := range []int{5, 6, 7, 8, 9, 11, 17, 21} {
		_, report, err := desugar.RewriteClasses(t.Context(), callsOfAllMembers(t, target), desugar.Options{Target: target})
		for _, d := range report.Diagnostics {
			t.Errorf("target %d: %s", target, d.Message)
		}
		if err != nil && len(report.Diagnostics) == 0 {
			t.Errorf("target %d: %v", target, err)
		}
	}
}

func TestEachReplacedNamePassesTheFilter(t *testing.T) {
	t.Parallel()
	for _, s := range backport.SupportClasses() {
		for _, after := range []string{"", ";Ljava/lang/String;", "<TT;>;", "\x01\x00\x04Code"} {
			if found := backport.SupportClassAt([]byte(strings.TrimPrefix(s.Replaces, backport.JDKPrefix) + after)); found == nil || *found != s {
				t.Errorf("%q gives %v", s.Replaces+after, found)
			}
		}
	}
	if found := backport.SupportClassAt([]byte("/lang/Records;")); found != nil {
		t.Errorf("a longer name gives %v", found)
	}
}
