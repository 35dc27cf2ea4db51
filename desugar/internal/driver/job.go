package driver

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// A job is one input and the place where its result goes. Class files of one directory share a job, since they may be one nest.
type job struct {
	path  string // The path is as the user gave it. For class files it is their directory.
	real  string // This is the same path, absolute and with links resolved.
	form  input.Form
	files []string // These are the names of the class files.
	// selected says that the user picked the files from a tree of packages at path. They can then be of any kind, and lie at any depth.
	selected bool

	destination string // It is absolute, with links resolved. It is empty if nothing is written.
	asArchive   bool
	inPlace     bool
	rename      string // This is the new name of a lone class file, if it gets one.

	container *input.Container
	stage     *output.Stage
	within    string // This is where the result goes, relative to the stage.
}

func jobsFor(inputs []string) ([]*job, error) {
	if len(inputs) == 0 {
		return nil, diag.Usagef("there is no input")
	}
	var jobs []*job
	seen, classDirs := map[string]bool{}, map[string]*job{}
	for _, path := range inputs {
		form, err := input.FormOf(path)
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("cannot read the input %s: %w", path, failed.Err)
		} else if err != nil {
			return nil, err
		}
		j := &job{path: path, real: input.RealPath(path), form: form, asArchive: form == input.ArchiveFile}
		if seen[j.real] {
			continue
		}
		seen[j.real] = true
		if form == input.ClassFile {
			j.path, j.files = filepath.Dir(path), []string{filepath.Base(path)}
			j.real = input.RealPath(j.path)
			if shared := classDirs[j.real]; shared != nil {
				shared.files = append(shared.files, j.files...)
				continue
			}
			classDirs[j.real] = j
		}
		jobs = append(jobs, j)
	}
	return jobs, nil
}

// reads reports whether path is, or lies in, the job's input.
func (j *job) reads(path string) bool {
	if j.form == input.ClassFile {
		relative, err := filepath.Rel(j.real, path)
		return err == nil && slices.Contains(j.files, filepath.ToSlash(relative))
	}
	return contains(j.real, path)
}
