package input

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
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
			files, _ := os.ReadDir(filepath.Dir(path)) // like any element, it may be absent
			for _, file := range files {
				if strings.EqualFold(filepath.Ext(file.Name()), ".jar") {
					paths = append(paths, filepath.Join(filepath.Dir(path), file.Name()))
				}
			}
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// OpenClasspath indexes dependencies. It passes over one that does not exist,
// as the JVM does: build tools list output directories that were never made.
func (s *Store) OpenClasspath(ctx context.Context, paths []string) (*Index, error) {
	containers := make([]*Container, len(paths))
	err := InParallel(len(paths), func(i int) (err error) {
		containers[i], err = s.openDependency(ctx, paths[i])
		return err
	})
	return s.NewIndex(slices.DeleteFunc(containers, func(c *Container) bool { return c == nil })), err
}

// isInvalidName reports Windows' answer for a name that no file can have, such as "libs/*.jar".
func isInvalidName(err error) bool {
	const errorInvalidName = syscall.Errno(123)
	return runtime.GOOS == "windows" && errors.Is(err, errorInvalidName)
}

func (s *Store) openDependency(ctx context.Context, path string) (*Container, error) {
	form, err := FormOf(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || isInvalidName(err):
		return nil, nil
	case err != nil:
		return nil, err
	case form == Tree:
		return OpenClassFiles(path)
	case form == ClassFile:
		return OpenClassFiles(filepath.Dir(path), filepath.Base(path))
	}
	c, err := s.OpenArchive(ctx, path, strings.EqualFold(filepath.Ext(path), ".aar"))
	if isNotZip(err) && !IsArchiveName(path) {
		return nil, nil // Maven puts pom files and native libraries on the class path
	}
	if err != nil {
		return nil, err
	}
	c.Walk(func(c *Container) {
		for _, e := range c.Entries {
			e.taken = true // it has no turn to be held for
		}
	})
	return c, nil
}
