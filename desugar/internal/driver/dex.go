package driver

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/parallel"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/program"
)

// DexOptions say what [Dex] writes. Package desugar documents the fields.
type DexOptions struct {
	MinAPI       int
	Release      bool
	NoDesugaring bool
	MainDex      []string
}

// Dex desugars the inputs, and writes them as dex files to an archive or a directory.
func Dex(ctx context.Context, options Options, dexOptions DexOptions, inputs []string, output string) (*diag.Collector, error) {
	options.Program.MinAPI = dexOptions.MinAPI
	if dexOptions.NoDesugaring {
		options.Passes = options.Passes.Only(func(p passes.Pass) bool { return p.IsForDex })
	} else {
		options.Program.Target = program.AndroidTarget(dexOptions.MinAPI)
	}
	return execute(ctx, options, func(r *run) error {
		if i := slices.IndexFunc(inputs, func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".dex") && !isDirectory(name) }); i >= 0 {
			r.report.Add(dexAsInput, diag.Location{File: inputs[i]})
			return nil
		}
		jobs, err := jobsFor(inputs)
		if err != nil {
			return err
		}
		d := dexRun{run: r, program: dex.NewProgram(dex.Options{MinAPI: dexOptions.MinAPI, Release: dexOptions.Release}), mainDex: dexOptions.MainDex}
		return d.runJobs(jobs, output)
	})
}

// A dexRun is a run whose jobs all go into one set of dex files.
type dexRun struct {
	*run
	program *dex.Program
	mainDex []string
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r *dexRun) runJobs(jobs []*job, out string) error {
	_, err := os.Stat(out)
	extension := strings.ToLower(filepath.Ext(out))
	asArchive := !isDirectory(out) && (input.IsArchiveName(out) || extension == ".apk")
	destination := input.RealPath(out)
	switch {
	case out == "":
		return diag.Usagef("there is no output")
	case !isDirectory(out) && !asArchive && (err == nil || extension == ".dex"):
		return diag.Usagef("the output %s must be a zip or jar file, or a directory", out)
	case asArchive && slices.ContainsFunc(jobs, func(j *job) bool { return j.reads(destination) }):
		return diag.Usagef("the output %s is, or lies inside, an input: choose another", out)
	}
	stage, err := new(output.Locks).Begin(r.ctx, destination, asArchive)
	if err != nil {
		return err
	}
	defer stage.Close()
	classes, err := r.translateAll(jobs)
	if err == nil {
		err = r.refuseBlindLibraries()
	}
	switch {
	case err != nil || r.report.Refused():
	case asArchive:
		if err = r.protectDependencies()(destination, destination); err == nil {
			err = r.writeArchive(stage, classes)
		}
	default:
		err = r.writeDirectory(stage, classes)
	}
	if err != nil {
		return err
	}
	return r.commit(jobs, stage)
}

// translateAll returns the classes of the inputs, in their order.
func (r *dexRun) translateAll(jobs []*job) ([]*dex.Class, error) {
	if err := r.open(jobs); err != nil {
		return nil, err
	}
	sinks := make([]dexSink, len(jobs))
	r.eachJob(len(jobs), func(i int) error {
		sinks[i] = dexSink{pipeline: r.pipeline, program: r.program, container: jobs[i].container}
		return r.transform(jobs[i].container, &sinks[i])
	})

	var classes []*dex.Class
	first := map[string]*dexClass{}
	for i := range sinks {
		for n := range sinks[i].classes {
			switch c := &sinks[i].classes[n]; {
			case c.Class == nil:
				r.report.Add(c.fault, c.location)
			case first[c.Name] == nil:
				first[c.Name], classes = c, append(classes, c.Class)
			case first[c.Name].hash != c.hash && abi.InputClassOf(c.Name) == "":
				why := diag.Cause{Code: diag.DuplicateClass, Symbol: classfile.BinaryName(c.Name), Remedy: "remove one of them"}
				why.Message = "there are different classes named " + why.Symbol
				r.report.Add(why, first[c.Name].location)
				r.report.Add(why, c.location)
			}
		}
	}
	return classes, context.Cause(r.ctx)
}

// encode deals the classes out to files, and passes each file to use. Files are encoded while later ones are still being filled.
// It returns their number, and reports classes that do not fit.
func (r *dexRun) encode(classes []*dex.Class, use func(n int, data []byte) error) (int, error) {
	listed := r.mainDexClasses(classes)
	mustFitOne := r.program.MinAPI < dex.NativeMultidexAPI && r.mainDex == nil
	var group errgroup.Group
	group.SetLimit(r.Jobs)
	err := r.program.Split(classes, func(c *dex.Class) bool { return mustFitOne || listed[c.Name] }, func(f *dex.File) {
		n := int(r.report.DexFiles.Add(1)) - 1
		group.Go(func() error {
			return parallel.Guard(func() error {
				data, err := f.Bytes()
				if err = cmp.Or(err, context.Cause(r.ctx)); err != nil {
					return err
				}
				return use(n, data)
			})
		})
	})
	if err != nil {
		why := diag.Cause{Code: diag.TooLarge, Message: err.Error(), Remedy: "shorten the main dex list, or split the class"}
		if mustFitOne {
			why.Remedy = fmt.Sprintf("use --min-api %d, or give --main-dex-list and load the other files with the multidex library", dex.NativeMultidexAPI)
		}
		r.report.Add(why, diag.Location{File: dexFileName(0)})
	}
	return int(r.report.DexFiles.Load()), group.Wait()
}

// mainDexClasses returns the internal names in a main dex list. It warns of those that match
// no class, since otherwise the mistake would show only when a device starts the program.
func (r *dexRun) mainDexClasses(classes []*dex.Class) map[string]bool {
	listed := map[string]bool{}
	for _, name := range r.mainDex {
		if name = strings.ReplaceAll(name, `\`, "/"); input.IsClassName(name) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		listed[internalName(name)] = true
	}
	unmatched := maps.Clone(listed)
	for _, c := range classes {
		delete(unmatched, c.Name)
	}
	for name := range unmatched {
		if symbol := classfile.BinaryName(name); !r.report.Allows(symbol) {
			why := diag.Cause{Severity: diag.Warning, Code: diag.MissingClass, Symbol: symbol, Remedy: "correct the list"}
			why.Message = "the main dex list names " + symbol + ", which is not among the inputs"
			r.report.Add(why, diag.Location{File: dexFileName(0)})
		}
	}
	return listed
}

func dexFileName(n int) string {
	if n == 0 {
		return "classes.dex"
	}
	return "classes" + strconv.Itoa(n+1) + ".dex"
}

var dexAttributes = output.Attributes{Permissions: 0o666}

func (r *dexRun) writeArchive(stage *output.Stage, classes []*dex.Class) error {
	if err := r.checkArchiveIsOwn(stage.Path("")); err != nil {
		return err
	}
	var packed sync.Map
	count, err := r.encode(classes, func(n int, data []byte) error {
		content, err := archive.PackInParallel(data, r.Jobs)
		packed.Store(n, content)
		return err
	})
	if err != nil {
		return err
	}
	out, err := stage.Create("", dexAttributes)
	if err != nil {
		return err
	}
	w, err := archive.NewWriter(out, nil)
	for n := 0; n < count && err == nil; n++ {
		content, _ := packed.Load(n)
		err = w.Add(dexFileName(n), archive.Template(time.Time{}, 0o644), content.(archive.Packed))
	}
	if err == nil {
		err = w.Close()
	}
	return out.Finish(err)
}

func (r *dexRun) writeDirectory(stage *output.Stage, classes []*dex.Class) error {
	if err := stage.Mkdir(""); err != nil {
		return err
	}
	count, err := r.encode(classes, func(n int, data []byte) error {
		out, err := stage.Create(dexFileName(n), dexAttributes)
		if err != nil {
			return err
		}
		_, err = out.Write(data)
		return out.Finish(err)
	})
	if err != nil {
		return err
	}
	return clearEarlierFiles(stage, count)
}
