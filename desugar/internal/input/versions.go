package input

import (
	"slices"
	"strconv"
	"strings"
)

const versionsDirectory = "META-INF/versions/"

// SplitVersion takes the versions/N part out of a path in a multi-release jar.
// The release is 0 for any other path.
func SplitVersion(path string) (basePath string, release int) {
	root, rest, versioned := strings.Cut(path, versionsDirectory)
	if !versioned {
		return path, 0
	}
	number, rest, _ := strings.Cut(rest, "/")
	release, err := strconv.Atoi(number)
	if err != nil || release < 8 {
		return path, 0
	}
	return root + rest, release
}

// VersionedPath returns where a base path lies for a release of a multi-release jar.
func VersionedPath(basePath string, release int) string {
	return versionsDirectory + strconv.Itoa(release) + "/" + basePath
}

func (c *Container) findVersioned() map[string][]*Entry {
	versioned := map[string][]*Entry{}
	for _, e := range c.Entries {
		if basePath, release := SplitVersion(e.Path); release != 0 && !e.Shadowed {
			versioned[basePath] = append(versioned[basePath], e)
			slices.SortStableFunc(versioned[basePath], func(a, b *Entry) int { return a.Version() - b.Version() })
		}
	}
	return versioned
}

// Version returns the release of a multi-release jar that the entry is for, or 0.
func (e *Entry) Version() int {
	_, release := SplitVersion(e.Path)
	return release
}

// Variants returns the entry at a path, if there is one, and then its versions from old to new.
func (c *Container) Variants(basePath string) []*Entry {
	if base := c.byPath[basePath]; base != nil {
		return append([]*Entry{base}, c.versioned()[basePath]...)
	}
	return c.versioned()[basePath]
}

// VariantsOf returns the entries for a class in the same package as this entry. The one in the base of a
// multi-release jar comes first, and then that of each version.
func (e *Entry) VariantsOf(className string) []*Entry {
	basePath, _ := SplitVersion(e.Path)
	return e.Container.Variants(SiblingPath(basePath, className))
}
