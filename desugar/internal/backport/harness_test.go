package backport_test

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/internal/jvmtest"
)

// This file drives testdata/differential, which calls each backport with seeded samples and prints what happens.

var (
	only   = flag.String("only", "", "test the backports whose labels, such as List.of(Object), match this `regexp`")
	rounds = flag.Int("rounds", 200, "calls for each backport; an old JVM makes a quarter of them")
	show   = flag.Bool("show", false, "log what the JDK's methods give")
)

func simpleName(t classfile.Type) string {
	return t.JavaName()[strings.LastIndexAny(t.JavaName(), ".$")+1:]
}

// useOf returns what a program does to use the member. A constructor gives the new object.
func useOf(b backport.Backport) classfile.Handle {
	owner, _ := platform.Lookup(b.Owner, platform.Newest)
	ref := classfile.Ref{Owner: b.Owner, Name: b.Name, Descriptor: b.Descriptor, Interface: classfile.Flags(owner.Flags).Has(classfile.AccInterface)}
	kind := [...]classfile.ReferenceKind{
		backport.Static: classfile.RefInvokeStatic, backport.Instance: classfile.RefInvokeVirtual,
		backport.Field: classfile.RefGetStatic, backport.Constructor: classfile.RefNewInvokeSpecial, backport.Factory: classfile.RefNewInvokeSpecial,
		backport.Completion: classfile.RefNewInvokeSpecial,
	}[b.Kind]
	if ref.Interface && b.Kind == backport.Instance {
		kind = classfile.RefInvokeInterface
	}
	switch { // These backports return an older type than the JDK's member does.
	case b.Name == "newKeySet":
		ref.Descriptor = strings.Replace(b.Descriptor, "java/util/Set", "java/util/concurrent/ConcurrentHashMap$KeySetView", 1)
	case strings.HasPrefix(b.Name, "sequenced"), b.Name == "reversed" && strings.Contains(b.Owner, "LinkedHash"):
		ref.Descriptor = strings.Replace(b.Descriptor, "java/util/", "java/util/Sequenced", 1)
	}
	return classfile.Handle{Kind: kind, Ref: ref}
}

// labelOf returns a label such as "List.of(Object,Object)". If two members differ only in their results, the label
// of the one that returns Object ends in a star.
func labelOf(b backport.Backport) string {
	var params []string
	t := classfile.MethodTypeOf(b.Descriptor)
	for _, param := range t.Params {
		params = append(params, simpleName(param))
	}
	label := fmt.Sprintf("%s.%s(%s)", simpleName(classfile.TypeOf(b.Owner)), strings.Replace(b.Name, "<init>", "new", 1), strings.Join(params, ","))
	hasSameParams := func(other backport.Backport) bool {
		return other != b && other.Name == b.Name && slices.Equal(classfile.MethodTypeOf(other.Descriptor).Params, t.Params)
	}
	if t.Result == classfile.Object && slices.ContainsFunc(backport.Of(b.Owner), hasSameParams) {
		label += "*"
	}
	return label
}

func methodNameOf(b backport.Backport) string {
	return strings.NewReplacer(".", "!", "[]", "{}").Replace(labelOf(b))
}

// testedElsewhere has patterns for the labels of backports that samples cannot serve, as they start threads
// or processes, or depend on their caller. The programs of e2e/support call those.
var testedElsewhere = []string{
	`ClassLoader\.|URLClassLoader\.|StackTraceElement\.|ServiceLoader\.|AccessibleObject\.canAccess|AnnotatedType\.|ClassFileTransformer\.|.*\.accessFlags`,
	`Class\.(isRecord|isSealed|getPermittedSubclasses|getNestHost|getNestMembers|isNestmateOf)`,
	`(MethodHandles?|MethodType|Lookup|VarHandle|ConstantBootstraps|StringConcatFactory|InvocationHandler)\.`, `Class\.isHidden`,
	`System\.getLogger`, `Deprecated\.`, `SSLParameters\.`, `URLConnection\.\wetDefaultUseCaches`,
	`Path\.(startsWith|endsWith|resolve\(String\)|resolveSibling|toFile|register|iterator)`,
	`Authenticator\.`, `ProxySelector\.`, `URL\.of`, `Headers\.`,
	`Collections\.(\w*Sequenced|shuffle)`, `SplittableRandom\.`, `Random\.(from|isDeprecated|nextGaussian|nextExponential|equiDoubles)`,
	`Checksum\.`, `Connection\.`, `Statement\.`, `DatabaseMetaData\.`, `DriverManager\.`,
	`\w*Socket(Options|Channel)?\.`, `Selector(Provider)?\.`, `SelectionKey\.`,
	`(In|De)flater\.(set|inflate|deflate)`, `ZipEntry\.`, `LogRecord\.`, `Logger\.`, `Console\.`, `PrintStream\.charset`, `Properties\.storeToXML`,
	`Formatter\.new`, `InvalidClassException\.`, `ObjectStreamException\.`, `\w+Factory\.new`, `XPath\w*\.`, `KeyStore\.`, `\w*EncodedKeySpec\.`,
	`PermissionCollection\.`, `Subject\.`, `Provider\.`, `Inet\d?Address\.of`, `NetworkInterface\.`, `Currency\.`, `\w+\.available(Locales|IDs)`,
	`Character\.(codePointOf|isEmoji|isExtendedP)`, `JapaneseEra\.`, `MatchResult\.`, `Pattern\.namedGroups`, `Scanner\.findAll`, `ByteBuffer\.align`,
	`MappedByteBuffer\.`, `FileSystemProvider\.`, `\w+SummaryStatistics\.`, `Https?Server\.`, `Filter\.`, `SSLSession\.getPeerCertificateChain`,
	`Thread\.(new|startVirtualThread)`, `Executors\.`, `Reference\.`, `Jar(File|Entry)\.`, `Name\.MULTI_RELEASE`,
	`Process\.(pid|onExit|children|descendants|supportsNormalTermination|\w+Reader|outputWriter)`, `ProcessBuilder\.`, `Redirect\.`,
	`ForkJoin\w+\.`, `CompletableFuture\.\w+Stage`, `LockSupport\.`, `StampedLock\.`, `\w+MXBean\.`, `ThreadInfo\.`,
}

func selected() []backport.Backport {
	labels, elsewhere := regexp.MustCompile(*only), regexp.MustCompile("^(?:"+strings.Join(testedElsewhere, "|")+")")
	return slices.DeleteFunc(slices.Clone(backport.All()), func(b backport.Backport) bool {
		return !labels.MatchString(labelOf(b)) || elsewhere.MatchString(labelOf(b)) || namesSupportClass(b)
	})
}

// namesSupportClass is true of the backports that e2e/support calls along with their classes.
func namesSupportClass(b backport.Backport) bool {
	for name := range classfile.ClassesIn(classfile.WithReceiver(b.Owner, b.Method.Descriptor)) {
		if s := backport.SupportClassFor(name); s != nil && s.Release > 8 {
			return true
		}
	}
	return false
}

// callsOf returns the class Calls, with a method for each backport whose body emit writes.
func callsOf(t *testing.T, backports []backport.Backport, emit func(*classfile.Asm, backport.Backport)) jvmtest.Files {
	t.Helper()
	c := classfile.New(classfile.MajorOf(platform.Newest), classfile.AccPublic|classfile.AccSuper, "Calls", classfile.ObjectClass)
	var errs []error
	for _, b := range backports {
		signature := useOf(b).Type()
		if signature.Result.IsReference() {
			signature.Result = classfile.Object
		}
		_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, methodNameOf(b), signature.Descriptor(), func(a *classfile.Asm) {
			emit(a, b)
			a.Return(signature.Result)
		})
		errs = append(errs, err)
	}
	data, err := c.Bytes()
	if err = errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return jvmtest.Files{"Calls.class": data}
}

func emitRealUse(a *classfile.Asm, b backport.Backport) { a.Call(useOf(b), a.LoadArguments) }

func harness(t *testing.T) string {
	return jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/differential"), "--release", "8")
}

// outcomes runs the harness, and returns its lines by label.
func outcomes(t *testing.T, java, calls int, classpath ...string) map[string][]string {
	t.Helper()
	dir := t.TempDir()
	cmd := jvmtest.Java(t, java).Command(t, classpath, "-Djava.io.tmpdir="+dir, "-Duser.timezone=Europe/Paris", "Differential", fmt.Sprint(calls))
	cmd.Dir = dir // A JVM that crashes leaves its log here.
	byLabel := map[string][]string{}
	for line := range strings.Lines(jvmtest.Output(t, cmd)) {
		label, outcome, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		byLabel[label] = append(byLabel[label], outcome)
	}
	for label, lines := range byLabel {
		if len(lines) != calls {
			t.Fatalf("%s was called %d times, not %d", label, len(lines), calls)
		}
	}
	return byLabel
}

var reference struct {
	sync.Mutex
	byLabel map[string][]string
}

// outcomesOfTheJDK returns what JDK 25's own methods give. The tests share one run.
func outcomesOfTheJDK(t *testing.T) map[string][]string {
	t.Helper()
	reference.Lock()
	defer reference.Unlock()
	if reference.byLabel == nil {
		reference.byLabel = outcomes(t, 25, *rounds, harness(t), callsOf(t, selected(), emitRealUse).WriteDir(t, t.TempDir()))
	}
	return reference.byLabel
}

// compareOutcomes reports the first round whose outcomes still differ once the masks are applied.
func compareOutcomes(t *testing.T, label string, want, got []string, masks ...*regexp.Regexp) {
	t.Helper()
	if len(want) == 0 || len(got) == 0 {
		t.Fatalf("%s was not called", label)
	}
	for round, actual := range got {
		expected := want[round]
		if expected == actual {
			continue
		}
		for _, mask := range masks {
			expected, actual = mask.ReplaceAllString(expected, "${keep}~"), mask.ReplaceAllString(actual, "${keep}~")
		}
		if expected != actual {
			at := 0
			for at < min(len(expected), len(actual)) && expected[at] == actual[at] {
				at++
			}
			t.Errorf("%s, round %d: %.100s\n     JDK: %s\nbackport: %s", label, round, expected, around(expected, at), around(actual, at))
			return
		}
	}
}

func around(line string, at int) string {
	return line[max(at-60, 0):at] + "»" + line[at:min(at+100, len(line))]
}
