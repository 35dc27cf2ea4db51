package program

import (
	"fmt"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// jdk is the [Platform] of a Java release, as the built-in index describes it. The other platforms build on it.
type jdk struct{ release int }

func (j jdk) Header(className string) *hierarchy.Header {
	if class, found := platform.Lookup(className, j.release); found {
		return input.NewHeader(outlineOf(class))
	}
	return nil
}

func (jdk) Owns(className string) bool {
	// AWT's peers are the only classes under java/ that are in no index.
	return isInSomeJava(className) || strings.HasPrefix(className, "java/") && !strings.Contains(className, "/peer/")
}

func isInSomeJava(className string) bool {
	_, _, ok := platform.Releases(className)
	return ok
}

// LacksUnlistedMember knows the release of those members that have backports.
// Which extended socket options a JVM has depends on its update, so their backports ask it, up to the release of the last one.
func (j jdk) LacksUnlistedMember(ref classfile.Ref) bool {
	const lastExtendedOption = 19
	mayLack := j.release < platform.UnlistedRelease(ref.Owner) ||
		ref.Owner == "jdk/net/ExtendedSocketOptions" && j.release < lastExtendedOption
	return mayLack && backport.Find(ref.Owner, ref.Name, ref.Descriptor) != nil
}

func (j jdk) Has(f Feature) bool {
	return f != SerializedLambdas || j.release >= abi.DefaultMethodsRelease
}

func (j jdk) Goal() (name, flag string) { return j.name(), "--target" }

func (j jdk) declaration(className string) *classfile.Class {
	class, found := platform.Lookup(className, j.release)
	if !found {
		return nil
	}
	c := outlineOf(class)
	c.Pool = classfile.New(0, 0, class.Name, class.Super).Pool
	for i, m := range class.Methods {
		var thrown []classfile.Index
		for _, name := range m.Exceptions {
			thrown = append(thrown, c.Pool.AddClass(name))
		}
		c.Methods[i].Attributes.SetConstants(classfile.AttrExceptions, thrown...)
	}
	if class.Flags&platform.Sealed != 0 {
		c.Attributes.SetConstants(classfile.AttrPermittedSubclasses)
	}
	return c
}

func (j jdk) lacksClassesOf(*ReplacementLibrary) bool { return j.release < abi.DefaultMethodsRelease }

func (jdk) at(release int) Platform { return jdk{release} }

func (j jdk) name() string { return fmt.Sprintf("Java %d", j.release) }

func (j jdk) explain(what string, has func(release int) bool) (message, remedy string) {
	message = what + " is not in " + j.name()
	if since := firstRelease(has, j.release+1); since != 0 {
		return fmt.Sprintf("%s; it exists since Java %d", message, since), fmt.Sprintf("use --target %d, or do without it; %s", since, guardedRemedy)
	}
	for last := j.release; last >= platform.Oldest; last-- {
		if has(last) {
			return fmt.Sprintf("%s; it was removed in Java %d", message, last+1), "put a library that has it on --classpath; " + guardedRemedy
		}
	}
	return message, guardedRemedy
}

// firstRelease returns the first release, counting from one, for which has is true, or 0.
func firstRelease(has func(release int) bool, from int) int {
	for release := from; release <= platform.Newest; release++ {
		if has(release) {
			return release
		}
	}
	return 0
}

func (jdk) warning(*diag.Finding, classfile.Ref) func() diag.Cause { return nil }

// outlineOf returns a class of the built-in index as a class without code.
func outlineOf(class platform.Class) *classfile.Class {
	members := func(list []platform.Member) []*classfile.Member {
		storage, pointers := make([]classfile.Member, len(list)), make([]*classfile.Member, len(list))
		for i, m := range list {
			storage[i] = classfile.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: classfile.Flags(m.Flags)}
			pointers[i] = &storage[i]
		}
		return pointers
	}
	return &classfile.Class{
		Name: class.Name, Super: class.Super, Interfaces: class.Interfaces, Flags: classfile.Flags(class.Flags),
		Fields: members(class.Fields), Methods: members(class.Methods),
	}
}
