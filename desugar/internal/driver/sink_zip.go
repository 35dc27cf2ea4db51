package driver

import (
	"bytes"
	"context"
	"io"
	"math"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// A zipSink writes a container as an archive. For an archive it opens its output
// only at the first change: one without any is better copied whole, signature and all.
type zipSink struct {
	*pipeline
	container *input.Container
	open      func() (io.Writer, error)
	writer    *archive.Writer
	waiting   []*result // These are unchanged, and came before the output was opened.

	// A directory's manifest is written first, since JarInputStream finds it nowhere else.
	manifest        *input.Entry
	amendedManifest []byte
}

func newZipSink(p *pipeline, c *input.Container, open func() (io.Writer, error)) *zipSink {
	s := &zipSink{pipeline: p, container: c, open: open}
	if c.Zip == nil {
		s.manifest = c.Manifest("")
	}
	return s
}

func (s *zipSink) prepare(res *result) (err error) {
	e, content := res.entry, res.content
	stored := e.Kind == input.Directory || e.Zip != nil && e.Zip.Stored()
	for i := range res.added {
		f := &res.added[i]
		f.packed, f.data = archive.Pack(f.data, stored), nil
	}
	switch {
	case e == s.manifest:
		if content != nil { // The entry has then been set aside, and no result is accepted before this call.
			s.amendedManifest = content
		}
		return nil
	case content != nil || res.dropped || e.Kind == input.Directory && e.Zip == nil:
	case e.Zip != nil:
		res.original = nil
		return verify(res)
	case res.original != nil:
		content = res.original
	default:
		if content, err = e.Read(math.MaxInt32); err != nil {
			return err
		}
	}
	// Spring Boot can only read the libraries in its jar if they are stored, and they hardly compress.
	res.packed = new(archive.Pack(content, stored || e.Zip == nil && e.Kind == input.Archive))
	res.content, res.original = nil, nil
	return nil
}

func (s *zipSink) prepareArchive(res *result) error {
	s.check(verify(res))
	var out bytes.Buffer
	err := s.transform(res.entry.Nested, newZipSink(s.pipeline, res.entry.Nested, func() (io.Writer, error) {
		out.Grow(int(res.entry.Size() + res.entry.Size()/4))
		return &out, nil
	}))
	if err != nil || out.Len() == 0 && res.entry.Zip != nil {
		return err
	}
	res.content = out.Bytes()
	res.changed = res.isChange()
	return s.prepare(res)
}

func (s *zipSink) accept(res *result) error {
	if s.writer == nil {
		if !res.changed && s.container.Zip != nil {
			s.waiting = append(s.waiting, res)
			return nil
		}
		if err := s.begin(); err != nil {
			return err
		}
	}
	return s.write(res)
}

func (s *zipSink) begin() error {
	out, err := s.open()
	if err != nil {
		return err
	}
	if s.writer, err = archive.NewWriter(out, s.container.Zip); err != nil {
		return err
	}
	if s.manifest != nil {
		if err := s.writeManifest(); err != nil {
			return err
		}
	}
	for _, res := range s.waiting {
		if err := s.write(res); err != nil {
			return err
		}
	}
	s.waiting = nil
	return nil
}

func (s *zipSink) write(res *result) (err error) {
	e := res.entry
	switch {
	case res.dropped || e == s.manifest:
	case e.Zip == nil:
		err = s.writer.Add(e.Path, templateOf(e), *res.packed)
	case res.packed != nil:
		err = s.writer.Replace(e.Zip, *res.packed)
	default:
		err = s.writer.Copy(e.Zip)
	}
	for i := 0; i < len(res.added) && err == nil; i++ {
		err = s.writer.Add(res.added[i].path, templateOf(e), res.added[i].packed)
	}
	if diag.Is[*archive.FormatError](err) {
		return e.Fault(err)
	}
	return err
}

func templateOf(e *input.Entry) *archive.Entry {
	if e.Zip != nil {
		return e.Zip
	}
	return archive.Template(e.Modified(), e.Info.Mode().Type()|e.Permissions())
}

func (s *zipSink) writeManifest() (err error) {
	text := s.amendedManifest
	if text == nil {
		if text, err = s.manifest.Read(input.MaxClassSize); err != nil {
			return err
		}
	}
	return s.writer.Add(s.manifest.Path, templateOf(s.manifest), archive.Pack(text, false))
}

func (s *zipSink) finish(shared []file) error {
	if s.writer == nil {
		if s.container.Zip != nil && len(shared) == 0 {
			return nil
		}
		if err := s.begin(); err != nil {
			return err
		}
	}
	if len(shared) > 0 {
		like := firstClass(s.container)
		if err := s.pack(shared); err != nil {
			return err
		}
		for _, f := range shared {
			if err := s.writer.Add(f.path, templateOf(like), f.packed); err != nil {
				return err
			}
		}
	}
	return s.writer.Close()
}

// stageArchive writes a container as an archive file. If it needs no change, it is copied, or in place left alone.
func stageArchive(p *pipeline, c *input.Container, inPlace bool, create func() (*output.File, error)) (changed bool, err error) {
	if p.archives.Acquire(p.ctx, 1) != nil {
		return false, context.Cause(p.ctx)
	}
	defer p.archives.Release(1)
	var file *output.File
	open := func() (w io.Writer, err error) {
		file, err = create()
		return file, err
	}
	err = p.transform(c, newZipSink(p, c, open))
	if changed = file != nil; !changed && err == nil && !inPlace && !p.report.Refused() {
		if _, err = open(); err == nil {
			_, err = io.Copy(file, c.Zip.Whole())
		}
	}
	if file == nil {
		return false, err
	}
	return changed, file.Finish(err)
}
