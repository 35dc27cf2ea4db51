package desugar

import (
	"bytes"
	"io"
	"math"
	"path"
	"strings"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// A zipSink writes a container as an archive. For an archive it opens its output
// only at the first change: one without any is better copied whole, signature and all.
type zipSink struct {
	*run
	container *input.Container
	open      func() (io.Writer, error)
	writer    *archive.Writer
	waiting   []*piece // unchanged, from before the output was opened

	manifest    *input.Entry
	signed      bool
	unsigns     bool
	movesModule bool // module-info goes where an old JVM does not look
}

func (r *run) newZipSink(c *input.Container, open func() (io.Writer, error)) *zipSink {
	s := &zipSink{run: r, container: c, open: open}
	s.movesModule = r.targetIsBelow(modulesRelease) && c.Entry(input.ModuleInfo) != nil
	s.manifest, s.signed = manifestOf(c)
	return s
}

// manifestOf returns a container's manifest, or nil, and whether the container has a signature.
func manifestOf(c *input.Container) (manifest *input.Entry, signed bool) {
	for _, e := range c.Entries {
		if e.Kind != input.Resource {
			continue
		}
		if archive.IsManifest(e.Path) {
			manifest = e
		}
		signed = signed || archive.IsSignature(e.Path) && strings.EqualFold(path.Ext(e.Path), ".SF")
	}
	return manifest, signed
}

func (r *run) warnUnsigned(c *input.Container) {
	r.add(cause{
		severity: SeverityWarning, code: SignatureRemoved,
		message: "the jar's signature was removed, as it no longer matches; sign the result again if it needs one",
	}, Location{File: c.Name})
}

func (s *zipSink) prepare(p *piece) (err error) {
	e, content := p.entry, p.content
	stored := e.Kind == input.Directory || e.Zip != nil && e.Zip.Stored()
	for i := range p.added {
		f := &p.added[i]
		f.packed, f.data = archive.Pack(f.data, stored), nil
	}
	p.changed = p.isChange()
	switch {
	case content != nil || p.dropped || e.Kind == input.Directory && e.Zip == nil:
	case e.Zip != nil:
		p.original = nil
		return verify(p)
	case p.original != nil:
		content = p.original
	default:
		if content, err = e.Read(math.MaxInt32); err != nil {
			return err
		}
	}
	// Spring Boot can only read the libraries in its jar if they are stored, and they hardly compress.
	p.packed = new(archive.Pack(content, stored || e.Zip == nil && e.Kind == input.Archive))
	p.content, p.original = nil, nil
	return nil
}

func (s *zipSink) prepareArchive(p *piece) error {
	s.check(verify(p))
	var out bytes.Buffer
	err := s.transform(p.entry.Nested, s.newZipSink(p.entry.Nested, func() (io.Writer, error) {
		out.Grow(int(p.entry.Size() + p.entry.Size()/4))
		return &out, nil
	}))
	if err != nil || out.Len() == 0 && p.entry.Zip != nil {
		return err
	}
	p.content = out.Bytes()
	return s.prepare(p)
}

func (s *zipSink) accept(p *piece) error {
	if s.writer == nil {
		changes := p.changed || s.movesModule
		if !changes && (s.container.Zip != nil || s.signed) {
			s.waiting = append(s.waiting, p)
			return nil
		}
		if err := s.begin(changes); err != nil {
			return err
		}
	}
	return s.write(p)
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
		s.warnUnsigned(s.container)
	}
	// JarInputStream finds a manifest only at the start.
	if s.container.Zip == nil && s.manifest != nil || s.manifest == nil && s.movesModule {
		if err := s.writeManifest(); err != nil {
			return err
		}
	}
	for _, p := range s.waiting {
		if err := s.write(p); err != nil {
			return err
		}
	}
	s.waiting = nil
	return nil
}

func (s *zipSink) write(p *piece) (err error) {
	e := p.entry
	switch {
	case p.dropped || s.unsigns && archive.IsSignature(e.Path):
	case e == s.manifest && e.Zip == nil: // begin wrote it
	case e == s.manifest && (s.unsigns || s.movesModule):
		err = s.writeManifest()
	case e.Path == input.ModuleInfo && s.movesModule:
		err = s.writeMovedModule(p)
	case e.Zip == nil:
		err = s.writer.Add(e.Path, templateOf(e), *p.packed)
	case p.packed != nil:
		err = s.writer.Replace(e.Zip, *p.packed)
	default:
		err = s.writer.Copy(e.Zip)
	}
	for i := 0; i < len(p.added) && err == nil; i++ {
		err = s.writer.Add(p.added[i].path, templateOf(e), p.added[i].packed)
	}
	if is[*archive.FormatError](err) {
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

func (s *zipSink) writeMovedModule(p *piece) error {
	moved := input.VersionedPath(input.ModuleInfo, modulesRelease)
	if s.container.Entry(moved) != nil {
		return nil // that one has always been the descriptor on every JVM with modules
	}
	if p.packed == nil {
		data, err := p.entry.Read(input.MaxClassSize)
		if err != nil {
			return err
		}
		p.packed = new(archive.Pack(data, false))
	}
	return s.writer.Add(moved, templateOf(p.entry), *p.packed)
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
		_ = input.InParallel(len(shared), func(i int) error {
			shared[i].packed = archive.Pack(shared[i].data, false)
			return nil
		})
		for _, f := range shared {
			if err := s.writer.Add(f.path, templateOf(like), f.packed); err != nil {
				return err
			}
		}
	}
	return s.writer.Close()
}
