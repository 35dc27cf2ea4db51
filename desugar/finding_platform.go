package desugar

import (
	"fmt"
	"slices"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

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

// missingDefault is for code that counts on a default of the platform that is still abstract there.
func (v *view) missingDefault(owner *hierarchy.Class, name string) *finding {
	ownerName := v.twins().original(owner.Name)
	symbol := javaMember(method(ownerName, name, ""))
	return &finding{code: MissingDefault, symbols: []string{symbol, classfile.BinaryName(ownerName)}, describe: func() (string, string) {
		return fmt.Sprintf("%s is abstract in %s, and this code counts on its default", symbol, v.platformName()),
			"implement the method in the class; if it is never called there,"
	}}
}

func (v *view) inaccessibleMember(ref classfile.Ref) *finding {
	return &finding{code: MissingMember, symbols: []string{javaMember(ref), classfile.BinaryName(ref.Owner)}, describe: func() (string, string) {
		return fmt.Sprintf("%s is not public in %s", describeMember(ref), v.platformName()), guardedRemedy
	}}
}
