package jdktests

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestJDK(t *testing.T) {
	jvmtest.Slow(t)
	lists := jvmtest.Read(t, "testdata").WithSuffix(".txt")
	if len(lists) == 0 {
		t.Fatal("no test is listed")
	}
	for name, list := range lists {
		t.Run(strings.TrimSuffix(name, ".txt"), func(t *testing.T) {
			t.Parallel()
			for line := range strings.Lines(string(list)) {
				if test, _, _ := strings.Cut(line, "#"); strings.TrimSpace(test) != "" {
					t.Run(strings.TrimSuffix(path.Base(strings.TrimSpace(test)), ".java"), func(t *testing.T) {
						t.Parallel()
						runOnJava8(t, strings.TrimSpace(test))
					})
				}
			}
		})
	}
}

// These are the tags of jtreg, the JDK's test harness, that matter here.
var (
	runTag        = regexp.MustCompile(`@run\s+(main|testng|junit)\S*[ \t]+(.*)`)
	libraryTag    = regexp.MustCompile(`@library[ \t]+(.*)`)
	packageClause = regexp.MustCompile(`(?m)^package (.*);`)
)

// An action is what the first @run tag of a test says.
type action struct {
	kind, class      string
	properties, args []string
}

func actionOf(file string, source string) action {
	a := action{kind: "main", class: strings.TrimSuffix(path.Base(file), ".java")}
	if pkg := packageClause.FindStringSubmatch(source); pkg != nil {
		a.class = pkg[1] + "." + a.class
	}
	switch tag := runTag.FindStringSubmatch(source); {
	case tag != nil:
		a.kind = tag[1]
		words := strings.Fields(strings.TrimSuffix(strings.TrimSpace(tag[2]), "*/"))
		if i := slices.IndexFunc(words, func(word string) bool { return !strings.HasPrefix(word, "-") }); i >= 0 {
			a.properties = slices.DeleteFunc(slices.Clone(words[:i]), func(option string) bool { return !strings.HasPrefix(option, "-D") })
			a.args = words[i+1:]
		}
	case strings.Contains(source, "org.testng.annotations"): // A file of the directory says so, in place of a tag.
		a.kind = "testng"
	case strings.Contains(source, "org.junit.jupiter"):
		a.kind = "junit"
	}
	return a
}

func runOnJava8(t *testing.T, test string) {
	root := jvmtest.JDKTests(t)
	file := filepath.Join(root, "jdk", test)
	dir, source := filepath.Dir(file), jvmtest.ReadFile(t, file)
	sourcePath := []string{dir, filepath.Join(root, "lib"), filepath.Join(root, "jdk", "lib", "testlibrary")}
	if tag := libraryTag.FindSubmatch(source); tag != nil {
		for _, library := range strings.Fields(string(tag[1])) {
			sourcePath = append(sourcePath, filepath.Join(dir, library), filepath.Join(root, "jdk", library))
		}
	}
	frameworks := jvmtest.Jars(t, "testng", "jcommander", "slf4j-api", "junit-platform-console-standalone")
	classes := jvmtest.Javac(t, 25).Compile(t, jvmtest.Files{filepath.Base(file): source},
		"-nowarn", "-proc:none", "-cp", jvmtest.Classpath(frameworks...), "-sourcepath", jvmtest.Classpath(sourcePath...))
	// The JDK's test library uses much that these tests never reach.
	lowered := lower.ToJar(t, classes, "--target", "8", "--allow-missing", "*")

	a := actionOf(test, string(source))
	args := append([]string{"-ea", "-Dtest.src=" + dir, "-Dtest.classes=" + lowered, "-Dtest.jdk=" + jvmtest.Java(t, 8).Home}, a.properties...)
	switch a.kind {
	case "testng":
		args = append(args, "org.testng.TestNG", "-usedefaultlisteners", "false", "-verbose", "2", "-testclass", a.class)
	case "junit":
		args = append(args, "org.junit.platform.console.ConsoleLauncher", "execute", "--fail-if-no-tests", "--details=summary", "--select-class", a.class)
	default:
		args = append(append(args, a.class), a.args...)
	}
	cmd := jvmtest.Java(t, 8).Command(t, append([]string{lowered}, frameworks...), args...)
	cmd.Dir = t.TempDir()
	printed, err := cmd.CombinedOutput()
	if err != nil {
		const shown = 6000
		t.Log(string(printed[max(0, len(printed)-shown):]))
	}
	expect.NoError(t, err)
}
