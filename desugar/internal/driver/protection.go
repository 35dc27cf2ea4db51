package driver

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// dependencySet holds what a run reads and must not write.
type dependencySet struct {
	files input.FileSet
	dirs  []string // Their links are resolved.
}

// protectDependencies returns the check for each file that an output would replace or remove. Only a run that does
// replace a file pays for it.
func (r *run) protectDependencies() func(destination, path string) error {
	find := sync.OnceValue(func() dependencySet {
		set := dependencySet{files: input.FileSet{}}
		for _, d := range r.lowering.program.Dependencies() {
			if d.Info != nil && d.Info.IsDir() {
				set.dirs = append(set.dirs, input.RealPath(d.Path))
			} else if d.Info != nil {
				set.files.Add(d.Info)
			}
		}
		return set
	})
	return func(destination, path string) error {
		if find().has(destination, path) {
			return diag.Usagef("%s is on the class path, and would be replaced: choose another output, or take it off the class path", path)
		}
		return nil
	}
}

func (s dependencySet) has(destination, path string) bool {
	if len(s.files) > 0 {
		if info, err := os.Stat(path); err == nil && s.files.Has(info) {
			return true
		}
	}
	if len(s.dirs) == 0 {
		return false
	}
	path = filepath.Join(input.RealPath(filepath.Dir(path)), filepath.Base(path))
	return slices.ContainsFunc(s.dirs, func(dir string) bool {
		if !contains(dir, path) {
			return false
		}
		// A directory such as "." holds much that is no dependency, and earlier outputs too.
		isOutput := contains(destination, dir)
		if !input.IsClassName(path) {
			return isOutput && !input.IsArchiveName(path)
		}
		data, _ := os.ReadFile(path)
		c, err := classfile.Parse(data)
		if err != nil {
			return isOutput
		}
		isOurs := abi.IsMarked(c.Flags, c.Attributes) || abi.IsProxyClass(c) || backport.IsShared(c.Name)
		return !isOurs && filepath.Join(dir, classfile.DecodeText(c.Name)+".class") == path
	})
}

// checkNotForAndroid refuses to write a jar in the place of an app or of its code.
func checkNotForAndroid(j *job) error {
	extension := strings.ToLower(filepath.Ext(j.destination))
	if !j.asArchive || j.inPlace || extension != ".apk" && extension != ".dex" || strings.EqualFold(filepath.Ext(j.real), extension) {
		return nil
	}
	if info, err := os.Stat(j.destination); err == nil && info.Mode().Type() != fs.ModeDir && info.Size() > 0 {
		return diag.Usagef("the output %s would be replaced by a jar: choose another, and for dex use 'desugar dex'", j.destination)
	}
	return nil
}
