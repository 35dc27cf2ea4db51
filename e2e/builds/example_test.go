package builds

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

const taskbarSource = "package example;\nclass Icon { Object taskbar() { return java.awt.Taskbar.getTaskbar(); } }\n"

// An exampleCopy is a copy of a directory of examples/ and a copy of the command. Both paths have spaces.
type exampleCopy struct {
	t          *testing.T
	root, tool string
}

func copyExample(t *testing.T, name string) exampleCopy {
	dir := t.TempDir()
	e := exampleCopy{t, filepath.Join(dir, "my project"), filepath.Join(dir, "my tools", "desugar")}
	jvmtest.Read(t, filepath.Join("../../examples", name)).Filter(func(name string) bool {
		// Someone may have built the example where it lies.
		name = "/" + name
		return !strings.Contains(name, "/build/") && !strings.Contains(name, "/target/") && !strings.Contains(name, "/.")
	}).WriteDir(t, e.root)
	expect.NoError(t, os.Mkdir(filepath.Dir(e.tool), 0o777))
	expect.NoError(t, os.WriteFile(e.tool, jvmtest.ReadFile(t, jvmtest.Binary(t)), 0o777))
	return e
}

func (e exampleCopy) commandIn(dir, program string, args ...string) *exec.Cmd {
	cmd := jvmtest.Command(e.t, program, args...)
	cmd.Dir = filepath.Join(e.root, dir)
	cmd.Env = append(cmd.Env, "JAVA_HOME="+jvmtest.Java(e.t, 17).Home,
		"PATH="+filepath.Dir(e.tool)+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

func (e exampleCopy) write(name, text string) {
	jvmtest.Files{name: []byte(text)}.WriteDir(e.t, e.root)
}

func (e exampleCopy) remove(name string) { expect.NoError(e.t, os.Remove(filepath.Join(e.root, name))) }

func (e exampleCopy) replace(name, from, to string) {
	e.t.Helper()
	text := string(jvmtest.ReadFile(e.t, filepath.Join(e.root, name)))
	if !strings.Contains(text, from) {
		e.t.Fatalf("%s does not contain %q", name, from)
	}
	e.write(name, strings.Replace(text, from, to, 1))
}

func buildLog(t *testing.T, step string, cmd *exec.Cmd) string {
	t.Helper()
	start := time.Now()
	log, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", step, err, log)
	}
	t.Logf("%s: %.1f s", step, time.Since(start).Seconds())
	return string(log)
}

func wantInLog(t *testing.T, log string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(log, text) {
			t.Errorf("the log lacks %q:\n%s", text, log)
		}
	}
}
