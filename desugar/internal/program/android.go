package program

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// The API levels that brought parts of Java's library.
const (
	java7API     = 19
	functionsAPI = dex.DefaultMethodsAPI
	javaTimeAPI  = 26
	varHandleAPI = 28
	allJava8API  = 33
)

const javaTime = "java/time/"

// lateClasses gives, for some classes, the API level that brought them as Java 8 has them. Older devices have Java 7's, if any.
var lateClasses = map[string]int{
	"java/util/Base64": 26, "java/util/Base64$Encoder": 26, "java/util/Base64$Decoder": 26,
	"java/lang/reflect/Executable": 26, "java/lang/reflect/Method": 26, "java/lang/reflect/Constructor": 26, "java/lang/reflect/Type": 28,
	"java/util/concurrent/ConcurrentHashMap": 29, "java/util/concurrent/ConcurrentHashMap$KeySetView": 29, // The result of keySet changed.
}

// AndroidTarget returns the Java release whose language features the devices of an API level have.
func AndroidTarget(minAPI int) int {
	switch {
	case minAPI < java7API:
		return abi.InvokedynamicRelease - 1
	case minAPI < dex.DefaultMethodsAPI:
		return abi.InvokedynamicRelease
	}
	return abi.DefaultMethodsRelease
}

// android is the [Platform] of the oldest device. Its java.* classes are the JDK's, less what came to Android
// later. --lib describes the newest device, so it supplies only the classes that are Android's own.
type android struct {
	jdk
	program *Program
	minAPI  int
}

func (a android) Header(className string) *hierarchy.Header {
	if a.minAPI < javaTimeAPI && strings.HasPrefix(className, javaTime) {
		return nil
	}
	release := a.release
	if a.minAPI < lateClasses[className] {
		release = min(release, abi.InvokedynamicRelease)
	}
	class, found := platform.Lookup(className, release)
	switch {
	case !found && (isInSomeJava(className) || !a.hasLib()):
		return nil
	case !found:
		return a.program.libHeader(className)
	case release == abi.DefaultMethodsRelease && a.minAPI < allJava8API:
		class.Methods = withoutBackportedJava8Methods(class)
	}
	return input.NewHeader(outlineOf(class))
}

func (a android) hasLib() bool { return len(a.program.options.Lib) > 0 }

// withoutBackportedJava8Methods is for the methods that Java 8 added to older classes. Android took
// them up over many levels, so code uses the backport of such a method wherever there is one.
func withoutBackportedJava8Methods(class platform.Class) []platform.Member {
	if len(backport.Of(class.Name)) == 0 || classfile.Flags(class.Flags).Has(classfile.AccInterface) {
		return class.Methods
	}
	older, existed := platform.Lookup(class.Name, abi.InvokedynamicRelease)
	return slices.DeleteFunc(class.Methods, func(m platform.Member) bool {
		isSame := func(other platform.Member) bool { return other.Name == m.Name && other.Descriptor == m.Descriptor }
		return existed && backport.Find(class.Name, m.Name, m.Descriptor) != nil && !slices.ContainsFunc(older.Methods, isSame)
	})
}

func (a android) Has(f Feature) bool { return f == DynamicCalls && a.minAPI >= dex.MethodHandlesAPI }

func (a android) Goal() (name, flag string) {
	return fmt.Sprintf("API level %d", a.minAPI), "--min-api"
}

func (a android) lacksClassesOf(l *ReplacementLibrary) bool { return a.minAPI < l.api }

// at keeps Android's own classes, since a member of the JDK may be inherited through one of them.
func (a android) at(release int) Platform {
	return android{jdk: jdk{release}, program: a.program, minAPI: math.MaxInt}
}

// warning never lets a finding be an error, since a device may have what the JDK of that release lacks.
func (a android) warning(f *diag.Finding, subject classfile.Ref) func() diag.Cause {
	return func() diag.Cause {
		why := diag.Cause{Severity: diag.Warning, Code: f.Code, Symbol: f.Symbols[0]}
		if subject.Owner == "" {
			return diag.Cause{}
		}
		if what := a.lackedByNewestDevice(subject); what != "" {
			why.Message, why.Remedy = what+" is not in the platform given by --lib", guardedRemedy
			return why
		}
		if subject.Owner == "java/lang/invoke/VarHandle" && a.minAPI >= dex.MethodHandlesAPI && a.minAPI < varHandleAPI {
			// An invoke-polymorphic that does not resolve fails verification, so a check of the level in the same class does not help.
			why.Symbol = classfile.BinaryName(subject.Owner)
			why.Message = fmt.Sprintf("devices below API level %d lack %s, and reject any class that calls one", varHandleAPI, why.Symbol)
			why.Remedy = fmt.Sprintf("use --min-api %d; if only newer devices load the class,", varHandleAPI)
			return why
		}
		remedy := a.program.Base().LibraryRemedy(subject.Owner)
		if f.Code != diag.MissingClass || remedy == "" {
			return diag.Cause{}
		}
		pkg, _ := classfile.SplitName(subject.Owner)
		level := functionsAPI
		if strings.HasPrefix(pkg, javaTime) {
			pkg, level = javaTime, javaTimeAPI
		}
		if pkg != "java/util/" && pkg != "java/util/concurrent/" { // Any other package is missing as a whole.
			why.Symbol = classfile.BinaryName(pkg) + "*"
		}
		why.Message, why.Remedy = fmt.Sprintf("devices below API level %d lack %s", level, why.Symbol), remedy+"if the code checks the level first,"
		return why
	}
}

// lackedByNewestDevice describes a class or member that not even --lib has. It returns "" for any other.
func (a android) lackedByNewestDevice(subject classfile.Ref) string {
	if !a.hasLib() {
		return ""
	}
	newest := a.program.view(viewKey{role: ofLib}, func() Platform { return customLib{jdk{platform.Newest}, a.program} })
	owner := newest.Lookup(subject.Owner)
	if owner.Missing {
		return "class " + classfile.BinaryName(subject.Owner)
	}
	if subject.Name != "" && len(owner.Unknown) == 0 {
		if _, resolved := owner.Resolve(subject.Name, subject.Descriptor); !resolved {
			return diag.DescribeMember(subject)
		}
	}
	return ""
}
