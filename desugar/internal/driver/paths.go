package driver

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// realPath makes a path absolute and resolves the links in the part of it that exists.
func realPath(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		// Unlike Dir, Split does not take ".." after a link by the letter.
		dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
		if name == "" || path == "." {
			return path
		}
		return filepath.Join(realPath(cmp.Or(dir, ".")), name)
	}
	if filepath.IsAbs(resolved) {
		return resolved
	}
	if rest, climbs := strings.CutPrefix(resolved, ".."); climbs && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(realPath("."), resolved) // Abs would climb from $PWD, which may be a link
	}
	absolute, err := filepath.Abs(resolved)
	if err != nil {
		return path
	}
	resolved, _ = filepath.EvalSymlinks(absolute)
	return cmp.Or(resolved, absolute)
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
