package desugar

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// A job is one input and where its result goes. Class files of one directory
// share a job, since they may be one nest.
type job struct {
	path  string // as the user gave it; for class files, their directory
	real  string // absolute, with links resolved
	form  input.Form
	files []string // the class files
	// selected says that files are of any kind, and have paths below a directory that is the top of their packages.
	selected bool

	destination string // like real; empty if nothing is written
	asArchive   bool
	inPlace     bool
	rename      string // the name for a lone class file

	container *input.Container
	stage     *output.Stage
	within    string // where the result goes, relative to the stage
}

func jobsFor(inputs []string) ([]*job, error) {
	if len(inputs) == 0 {
		return nil, usageError("there is no input")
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
		j := &job{path: path, real: realPath(path), form: form, asArchive: form == input.ArchiveFile}
		if seen[j.real] {
			continue
		}
		seen[j.real] = true
		if form == input.ClassFile {
			j.path, j.files = filepath.Dir(path), []string{filepath.Base(path)}
			j.real = realPath(j.path)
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

// directInPlace makes each job its own destination, and returns those that are left to do.
func directInPlace(jobs []*job) []*job {
	trees := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.form != input.Tree })
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { // an input inside another is done with that one
		return slices.ContainsFunc(trees, func(tree *job) bool { return tree != j && contains(tree.real, j.real) })
	})
	for _, j := range jobs {
		j.destination, j.inPlace = j.real, true
	}
	return jobs
}

// directTo gives each job its destination for an output, by the rules of [Rewrite].
func directTo(jobs []*job, out string) error {
	if out == "" {
		return usageError("there is no output")
	}
	info, err := os.Stat(out)
	isDirectory := err == nil && info.IsDir() || os.IsPathSeparator(out[len(out)-1])
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return usageError("the output %s is neither a file nor a directory", out)
	}
	destination := realPath(out)
	if j := jobs[0]; len(jobs) == 1 && len(j.files) <= 1 {
		j.destination = destination
		switch {
		case isDirectory:
			j.asArchive = false
		case j.form == input.ArchiveFile && input.IsClassName(out):
			return usageError("an archive cannot be written to the class file %s", out)
		case j.form == input.ArchiveFile:
			j.asArchive = err == nil || filepath.Ext(out) != ""
		case j.form == input.ClassFile && input.IsClassName(out):
			j.directToClassFile()
		case j.form == input.ClassFile && input.IsArchiveName(out):
			return usageError("a class file cannot be written to the archive %s: give its directory as the input", out)
		default:
			j.asArchive = input.IsArchiveName(out)
		}
	} else if !isDirectory && input.IsArchiveName(out) {
		return usageError("with several inputs the output must be a directory, and %s is named like an archive", out)
	} else if err := directIntoDirectory(jobs, destination); err != nil {
		return err
	}
	return checkOverlap(jobs)
}

// directToClassFile takes the last part of the destination for the name of the job's one class.
func (j *job) directToClassFile() {
	j.destination, j.rename = filepath.Dir(j.destination), filepath.Base(j.destination)
}

func directIntoDirectory(jobs []*job, dir string) error {
	taken := map[string]*job{}
	for _, j := range jobs {
		names := j.files
		if j.destination = dir; j.form != input.ClassFile {
			absolute, _ := filepath.Abs(j.path)
			j.within = filepath.Base(absolute)
			names = []string{j.within}
		}
		for _, name := range names {
			if other := taken[name]; other != nil {
				return usageError("%s and %s would both be written as %s", other.path, j.path, filepath.Join(dir, name))
			}
			taken[name] = j
		}
	}
	return nil
}

// widenToPackageRoot makes the destination of class files the top of their tree
// of packages, if they go into one, so that support classes can be written there.
func (j *job) widenToPackageRoot() {
	c, err := input.OpenClassFiles(j.path, j.files[0])
	if err != nil {
		return // reported when the job is opened
	}
	data, _ := c.Entries[0].Read(input.MaxClassSize)
	class, err := classfile.Parse(data)
	if err != nil {
		return
	}
	pkg, _ := classfile.SplitName(classfile.DecodeText(class.Name))
	if root, ok := input.RootOf(filepath.ToSlash(j.destination)+"/", pkg); ok && pkg != "" && root != "" {
		j.destination, j.within = filepath.Clean(filepath.FromSlash(root)), filepath.Clean(filepath.FromSlash(pkg))
	}
}

// targets returns the files or the directory that a job writes.
func (j *job) targets() []string {
	if j.form != input.ClassFile {
		if j.form == input.Tree && j.within != "" { // a directory is written through a link, a file in its place
			return []string{realPath(filepath.Join(j.destination, j.within))}
		}
		return []string{filepath.Join(j.destination, j.within)}
	}
	paths := make([]string, len(j.files))
	for i, name := range j.files {
		paths[i] = filepath.Join(j.destination, cmp.Or(j.rename, name))
	}
	return paths
}

func checkOverlap(jobs []*job) error {
	for _, writer := range jobs {
		for _, target := range writer.targets() {
			for _, reader := range jobs {
				if strings.HasPrefix(target, reader.real) && reader.reads(target) || reader.form != input.ClassFile && isSpeltOtherwise(target, reader.real) {
					return usageError("the output %s is, or lies inside, an input: choose another, or use --in-place", target)
				}
			}
		}
	}
	return nil
}
