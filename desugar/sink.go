package desugar

import (
	"bytes"
	"io"
	"slices"

	"example.com/desugar/desugar/internal/input"
)

// verify checks the CRC of an archive's entry that would be copied unread.
func verify(p *piece) error {
	e := p.entry
	wasRead := e.Kind == input.Class || e.Nested != nil && e.Zip != nil && !e.Zip.Stored()
	if e.Zip == nil || wasRead || isEmpty(e) || !e.Zip.Readable() {
		return nil
	}
	return e.CopyTo(io.Discard)
}

// isEmpty spares the reading of directories, which tools store, or deflate to two bytes.
func isEmpty(e *input.Entry) bool { return e.Size() == 0 && e.Zip.CompressedSize <= 2 }

// firstClass returns the entry whose time and mode a container's shared classes take.
func firstClass(c *input.Container) *input.Entry {
	if i := slices.IndexFunc(c.Entries, func(e *input.Entry) bool { return e.Kind == input.Class }); i >= 0 {
		return c.Entries[i]
	}
	return input.InMemory(c.Name, map[string][]byte{".class": nil}).Entries[0] // only a proxy goes where there is no class
}

// A discardSink writes nothing, but reads all that the others would.
type discardSink struct{ *run }

func (s *discardSink) prepare(p *piece) error { return verify(p) }
func (s *discardSink) accept(*piece) error    { return nil }
func (s *discardSink) finish([]file) error    { return nil }

func (s *discardSink) prepareArchive(p *piece) error {
	s.check(verify(p))
	return s.transform(p.entry.Nested, s)
}

// A memorySink collects class files by path.
type memorySink map[string][]byte

func (memorySink) prepare(p *piece) error {
	p.content = bytes.Clone(p.content)
	for i := range p.added {
		p.added[i].data = bytes.Clone(p.added[i].data)
	}
	return nil
}

func (memorySink) prepareArchive(*piece) error { return nil }

func (s memorySink) accept(p *piece) (err error) {
	switch {
	case p.content != nil:
		s[p.entry.Path] = p.content
	case !p.dropped:
		if s[p.entry.Path], err = p.entry.Read(input.MaxClassSize); err != nil {
			return err
		}
	}
	return s.finish(p.added)
}

func (s memorySink) finish(files []file) error {
	for _, f := range files {
		s[f.path] = f.data
	}
	return nil
}
