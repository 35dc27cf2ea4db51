package driver

import (
	"bytes"
	"context"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"time"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/unit"
)

// WriteRuntime writes all support classes of the target as one jar, which is also a module.
func WriteRuntime(ctx context.Context, options Options, out string) (*diag.Collector, error) {
	return execute(ctx, options, func(r *run) error {
		switch {
		case options.Program.Target == 0:
			return diag.Usagef("the runtime needs a target")
		case !input.IsArchiveName(out):
			return diag.Usagef("the output must be named like a jar, and %q is not", out)
		}
		r.begin()
		stage, err := (&output.Locks{}).Begin(r.ctx, input.RealPath(out), true)
		if err != nil {
			return err
		}
		defer stage.Close()
		stage.Protect = r.protectDependencies()
		files, err := r.allSupportFiles()
		if err != nil {
			return err
		}
		r.report.Generated.Add(int64(len(files)))
		if err := r.stageRuntime(stage, "", files); err != nil {
			return err
		}
		return r.commit(nil, stage)
	})
}

func (r *run) allSupportFiles() ([]file, error) {
	v := r.lowering.program.Base()
	wanted := slices.DeleteFunc(slices.Clone(backport.SupportClasses()), func(s backport.SupportClass) bool {
		return s.Replaces != s.Outermost || !v.Types().Uses(&s)
	})
	var uses unit.SharedUses
	for i := range wanted {
		shared, err := r.lowering.library.SupportClass(v, &wanted[i])
		if err != nil {
			return nil, err
		}
		uses.Add(shared, "", "")
	}
	// Backports that lie in users' packages need some classes that no support class does.
	for _, name := range backport.InternalSharedClasses() {
		shared, err := r.lowering.library.InternalSharedClass(v, name)
		if err != nil {
			return nil, err
		}
		if shared != nil {
			uses.Add(shared, "", "")
		}
	}
	return filesOfAll(uses, r.each)
}

// stageRuntime writes the jar of some support classes, whose paths count from the top of all packages.
func (r *run) stageRuntime(stage *output.Stage, within string, files []file) error {
	manifest, descriptorPath := "Manifest-Version: 1.0\r\n", input.ModuleInfo
	if r.lowering.lacksModules() {
		manifest, descriptorPath = manifest+"Multi-Release: true\r\n", input.VersionedPath(input.ModuleInfo, abi.ModulesRelease)
	}
	descriptor, err := runtimeDescriptor(files)
	if err != nil {
		return err
	}
	files = append([]file{{path: archive.ManifestName, data: []byte(manifest + "\r\n")}, {path: descriptorPath, data: descriptor}}, files...)
	if err := r.pack(files); err != nil {
		return err
	}
	out, err := stage.Create(within, output.Attributes{Permissions: 0o666})
	if err != nil {
		return err
	}
	return out.Finish(writeArchive(out, files))
}

func writeArchive(out io.Writer, files []file) error {
	w, err := archive.NewWriter(out, nil)
	like := archive.Template(time.Time{}, 0o644)
	for i := 0; i < len(files) && err == nil; i++ {
		err = w.Add(files[i].path, like, files[i].packed)
	}
	if err != nil {
		return err
	}
	return w.Close()
}

// modulesOfPackages gives the modules of the JDK, other than java.base, that support classes may use.
var modulesOfPackages = map[string]string{
	"java/beans/": "java.desktop", "java/lang/instrument/": "java.instrument", "java/lang/management/": "java.management", "java/net/http/": "java.net.http",
	"java/sql/": "java.sql", "java/util/logging/": "java.logging", "javax/management/": "java.management", "javax/sql/": "java.sql",
	"jdk/net/": "jdk.net", "sun/misc/": "jdk.unsupported",
}

// runtimeDescriptor exports every package. It needs other modules only if they are there, so that it also runs on a trimmed JDK.
func runtimeDescriptor(files []file) ([]byte, error) {
	packages, optional := map[string]bool{}, map[string]bool{}
	for _, f := range files {
		packages[path.Dir(f.path)] = true
		for pkg, module := range modulesOfPackages {
			if bytes.Contains(f.data, []byte(pkg)) {
				optional[module] = true
			}
		}
	}
	c := classfile.NewModule(classfile.MajorOf(abi.ModulesRelease), abi.RuntimeModule, slices.Sorted(maps.Keys(packages)))
	for _, module := range slices.Sorted(maps.Keys(optional)) {
		c.Require(module, classfile.RequiresStatic)
	}
	return c.Bytes()
}

// stageRuntimeBeside writes the runtime jar that the modules of this run have come to require. It returns the stage if it began a new one.
func (r *run) stageRuntimeBeside(jobs []*job, locks *output.Locks) (*output.Stage, error) {
	need := r.lowering.runtimeNeed
	if !need.isSharedByModules() || !r.isWriting() {
		return nil, nil
	}
	first := jobs[slices.IndexFunc(jobs, func(j *job) bool { return need.users[j.container] })]
	if first.stage == nil {
		return nil, nil
	}
	files, err := r.supportFilesOf(jobs)
	if err != nil {
		return nil, err
	}
	destination := filepath.Join(filepath.Dir(filepath.Join(first.destination, first.within)), abi.RuntimeJar)
	if i := slices.IndexFunc(jobs, func(j *job) bool { return filepath.Join(j.destination, j.within) == destination }); i >= 0 {
		if slices.ContainsFunc(files, func(f file) bool { return jobs[i].container.Entry(f.path) == nil }) {
			return nil, diag.Usagef("%s lacks classes that the modules need: leave it out of the inputs, and it is written anew", jobs[i].path)
		}
		return nil, nil
	}
	r.report.Add(diag.Cause{
		Severity: diag.Warning, Code: diag.RuntimeWritten,
		Message: "several modules need support classes, so they now require the module " + abi.RuntimeModule + " in this jar",
		Remedy:  "put it on the module path with them; a class path does not need it",
	}, diag.Location{File: abi.RuntimeJar})
	if !first.inPlace {
		return nil, r.stageRuntime(first.stage, abi.RuntimeJar, files)
	}
	stage, err := locks.Begin(r.ctx, destination, true)
	if err != nil {
		return nil, err
	}
	return stage, r.stageRuntime(stage, "", files)
}

// supportFilesOf returns the support classes that the outputs have, from this run or from an earlier one.
func (r *run) supportFilesOf(jobs []*job) ([]file, error) {
	need := r.lowering.runtimeNeed
	if need.isUnknown {
		return r.allSupportFiles()
	}
	files := need.files
	for _, j := range jobs {
		for _, e := range j.container.Entries {
			if isSupportPath(e.Path) {
				data, err := e.Read(input.MaxClassSize)
				if err != nil {
					return nil, err
				}
				files = append(files, file{path: e.Path, data: data})
			}
		}
	}
	return sortedByPath(files), nil
}
