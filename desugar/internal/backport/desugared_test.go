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
	"example.com/desugar/internal/jvmtest"
)

// lacking returns the backports that a target needs, split by whether the passes can provide them there.
func lacking(t *testing.T, options desugar.Options) (available, unavailable []backport.Backport) {
	refused := map[string]bool{}
	_, report, _ := desugar.RewriteClasses(t.Context(), callsOf(t, selected(), emitRealUse), options)
	for _, d := range report.Diagnostics {
		if d.Code != desugar.MissingClass && d.Code != desugar.MissingMember {
			t.Fatal(d)
		}
		for _, l := range d.Locations {
			refused[l.Method[:strings.LastIndexByte(l.Method, '(')]] = true
		}
	}
	for _, b := range selected() {
		switch {
		case refused[methodNameOf(b)]:
			unavailable = append(unavailable, b)
		case !exists(useOf(b).Ref, options.Target):
			available = append(available, b)
		}
	}
	return available, unavailable
}

func exists(ref classfile.Ref, release int) bool {
	c, ok := platform.Lookup(ref.Owner, release)
	return ok && (slices.ContainsFunc(append(c.Methods, c.Fields...), func(m platform.Member) bool { return m.Name == ref.Name && m.Descriptor == ref.Descriptor }) ||
		ref.Name != classfile.InitName && slices.ContainsFunc(append(c.Interfaces, c.Super), func(super string) bool {
			return exists(classfile.Ref{Owner: super, Name: ref.Name, Descriptor: ref.Descriptor}, release)
		}))
}

func hasTypesOf(b backport.Backport, release int) bool {
	for name := range classfile.ClassesIn(classfile.WithReceiver(b.Owner, useOf(b).Descriptor)) {
		if _, ok := platform.Lookup(name, release); !ok {
			return false
		}
	}
	return true
}

// The passes, the backports and the old JVMs together must do what JDK 25 does.
func TestDesugaredCallsBesideTheJDK(t *testing.T) {
	t.Parallel()
	libraries := jvmtest.Jars(t, "streamsupport", "streamsupport-cfuture", "threetenbp")
	targets := []int{5, 6, 7, 8, 11, 17}
	if testing.Short() {
		targets = []int{7}
	}
	for _, target := range targets {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			t.Parallel()
			options := desugar.Options{Target: target, Classpath: libraries}
			available, unavailable := lacking(t, options)
			t.Logf("%d backports apply, and %d cannot", len(available), len(unavailable))
			for _, b := range unavailable {
				if hasTypesOf(b, target) && !slices.Contains(needNewerTypes[target], labelOf(b)) {
					t.Errorf("%s is not available, though the target has its types", labelOf(b))
				}
			}
			calls, _, err := desugar.RewriteClasses(t.Context(), callsOf(t, available, emitRealUse), options)
			if err != nil {
				t.Fatal(err)
			}
			// The harness needs streams to describe some results, so it is lowered no further than 6.
			options.Target, options.AllowMissing = max(target, 6), []string{"*"}
			lowered, _, err := desugar.RewriteClasses(t.Context(), jvmtest.Read(t, harness(t)), options)
			if err != nil {
				t.Fatal(err)
			}
			classpath := append([]string{jvmtest.Files(calls).WriteDir(t, t.TempDir()), jvmtest.Files(lowered).WriteDir(t, t.TempDir())}, libraries...)
			got := outcomes(t, jvmtest.JavaFor(t, target).Release, max(*rounds/4, 1), classpath...)
			want := outcomesOfTheJDK(t)
			for _, b := range available {
				label := labelOf(b)
				compareOutcomes(t, label, want[label], got[label], masksFor(label, target)...)
			}
		})
	}
}

// needNewerTypes lists, by target, the backports that use a class which their signatures do not show.
var needNewerTypes = map[int][]string{
	5: {
		"SortedSet.removeFirst()", "SortedSet.removeLast()", // NavigableSet, to poll a concurrent set atomically
		"SortedSet.reversed()", "SortedMap.reversed()", // descending views
	},
}

// knownDifferences are those that no backport can mend. Text that matches mask is ignored, except for the group named keep.
var knownDifferences = []struct {
	oldest, newest int // targets
	labels, mask   string
}{
	// A program for Java 5 cannot pass functions, so the backport classes lack the methods that take them.
	{5, 5, `(List|Set|Map)\.(of|copyOf)`, `<functions[^>]*>`},
	// Java 7, which runs target 5, has the real method.
	{5, 5, `Atomic\w+Array\.lazySet`, `(Array)?IndexOutOfBoundsException\([^)]*\)`},
	// Java 7's ParameterizedType.toString gives an array's binary name.
	{5, 7, `Type\.getTypeName`, `(?P<keep>String, )(int\[\]|\[I)`},
	// Java 7's ForkJoinPool has no common pool, so the sample is null.
	{7, 7, `ExecutorService\.close`, `^Object\[\]\[(null|common).*`},
	// The old method appends nothing before it fails.
	{5, 8, `Matcher\.appendReplacement`, `(?P<keep>\] throws \w+(\([^)]*\))?)( leaving .*)?$`},
	// Half a surrogate pair at the end is a question mark to the old method, and JDK 25 drops it.
	{5, 8, `URLEncoder\.encode`, `(?P<keep>\\ud800, [\w-]+\] returns \S*?)(%3F)?$`},
	// This message comes from the old JVM's iterator of Arrays.asList.
	{6, 7, `Collection\.removeIf`, `(?P<keep>UnsupportedOperationException)\((remove|null)\)`},
	// This message comes from the old JVM's LocalDate.ofEpochDay.
	{6, 8, `LocalDate\.ofInstant`, `Invalid value for (EpochDay|Year) .*`},
	// With two processors or fewer, Java 8 and streamsupport start a plain thread for each task.
	{6, 8, `CompletableFuture\.defaultExecutor`, `daemon: \w+`},

	// This message comes from ThreeTen.
	{6, 7, `(Date|Timestamp|GregorianCalendar)\.from`, `long overflow|Multiplication overflows a long: [^)]*`},
	// Where streamsupport has the member, its version is called. Its toList returns one of Java 7's own lists, so only
	// the elements and the plain refusals are compared.
	{6, 7, `Stream\.toList`, `<functions[^>]*>(?P<keep>[^\[]*\[[^\]]*\]).*`},
}

func masksFor(label string, target int) (masks []*regexp.Regexp) {
	for _, d := range knownDifferences {
		if d.oldest <= target && target <= d.newest && regexp.MustCompile("^(?:"+d.labels+")").MatchString(label) {
			masks = append(masks, regexp.MustCompile(d.mask))
		}
	}
	return masks
}
