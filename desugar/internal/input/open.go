package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
)

// A Store opens containers and owns their files. It is safe for concurrent use.
type Store struct {
	// Workers is how many files it may open at once. 0 counts as 1.
	Workers int
	// Target is the Java whose choice among the versions of a jar counts, or 0.
	Target int

	heldBytes, nestedBytes atomic.Int64

	files fileCache
	spill spillFile
	// journals says for a directory whether it has the journal of an unfinished run.
	journals sync.Map

	mu       sync.Mutex
	cleanups []func()
}

// Close closes all files. It may be called more than once.
func (s *Store) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, cleanup := range s.cleanups {
		cleanup()
	}
	s.cleanups = nil
	s.files.close()
	s.spill.close()
}

func (s *Store) onClose(cleanup func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
}

// A Form is what an input is.
type Form uint8

// The forms of input.
const (
	ArchiveFile Form = iota
	ClassFile
	Tree
)

// FormOf tells what a path holds. A file's name decides if it can, and otherwise its content.
func FormOf(path string) (Form, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return 0, err
	case info.IsDir():
		return Tree, nil
	case !info.Mode().IsRegular():
		return 0, &Error{File: path, Err: errNotRegular}
	case IsClassName(path):
		return ClassFile, nil
	case IsArchiveName(path):
		return ArchiveFile, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	head, err := io.ReadAll(io.LimitReader(file, 4))
	if classfile.HasMagic(head) {
		return ClassFile, err
	}
	return ArchiveFile, err
}

// An oddFile is an fs.ErrInvalid with a better message.
type oddFile string

func (e oddFile) Error() string { return string(e) }
func (oddFile) Unwrap() error   { return fs.ErrInvalid }

const errNotRegular = oddFile("not a regular file or directory")

// OpenClassFiles opens class files that all lie in dir.
func OpenClassFiles(dir string, names ...string) (*Container, error) {
	c := &Container{Name: dir, Dir: dir, Loose: true}
	for _, name := range names {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		c.add(&Entry{Path: name, Kind: Class, Info: info})
	}
	return c, nil
}

// OpenSelected opens some files below a directory. Those that are not named like classes are resources.
func OpenSelected(dir string, paths []string) (*Container, error) {
	c, err := OpenClassFiles(dir, paths...)
	if err != nil {
		return nil, err
	}
	for _, e := range c.Entries {
		if !IsClassName(e.Path) {
			e.Kind = Resource
		}
	}
	return c, c.checkClassSizes()
}

// A memoryFile describes a class that the caller passed as bytes.
type memoryFile struct {
	fs.FileInfo
	data     []byte
	modified time.Time
}

func (m memoryFile) Size() int64        { return int64(len(m.data)) }
func (memoryFile) Mode() fs.FileMode    { return 0o644 }
func (m memoryFile) ModTime() time.Time { return m.modified }

func (e *Entry) isInMemory() bool {
	_, ok := e.Info.(memoryFile)
	return ok
}

// InMemory returns a container of class files, given by path.
func InMemory(name string, classes map[string][]byte) *Container {
	c := &Container{Name: name}
	for path, data := range classes {
		c.add(&Entry{Path: path, Kind: Class, Info: memoryFile{data: data}})
	}
	slices.SortFunc(c.Entries, func(a, b *Entry) int { return strings.Compare(a.Path, b.Path) })
	return c
}

// Generated returns an empty resource for the container of another entry, with that entry's time.
func Generated(path string, like *Entry) *Entry {
	return &Entry{Container: like.Container, Path: path, Info: memoryFile{modified: like.Modified()}}
}

// OpenArchive opens an archive file, and the archives inside it if nested is true.
func (s *Store) OpenArchive(ctx context.Context, path string, nested bool) (*Container, error) {
	file, info, err := s.openFile(path)
	if err != nil {
		return nil, err
	}
	c, err := s.OpenZip(ctx, path, file, info.Size(), nested)
	if err == nil {
		c.Info = info
	}
	return c, err
}

// OpenZip is OpenArchive for any source of bytes.
func (s *Store) OpenZip(ctx context.Context, name string, source io.ReaderAt, size int64, nested bool) (*Container, error) {
	allowed := ExpansionAllowance + MaxExpansionRatio*size
	o := &zipOpener{Store: s, ctx: ctx, outermost: name, nested: nested, allowed: allowed, left: allowed, directoryLeft: DirectoryAllowance + size}
	return o.open(name, source, size, 0)
}

// A zipOpener opens one archive and those inside it, within one limit of expansion.
type zipOpener struct {
	*Store
	ctx           context.Context
	outermost     string
	nested        bool
	allowed, left int64
	directoryLeft int64
}

func isFormatError(err error) bool {
	var format *archive.FormatError
	return errors.As(err, &format)
}

func isNotZip(err error) bool { return errors.Is(err, archive.ErrNotZip) }

func (o *zipOpener) open(name string, source io.ReaderAt, size int64, depth int) (*Container, error) {
	zip, err := archive.Open(source, size, o.directoryLeft)
	switch {
	case errors.Is(err, archive.ErrLongDirectory):
		return nil, &Error{File: o.outermost, Err: &LimitError{"the archives inside it list more entries than the limit for one of its size"}}
	case isFormatError(err):
		return nil, &Error{File: name, Err: err}
	case err != nil:
		return nil, err
	}
	o.directoryLeft -= zip.DirectorySize()
	c := &Container{Name: name, Zip: zip, RunsAsJar: true, Entries: make([]*Entry, 0, len(zip.Entries))}
	entries := make([]Entry, len(zip.Entries))
	for i := range entries {
		e, z := &entries[i], &zip.Entries[i]
		e.Path, e.Zip, e.Kind = z.Name, z, kindOf(z.Name)
		if e.Kind == Directory && z.Size > 0 && strings.HasSuffix(z.Name, classSuffix+"/") { // The JVM loads such a class, and obfuscators count on it.
			if name := strings.TrimSuffix(z.Name, "/"); c.byPath[name] == nil {
				e.Path, e.Kind = name, Class
			}
		}
		c.add(e)
		// Entries can share their data, so even those that are only copied count towards the limit.
		if o.left -= max(z.Size, z.CompressedSize); o.left < 0 {
			reason := fmt.Sprintf("the archive would expand to more than %d MiB, the limit for one of its size", o.allowed>>20)
			return nil, &Error{File: o.outermost, Err: &LimitError{reason}}
		}
	}
	c.settleDuplicates()
	if o.nested { // In a plain dependency, only the classes that are used are checked.
		if err := c.checkClassSizes(); err != nil {
			return nil, err
		}
	}
	for _, e := range c.Entries {
		if e.Kind != Archive {
			continue
		}
		if o.nested && !e.Shadowed && e.Zip.Readable() {
			if err := e.nest(o.openNested(e, depth+1)); err != nil {
				return nil, err
			}
		} else {
			e.Kind = Resource
		}
	}
	return c, nil
}

// nest records the result of opening an entry as an archive. A file that is only named like an archive becomes a resource.
func (e *Entry) nest(c *Container, err error) error {
	if isNotZip(err) {
		e.Kind = Resource
		return nil
	}
	e.Nested = c
	return err
}

func (o *zipOpener) openNested(e *Entry, depth int) (*Container, error) {
	if depth > MaxDepth {
		return nil, e.Fault(&LimitError{fmt.Sprintf("archives are nested more than %d deep, which is the limit", MaxDepth)})
	}
	if err := o.ctx.Err(); err != nil {
		return nil, err
	}
	source, err := o.contentOf(e)
	if err != nil {
		return nil, err
	}
	size := e.Size()
	if e.Zip.Stored() {
		size = e.Zip.CompressedSize
	}
	return o.open(e.Container.Name+"!"+e.Path, source, size, depth)
}

// contentOf gives random access to an entry's content.
func (o *zipOpener) contentOf(e *Entry) (io.ReaderAt, error) {
	if e.Zip.Stored() {
		section, err := e.Container.Zip.Section(e.Zip)
		return section, e.faultIfFormat(err)
	}
	if o.nestedBytes.Add(e.Size()) <= nestedArchiveBudget {
		data, err := e.Read(nestedArchiveBudget)
		return bytes.NewReader(data), err
	}
	o.nestedBytes.Add(-e.Size())
	return o.spill.add(e)
}
