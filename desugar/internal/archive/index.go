package archive

import (
	"path"
	"slices"
	"strings"
)

// IndexName is the entry that holds a jar's index. Up to Java 17, a class loader goes by it in place of the Class-Path.
const IndexName = "META-INF/INDEX.LIST"

// An Index says which jar has which directories. Its first section is for the jar that holds it.
type Index struct {
	header   []string
	Sections []IndexSection
}

// An IndexSection lists the directories of a jar, and the files at its top.
type IndexSection struct {
	Jar   string
	Names []string
}

// ParseIndex reads an index. Like the JVM, it takes each line that ends in ".jar" for the start of a section.
func ParseIndex(text []byte) *Index {
	x := &Index{}
	for _, line := range strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' }) {
		switch last := len(x.Sections) - 1; {
		case strings.HasSuffix(line, ".jar"):
			x.Sections = append(x.Sections, IndexSection{Jar: line})
		case last < 0:
			x.header = append(x.header, line)
		default:
			x.Sections[last].Names = append(x.Sections[last].Names, line)
		}
	}
	return x
}

// Add lists an entry.
func (s *IndexSection) Add(entry string) {
	if strings.Contains(entry, "/") {
		entry = path.Dir(entry)
	}
	if !slices.Contains(s.Names, entry) {
		s.Names = append(s.Names, entry)
	}
}

// Bytes returns the index's text.
func (x *Index) Bytes() []byte {
	lines := append(slices.Clone(x.header), "")
	for _, s := range x.Sections {
		lines = append(append(append(lines, s.Jar), s.Names...), "")
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}
