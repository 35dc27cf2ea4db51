package driver

import (
	"bytes"
	"io"
	"slices"

	"example.com/desugar/desugar/internal/input"
)

// A sink receives the results for the entries of one container.
type sink interface {
	// prepare does the costly part of storing a result. Calls come in any order, and at the
	// same time. The bytes in the result are valid only during the call.
	prepare(res *result) error
	// prepareArchive is prepare for an archive in the container, which it must send through the pipeline itself.
	prepareArchive(res *result) error
	// accept takes the prepared results in the container's order.
	accept(res *result) error
	// finish ends the container, and adds the shared classes.
	finish(shared []file) error
}

// verify checks the CRC of an archive's entry that would be copied unread.
func verify(res *result) error {
	e := res.entry
	wasRead := res.isVerified || e.Kind == input.Class || e.Nested != nil && e.Zip != nil && !e.Zip.Stored()
	if e.Zip == nil || wasRead || isEmpty(e) || !e.Zip.Readable() {
		return nil
	}
	return e.CopyTo(io.Discard)
}

// isEmpty reports whether an entry has nothing to check. Tools either store a directory, or deflate it to two bytes.
func isEmpty(e *input.Entry) bool { return e.Size() == 0 && e.Zip.CompressedSize <= 2 }

// firstClass returns the entry whose time and mode a container's shared classes take.
func firstClass(c *input.Container) *input.Entry {
	if i := slices.IndexFunc(c.Entries, func(e *input.Entry) bool { return e.Kind == input.Class }); i >= 0 {
		return c.Entries[i]
	}
	return input.InMemory(c.Name, map[string][]byte{".class": nil}).Entries[0] // Only a proxy is written to a container that has no class.
}

// A discardSink writes nothing, but reads all that the others would.
type discardSink struct{ *pipeline }

func (s *discardSink) prepare(res *result) error { return verify(res) }
func (s *discardSink) accept(*result) error      { return nil }
func (s *discardSink) finish([]file) error       { return nil }

func (s *discardSink) prepareArchive(res *result) error {
	s.check(verify(res))
	return s.transform(res.entry.Nested, s)
}

// A memorySink collects class files by path.
type memorySink map[string][]byte

func (memorySink) prepare(res *result) error {
	res.content = bytes.Clone(res.content)
	for i := range res.added {
		res.added[i].data = bytes.Clone(res.added[i].data)
	}
	return nil
}

func (memorySink) prepareArchive(*result) error { return nil }

func (s memorySink) accept(res *result) (err error) {
	switch {
	case res.content != nil:
		s[res.entry.Path] = res.content
	case !res.dropped:
		if s[res.entry.Path], err = res.entry.Read(input.MaxClassSize); err != nil {
			return err
		}
	}
	return s.finish(res.added)
}

func (s memorySink) finish(files []file) error {
	for _, f := range files {
		s[f.path] = f.data
	}
	return nil
}
