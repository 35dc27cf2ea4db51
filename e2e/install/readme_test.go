package install

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

func TestReadmeCommands(t *testing.T) {
	jvmtest.Slow(t)
	u, dir := newUser(t), snapshot(t)
	sample := sampleClasses(t)
	sample.WriteJar(t, filepath.Join(dir, "app.jar"))
	sample.WriteDir(t, filepath.Join(dir, "build/classes"))
	fixture.Greeter(t, "library").WriteJar(t, filepath.Join(dir, "libs/library.jar"))

	// What a command writes must run on the Java that it names, and have no lambdas unless that is a target which has them.
	written := regexp.MustCompile(`-o (\S+)|(\S+) --in-place`)
	results := 0
	for line := range strings.Lines(fencedBlocks(t, string(jvmtest.ReadFile(t, "../../README.md")), "sh")) {
		if rest, isTest := strings.CutPrefix(line, "make test"); isTest {
			line = "make -n test" + rest // Really running it would start this test again.
		}
		u.shell(t, dir, line)
		if match := written.FindStringSubmatch(line); match != nil {
			result, java := filepath.Join(dir, match[1]+match[2]), 8
			if strings.Contains(line, "--target 7") {
				java = 7
			}
			if !strings.Contains(line, "--target 8") {
				expect.NoLambdas(t, jvmtest.Read(t, result))
			}
			wantHello(t, java, result)
			if match[1] != "" {
				expect.NoError(t, os.RemoveAll(result)) // The next command must write its own result.
			}
			results++
		}
	}
	if results == 0 {
		t.Error("the README shows no command that writes anything")
	}
}

// fencedBlocks returns the lines of all code blocks in a language.
func fencedBlocks(t *testing.T, markdown, language string) string {
	t.Helper()
	var code strings.Builder
	for _, block := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(markdown, -1) {
		code.WriteString(block[1])
	}
	if code.Len() == 0 {
		t.Fatalf("there is no %s block in:\n%s", language, markdown)
	}
	return code.String()
}
