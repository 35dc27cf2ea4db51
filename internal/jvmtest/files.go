package jvmtest

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Files is the content of a directory or jar, by slash-separated path.
type Files map[string][]byte

// Read returns the files in a directory or a jar.
func Read(t testing.TB, path string) Files {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	if !info.IsDir() {
		return Unzip(t, ReadFile(t, path))
	}
	files, dir := Files{}, os.DirFS(path)
	check(t, fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(dir, name)
		}
		return err
	}))
	return files
}

// ReadFile returns the content of one file.
func ReadFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// TempFile writes a file into a new temporary directory and returns its path.
func TempFile(t testing.TB, name string, data []byte) string {
	t.Helper()
	return filepath.Join(Files{name: data}.WriteDir(t, t.TempDir()), name)
}

// JarsUnder returns the paths of the jars at any depth of a directory. There must be at least one.
func JarsUnder(t testing.TB, dir string) []string {
	t.Helper()
	var jars []string
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(path, ".jar") {
			jars = append(jars, path)
		}
		return err
	})
	if err != nil || len(jars) == 0 {
		t.Fatalf("no jars in %s: %v", dir, err)
	}
	return jars
}

// Unzip returns the files in a jar. Of two with one name it keeps the last, as the JVM does.
func Unzip(t testing.TB, jar []byte) Files {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(jar), int64(len(jar)))
	check(t, err)
	files := Files{}
	for _, entry := range archive.File {
		if entry.FileInfo().IsDir() {
			continue
		}
		r, err := entry.Open()
		check(t, err)
		files[entry.Name], err = io.ReadAll(r)
		check(t, err)
	}
	return files
}

// Merge returns all the files together. Of two with one path it keeps the later.
func Merge(all ...Files) Files {
	files := Files{}
	for _, some := range all {
		maps.Copy(files, some)
	}
	return files
}

// Under returns the files with a prefix, such as "WEB-INF/classes/", before each path.
func Under(prefix string, files Files) Files {
	moved := Files{}
	for name, data := range files {
		moved[prefix+name] = data
	}
	return moved
}

// Names returns the paths in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Filter returns the files whose path keep accepts.
func (f Files) Filter(keep func(name string) bool) Files {
	kept := Files{}
	for name, data := range f {
		if keep(name) {
			kept[name] = data
		}
	}
	return kept
}

// WithSuffix returns the files whose path ends in suffix, such as ".class".
func (f Files) WithSuffix(suffix string) Files {
	return f.Filter(func(name string) bool { return strings.HasSuffix(name, suffix) })
}

// Zip returns a jar of the files. Equal files give equal bytes.
func (f Files) Zip(t testing.TB) []byte {
	t.Helper()
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	for _, name := range f.Names() {
		w, err := archive.Create(name)
		check(t, err)
		_, err = w.Write(f[name])
		check(t, err)
	}
	check(t, archive.Close())
	return jar.Bytes()
}

// WriteJar writes the files as a jar and returns path.
func (f Files) WriteJar(t testing.TB, path string) string {
	t.Helper()
	write(t, path, f.Zip(t))
	return path
}

// WriteDir writes the files under dir and returns dir.
func (f Files) WriteDir(t testing.TB, dir string) string {
	t.Helper()
	for name, data := range f {
		write(t, filepath.Join(dir, filepath.FromSlash(name)), data)
	}
	return dir
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, data, 0o666))
}
