package jvmtest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// cached returns a directory of the toolchain cache, which fill fills once for each key.
func cached(t testing.TB, kind, key string, fill func(dir string)) string {
	t.Helper()
	dir := filepath.Join(toolchain.Root(), kind, fmt.Sprintf("%.12x", sha256.Sum256([]byte(key))))

	// Tests that want the same directory wait for the first one to fill it.
	held, err := lock(dir)
	check(t, err)
	defer held.Close()
	if exists(dir) {
		return dir
	}

	// The files appear in one step, so a test that is killed leaves no half-filled entry.
	partial, err := os.MkdirTemp(filepath.Dir(dir), "partial")
	check(t, err)
	defer os.RemoveAll(partial)
	fill(partial)
	// If the lock file was deleted, another process may have got there first, with the same files.
	if err := os.Rename(partial, dir); !exists(dir) {
		t.Fatal(err)
	}
	return dir
}
