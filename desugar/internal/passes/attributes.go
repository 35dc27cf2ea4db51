package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func mayLoseAttributes(c *unit.Class) bool {
	return c.IsInput() && c.IsLowered() && c.Release() >= abi.NestsRelease && c.Target < abi.SealedRelease
}

// keepAttributes stores what reflection needs to know of a record, a sealed class or a nest:
//
//	record Point(@A int x) {}             =>  class Point$$Attributes { @A Object component$0$x; }
//	sealed interface Shape permits Dot {}  =>  class Shape$$Attributes { Object permits$0$; }, with Dot as the generic type
//	NestMembers: Outer$A, Outer$1         =>  DesugaredNestMembers: "A;1"
//
// The class itself gains no member and no annotation, so a program sees it as before. Nests are too common for a class each.
func keepAttributes(u *unit.Unit, c *unit.Class) error {
	var holder *classfile.Class
	addEntry := func(list abi.AttributeList, index int, text string) *classfile.Member {
		return holder.AddField(classfile.AccPrivate|classfile.AccStatic|classfile.AccSynthetic, list.FieldName(index, text), classfile.Object)
	}
	addClasses := func(list abi.AttributeList, names []string) {
		for i, name := range names {
			addEntry(list, i, "").Attributes.SetConstant(classfile.AttrSignature, holder.Pool.AddUtf8(string(classfile.TypeOf(name))))
		}
	}

	isRecord := c.Target < abi.RecordsRelease && c.Super == abi.RecordClass && c.Attributes.Find(classfile.AttrRecord) != nil
	permitted, members := classesIn(c, classfile.AttrPermittedSubclasses), keepNest(c)
	if !isRecord && permitted == nil && members == nil {
		return nil
	}
	holder = c.NewEmptyClass(0, c.Name+abi.AttributesSuffix)
	if c.IsClassNameTaken(holder.Name) {
		return program.NameTaken(holder.Name)
	}
	for i, component := range c.RecordComponents() {
		entry := addEntry(abi.Components, i, component.Name)
		if annotations := component.Attributes.Find(classfile.AttrVisibleAnnotations); annotations != nil {
			imported, err := holder.ImportAttribute(c.Class, *annotations)
			if err != nil {
				return err
			}
			entry.Attributes = append(entry.Attributes, imported)
		}
	}
	addClasses(abi.Permits, permitted)
	addClasses(abi.Members, members)
	c.Attributes.SetConstant(abi.AttributesMarker, c.Pool.AddClass(holder.Name))
	u.AddClass(c, unit.Origin{}, holder)
	return nil
}

func classesIn(c *unit.Class, attribute string) (names []string) {
	for _, i := range c.Attributes.Constants(attribute) {
		names = append(names, c.Pool.ClassName(i))
	}
	return names
}

// keepNest writes the nest's attributes as text, which stays true if another tool rewrites the pool or moves the package.
// Dex has no attributes, so there it returns the members if a program could not find them all by itself.
func keepNest(c *unit.Class) (unknown []string) {
	host := abi.NestHostOf(c.Class)
	if host == "" || c.Target >= abi.NestsRelease {
		return nil
	}
	members := classesIn(c, classfile.AttrNestMembers)
	switch {
	case !c.PlatformHas(program.ClassFiles):
		if slices.ContainsFunc(members, isLocalClassName) {
			return members
		}
	case members != nil:
		for i, member := range members {
			var isNested bool
			if members[i], isNested = nestedName(member, host); !isNested {
				_, simple := classfile.SplitName(member)
				members[i] = "/" + simple
			}
		}
		c.Attributes.Set(abi.NestMembersAttribute, []byte(classfile.DecodeText(strings.Join(members, ";"))))
	default:
		if _, isNested := nestedName(c.Name, host); !isNested && host != c.Name {
			_, simple := classfile.SplitName(host)
			c.Attributes.Set(abi.NestHostAttribute, []byte(classfile.DecodeText(simple)))
		}
	}
	return nil
}

// nestedName returns what follows an outer class's name and a dollar sign.
func nestedName(name, outer string) (string, bool) {
	rest, hasPrefix := strings.CutPrefix(name, outer)
	rest, hasDollar := strings.CutPrefix(rest, "$")
	return rest, hasPrefix && hasDollar && rest != ""
}

// isLocalClassName reports whether a name is like Outer$1Local.
func isLocalClassName(name string) bool {
	last := name[strings.LastIndexByte(name, '$')+1:]
	rest := strings.TrimLeft(last, "0123456789")
	return rest != "" && rest != last
}
