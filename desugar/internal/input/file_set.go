package input

import (
	"io/fs"
	"os"
	"slices"
)

// A FileSet knows files by their identity, whatever links or spellings lead to them.
type FileSet map[uint64][]fs.FileInfo

// Has reports whether a file is in the set.
func (s FileSet) Has(file fs.FileInfo) bool {
	return slices.ContainsFunc(s[fileNumber(file)], func(other fs.FileInfo) bool { return os.SameFile(file, other) })
}

// Add adds a file, and reports whether it is new.
func (s FileSet) Add(file fs.FileInfo) bool {
	if s.Has(file) {
		return false
	}
	s[fileNumber(file)] = append(s[fileNumber(file)], file)
	return true
}
