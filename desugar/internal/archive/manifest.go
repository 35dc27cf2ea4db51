package archive

import (
	"bytes"
	"path"
	"slices"
	"strings"
)

// ManifestName is the entry that holds a jar's manifest.
const ManifestName = "META-INF/MANIFEST.MF"

// IsManifest reports whether an entry is the manifest; the JVM ignores case here.
func IsManifest(name string) bool { return strings.EqualFold(name, ManifestName) }

// IsSignature reports whether an entry is part of a jar's signature.
func IsSignature(name string) bool {
	const directory = "META-INF/"
	if len(name) <= len(directory) || !strings.EqualFold(name[:len(directory)], directory) {
		return false
	}
	file := strings.ToUpper(name[len(directory):])
	return !strings.Contains(file, "/") &&
		(strings.HasPrefix(file, "SIG-") || slices.Contains([]string{".SF", ".RSA", ".DSA", ".EC"}, path.Ext(file)))
}

// A Manifest is a jar manifest that keeps the bytes of what is not edited.
type Manifest struct{ sections []manifestSection }

type manifestSection struct {
	headers [][]byte // each with its continuation lines and line ends
	end     []byte   // the blank line
}

// ParseManifest splits a manifest into sections and headers. It takes any text.
func ParseManifest(text []byte) *Manifest {
	m := &Manifest{sections: make([]manifestSection, 1)}
	for len(text) > 0 {
		length := len(text)
		if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
			if length = end + 1; bytes.HasPrefix(text[end:], []byte("\r\n")) {
				length++
			}
		}
		line, section := text[:length:length], &m.sections[len(m.sections)-1]
		switch text = text[length:]; {
		case line[0] == '\r' || line[0] == '\n':
			section.end = line
			m.sections = append(m.sections, manifestSection{})
		case line[0] == ' ' && len(section.headers) > 0:
			last := &section.headers[len(section.headers)-1]
			*last = append(*last, line...)
		default:
			section.headers = append(section.headers, line)
		}
	}
	return m
}

func headerName(header []byte) string {
	name, _, _ := bytes.Cut(header, []byte(":"))
	return strings.ToLower(string(name))
}

// Attribute returns the value of a main attribute as the JVM reads it. The last of that name counts, and a line
// that does not end is ignored.
func (m *Manifest) Attribute(name string) (value string) {
	for _, header := range m.sections[0].headers {
		key, rest, _ := strings.Cut(string(header), ": ")
		if last := header[len(header)-1]; !strings.EqualFold(key, name) || last != '\r' && last != '\n' {
			continue
		}
		lines := strings.FieldsFunc(" "+rest, func(r rune) bool { return r == '\r' || r == '\n' })
		for i := range lines {
			lines[i] = lines[i][1:] // Each line now begins with a space that is no part of the value.
		}
		value = strings.Join(lines, "")
	}
	return value
}

// IsMultiRelease reports whether the JVM reads the jar's versions. It first searches for the header as one piece of text.
func (m *Manifest) IsMultiRelease() bool {
	return strings.EqualFold(m.Attribute("Multi-Release"), "true") && bytes.Contains(bytes.ToLower(m.Bytes()), []byte("multi-release: true"))
}

// ClassPath returns the URLs of the Class-Path attribute.
func (m *Manifest) ClassPath() []string {
	return strings.FieldsFunc(m.Attribute("Class-Path"), func(r rune) bool { return r == ' ' || r == '\t' || r == '\f' })
}

// RemoveDigests removes the digests of entries, and sections that held nothing else.
func (m *Manifest) RemoveDigests() {
	for i := 1; i < len(m.sections); i++ {
		section := &m.sections[i]
		before := len(section.headers)
		section.headers = slices.DeleteFunc(section.headers, func(h []byte) bool { return strings.HasSuffix(headerName(h), "-digest") })
		if len(section.headers) == 1 && before > 1 { // Only the section's Name is left.
			*section = manifestSection{}
		}
	}
}

// SetAttribute sets a main attribute.
func (m *Manifest) SetAttribute(name, value string) {
	const longestLine = 70
	main := &m.sections[0]
	main.headers = slices.DeleteFunc(main.headers, func(h []byte) bool { return headerName(h) == strings.ToLower(name) })
	if len(main.headers) == 0 {
		main.headers = [][]byte{[]byte("Manifest-Version: 1.0\r\n")}
	}
	first := main.headers[0]
	lineEnd := string(first[len(bytes.TrimRight(first, "\r\n")):])
	if lineEnd == "" {
		lineEnd = "\r\n"
		main.headers[0] = append(first, lineEnd...)
	}
	lines := slices.Collect(slices.Chunk([]byte(name+": "+value), longestLine))
	main.headers = slices.Insert(main.headers, 1, append(bytes.Join(lines, []byte(lineEnd+" ")), lineEnd...))
}

// IsSealed reports whether the jar seals all its packages that do not say otherwise.
func (m *Manifest) IsSealed() bool { return strings.EqualFold(m.Attribute("Sealed"), "true") }

// HasSection reports whether there is a section for a name that fits on one line.
func (m *Manifest) HasSection(name string) bool {
	return slices.ContainsFunc(m.sections[1:], func(s manifestSection) bool {
		return len(s.headers) > 0 && string(bytes.TrimRight(s.headers[0], "\r\n")) == "Name: "+name
	})
}

// AddSection adds a section for a name, with one more header. Each must fit on one line.
// It goes right after the main section, since the last one may lack its line end.
func (m *Manifest) AddSection(name, header string) {
	const lineEnd = "\r\n"
	if main := &m.sections[0]; main.end == nil {
		// The JVM ignores a line that does not end, so ending it would bring it to life.
		main.headers = slices.DeleteFunc(main.headers, func(h []byte) bool { return !bytes.ContainsAny(h[len(h)-1:], lineEnd) })
		main.end = []byte(lineEnd)
	}
	m.sections = slices.Insert(m.sections, 1, manifestSection{[][]byte{[]byte("Name: " + name + lineEnd), []byte(header + lineEnd)}, []byte(lineEnd)})
}

// Bytes returns the manifest's text.
func (m *Manifest) Bytes() []byte {
	var text []byte
	for _, section := range m.sections {
		text = append(append(text, bytes.Join(section.headers, nil)...), section.end...)
	}
	return text
}
