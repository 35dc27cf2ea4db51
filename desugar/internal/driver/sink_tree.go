package driver

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// A treeSink writes a container as files in a directory.
type treeSink struct {
	*pipeline
	job *job
	// inside are the inputs that lie in the output directory, and must not be overwritten.
	inside []*job
	// replaces says that an earlier run may have written to the directory.
	replaces  bool
	rewritten map[string][]string // For each directory, these are the class files that are written to it.
	realDirs  sync.Map            // see realDir

	edited        bool
	hasDescriptor bool // Some job writes a module descriptor to the same place.
}

func newTreeSink(p *pipeline, j *job, all []*job) *treeSink {
	s := &treeSink{pipeline: p, job: j, rewritten: map[string][]string{}}
	for _, other := range all {
		s.hasDescriptor = s.hasDescriptor || other.stage == j.stage && slices.Contains(other.files, input.ModuleInfo)
		if !j.inPlace && (contains(s.realDir(j.within), other.real) || isSpeltOtherwise(other.real, s.realDir(j.within))) {
			s.inside = append(s.inside, other)
		}
	}
	_, err := os.Stat(j.stage.Path(j.within))
	s.replaces = err == nil && (!j.inPlace || j.container.Loose)
	return s
}

// realDir returns where a directory of the output lies: one that is already there may be a link.
func (s *treeSink) realDir(local string) string {
	known, ok := s.realDirs.Load(local)
	if !ok {
		known, _ = s.realDirs.LoadOrStore(local, input.RealPath(s.job.stage.Path(local)))
	}
	return known.(string)
}

// place returns where an entry goes in the stage.
func (s *treeSink) place(e *input.Entry, entryPath string) (string, error) {
	if entryPath == e.Path {
		entryPath = cmp.Or(s.job.rename, entryPath)
	}
	refuse := func(message string) error {
		return e.Fault(diag.Refuse(diag.UnsafePath, message, "write to an archive, or to another directory"))
	}
	if !output.CanName(entryPath) {
		return "", e.Fault(diag.Refuse(diag.UnsafePath, "this system allows no file of that name", "write to an archive"))
	}
	local := filepath.FromSlash(entryPath)
	isDir := strings.HasSuffix(entryPath, "/")
	const outside = "the entry would land outside the output directory"
	if !filepath.IsLocal(local) || strings.ContainsRune(local, 0) || output.IsStage(local) || !isDir && filepath.Clean(local) == "." {
		return "", refuse(outside)
	}
	local = filepath.Join(s.job.within, local)
	if !s.replaces || s.job.inPlace {
		return local, nil
	}
	final := filepath.Join(s.realDir(filepath.Dir(local)), filepath.Base(local))
	if isDir {
		final = s.realDir(local)
	}
	if !contains(s.realDir(s.job.within), final) {
		return "", refuse(outside + ", through a symbolic link in it")
	}
	overwrites := func(other *job) bool {
		return other.reads(final) || other.form != input.ClassFile && isSpeltOtherwise(final, other.real)
	}
	if slices.ContainsFunc(s.inside, overwrites) {
		return "", refuse("the entry would overwrite an input")
	}
	return local, nil
}

func (s *treeSink) attributesOf(e *input.Entry) output.Attributes {
	if s.job.inPlace { // A new time tells build tools that the file has changed.
		return output.Attributes{Permissions: e.Permissions(), Original: e.OnDisk()}
	}
	attributes := output.Attributes{Permissions: e.Permissions(), Modified: e.Modified()}
	if !e.HasPermissions() {
		attributes.Permissions |= 0o022 // The umask alone decides.
	}
	return attributes
}

func (s *treeSink) create(e *input.Entry, entryPath string) (*output.File, error) {
	local, err := s.place(e, entryPath)
	if err != nil {
		return nil, err
	}
	return s.job.stage.Create(local, s.attributesOf(e))
}

func (s *treeSink) writeFile(e *input.Entry, entryPath string, write func(io.Writer) error) error {
	file, err := s.create(e, entryPath)
	if err != nil {
		return err
	}
	return file.Finish(write(file.File))
}

func (s *treeSink) writeBytes(e *input.Entry, entryPath string, data []byte) error {
	if s.replaces && !s.job.inPlace {
		if local, err := s.place(e, entryPath); err != nil || s.job.stage.Keep(local, s.attributesOf(e), data) {
			return err
		}
	}
	return s.writeFile(e, entryPath, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func (s *treeSink) prepare(res *result) error {
	e := res.entry
	for _, f := range res.added {
		if err := s.writeBytes(e, f.path, f.data); err != nil {
			return err
		}
	}
	switch {
	case e.Shadowed || e.Path == "/":
		return nil
	case res.content != nil:
		return s.writeBytes(e, e.Path, res.content)
	case res.dropped && s.job.inPlace:
		s.job.stage.Remove(filepath.Join(s.job.within, filepath.FromSlash(e.Path)))
		return nil
	case res.dropped && s.replaces && e.Kind == input.Resource: // An earlier run may have copied the signature or the index.
		local, err := s.place(e, e.Path)
		if err == nil && exists(s.job.stage.Path(local)) {
			s.job.stage.Remove(local)
		}
		return err
	case res.dropped || s.job.inPlace:
		return nil
	case res.original != nil:
		return s.writeBytes(e, e.Path, res.original)
	case e.Kind != input.Directory && e.Kind != input.Symlink:
		return s.writeFile(e, e.Path, e.CopyTo)
	}
	local, err := s.place(e, e.Path)
	if err != nil || e.Kind == input.Directory {
		return cmp.Or(err, s.job.stage.Mkdir(local))
	}
	return s.job.stage.CopyLink(local, e.File())
}

func (s *treeSink) prepareArchive(res *result) error {
	s.check(verify(res))
	create := func() (*output.File, error) { return s.create(res.entry, res.entry.Path) }
	changed, err := stageArchive(s.pipeline, res.entry.Nested, s.job.inPlace, create)
	res.changed = changed
	return err
}

func (s *treeSink) accept(res *result) error {
	s.edited = s.edited || res.changed
	if e := res.entry; s.replaces && e.Kind == input.Class && (res.isFresh || !e.Container.Loose) {
		dir, name := path.Split(e.Path)
		s.rewritten[dir] = append(s.rewritten[dir], name)
	}
	return nil
}

func (s *treeSink) finish(shared []file) error {
	c := s.job.container
	for _, f := range shared {
		if err := s.writeShared(firstClass(c), f); err != nil {
			return err
		}
	}
	if c.Loose {
		if err := s.checkSurroundings(shared); err != nil {
			return err
		}
	}
	if s.job.inPlace && !c.Loose {
		return nil
	}
	if err := s.job.stage.Mkdir(s.job.within); err != nil {
		return err
	}
	s.removeLeftovers()
	for _, e := range c.Entries {
		if e.Kind == input.Directory && e.Path != "/" {
			local := filepath.Join(s.job.within, filepath.FromSlash(e.Path))
			if err := s.job.stage.SetDirectory(local, s.attributesOf(e)); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeShared writes a shared class. For loose class files a support class's path counts from the top of the stage.
func (s *treeSink) writeShared(like *input.Entry, f file) error {
	if !like.Container.Loose {
		return s.writeBytes(like, f.path, f.data)
	}
	local := filepath.FromSlash(f.path)
	if !f.inOwnPackage {
		local = filepath.Join(s.job.within, local)
	}
	attributes := s.attributesOf(like)
	attributes.Modified = time.Time{}
	out, err := s.job.stage.Create(local, attributes)
	if errors.Is(err, fs.ErrExist) {
		return nil // Class files from another directory needed it too.
	}
	if err != nil {
		return err
	}
	_, err = out.Write(f.data)
	return out.Finish(err)
}

// removeLeftovers removes the classes that an earlier run generated for an
// earlier form of the classes written now.
func (s *treeSink) removeLeftovers() {
	for dir, rewritten := range s.rewritten {
		slices.Sort(rewritten)
		dir = filepath.Join(s.job.within, filepath.FromSlash(dir))
		files, _ := os.ReadDir(s.job.stage.Path(dir)) // A directory that is new has no leftovers.
		for _, f := range files {
			local := filepath.Join(dir, f.Name())
			if _, replaced := slices.BinarySearch(rewritten, abi.InputClassOf(f.Name())+".class"); !replaced || s.job.stage.Has(local) {
				continue
			}
			data, _ := os.ReadFile(s.job.stage.Path(local))
			if c, err := classfile.Parse(data); err == nil && abi.IsGenerated(c) {
				s.job.stage.Remove(local)
			}
		}
	}
}
