package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// These are the conditions that several passes share. One that belongs to a single pass is in that pass's file.

func always(*unit.Class) bool { return true }

func hasTarget(c *unit.Class) bool { return c.Target != 0 }

func hasUnresolved(c *unit.Class) bool { return !c.Unresolved().IsEmpty() }

// targetIsBelow returns the condition that the class's target is older than a release.
func targetIsBelow(release int) func(*unit.Class) bool {
	return func(c *unit.Class) bool { return c.TargetIsBelow(release) }
}

// programLacksDefaults goes by the target of the whole program. The classes in the
// versions of a multi-release jar must agree with its base on where an interface's code is.
func programLacksDefaults(c *unit.Class) bool {
	return c.View.ProgramTargetIsBelow(abi.DefaultMethodsRelease)
}

// losesNest reports whether the class was compiled for a Java with nests, and the program is for one without.
func losesNest(c *unit.Class) bool {
	return c.View.ProgramTargetIsBelow(abi.NestsRelease) && c.Release() >= abi.NestsRelease && c.IsInput()
}

// isCallOfInstanceMain reports whether a call is to a method that may have been renamed, to make way for a static main.
func isCallOfInstanceMain(call classfile.Handle) bool {
	return call.Name == abi.MainName && call.Descriptor == abi.MainDescriptor && call.HasReceiver()
}

// unseenIn returns those of a class and its supertypes that were not found, but may be there at run time.
func unseenIn(c *unit.Class, other *hierarchy.Class) []*hierarchy.Class {
	unseen := slices.DeleteFunc(slices.Clone(other.Unknown), c.View.Lacks)
	if len(unseen) == 0 {
		return nil
	}
	return unseen
}

// isMemberLookup reports whether a method of Lookup gives a handle for the member that its first argument names or has.
// findSpecial and unreflectSpecial are left out, since they work only for the lookup's own class.
func isMemberLookup(ref classfile.Ref) bool {
	return ref.Owner == emit.LookupClass && strings.HasSuffix(ref.Descriptor, "Handle;") && !strings.HasSuffix(ref.Name, "Special")
}

func predatesInstanceMain(c *unit.Class) bool {
	return c.IsLowered() && c.Target < abi.InstanceMainRelease
}

func hasRef(p *classfile.Pool, wanted classfile.Ref) bool {
	for _, ref := range p.Refs() {
		if ref == wanted {
			return true
		}
	}
	return false
}

// staysNewer reports whether a class is a dependency that has been lowered for a newer target, and is marked so.
func staysNewer(c *unit.Class, other *hierarchy.Class) bool {
	release := classfile.ReleaseOf(other.Major)
	if other.Platform || other == c.Header || release < abi.ModulesRelease || !c.TargetIsBelow(release) || !c.PlatformHas(program.ClassFiles) {
		return false
	}
	type key struct{ *hierarchy.Class }
	return c.View.IsDependency(other.Name) && hierarchy.Fact(c.View.Hierarchy, key{other}, func() bool {
		declaration := c.View.Declaration(other.Name)
		return declaration != nil && declaration.Attributes.Find(abi.LoweredMarker) != nil
	})
}

func hasMember(c *hierarchy.Class, name, descriptor string) bool {
	_, found := c.Resolve(name, descriptor)
	return found
}
