package input

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// An Index finds classes by name, as a class loader over some containers would.
type Index struct {
	packages map[string][]location
	// unlisted are directories that are searched file by file.
	unlisted []location
}

// A location is a directory of a container that holds classes of one package.
type location struct {
	container *Container
	dir       string
	release   int // This is the version in a multi-release jar, or 0 for its base.
	from      int // This is the lowest version whose classes see the directory.
	rank      int // lower ranks are searched first
}

// misplacedRank puts a directory that a class loader would not look in behind all others.
const misplacedRank = 1 << 30

// NewIndex indexes containers, earlier ones first, with the archives inside them.
func (s *Store) NewIndex(containers []*Container) *Index {
	x := &Index{packages: map[string][]location{}}
	rank := 0
	for _, outer := range containers {
		outer.Walk(func(c *Container) {
			rank++
			s.settleVersions(c)
			if c.Loose && len(c.Entries) == 0 {
				x.unlisted = append(x.unlisted, location{container: c, rank: rank})
			}
			s.index(x, c, rank)
		})
	}
	for _, locations := range x.packages {
		slices.SortStableFunc(locations, func(a, b location) int { return cmp.Or(a.rank-b.rank, b.release-a.release) })
	}
	return x
}

func (s *Store) index(x *Index, c *Container, rank int) {
	seen, roots := map[string]bool{}, map[string]string{}
	previous := "?"
	for _, e := range c.Entries {
		dir, file := path.Split(e.Path)
		if e.Kind != Class || dir == previous && !c.Loose || strings.HasPrefix(file, "._") || file == ModuleInfo {
			continue
		}
		previous = dir
		baseDir, release := SplitVersion(dir)
		from := release
		if s.readsVersion(c, release) {
			from = 0
		}
		add := func(pkg string, rank int) {
			if key := dir + "\x00" + pkg; !seen[key] {
				seen[key] = true
				x.packages[pkg] = append(x.packages[pkg], location{c, dir, release, from, rank})
			}
		}
		add(baseDir, rank)
		// The root of the packages may lie below the top, as with WEB-INF/classes or build/classes/java/main. The name of
		// one class in the directory reveals that root. In an archive, where reading costs more, only one class is read
		// for each top directory.
		top, _, _ := strings.Cut(baseDir, "/")
		root, known := roots[top]
		if !known || c.Zip == nil || !strings.HasPrefix(baseDir, root) {
			header, err := s.Header(e)
			if err != nil {
				continue // The error is reported when the class itself is rewritten.
			}
			pkg, _ := classfile.SplitName(classfile.DecodeText(header.Name))
			if root, known = RootOf(baseDir, pkg); !known {
				add(pkg, rank+misplacedRank)
				continue
			}
			roots[top] = root
		}
		add(baseDir[len(root):], rank)
	}
}

// ModuleInfo is the file name of a module descriptor.
const ModuleInfo = "module-info.class"

// RootOf returns the directory from which dir is the path of a package. Both end in a slash or are empty.
func RootOf(dir, pkg string) (string, bool) {
	root, ok := strings.CutSuffix(dir, pkg)
	if !ok || root != "" && !strings.HasSuffix(root, "/") {
		return "", false
	}
	return root, true
}

// Find returns the entry from which a class is loaded for code in a version of a jar, or with 0 in its
// base. It returns nil if there is none. The entry may still turn out to hold some other class.
func (x *Index) Find(className string, release int) *Entry {
	pkg, simple := classfile.SplitName(classfile.DecodeText(className))
	var found *Entry
	rank := 2 * misplacedRank
	var buffer [256]byte
	for _, l := range x.packages[pkg] {
		if l.from > release {
			continue
		}
		file := append(append(append(buffer[:0], l.dir...), simple...), classSuffix...)
		if found = l.container.byPath[string(file)]; found != nil {
			rank = l.rank
			break
		}
	}
	for _, l := range x.unlisted {
		if l.rank > rank {
			break
		}
		if e := l.container.Find(pkg + simple + classSuffix); e != nil {
			return e
		}
	}
	return found
}

// HasPackage reports whether a class of this one's package is indexed.
func (x *Index) HasPackage(className string) bool {
	pkg, _ := classfile.SplitName(classfile.DecodeText(className))
	return len(x.packages[pkg]) > 0
}

// SiblingPath returns the path of a class of the same package as the one at entryPath.
func SiblingPath(entryPath, className string) string {
	dir, _ := path.Split(entryPath)
	_, simple := classfile.SplitName(className)
	return dir + classfile.DecodeText(simple) + classSuffix
}
