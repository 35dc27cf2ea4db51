package desugar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// A finding is something missing: an error, unless the user has accepted it.
type finding struct {
	code Code
	// symbols are the Java names by which Options.AllowMissing can accept it; the first is the narrowest.
	symbols []string
	// subject is the class, as an owner with no name, or the member that the platform lacks.
	subject classfile.Ref
	// describe returns the message, and the remedy up to the words about --allow-missing.
	// It is put off because most findings are accepted unseen.
	describe func() (message, remedy string)
}

// require reports a finding, if there is one, about the code at from.
func (u *unit) require(c *class, from origin, f *finding) {
	if f == nil || u.ignores(f) {
		return
	}
	if from.method == deserializerName && hasSerializedLambda(c) {
		return // it repeats sites that are reported, or exempt, where they were written
	}
	why := cause{code: f.code, symbol: f.symbols[0]}
	checksFirst := libraryOf(c.Name) != nil && c.view.twins() != nil // it passes work to the JDK's classes where there are any
	if u.allows(f.symbols...) || f.code != SerialVersion && (checksFirst || c.view.isExempt(c.asCompiled(), from, 0)) {
		if !u.Detailed {
			return
		}
		why.severity = SeverityAllowed
	}
	switch {
	case u.android == nil || !f.isOfPlatform():
		why.message, why.remedy = f.describe()
	case why.severity == SeverityAllowed:
		return
	default:
		why = u.deviceWarning(f)
	}
	why.remedy += " add --allow-missing '" + strings.ReplaceAll(why.symbol, "'", "?") + "'"
	if why.severity == SeverityAllowed {
		why.remedy = ""
	}
	u.add(why, c.locate(from))
}

// ignores reports whether nobody will hear of a finding, wherever it is.
func (u *unit) ignores(f *finding) bool {
	return !u.Detailed && u.allows(f.symbols...) || u.android != nil && f.isOfPlatform() && u.deviceWarning(f) == cause{}
}

// isExempt reports whether an annotation named IgnoreJRERequirement is on a
// member, on the method whose lambda it is, on the class, or on something around the class.
func (v *view) isExempt(c *classfile.Class, from origin, depth int) bool {
	const deepest = 32 // classes that enclose each other would never end
	annotated := func(attributes classfile.Attributes) bool {
		return slices.ContainsFunc(c.Annotations(attributes), func(t classfile.Type) bool {
			name := t.ClassName()
			return name[strings.LastIndexAny(name, "/$")+1:] == "IgnoreJRERequirement"
		})
	}
	if c == nil || depth > deepest {
		return false
	}
	if c.Pool.Mentions("IgnoreJRERequirement") {
		if annotated(c.Attributes) {
			return true
		}
		if field := c.Field(from.method, from.descriptor); field != nil && annotated(field.Attributes) {
			return true
		}
		for m, steps := c.Method(from.method, from.descriptor), 0; m != nil && steps < deepest; m, steps = creatorOf(c, m), steps+1 {
			if annotated(m.Attributes) {
				return true
			}
		}
	}
	enclosing := c.EnclosingMethod()
	inner, _ := c.AsInnerClass()
	outer := cmp.Or(enclosing.Owner, inner.Outer)
	return outer != "" && v.isExempt(v.outerDeclaration(outer), origin{method: enclosing.Name, descriptor: enclosing.Descriptor}, depth+1)
}

// outerDeclaration is declaration, remembered: all findings in nested classes ask for it.
func (v *view) outerDeclaration(name string) *classfile.Class {
	read, _ := v.outers.LoadOrStore(strings.Clone(name), sync.OnceValue(func() *classfile.Class { return v.declaration(name) }))
	return read.(func() *classfile.Class)()
}

// creatorOf returns the method that holds the site of a lambda body, or nil.
func creatorOf(c *classfile.Class, body *classfile.Member) *classfile.Member {
	if !body.Flags.Has(classfile.AccSynthetic) && !strings.Contains(body.Name, "$") {
		return nil
	}
	isBody := func(i classfile.Index) bool { return c.Pool.Handle(i).Ref == c.Ref(body) }
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if m.Name != deserializerName && slices.ContainsFunc(c.Pool.Dynamic(in.Index()).Args, isBody) {
				return m
			}
		}
	}
	return nil
}

func javaMember(ref classfile.Ref) string {
	return classfile.BinaryName(ref.Owner) + "." + classfile.DecodeText(ref.Name)
}

func (v *view) platformName() string {
	if v.fromLib {
		return "the platform given by --lib"
	}
	return fmt.Sprintf("Java %d", v.release)
}

const guardedRemedy = "if the code is never reached there, or checks first,"

// history words when a class or member exists. first is 0 if no release has it.
func (v *view) history(what string, first, last int) (message, remedy string) {
	message = fmt.Sprintf("%s is not in %s", what, v.platformName())
	switch {
	case first == 0 || v.fromLib && first == platform.Oldest:
		return message, guardedRemedy
	case v.fromLib:
		return fmt.Sprintf("%s (the JDK has it since Java %d)", message, first), guardedRemedy
	case first > v.release:
		return fmt.Sprintf("%s; it exists since Java %d", message, first), fmt.Sprintf("use --target %d, or do without it; %s", first, guardedRemedy)
	}
	return fmt.Sprintf("%s; it was removed in Java %d", message, last+1), "put a library that has it on --classpath; " + guardedRemedy
}

// missingClass returns the finding for a class that the platform lacks, and otherwise nil.
func (v *view) missingClass(c *hierarchy.Class) *finding {
	if !v.lacks(c) {
		return nil
	}
	name := classfile.BinaryName(c.Name)
	return &finding{code: MissingClass, symbols: []string{name}, subject: classfile.Ref{Owner: c.Name}, describe: func() (string, string) {
		first, last, _ := platform.Releases(c.Name)
		message, remedy := v.history("class "+name, first, last)
		if c.Name == "java/lang/invoke/SerializedLambda" {
			remedy = "if the input has been desugared before, desugar its original instead; " + guardedRemedy
		}
		return message, v.libraryRemedy(c.Name) + remedy
	}}
}

// missingMember is for a reference that does not resolve. It returns the finding
// if the platform is to blame, and nil if the member may be in a class that was not found.
func (v *view) missingMember(ref classfile.Ref) *finding {
	if known, ok := v.members.Load(ref); ok {
		return known.(*finding)
	}
	ref = cloneRef(ref)
	f := v.blamePlatform(ref)
	v.members.Store(ref, f)
	return f
}

// cloneRef returns a reference that outlives its class's arena.
func cloneRef(ref classfile.Ref) classfile.Ref {
	return classfile.Ref{Owner: strings.Clone(ref.Owner), Name: strings.Clone(ref.Name), Descriptor: strings.Clone(ref.Descriptor), Interface: ref.Interface}
}

func (v *view) blamePlatform(ref classfile.Ref) *finding {
	owner := v.Lookup(ref.Owner)
	ref = v.twins().originalRef(ref)
	declarerAt := func(release int) string {
		if found, ok := v.at(release).Lookup(ref.Owner).Resolve(ref.Name, ref.Descriptor); ok && found.Class.Platform {
			return found.Class.Name
		}
		return ""
	}
	symbols := []string{javaMember(ref), classfile.BinaryName(ref.Owner)}
	declarer := declarerAt(platform.Newest)
	if declarer == "" && v.release > defaultMethodsRelease {
		declarer = declarerAt(defaultMethodsRelease) // it may have been removed
	}
	shown := ref
	if !owner.Platform {
		if shown.Owner = declarer; declarer == "" {
			return nil
		}
		symbols = slices.Insert(symbols, 0, javaMember(shown))
	}
	if declarer != "" {
		symbols = append(symbols, javaMember(method(declarer, ref.Name, "")), classfile.BinaryName(declarer))
	}
	return &finding{code: MissingMember, symbols: symbols, subject: shown, describe: sync.OnceValues(func() (string, string) {
		first, last, lacking := 0, 0, v.release
		if v.fromLib {
			lacking = 0 // the target says nothing of what the library has
		}
		for release := platform.Oldest; release <= platform.Newest && first <= lacking; release++ {
			if declarerAt(release) != "" {
				if first == 0 || release > lacking {
					first = release
				}
				last = release
			}
		}
		message, remedy := v.history(describeMember(shown), first, last)
		if twin := v.twins().of(shown.Owner); twin != shown.Owner {
			message += ", and " + libraryOf(twin).name + " lacks it"
		}
		return message, v.libraryRemedy(slices.Collect(classfile.ClassesIn(ref.Descriptor))...) + remedy
	})}
}

// describeMember returns "method java.util.List.of(Object, int[])".
func describeMember(ref classfile.Ref) string {
	if !ref.IsMethod() {
		return "field " + javaMember(ref)
	}
	short := func(t classfile.Type) string { return t.JavaName()[strings.LastIndexByte(t.JavaName(), '.')+1:] }
	t := classfile.MethodTypeOf(ref.Descriptor)
	params := make([]string, len(t.Params))
	for i, param := range t.Params {
		params[i] = short(param)
	}
	if ref.Name == classfile.InitName {
		return fmt.Sprintf("constructor %s(%s)", classfile.BinaryName(ref.Owner), strings.Join(params, ", "))
	}
	return fmt.Sprintf("method %s %s(%s)", short(t.Result), javaMember(ref), strings.Join(params, ", "))
}

// missingDefault is for code that counts on a default of the platform that is still abstract there.
func (v *view) missingDefault(owner *hierarchy.Class, name string) *finding {
	ownerName := v.twins().original(owner.Name)
	symbol := javaMember(method(ownerName, name, ""))
	return &finding{code: MissingDefault, symbols: []string{symbol, classfile.BinaryName(ownerName)}, describe: func() (string, string) {
		return fmt.Sprintf("%s is abstract in %s, and this code counts on its default", symbol, v.platformName()),
			"implement the method in the class; if it is never called there,"
	}}
}

// requireSupertypes reports missing classes whose methods could decide which default runs.
func (u *unit) requireSupertypes(c *class, missing []*hierarchy.Class, from origin) {
	for _, super := range missing {
		if c.view.lacks(super) {
			continue // the link check has it
		}
		name := classfile.BinaryName(super.Name)
		u.require(c, from, &finding{code: MissingSupertype, symbols: []string{name}, describe: func() (string, string) {
			return fmt.Sprintf("cannot find the supertype %s, so its subclasses and lambdas may get the wrong default methods", name),
				"put the jar that defines it on --classpath; if it is optional,"
		}})
	}
}
