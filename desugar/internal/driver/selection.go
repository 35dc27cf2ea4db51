package driver

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// RewriteSelected desugars some files of a directory, along with the classes whose results depend on them.
func RewriteSelected(ctx context.Context, options Options, dir string, files []string, outputDir string) (*diag.Collector, error) {
	options.Program.Classpath = append([]string{dir}, options.Program.Classpath...)
	return execute(ctx, options, func(r *run) error {
		j := &job{path: dir, real: input.RealPath(dir), form: input.ClassFile, destination: input.RealPath(outputDir), selected: true}
		j.inPlace = j.real == j.destination
		s := selection{job: j, paths: map[string]bool{}}
		for _, file := range files {
			if err := s.addFile(file); err != nil {
				return err
			}
		}
		if len(s.paths) == 0 {
			return nil
		}
		if r.Program.TargetIsBelow(abi.NestsRelease) {
			if err := s.addDependents(r); err != nil {
				return err
			}
		}
		j.files = slices.Sorted(maps.Keys(s.paths))
		if !j.inPlace && contains(j.real, j.destination) {
			return diag.Usagef("the output %s lies inside the input", outputDir)
		}
		return r.runJobs([]*job{j})
	})
}

type selection struct {
	*job
	paths map[string]bool // relative to the job's directory, with slashes
}

func (s *selection) addFile(file string) error {
	relative, err := filepath.Rel(s.real, filepath.Join(input.RealPath(filepath.Dir(file)), filepath.Base(file)))
	if err != nil || !filepath.IsLocal(relative) {
		return diag.Usagef("the selected file %s is not in %s", file, s.path)
	}
	s.add(filepath.ToSlash(relative))
	return nil
}

func (s *selection) add(path string) {
	if info, err := os.Stat(filepath.Join(s.real, path)); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir()) {
		s.paths[path] = true // Any other error is reported when the file is opened.
	}
}

// read returns a selected class, or nil for any other file. A fault in it is reported in its turn.
func (s *selection) read(path string) *classfile.Class {
	if !input.IsClassName(path) {
		return nil
	}
	data, _ := os.ReadFile(filepath.Join(s.real, path))
	c, _ := classfile.Parse(data)
	return c
}

func (s *selection) addDependents(r *run) error {
	var names []string
	for _, path := range slices.Sorted(maps.Keys(s.paths)) {
		c := s.read(path)
		if c == nil {
			continue
		}
		names = append(names, c.Name)
		s.addNestOf(path, c)
	}
	if _, err := os.Stat(s.destination); err != nil || !r.Program.TargetIsBelow(abi.DefaultMethodsRelease) {
		return nil // There are no forwarders to bring up to date.
	}
	subtypes, err := loweredSubtypes(r, s.destination)
	for ; len(names) > 0; names = names[1:] {
		for _, subtype := range subtypes[names[0]] {
			names = append(names, subtype.name)
			path := subtype.path
			if inputClass := abi.InputClassOf(path); inputClass != "" && !s.inPlace {
				path = inputClass + ".class"
			}
			s.add(path)
			if c := s.read(path); c != nil {
				s.addNestOf(path, c)
			}
		}
		delete(subtypes, names[0])
	}
	return err
}

func (s *selection) addNestOf(path string, c *classfile.Class) {
	nestHost := abi.NestHostOf(c)
	if nestHost == "" {
		return
	}
	s.add(input.SiblingPath(path, nestHost))
	if host := s.read(input.SiblingPath(path, nestHost)); host != nil {
		for _, i := range host.Attributes.Constants(classfile.AttrNestMembers) {
			s.add(input.SiblingPath(path, host.Pool.ClassName(i)))
		}
	}
}

type placedClass struct{ name, path string }

// loweredSubtypes returns the classes of a directory that an earlier run may have lowered, by their direct supertypes.
func loweredSubtypes(r *run, dir string) (map[string][]placedClass, error) {
	tree, err := r.store.OpenTree(r.ctx, dir, input.TreeOptions{Skip: output.IsStage, KeepLinks: true})
	if err != nil {
		return nil, err
	}
	classes := slices.DeleteFunc(tree.Entries, func(e *input.Entry) bool { return e.Kind != input.Class })
	err = r.each(len(classes), func(i int) error {
		_, _ = r.store.Header(classes[i]) // The store keeps the header for the loop below.
		return nil
	})
	subtypes := map[string][]placedClass{}
	for _, e := range classes {
		header, err := r.store.Header(e)
		if err != nil || classfile.ReleaseOf(header.Major) > r.Program.Target || strings.HasSuffix(header.Name, abi.CompanionSuffix) {
			continue
		}
		for _, super := range append([]string{header.Super}, header.Interfaces...) {
			subtypes[super] = append(subtypes[super], placedClass{header.Name, e.Path})
		}
	}
	return subtypes, err
}
