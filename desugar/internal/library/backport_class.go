package library

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/program"
)

// A backportPlan says what goes into a backport class: code from package backport, a dispatcher, or both.
type backportPlan struct {
	// topLevel names a class of package backport, or is empty.
	topLevel string
	// overridable is the JDK's method that needs a dispatcher, which runs body unless the receiver overrides it.
	overridable, body classfile.Ref
}

func (plan backportPlan) hasDispatcher() bool { return plan.overridable != classfile.Ref{} }

func (plan backportPlan) scope() Scope {
	if strings.HasPrefix(plan.topLevel, abi.RuntimePackage) {
		return PerProgram
	}
	return PerPackage
}

// A draft is a backport class that has been through the passes, and does not have its final name yet.
type draft struct {
	key    sharedKey
	shared *SharedClass
	// compiledName is the name of the top-level class, which is the first of the classes.
	compiledName string
	classes      []*classfile.Class
	// isSerializable says that serialized objects hold the name, which can then have no hash.
	isSerializable bool
}

// fill lowers the classes of a draft, and links them to the other backport classes that they name. It reports whether the target can run them.
func (l *Library) fill(d *draft) (bool, error) {
	v := d.key.view
	if needsInternalsOfJava8(d.key.plan.topLevel) && (v.Target() < abi.DefaultMethodsRelease || !v.Platform.Has(program.ClassFiles)) {
		l.obstacles.Store(d.key, "it needs a JVM of Java 8 or later")
		return false, nil
	}
	classes, err := l.classesOf(v, d.key.plan)
	if err != nil {
		return false, err
	}
	holder, _ := classes[0].SerialVersionHolder()
	d.compiledName, d.isSerializable = classes[0].Name, holder != nil
	lowered, err := l.lower(l, v, classes)
	if err != nil {
		return false, err
	}
	if lowered.Obstacle != "" {
		l.obstacles.Store(d.key, lowered.Obstacle)
		return false, nil
	}
	d.classes, d.shared.Needs = lowered.Classes, lowered.Needs

	runs, linkErr := true, error(nil)
	err = d.encode(func(name string) string {
		other := backport.TopLevelOf(name)
		// Names that the passes have put in need no more linking. They begin with a dollar sign, so other is then just the package.
		if !runs || !backport.IsBuiltIn(name) || other == d.compiledName || other == backport.Package {
			return name
		}
		var needed *SharedClass
		if needed, linkErr = l.sharedClass(v, backportPlan{topLevel: other}); needed == nil {
			obstacle, _ := l.obstacles.Load(keyOf(v, backportPlan{topLevel: other}))
			l.obstacles.Store(d.key, obstacle)
			runs = false
			return name
		}
		d.shared.Needs = append(d.shared.Needs, needed)
		return needed.Name + name[len(other):]
	})
	return runs && err == nil, cmp.Or(linkErr, err)
}

// needsInternalsOfJava8 is true of the classes that reach those by reflection, so that they would link where they cannot work.
func needsInternalsOfJava8(topLevel string) bool {
	return strings.HasPrefix(topLevel, abi.RuntimePackage+"lang/invoke/")
}

// classesOf returns the classes of a plan as they are before the passes, the top-level one first.
func (l *Library) classesOf(v *program.View, plan backportPlan) ([]*classfile.Class, error) {
	var classes []*classfile.Class
	for _, data := range l.classFiles(plan.topLevel) {
		c, err := classfile.Parse(data)
		if err == nil {
			err = v.Types().RenameSupportTypes(c)
		}
		if err != nil {
			return nil, err
		}
		if abi.LanguageClassFor(c.Name) != nil {
			c.Major = classfile.MajorOf(abi.OldestRelease) // Any jar's copy then serves all others, whatever their targets.
		}
		// A method that is only there to override one of a newer JDK would break reflection, if the target lacks its types.
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			return m.Flags&(classfile.AccPublic|classfile.AccStatic) == classfile.AccPublic && m.Name != classfile.InitName &&
				(v.LacksTypeIn(m.Descriptor) || m.Flags.Has(classfile.AccBridge) && v.Types().WidenIn(m.Descriptor) != m.Descriptor)
		})
		classes = append(classes, c)
	}
	if plan.hasDispatcher() {
		if classes == nil {
			const flags = classfile.AccPublic | classfile.AccFinal | classfile.AccSuper
			classes = append(classes, classfile.New(classfile.MajorOf(abi.DefaultMethodsRelease), flags, plan.dispatcher().Owner, classfile.ObjectClass))
		}
		if err := addDispatcher(classes[0], plan); err != nil {
			return nil, err
		}
	}
	for _, c := range classes {
		abi.Mark(c)
		// Reflection takes a nested class's flags from InnerClasses. Mockito writes those back to the class, which the JVM refuses if they differ.
		if _, isNested := c.AsInnerClass(); isNested && backport.IsShared(c.Name) {
			c.Flags &^= classfile.AccSynthetic
		}
	}
	return classes, nil
}

// encode renames the types in the draft's classes, and writes them to its shared class.
func (d *draft) encode(rename func(string) string) error {
	d.shared.Files = make([][]byte, len(d.classes))
	for i, c := range d.classes {
		var err error
		if d.shared.Files[i], err = renamed(c, rename); err != nil {
			return err
		}
	}
	return nil
}

// finish gives the final names to drafts that refer to each other in a cycle, or to one that is in none.
//
// A name ends in a hash of the class's bytes, so two jars that share a package have equal classes wherever they
// have equal names. The bytes hold the names of the classes that it needs, so the hash covers those too. In a cycle
// these names are not known yet, so there the hash takes in the bytes of the whole cycle instead.
func finish(cycle []*draft) error {
	slices.SortFunc(cycle, func(a, b *draft) int { return strings.Compare(a.shared.Name, b.shared.Name) })
	finalNames := map[string]string{} // by provisional name
	for _, d := range cycle {
		if d.shared.Scope == PerProgram {
			continue
		}
		name := backport.Package + abi.BackportPrefix + path.Base(d.compiledName)
		if !d.isSerializable {
			content := slices.Concat(d.shared.Files...)
			for _, other := range cycle {
				if other != d {
					content = append(content, slices.Concat(other.shared.Files...)...)
				}
			}
			name += fmt.Sprintf("$%.5x", sha256.Sum256(content))
		}
		finalNames[d.shared.Name] = name
	}
	for _, d := range cycle {
		d.shared.Name = cmp.Or(finalNames[d.shared.Name], d.shared.Name)
		if d.shared.Scope == PerPackage && len(d.classes) == 1 && len(d.shared.Needs) == 0 && isSmall(d.classes[0]) {
			d.shared.Small = d.classes[0]
		}
		err := d.encode(func(name string) string {
			if backport.TopLevelOf(name) == d.compiledName {
				return d.shared.Name + name[len(d.compiledName):]
			}
			for provisional, final := range finalNames {
				if nested, ok := strings.CutPrefix(name, provisional); ok {
					return final + nested
				}
			}
			return name
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func isSmall(c *classfile.Class) bool {
	// Above this size of the Code attribute, copies in a few callers take more room than one more entry in the jar.
	const longestCode = 160
	if len(c.Methods) != 1 || len(c.Fields) != 0 || len(c.Methods[0].Attributes.Find(classfile.AttrCode).Data) > longestCode {
		return false
	}
	for _, ref := range c.Pool.Refs() {
		if ref.Owner == c.Name {
			return false
		}
	}
	return true
}
