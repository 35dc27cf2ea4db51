package driver

import (
	"context"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// amendIndex keeps a jar's index true. What other jars gain cannot be known here, so an index
// of several gives way to the Class-Path, which is also all that later Javas read.
func (m *metadata) amendIndex(j *jar) error {
	if j.index == nil {
		return nil
	}
	text, err := m.contentOf(j.index)
	index := archive.ParseIndex(text)
	switch {
	case err != nil || len(index.Sections) == 0:
		return err
	case len(index.Sections) == 1:
		m.extendIndex(j, index)
		return nil
	case !j.isChanged && !slices.ContainsFunc(index.Sections[1:], m.mayOutgrow):
		return nil
	}
	m.remove(j.index)
	return m.editManifest(j, func(manifest *archive.Manifest) {
		urls := manifest.ClassPath()
		listed := len(urls)
		for _, other := range index.Sections[1:] {
			if url := strings.ReplaceAll(other.Jar, " ", "%20"); !slices.Contains(urls, url) {
				urls = append(urls, url)
			}
		}
		if len(urls) > listed {
			manifest.SetAttribute("Class-Path", strings.Join(urls, " "))
		}
	})
}

func (m *metadata) extendIndex(j *jar, index *archive.Index) {
	own := &index.Sections[0]
	before := slices.Clone(own.Names)
	own.Names = slices.DeleteFunc(own.Names, func(name string) bool {
		res := m.results[m.container.Entry(j.root+name)]
		return res != nil && res.dropped
	})
	for _, path := range j.newPaths {
		if _, isVersioned := input.VersionsRoot(path); !isVersioned {
			own.Add(path)
		}
	}
	if !slices.Equal(own.Names, before) {
		m.put(j.index.Path, index.Bytes())
	}
}

// mayOutgrow reports whether desugaring gives another jar of an index, or has given it, what its section does not list.
func (m *metadata) mayOutgrow(section archive.IndexSection) bool {
	if m.container.Zip == nil || m.container.Info == nil {
		return m.target != 0 // There is no telling where the other jar lies.
	}
	path, _ := input.ResolveURL(input.RealPath(m.container.Name), section.Jar)
	other, err := m.store.OpenArchive(context.Background(), path, false)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(other.Entries, func(e *input.Entry) bool {
		if e.Kind != input.Class || e.Version() != 0 || e.Path == input.ModuleInfo {
			return false
		}
		// A class in no package is listed by its name, and so must its lambdas' classes be.
		isAtTop := !strings.Contains(e.Path, "/")
		if strings.HasPrefix(e.Path, abi.RuntimePackage) || isAtTop && (m.target < abi.DefaultMethodsRelease || !slices.Contains(section.Names, e.Path)) {
			return true
		}
		header, err := m.store.Header(e)
		return err == nil && m.target != 0 && classfile.ReleaseOf(header.Major) > m.target
	})
}
