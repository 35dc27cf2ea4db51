package desugar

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
	"example.com/desugar/desugar/dex"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// DexOptions say what [Dex] writes.
type DexOptions struct {
	// MinAPI is the API level of the oldest device. It takes the place of Options.Target.
	MinAPI int
	// Release leaves out what only a debugger reads.
	Release bool
	// NoDesugaring translates the classes as they are.
	NoDesugaring bool
	// MainDex lists the classes that must be in classes.dex, by name or by path. Below
	// API level 21 a program can have further files only with such a list, even an empty one.
	MainDex []string
}

// Dex desugars class files, archives and directories, and writes them as classes.dex, classes2.dex
// and so on, to an archive if output is named like one and otherwise to a directory. Other files are left out.
func Dex(ctx context.Context, inputs []string, output string, dexOptions DexOptions, options Options) (*Report, error) {
	if options.Target != 0 || dexOptions.MinAPI < 1 {
		return &Report{}, usageError("dex needs an API level of 1 or more, and takes no target")
	}
	if !dexOptions.NoDesugaring {
		options.Target = targetFor(dexOptions.MinAPI)
	}
	report, err := execute(ctx, options, func(r *run) error {
		r.android = dex.NewProgram(dex.Options{MinAPI: dexOptions.MinAPI, Release: dexOptions.Release})
		if dexOptions.NoDesugaring {
			r.passes = slices.DeleteFunc(slices.Clone(r.passes), func(p pass) bool { return !p.forDex })
		}
		if i := slices.IndexFunc(inputs, func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".dex") && !isDirectory(name) }); i >= 0 {
			r.add(dexAsInput, Location{File: inputs[i]})
			return nil
		}
		jobs, err := jobsFor(inputs)
		if err != nil {
			return err
		}
		return r.runDex(jobs, output, dexOptions.MainDex)
	})
	report.Target, report.MinAPI = 0, dexOptions.MinAPI
	return report, err
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r *run) runDex(jobs []*job, out string, mainDex []string) error {
	_, err := os.Stat(out)
	extension := strings.ToLower(filepath.Ext(out))
	asArchive := !isDirectory(out) && (input.IsArchiveName(out) || extension == ".apk")
	destination := realPath(out)
	switch {
	case out == "":
		return usageError("there is no output")
	case !isDirectory(out) && !asArchive && (err == nil || extension == ".dex"):
		return usageError("the output %s must be a zip or jar file, or a directory", out)
	case asArchive && slices.ContainsFunc(jobs, func(j *job) bool { return j.reads(destination) }), asArchive && r.isDependency(destination):
		return usageError("the output %s is, or lies inside, an input: choose another", out)
	}
	stage, err := output.Begin(r.ctx, destination, asArchive)
	if err != nil {
		return err
	}
	defer stage.Close()
	classes, err := r.translateAll(jobs)
	if err != nil || r.refused.Load() {
		return err
	}
	files := r.splitter(classes, mainDex)
	if asArchive {
		err = r.writeDexArchive(stage, files)
	} else {
		err = r.writeDexDirectory(stage, files)
	}
	if err != nil || r.refused.Load() {
		return err
	}
	r.store.Close()
	return output.Commit(stage)
}

// translateAll returns the classes of the inputs, in their order.
func (r *run) translateAll(jobs []*job) ([]*dex.Class, error) {
	if err := r.open(jobs); err != nil {
		return nil, err
	}
	sinks := make([]dexSink, len(jobs))
	var group errgroup.Group
	group.SetLimit(r.Jobs + 1)
	for i, j := range jobs {
		sinks[i] = dexSink{run: r, container: j.container}
		group.Go(func() error {
			r.check(r.transform(j.container, &sinks[i]))
			return nil
		})
	}
	_ = group.Wait() // check has kept the error

	var classes []*dex.Class
	first := map[string]*dexClass{}
	for i := range sinks {
		for n := range sinks[i].classes {
			switch c := &sinks[i].classes[n]; {
			case c.Class == nil:
				r.add(c.fault, c.location)
			case first[c.Name] == nil:
				first[c.Name], classes = c, append(classes, c.Class)
			case first[c.Name].hash != c.hash && hostOf(c.Name) == "":
				why := cause{code: DuplicateClass, symbol: classfile.BinaryName(c.Name), remedy: "remove one of them"}
				why.message = "there are different classes named " + why.symbol
				r.add(why, first[c.Name].location)
				r.add(why, c.location)
			}
		}
	}
	return classes, context.Cause(r.ctx)
}

// splitter returns a function that encodes the files on all workers, and passes each to use. It reports classes that do not fit.
func (r *run) splitter(classes []*dex.Class, mainDex []string) dexFiles {
	listed := r.mainDexClasses(classes, mainDex)
	mustFitOne := r.android.MinAPI < dex.NativeMultidexAPI && mainDex == nil
	return func(use func(n int, data []byte) error) error {
		var group errgroup.Group
		group.SetLimit(r.Jobs)
		err := r.android.Split(classes, func(c *dex.Class) bool { return mustFitOne || listed[c.Name] }, func(f *dex.File) {
			n := r.dexFiles
			r.dexFiles++
			group.Go(func() error {
				data, err := f.Bytes()
				if err = cmp.Or(err, context.Cause(r.ctx)); err != nil {
					return err
				}
				return use(n, data)
			})
		})
		if err != nil {
			why := cause{code: TooLarge, message: err.Error(), remedy: "shorten the main dex list, or split the class"}
			if mustFitOne {
				why.remedy = fmt.Sprintf("use --min-api %d, or give --main-dex-list and load the other files with the multidex library", dex.NativeMultidexAPI)
			}
			r.add(why, Location{File: dexFileName(0)})
		}
		return group.Wait()
	}
}

// mainDexClasses returns the internal names in a main dex list. It warns of those that match
// no class, as the one that was meant would be missed only when a device starts the program.
func (r *run) mainDexClasses(classes []*dex.Class, mainDex []string) map[string]bool {
	listed := map[string]bool{}
	for _, name := range mainDex {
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
		if symbol := classfile.BinaryName(name); !r.allows(symbol) {
			why := cause{severity: SeverityWarning, code: MissingClass, symbol: symbol, remedy: "correct the list"}
			why.message = "the main dex list names " + symbol + ", which is not among the inputs"
			r.add(why, Location{File: dexFileName(0)})
		}
	}
	return listed
}

type dexFiles func(use func(n int, data []byte) error) error

func dexFileName(n int) string {
	if n == 0 {
		return "classes.dex"
	}
	return "classes" + strconv.Itoa(n+1) + ".dex"
}

var dexAttributes = output.Attributes{Permissions: 0o644}

func (r *run) writeDexArchive(stage *output.Stage, files dexFiles) error {
	var packed sync.Map
	err := files(func(n int, data []byte) error {
		packed.Store(n, archive.PackInParallel(data, r.Jobs))
		return nil
	})
	if err != nil {
		return err
	}
	out, err := stage.Create("", dexAttributes)
	if err != nil {
		return err
	}
	w, err := archive.NewWriter(out, nil)
	for n := 0; n < r.dexFiles && err == nil; n++ {
		content, _ := packed.Load(n)
		err = w.Add(dexFileName(n), archive.Template(time.Time{}, dexAttributes.Permissions), content.(archive.Packed))
	}
	if err == nil {
		err = w.Close()
	}
	return out.Finish(err)
}

func (r *run) writeDexDirectory(stage *output.Stage, files dexFiles) error {
	err := cmp.Or(stage.Mkdir(""), files(func(n int, data []byte) error {
		out, err := stage.Create(dexFileName(n), dexAttributes)
		if err != nil {
			return err
		}
		_, err = out.Write(data)
		return out.Finish(err)
	}))
	// A class loader would go on to the files of an earlier, larger program.
	for n := r.dexFiles; ; n++ {
		if _, absent := os.Stat(stage.Path(dexFileName(n))); absent != nil {
			break
		}
		stage.Remove(dexFileName(n))
	}
	return err
}
