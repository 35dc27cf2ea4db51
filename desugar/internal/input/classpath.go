package input

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/parallel"
)

// ExpandClasspath splits elements at the system's list separator, and replaces
// "dir/*" by the jars in dir, as the java command does.
func ExpandClasspath(elements []string) []string {
	var paths []string
	for _, list := range elements {
		for _, path := range filepath.SplitList(list) {
			if filepath.Base(path) != "*" {
				paths = append(paths, path)
				continue
			}
			files, _ := os.ReadDir(filepath.Dir(path)) // Like any element of a class path, the directory may be absent.
			for _, file := range files {
				if strings.EqualFold(filepath.Ext(file.Name()), ".jar") {
					paths = append(paths, filepath.Join(filepath.Dir(path), file.Name()))
				}
			}
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// A Classpath finds classes among dependencies. It opens a jar only when a package of that jar is asked for.
type Classpath []openDependency

type openDependency struct {
	packages packageSet // This is nil if the dependency may have any package.
	index    func() *Index
	isOpen   atomic.Bool
}

// OpenClasspath opens the dependencies. Errors, now or later, go to fail.
func (s *Store) OpenClasspath(ctx context.Context, dependencies []*Dependency, fail func(error)) Classpath {
	classpath := make(Classpath, len(dependencies))
	open := func(path string) (*Index, error) {
		c, err := s.openDependency(ctx, path)
		if c == nil {
			return s.NewIndex(nil), err
		}
		return s.NewIndex([]*Container{c}), err
	}
	err := parallel.Each(s.Workers, len(dependencies), func(i int) error {
		d, path := &classpath[i], dependencies[i].Path
		if !isAndroidArchive(path) {
			d.packages = dependencies[i].packages
		}
		if d.packages == nil {
			index, err := open(path)
			d.index = func() *Index { return index }
			d.isOpen.Store(true)
			return err
		}
		d.index = sync.OnceValue(func() *Index {
			index, err := open(path)
			fail(err)
			d.isOpen.Store(true)
			return index
		})
		return nil
	})
	fail(err)
	return classpath
}

// IsOpen reports whether the dependency at a place is a directory, or a jar that has been searched for a class.
func (c Classpath) IsOpen(i int) bool { return c[i].isOpen.Load() }

// mayHave yields the indexes of the dependencies that may have a class's package.
func (c Classpath) mayHave(className string) iter.Seq[*Index] {
	return func(yield func(*Index) bool) {
		pkg, _ := classfile.SplitName(classfile.DecodeText(className))
		hash := hashOfPackage(pkg)
		for i := range c {
			d := &c[i]
			// The directory of a class in no package can have any name.
			if (d.packages == nil || pkg == "" || d.packages.has(hash)) && !yield(d.index()) {
				return
			}
		}
	}
}

// Find is [Index.Find] in each dependency in turn.
func (c Classpath) Find(className string, release int) *Entry {
	for index := range c.mayHave(className) {
		if e := index.Find(className, release); e != nil {
			return e
		}
	}
	return nil
}

// HasPackage reports whether some dependency has a class of this one's package.
func (c Classpath) HasPackage(className string) bool {
	for index := range c.mayHave(className) {
		if index.HasPackage(className) {
			return true
		}
	}
	return false
}

func isAndroidArchive(path string) bool { return strings.EqualFold(filepath.Ext(path), ".aar") }

// isInvalidName reports whether err is Windows' error for a name that no file can have, such as "libs/*.jar".
func isInvalidName(err error) bool {
	const errorInvalidName = syscall.Errno(123)
	return runtime.GOOS == "windows" && errors.Is(err, errorInvalidName)
}

// openDependency returns nil for a path that does not exist, as the JVM skips it, since build tools list output
// directories that were never made.
func (s *Store) openDependency(ctx context.Context, path string) (*Container, error) {
	form, err := FormOf(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || isInvalidName(err):
		return nil, nil
	case err != nil:
		return nil, err
	case form == Tree:
		if err := s.CheckWhole(path); err != nil {
			return nil, err
		}
		return OpenClassFiles(path)
	case form == ClassFile:
		return OpenClassFiles(filepath.Dir(path), filepath.Base(path))
	}
	c, err := s.OpenArchive(ctx, path, isAndroidArchive(path))
	if isNotZip(err) && !IsArchiveName(path) {
		return nil, nil // Maven puts pom files and native libraries on the class path
	}
	if err != nil {
		return nil, err
	}
	c.Walk(func(c *Container) {
		for _, e := range c.Entries {
			e.taken = true // A dependency is never rewritten, so its bytes need not be kept for Take.
		}
	})
	return c, nil
}
