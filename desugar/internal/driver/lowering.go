package driver

import (
	"bytes"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/internal/arena"
)

// lowering takes classes through the passes. It is the pipeline's [classTransformer].
type lowering struct {
	program *program.Program
	store   *input.Store
	report  *diag.Collector
	library *library.Library
	passes  passes.Table

	unitOptions unit.Options
	proxies     []*placedProxy
	target      int
	lacksNests  bool
	isForDex    bool

	// sharesRuntime leaves the support classes out of the output.
	sharesRuntime bool
	runtimeNeed   *runtimeNeed

	nests             sync.Map // of *nest, by nestKey
	hasLoweredRecords atomic.Bool
}

func newLowering(options *Options, p *program.Program, store *input.Store, report *diag.Collector) *lowering {
	l := &lowering{
		program: p, store: store, report: report, passes: options.Passes, unitOptions: unit.Options{CacheStateless: options.CacheStateless},
		lacksNests: options.Program.TargetIsBelow(abi.NestsRelease), isForDex: options.Program.MinAPI != 0, sharesRuntime: options.SharedRuntime,
	}
	l.unitOptions.KeepLambdas = options.Program.Target >= abi.DefaultMethodsRelease && !options.RemoveLambdas && !l.isForDex
	l.target, l.library = options.Program.Target, library.New(l.passes.LowerBackport)
	return l
}

func (l *lowering) newUnit(classes ...*unit.Class) *unit.Unit {
	return unit.New(l.unitOptions, l.library, l.report, classes...)
}

// An inputClass is a class with the entry and the bytes that it came from.
type inputClass struct {
	*unit.Class
	entry *input.Entry
	data  []byte
}

func (l *lowering) newClass(e *input.Entry, loaded input.Loaded, in *arena.Arena) inputClass {
	return inputClass{unit.NewClass(l.program.ViewOf(e, loaded.Class), e, loaded, in), e, loaded.Data}
}

func (l *lowering) transformClass(res *result, in *arena.Arena) error {
	e := res.entry
	// No JVM would load a shadowed class, and it must not stay in the jar with its lambdas.
	if res.dropped = e.Shadowed || l.isForDex && isUnseenOnAndroid(e); res.dropped {
		return nil
	}
	loaded, err := l.store.Take(e, in)
	if errors.Is(err, input.ErrNotClass) && (!e.Container.Loose || e.Version() != 0) {
		return nil
	}
	if err != nil {
		return err
	}
	res.original = loaded.Data
	if res.dropped = l.program.IsStale(e, loaded.Class, in); res.dropped || l.renewProxy(res) {
		return nil
	}
	l.report.Classes.Add(1)
	c := l.newClass(e, loaded, in)
	l.noteRecord(c)
	if nestHost := abi.NestHostOf(c.Class.Class); nestHost != "" && l.lacksNests {
		if outcome, isMember := l.lowerWithNest(c, nestHost); isMember {
			res.lowered = outcome.lowered
			return outcome.err
		}
	}
	l.passes.Lower(l.newUnit(c.Class))
	res.lowered, err = l.encode(c, in)
	return err
}

// encode returns the bytes of a class that has been through the passes, and those of the classes generated for it.
func (l *lowering) encode(c inputClass, in *arena.Arena) (out lowered, err error) {
	if l.report.Refused() || !c.IsEdited() && (!c.HasNewVersion() || l.isForDex) { // Dex has no versions.
		return lowered{}, nil
	}
	if out.content, err = c.BytesIn(in); err != nil || bytes.Equal(out.content, c.data) {
		return lowered{}, c.entry.Fault(err)
	}
	out.shared, out.isFresh = c.SharedUses(), !usesEarlierClasses(c)
	for _, made := range c.Generated() {
		if strings.HasSuffix(made.Name, abi.CompanionSuffix) && c.View.InputClass(c.Name, c.entry, in).HasEarlierCopy() {
			continue // There can be only one companion, and it must fit the copy that a JVM loads.
		}
		data, err := made.BytesIn(in)
		if err != nil {
			return lowered{}, c.entry.Fault(err)
		}
		out.added = append(out.added, file{path: input.SiblingPath(c.entry.Path, made.Name), data: data})
	}
	l.report.Changed.Add(1)
	l.report.Generated.Add(int64(len(out.added)))
	return out, nil
}

// usesEarlierClasses reports whether a loose class file may use classes that an earlier run generated for
// it. For any other class file those are among the inputs, where the stale ones are found.
func usesEarlierClasses(c inputClass) bool {
	if !c.entry.Container.Loose {
		return false
	}
	compiled := c.AsCompiled()
	for i := range compiled.Pool.All(classfile.TagClass) {
		if abi.InputClassOf(compiled.Pool.ClassName(i)) == c.Name {
			return true
		}
	}
	return abi.IsInterfaceWithoutBodies(compiled)
}
