package driver

import (
	"bytes"
	"io"
	"math"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// A zipSink writes a container as an archive. For an archive it opens its output
// only at the first change: one without any is better copied whole, signature and all.
type zipSink struct {
	*pipeline
	target    int
	container *input.Container
	open      func() (io.Writer, error)
	writer    *archive.Writer
	waiting   []*result // These are unchanged, and came before the output was opened.

	manifest    *input.Entry
	signed      bool
	unsigns     bool
	movesModule bool // module-info moves to a version of the jar, where an old JVM does not look.
}

func newZipSink(p *pipeline, target int, c *input.Container, open func() (io.Writer, error)) *zipSink {
	s := &zipSink{pipeline: p, target: target, container: c, open: open}
	s.movesModule = target != 0 && target < abi.ModulesRelease && c.Entry(input.ModuleInfo) != nil
	s.manifest, s.signed = manifestOf(c)
	return s
}

func (s *zipSink) prepare(res *result) (err error) {
	e, content := res.entry, res.content
	stored := e.Kind == input.Directory || e.Zip != nil && e.Zip.Stored()
	for i := range res.added {
		f := &res.added[i]
		f.packed, f.data = archive.Pack(f.data, stored), nil
	}
	res.changed = res.isChange()
	switch {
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
	err := s.transform(res.entry.Nested, newZipSink(s.pipeline, s.target, res.entry.Nested, func() (io.Writer, error) {
		out.Grow(int(res.entry.Size() + res.entry.Size()/4))
		return &out, nil
	}))
	if err != nil || out.Len() == 0 && res.entry.Zip != nil {
		return err
	}
	res.content = out.Bytes()
	return s.prepare(res)
}

func (s *zipSink) accept(res *result) error {
	if s.writer == nil {
		changes := res.changed || s.movesModule
		if !changes && (s.container.Zip != nil || s.signed) {
			s.waiting = append(s.waiting, res)
			return nil
		}
		if err := s.begin(changes); err != nil {
			return err
		}
	}
	return s.write(res)
}

func (s *zipSink) begin(changed bool) error {
	out, err := s.open()
	if err != nil {
		return err
	}
	if s.writer, err = archive.NewWriter(out, s.container.Zip); err != nil {
		return err
	}
	if s.unsigns = s.signed && changed; s.unsigns {
		warnUnsigned(s.report, s.container)
	}
	// JarInputStream finds a manifest only at the start.
	if s.container.Zip == nil && s.manifest != nil || s.manifest == nil && s.movesModule {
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
	case res.dropped || s.unsigns && archive.IsSignature(e.Path):
	case e == s.manifest && e.Zip == nil: // It was written first, in begin.
	case e == s.manifest && (s.unsigns || s.movesModule):
		err = s.writeManifest()
	case e.Path == input.ModuleInfo && s.movesModule:
		err = s.writeMovedModule(res)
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
	var text []byte
	if s.manifest != nil {
		if text, err = s.manifest.Read(input.MaxClassSize); err != nil {
			return err
		}
	}
	manifest := archive.ParseManifest(text)
	if s.unsigns {
		manifest.RemoveDigests()
	}
	if s.movesModule {
		manifest.SetMultiRelease()
	}
	switch e := s.manifest; {
	case e == nil:
		return s.writer.Add(archive.ManifestName, templateOf(s.container.Entry(input.ModuleInfo)), archive.Pack(manifest.Bytes(), false))
	case e.Zip == nil:
		return s.writer.Add(e.Path, templateOf(e), archive.Pack(manifest.Bytes(), false))
	default:
		return s.writer.Replace(e.Zip, archive.Pack(manifest.Bytes(), e.Zip.Stored()))
	}
}

func (s *zipSink) writeMovedModule(res *result) error {
	moved := input.VersionedPath(input.ModuleInfo, abi.ModulesRelease)
	if s.container.Entry(moved) != nil {
		return nil // Every JVM with modules has always used that one.
	}
	if res.packed == nil {
		data, err := res.entry.Read(input.MaxClassSize)
		if err != nil {
			return err
		}
		res.packed = new(archive.Pack(data, false))
	}
	return s.writer.Add(moved, templateOf(res.entry), *res.packed)
}

func (s *zipSink) finish(shared []file) error {
	if s.writer == nil {
		if s.container.Zip != nil && len(shared) == 0 {
			return nil
		}
		if err := s.begin(len(shared) > 0); err != nil {
			return err
		}
	}
	if len(shared) > 0 {
		like := firstClass(s.container)
		err := s.each(len(shared), func(i int) error {
			shared[i].packed = archive.Pack(shared[i].data, false)
			return nil
		})
		if err != nil {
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
func stageArchive(p *pipeline, target int, c *input.Container, inPlace bool, create func() (*output.File, error)) (changed bool, err error) {
	var file *output.File
	open := func() (w io.Writer, err error) {
		file, err = create()
		return file, err
	}
	err = p.transform(c, newZipSink(p, target, c, open))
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
