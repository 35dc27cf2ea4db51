// Package input opens what a run reads: class files, directories and archives,
// nested to any allowed depth, and finds classes in them by name.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/hierarchy"
)

// A Container is an archive, a directory tree, or some loose class files.
type Container struct {
	// Name is for messages: "app.war!WEB-INF/lib/shop.jar".
	Name    string
	Entries []*Entry
	// Zip is set for an archive.
	Zip *archive.Reader
	// Dir is set for files on disk.
	Dir string
	// Info describes the file or directory, if the container is one.
	Info fs.FileInfo
	// Loose says that Entries are only some of the files in Dir.
	Loose bool
	// RunsAsJar says that a JVM will get the container as an archive, whatever it is now.
	RunsAsJar bool

	byPath    map[string]*Entry
	versioned func() map[string][]*Entry // by base path
}

// A Kind says how an entry is treated.
type Kind uint8

// These are the kinds of entry. Class only means that the name is that of a class file, since the content has not
// been read yet.
const (
	Resource Kind = iota
	Class
	Archive
	Directory
	Symlink
)

// An Entry is a file or directory in a container.
type Entry struct {
	Container *Container
	// Path is relative to the container, with slashes. A directory's ends in one.
	Path string
	// Zip is set for an entry of an archive, Info for a file on disk.
	Zip  *archive.Entry
	Info fs.FileInfo
	// Nested is set for an Archive.
	Nested *Container
	Kind   Kind
	// Shadowed says that a later entry has the same path. The JVM loads the last.
	Shadowed bool
	// Dormant says that the entry is a class under META-INF/versions that no JVM loads. Its kind is Resource.
	Dormant bool
	// Spare says that the target does not load the class: it is for a later Java, or a version of the jar hides it.
	Spare bool

	taken  bool
	mu     sync.Mutex // guards taken and held, and the reading of the class
	held   []byte
	header atomic.Pointer[hierarchy.Header]
}

// An Error is a fault in an input, as opposed to one of the machine.
type Error struct {
	File, Entry string
	Err         error
}

func (e *Error) Error() string {
	return strings.TrimSuffix(e.File+"!"+e.Entry, "!") + ": " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// Fault returns err as an Error in this entry, or nil.
func (e *Entry) Fault(err error) error {
	if err == nil {
		return nil
	}
	if e.Container.Dir != "" {
		return &Error{File: e.File(), Err: err}
	}
	return &Error{File: e.Container.Name, Entry: e.Path, Err: err}
}

const classSuffix = ".class"

// IsArchiveName reports whether a file's name is that of an archive.
func IsArchiveName(name string) bool {
	return slices.Contains([]string{".jar", ".zip", ".war", ".aar", ".ear"}, strings.ToLower(path.Ext(name)))
}

// IsClassName reports whether a file's name is that of a class file.
func IsClassName(name string) bool { return strings.EqualFold(path.Ext(name), classSuffix) }

func kindOf(name string) Kind {
	switch {
	case IsClassName(name):
		return Class
	case strings.HasSuffix(name, "/"):
		return Directory
	case IsArchiveName(name):
		return Archive
	}
	return Resource
}

func (c *Container) add(e *Entry) {
	if c.byPath == nil {
		c.byPath, c.versioned = make(map[string]*Entry, cap(c.Entries)), sync.OnceValue(c.findVersioned)
	}
	e.Container, c.Entries = c, append(c.Entries, e)
	c.byPath[e.Path] = e
}

// settleDuplicates marks all but the last of the entries that share a path.
func (c *Container) settleDuplicates() {
	if len(c.byPath) < len(c.Entries) {
		for _, e := range c.Entries {
			e.Shadowed = c.byPath[e.Path] != e
		}
	}
}

// Entry returns the entry at a path, or nil.
func (c *Container) Entry(path string) *Entry { return c.byPath[path] }

// Find is Entry, but also finds a file that lies beside loose class files.
func (c *Container) Find(path string) *Entry {
	if e := c.byPath[path]; e != nil || !c.Loose || !filepath.IsLocal(path) {
		return e
	}
	e := &Entry{Container: c, Path: path, Kind: kindOf(path), taken: true}
	info, err := os.Stat(e.File())
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	e.Info = info
	return e
}

// Walk calls visit for the container and then for each archive in it, depth first.
func (c *Container) Walk(visit func(*Container)) {
	visit(c)
	for _, e := range c.Entries {
		if e.Nested != nil && !e.Shadowed {
			e.Nested.Walk(visit)
		}
	}
}

// File returns the path on disk of an entry that is not in an archive.
func (e *Entry) File() string { return filepath.Join(e.Container.Dir, filepath.FromSlash(e.Path)) }

// Size returns the size of the entry's content.
func (e *Entry) Size() int64 {
	if e.Zip != nil {
		return e.Zip.Size
	}
	return e.Info.Size()
}

// Modified returns the entry's time.
func (e *Entry) Modified() time.Time {
	if e.Zip != nil {
		return e.Zip.Modified()
	}
	return e.Info.ModTime()
}

// OnDisk describes the entry's file. It returns nil if the entry is in an archive or in memory.
func (e *Entry) OnDisk() fs.FileInfo {
	if e.isInMemory() {
		return nil
	}
	return e.Info
}

// HasPermissions reports whether the entry has permission bits of its own.
func (e *Entry) HasPermissions() bool {
	return e.OnDisk() != nil || e.Zip != nil && e.Zip.Permissions() != 0
}

// Permissions returns the entry's permission bits, or the usual ones if it has none.
func (e *Entry) Permissions() fs.FileMode {
	switch {
	case e.Zip == nil && runtime.GOOS == "windows":
		return e.Info.Mode().Perm() &^ 0o022 // Go's 0666 would let anyone write to what is unpacked on Unix
	case e.Zip == nil:
		return e.Info.Mode().Perm()
	case e.Zip.Permissions() != 0:
		return e.Zip.Permissions()
	case e.Kind == Directory:
		return 0o755
	}
	return 0o644
}

// CopyTo writes the entry's content.
func (e *Entry) CopyTo(w io.Writer) error {
	if e.Zip != nil {
		err := e.Container.Zip.Extract(e.Zip, w)
		return e.faultIfFormat(err)
	}
	if memory, ok := e.Info.(memoryFile); ok {
		_, err := io.Copy(w, bytes.NewReader(memory.data))
		return err
	}
	file, err := os.Open(e.File())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(w, file)
	return err
}

// Read returns the content of an entry that must fit in memory.
func (e *Entry) Read(limit int64) ([]byte, error) {
	return e.read(limit, func(size int) []byte { return make([]byte, size) })
}

func (e *Entry) read(limit int64, allocate func(size int) []byte) ([]byte, error) {
	if err := e.checkSize(limit); err != nil {
		return nil, err
	}
	if e.Zip != nil {
		data, err := e.Container.Zip.Read(e.Zip, allocate)
		return data, e.faultIfFormat(err)
	}
	if memory, ok := e.Info.(memoryFile); ok {
		return memory.data, nil
	}
	return e.readFile(allocate)
}

// openQuickly is os.Open without the four system calls in which that sets and clears O_NONBLOCK.
func openQuickly(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// readFile is os.ReadFile with a third of the system calls, which on small files are all of the cost.
func (e *Entry) readFile(allocate func(size int) []byte) ([]byte, error) {
	file, err := openQuickly(e.File())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	size := int(e.Size())
	data := allocate(size + 1) // The extra byte reveals a file that has grown.
	n, err := io.ReadAtLeast(file, data, size)
	if n != size && (err == nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)) {
		err = changed(e.File())
	}
	return data[:n], err
}

func (e *Entry) checkSize(limit int64) error {
	size := e.Size()
	if e.Zip != nil && e.Zip.CompressedSize > 2*limit {
		size = max(size, e.Zip.CompressedSize)
	}
	if size > limit {
		return e.Fault(&LimitError{fmt.Sprintf("its size of %d bytes is over the limit of %d MiB", size, limit>>20)})
	}
	return nil
}

// checkClassSizes refuses an input that has too large a class, before any work is spent on it.
func (c *Container) checkClassSizes() error {
	for _, e := range c.Entries {
		if e.Kind != Class || e.Shadowed {
			continue
		}
		if err := e.checkSize(MaxClassSize); err != nil {
			return err
		}
	}
	return nil
}

func (e *Entry) faultIfFormat(err error) error {
	if isFormatError(err) {
		return e.Fault(err)
	}
	return err
}
