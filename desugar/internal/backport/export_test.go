package backport

// All returns the backports, sorted by owner, name and descriptor.
func All() []Backport { return backports[:] }

// AllClasses returns every class file.
func AllClasses() (files [][]byte) {
	for _, c := range classes {
		files = append(files, []byte(classData[c.start:c.end]))
	}
	return files
}
