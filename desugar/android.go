package desugar

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/dex"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// The API levels that brought parts of Java's library.
const (
	java7API     = 19
	javaTimeAPI  = 26
	varHandleAPI = 28
	allJava8API  = 33
	functionsAPI = dex.DefaultMethodsAPI
)

const javaTime = "java/time/"

// lateClasses gives the API level until which a device has a class as Java 7 did, or not at all.
var lateClasses = map[string]int{
	"java/lang/reflect/Executable": 26, "java/lang/reflect/Method": 26, "java/lang/reflect/Constructor": 26, "java/lang/reflect/Type": 28,
	"java/util/concurrent/ConcurrentHashMap": 29, "java/util/concurrent/ConcurrentHashMap$KeySetView": 29, // for the result of keySet
}

// targetFor returns the Java whose language and library the passes assume of a device.
func targetFor(minAPI int) int {
	switch {
	case minAPI < java7API:
		return invokedynamicRelease - 1
	case minAPI < dex.DefaultMethodsAPI:
		return invokedynamicRelease
	}
	return defaultMethodsRelease
}

func isForAndroid(c *class) bool { return c.view.run.android != nil }

// androidClass returns a class of the JDK as the oldest device is taken to have it. Options.Lib
// describes the newest device, so it gives only the classes that are Android's own.
func (v *view) androidClass(name string) *hierarchy.Header {
	if !v.asCompiled && v.run.android.MinAPI < javaTimeAPI && strings.HasPrefix(name, javaTime) {
		return nil
	}
	release := v.release
	if !v.asCompiled && v.run.android.MinAPI < lateClasses[name] {
		release = min(release, invokedynamicRelease)
	}
	class, found := platform.Lookup(name, release)
	if !found {
		if _, _, inSomeJava := platform.Releases(name); inSomeJava || len(v.run.Lib) == 0 {
			return nil
		}
		return v.headerIn(v.run.program.lib().Find(name, 0), name)
	}
	// Android took up Java 8's additions to older classes over many levels. Those that have backports are not counted on.
	if release == defaultMethodsRelease && v.run.android.MinAPI < allJava8API && len(backport.Of(name)) > 0 {
		if older, existed := platform.Lookup(name, invokedynamicRelease); existed && !classfile.Flags(class.Flags).Has(classfile.AccInterface) {
			class.Methods = slices.DeleteFunc(class.Methods, func(m platform.Member) bool {
				isSame := func(other platform.Member) bool { return other.Name == m.Name && other.Descriptor == m.Descriptor }
				return backport.Find(name, m.Name, m.Descriptor) != nil && !slices.ContainsFunc(older.Methods, isSame)
			})
		}
	}
	return platformHeader(class)
}

// isOfPlatform reports whether a finding says that the JDK lacks something. A device may have it all the same.
func (f *finding) isOfPlatform() bool {
	return f.code == MissingClass || f.code == MissingMember || f.code == MissingDefault
}

// deviceWarning returns what can be said for sure of a finding about the platform, or the zero cause.
func (r *run) deviceWarning(f *finding) cause {
	why, subject := cause{severity: SeverityWarning, code: f.code}, f.subject
	if subject.Owner == "" {
		return cause{}
	}
	if len(r.Lib) > 0 {
		owner := r.view(viewKey{release: platform.Newest, fromLib: true, asCompiled: true}).Lookup(subject.Owner)
		what, lacked := "class "+classfile.BinaryName(subject.Owner), owner.Missing
		if subject.Name != "" && len(owner.Unknown) == 0 {
			_, resolved := owner.Resolve(subject.Name, subject.Descriptor)
			what, lacked = describeMember(subject), !resolved
		}
		if lacked {
			why.symbol, why.message, why.remedy = f.symbols[0], what+" is not in the platform given by --lib", guardedRemedy
			return why
		}
	}
	if minAPI := r.android.MinAPI; subject.Owner == "java/lang/invoke/VarHandle" && minAPI >= dex.MethodHandlesAPI && minAPI < varHandleAPI {
		// An invoke-polymorphic that does not resolve fails verification, so a check of the level in the same class does not help.
		why.symbol = classfile.BinaryName(subject.Owner)
		why.message = fmt.Sprintf("devices below API level %d lack %s, and reject any class that calls one", varHandleAPI, why.symbol)
		why.remedy = fmt.Sprintf("use --min-api %d; if only newer devices load the class,", varHandleAPI)
		return why
	}
	remedy := r.viewFor(0).libraryRemedy(subject.Owner)
	if f.code != MissingClass || remedy == "" {
		return cause{}
	}
	pkg, _ := classfile.SplitName(subject.Owner)
	level := functionsAPI
	if strings.HasPrefix(pkg, javaTime) {
		pkg, level = javaTime, javaTimeAPI
	}
	if why.symbol = classfile.BinaryName(pkg) + "*"; pkg == "java/util/" || pkg == "java/util/concurrent/" {
		why.symbol = f.symbols[0]
	}
	why.message, why.remedy = fmt.Sprintf("devices below API level %d lack %s", level, why.symbol), remedy+"if the code checks the level first,"
	return why
}
