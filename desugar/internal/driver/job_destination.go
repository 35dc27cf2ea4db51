package driver

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// directInPlace makes each job its own destination, and returns those that are left to do.
func directInPlace(jobs []*job) []*job {
	trees := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.form != input.Tree })
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { // An input inside another is done along with that one.
		return slices.ContainsFunc(trees, func(tree *job) bool { return tree != j && contains(tree.real, j.real) })
	})
	for _, j := range jobs {
		j.destination, j.inPlace = j.real, true
	}
	return jobs
}

// directTo gives each job its destination for an output, by the rules that desugar.Rewrite documents.
func directTo(jobs []*job, out string) error {
	if out == "" {
		return diag.Usagef("there is no output")
	}
	info, err := os.Stat(out)
	isDirectory := err == nil && info.IsDir() || os.IsPathSeparator(out[len(out)-1])
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return diag.Usagef("the output %s is neither a file nor a directory", out)
	}
	destination := input.RealPath(out)
	if j := jobs[0]; len(jobs) == 1 && len(j.files) <= 1 {
		j.destination = destination
		switch {
		case isDirectory:
			j.asArchive = false
		case j.form == input.ArchiveFile && input.IsClassName(out):
			return diag.Usagef("an archive cannot be written to the class file %s", out)
		case j.form == input.ArchiveFile:
			j.asArchive = err == nil || filepath.Ext(out) != ""
		case j.form == input.ClassFile && input.IsClassName(out):
			j.directToClassFile()
		case j.form == input.ClassFile && input.IsArchiveName(out):
			return diag.Usagef("a class file cannot be written to the archive %s: give its directory as the input", out)
		default:
			j.asArchive = input.IsArchiveName(out)
		}
	} else if !isDirectory && input.IsArchiveName(out) {
		return diag.Usagef("with several inputs the output must be a directory, and %s is named like an archive", out)
	} else if err := directIntoDirectory(jobs, destination); err != nil {
		return err
	}
	return checkOverlap(jobs)
}

// directToClassFile makes the last part of the destination the name of the job's one class file.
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
				return diag.Usagef("%s and %s would both be written as %s", other.path, j.path, filepath.Join(dir, name))
			}
			taken[name] = j
		}
	}
	return nil
}

// widenToPackageRoot is for class files that go into the directory of their package. It makes
// the top of all packages their destination, if support classes may be written there or it has a signature to look out for.
func (j *job) widenToPackageRoot(mayWriteOtherPackages bool) {
	c, err := input.OpenClassFiles(j.path, j.files[0])
	if err != nil {
		return // The error is reported when the job is opened.
	}
	data, _ := c.Entries[0].Read(input.MaxClassSize)
	class, err := classfile.Parse(data)
	if err != nil {
		return
	}
	pkg, _ := classfile.SplitName(classfile.DecodeText(class.Name))
	root, ok := input.RootOf(filepath.ToSlash(j.destination)+"/", pkg)
	if ok && pkg != "" && root != "" && (mayWriteOtherPackages || exists(root+metaDirectory)) {
		j.destination, j.within = filepath.Clean(filepath.FromSlash(root)), filepath.Clean(filepath.FromSlash(pkg))
	}
}

// targets returns the files or the directory that a job writes.
func (j *job) targets() []string {
	if j.form != input.ClassFile {
		if j.form == input.Tree && j.within != "" { // A directory is written through a link, but a file replaces the link.
			return []string{input.RealPath(filepath.Join(j.destination, j.within))}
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
					return diag.Usagef("the output %s is, or lies inside, an input: choose another, or use --in-place", target)
				}
			}
		}
	}
	return nil
}
