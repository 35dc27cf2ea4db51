package input

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// RealPath makes a path absolute and resolves the links in the part of it that exists.
func RealPath(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		// Unlike Dir, Split does not take ".." after a link by the letter.
		dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
		if name == "" || path == "." {
			return path
		}
		return filepath.Join(RealPath(cmp.Or(dir, ".")), name)
	}
	if filepath.IsAbs(resolved) {
		return resolved
	}
	if rest, climbs := strings.CutPrefix(resolved, ".."); climbs && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(RealPath("."), resolved) // Abs would climb from $PWD, which may be a link
	}
	absolute, err := filepath.Abs(resolved)
	if err != nil {
		return path
	}
	resolved, _ = filepath.EvalSymlinks(absolute)
	return cmp.Or(resolved, absolute)
}
