package jvmtest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// Binary returns the desugar command, or what DESUGAR_BIN names. The test processes of a checkout share one build.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	check(t, err)
	return path
}

// Desugar runs the command, which must succeed.
func Desugar(t testing.TB, args ...string) {
	t.Helper()
	Output(t, Command(t, Binary(t), args...))
}

var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("DESUGAR_BIN"); path != "" {
		return exec.LookPath(path)
	}
	gomod, err := output(exec.Command("go", "env", "GOMOD"))
	if err != nil {
		return "", err
	}
	module := filepath.Dir(strings.TrimSpace(gomod))
	if err := dependOnSources(module); err != nil {
		return "", err
	}
	// Each checkout has one lasting path, so there is nothing to clean up, and go build skips an unchanged link.
	key := sha256.Sum256([]byte(module))
	path := filepath.Join(toolchain.Root(), "builds", fmt.Sprintf("%x", key[:6]), "desugar")
	// Without the lock, a second go build could rewrite the file while the first process already runs it.
	held, err := lock(path)
	if err != nil {
		return "", err
	}
	defer held.Close()
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/desugar")
	cmd.Dir = module
	_, err = output(cmd)
	return path, err
})

// dependOnSources lists the module's directories. The go command reuses a test's result until
// a file or listing that the test process itself read changes, and it cannot see what go build reads.
func dependOnSources(module string) error {
	return filepath.WalkDir(module, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := entry.Name(); name == ".git" || name == "testdata" {
			return fs.SkipDir
		}
		dir, err := os.Open(path)
		if err != nil {
			return err
		}
		return dir.Close()
	})
}
