package input

import (
	"encoding/hex"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/parallel"
)

// A Dependency is an element of a class path.
type Dependency struct {
	Path string
	// Info is nil if the path cannot be reached.
	Info fs.FileInfo

	packages  packageSet // This is nil unless the file is an archive that can be read.
	classPath []string   // These are the URLs in its manifest.
}

// FindDependencies returns what a JVM searches besides the inputs: first what their manifests name, and then the paths.
// Each jar is followed by what its own Class-Path names.
func (s *Store) FindDependencies(inputs []*Container, paths []string) []*Dependency {
	given := make([]*Dependency, len(paths))
	_ = parallel.Each(s.Workers, len(paths), func(i int) error {
		given[i] = describeDependency(paths[i])
		return nil
	})
	f := dependencyFinder{seen: FileSet{}}
	var jars []*Container
	for _, outer := range inputs {
		outer.Walk(func(c *Container) {
			if c.Zip != nil && c.Info != nil && f.seen.Add(c.Info) {
				jars = append(jars, c)
			}
		})
	}
	for _, c := range jars {
		if manifest := c.Manifest(""); manifest != nil {
			f.follow(c.Name, true, manifest.MainSection().ClassPath())
		}
	}
	for _, d := range given {
		f.add(d, true)
	}
	return f.found
}

func describeDependency(path string) *Dependency {
	d := &Dependency{Path: path}
	if d.Info, _ = os.Stat(path); d.Info != nil && d.Info.Mode().IsRegular() && !IsClassName(path) {
		d.scan()
	}
	return d
}

type dependencyFinder struct {
	found []*Dependency
	seen  FileSet
}

func (f *dependencyFinder) add(d *Dependency, isGiven bool) {
	if d.Info == nil || f.seen.Add(d.Info) {
		f.found = append(f.found, d)
		f.follow(d.Path, isGiven, d.classPath)
	}
}

// follow adds what a jar's Class-Path names. Like the JVM, it resolves the links in a path that the user gave, and
// passes over whatever is not there or cannot be read.
func (f *dependencyFinder) follow(jar string, isGiven bool, urls []string) {
	if len(urls) == 0 {
		return
	}
	if isGiven {
		jar = RealPath(jar)
	}
	for _, url := range urls {
		file, isDirectory := ResolveURL(jar, url)
		if info, err := os.Stat(file); err != nil || info.IsDir() != isDirectory || f.seen.Has(info) {
			continue
		}
		if d := describeDependency(file); isDirectory || d.packages != nil {
			f.add(d, false)
		}
	}
}

// ResolveURL returns the file that a URL in a jar's Class-Path names, or "" if it is not on this machine.
// Only a URL that ends in a slash or in dots names a directory.
func ResolveURL(jar, url string) (file string, isDirectory bool) {
	url, _, _ = strings.Cut(url, "#")
	if scheme, rest, found := strings.Cut(url, ":"); found && !strings.Contains(scheme, "/") {
		if url = rest; !strings.EqualFold(scheme, "file") {
			return "", false
		}
	}
	if rest, found := strings.CutPrefix(url, "//"); found {
		machine, below, _ := strings.Cut(rest, "/")
		if url = "/" + below; machine != "" && !strings.EqualFold(machine, "localhost") {
			return "", false
		}
	}
	_, last := path.Split(url)
	file, isDirectory = filepath.FromSlash(unescape(url)), slices.Contains([]string{"", ".", ".."}, last)
	switch {
	case url == "":
		return "", false
	case url[0] != '/':
		return filepath.Join(filepath.Dir(jar), file), isDirectory
	case runtime.GOOS == "windows" && filepath.VolumeName(file[1:]) != "":
		return filepath.Clean(file[1:]), isDirectory
	}
	return filepath.Clean(file), isDirectory
}

// unescape decodes the percent escapes of a URL.
func unescape(url string) string {
	var text []byte
	for i := 0; i < len(url); i++ {
		if url[i] == '%' && i+3 <= len(url) {
			if b, err := hex.DecodeString(url[i+1 : i+3]); err == nil {
				text, i = append(text, b...), i+2
				continue
			}
		}
		text = append(text, url[i])
	}
	return string(text)
}
