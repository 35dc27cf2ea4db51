package support

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// oldestTarget is the first line of a program that is also for a target below 8.
var oldestTarget = regexp.MustCompile(`^// down to (\d)`)

// skippedTarget is the first line of a program that uses something which cannot be backported to some of the targets.
var skippedTarget = regexp.MustCompile(`^// not for (\d+(?:, \d+)*)`)

// onlyForJava8 is the first line of a program whose classes are the JDK's own on the other targets, and behave otherwise there.
var onlyForJava8 = regexp.MustCompile(`^// only for 8`)

// skippedJVM is in the first line of a program for which one JVM's own members give wrong results.
var skippedJVM = regexp.MustCompile(`^//.*, nor on (\d+)`)

// subjects returns the directories of testdata that have a Main.java. Each is a program in a package of that name, and its other files are resources.
func subjects(t *testing.T) (names []string) {
	mains, err := filepath.Glob("testdata/*/Main.java")
	expect.NoError(t, err)
	for _, main := range mains {
		names = append(names, filepath.Base(filepath.Dir(main)))
	}
	return names
}

// compiled returns the jar of a subject's program.
func compiled(t *testing.T, subject string) string {
	files := jvmtest.Read(t, "testdata/"+subject)
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).Compile(t, jvmtest.Under(subject+"/", files.WithSuffix(".java"))))
	resources := files.Filter(func(name string) bool { return !strings.HasSuffix(name, ".java") })
	return jvmtest.Merge(classes, resources).WriteJar(t, filepath.Join(t.TempDir(), "original.jar"))
}

// Each program must print on each JVM what it prints on Java 25.
func TestPrograms(t *testing.T) {
	t.Parallel()
	for _, subject := range subjects(t) {
		t.Run(subject, func(t *testing.T) {
			t.Parallel()
			jvmsByTarget := map[int][]int{8: {8, 11, 17, 25}, 11: {11}, 17: {17}}
			if testing.Short() {
				jvmsByTarget = map[int][]int{8: {8}}
			}
			if match := skippedTarget.FindSubmatch(jvmtest.ReadFile(t, "testdata/"+subject+"/Main.java")); match != nil {
				for _, number := range strings.Split(string(match[1]), ", ") {
					target, _ := strconv.Atoi(number)
					delete(jvmsByTarget, target)
				}
			}
			if onlyForJava8.Match(jvmtest.ReadFile(t, "testdata/"+subject+"/Main.java")) {
				jvmsByTarget = map[int][]int{8: jvmsByTarget[8]}
			}
			if match := skippedJVM.FindSubmatch(jvmtest.ReadFile(t, "testdata/"+subject+"/Main.java")); match != nil {
				jvmsByTarget[8] = slices.DeleteFunc(jvmsByTarget[8], func(java int) bool { return strconv.Itoa(java) == string(match[1]) })
			}
			if match := oldestTarget.FindSubmatch(jvmtest.ReadFile(t, "testdata/"+subject+"/Main.java")); match != nil {
				target, _ := strconv.Atoi(string(match[1]))
				jvmsByTarget[target] = []int{7}
			}
			compareWithJava25(t, subject, jvmsByTarget)
		})
	}
}

func compareWithJava25(t *testing.T, subject string, jvmsByTarget map[int][]int) {
	original := compiled(t, subject)
	want := jvmtest.Java(t, 25).Run(t, []string{original}, subject+".Main")
	if want == "" {
		t.Fatal("the program prints nothing")
	}
	for target, jvms := range jvmsByTarget {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			lowered := lower.ToJar(t, original, "--target", fmt.Sprint(target))
			for _, java := range jvms {
				t.Run(fmt.Sprint("on", java), func(t *testing.T) {
					expect.Equal(t, "the output", jvmtest.Java(t, java).Run(t, []string{lowered}, subject+".Main"), want)
				})
			}
		})
	}
}
