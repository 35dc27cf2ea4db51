package driver

import (
	"os"
	"path/filepath"
	"strings"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// contains reports whether path is dir or lies below it.
func contains(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// isSpeltOtherwise reports whether path is, or lies in, an input under a name that differs only in case.
func isSpeltOtherwise(path, in string) bool {
	if len(path) < len(in) || path[:len(in)] == in || !strings.EqualFold(path[:len(in)], in) || !contains(path[:len(in)], path) {
		return false
	}
	a, errA := os.Stat(path[:len(in)])
	b, errB := os.Stat(in)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
