package driver

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// checkSurroundings refuses to write loose class files into an unpacked jar whose signature or list of packages would
// then be false. Those files are no part of the input, so the run may not amend them.
func (s *treeSink) checkSurroundings(shared []file) error {
	j, stage := s.job, s.job.stage
	refuse := func(file, why string) error {
		return &input.Error{File: stage.Path(file), Err: diag.Refuse(diag.UnsafePath, why, "give the whole directory as the input")}
	}
	files, _ := os.ReadDir(stage.Path(metaDirectory))
	for _, f := range files {
		name := metaDirectory + f.Name()
		if s.edited && archive.IsSignature(name) && strings.EqualFold(path.Ext(name), ".SF") && j.container.Entry(name) == nil {
			return refuse(filepath.FromSlash(name), "the changed classes would break this signature")
		}
	}
	data, _ := os.ReadFile(stage.Path(input.ModuleInfo))
	descriptor, err := classfile.Parse(data)
	if err != nil || descriptor.ModulePackages() == nil || s.hasDescriptor {
		return nil
	}
	for _, f := range shared {
		if f.inOwnPackage && !slices.Contains(descriptor.ModulePackages(), path.Dir(f.path)) {
			return refuse(input.ModuleInfo, "the module's list of packages would lack "+classfile.BinaryName(path.Dir(f.path)))
		}
	}
	return nil
}
