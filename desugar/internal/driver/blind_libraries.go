package driver

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/parallel"
	"example.com/desugar/desugar/internal/probe"
)

// refuseBlindLibraries reports the libraries that look for records, and would take those of this run for ordinary classes.
func (r *run) refuseBlindLibraries() error {
	l := r.lowering
	if !l.hasLoweredRecords.Load() || r.ctx.Err() != nil || r.Policy.Ignores(&diag.Finding{Symbols: []string{probe.RecordName}}) {
		return nil
	}
	for _, c := range r.unservedLibraries {
		finding := blindLibrary(c.Name, "supports records only with method handles, which the target lacks", "raise the target; if it is never given a record,")
		r.report.AddFinding(finding, false, diag.Location{File: c.Name})
	}
	if l.isForDex {
		return nil // A dependency has to be converted too.
	}
	dependencies, used := l.program.Classpath()
	return parallel.Each(r.Jobs, len(dependencies), func(i int) error {
		d := dependencies[i]
		return r.store.SearchDependency(r.ctx, d, mostClassesRead(used.IsOpen(i)), mayLookForRecords, func(e *input.Entry, c *classfile.Class) bool {
			if !l.isBlind(e, c) {
				return false
			}
			reason := fmt.Sprintf("looks for records, in %s, and has not been desugared", classfile.BinaryName(c.Name))
			const remedy = "make it an input too, or put its desugared copy on --classpath; if another run desugars it,"
			r.report.AddFinding(blindLibrary(d.Path, reason, remedy), false, diag.Location{File: d.Path})
			return true
		})
	})
}

// mostClassesRead returns how large a dependency may be for all its classes to be read. To read every class
// of a long class path would take seconds, so in the others only those are read that have a likely name.
func mostClassesRead(isUsedByInputs bool) int {
	if isUsedByInputs {
		return 1000
	}
	return 20
}

var likelyWords = [...]string{"Record", "Reflect", "Introspect", "ClassUtil", "BeanUtil", "Java1", "JDK1", "Jdk1"}

func mayLookForRecords(path []byte) bool {
	if bytes.HasPrefix(path, []byte("META-INF/versions/")) {
		_, version := input.SplitVersion(string(path))
		return mayHaveRecordSupport(version)
	}
	simple := path[bytes.LastIndexByte(path, '/')+1:]
	return slices.ContainsFunc(likelyWords[:], func(word string) bool { return bytes.Contains(simple, []byte(word)) })
}

// isBlind reports whether a class of a dependency looks for records, and has not been desugared. One that the target
// cannot load has yet to be desugared in any case, and one that is among the inputs too is being desugared now.
func (l *lowering) isBlind(e *input.Entry, c *classfile.Class) bool {
	if l.program.FindInput(c.Name) != nil {
		return false
	}
	if e.Version() > l.target {
		return probe.CallsRecordMethod(c)
	}
	return classfile.ReleaseOf(c.Major) <= l.target && (probe.In(c)&probe.Records != 0 || probe.CallsRecordMethod(c))
}

func blindLibrary(path, reason, remedy string) *diag.Finding {
	name := filepath.Base(path)
	return &diag.Finding{Code: diag.UnknownRecords, Symbols: []string{probe.RecordName, name}, Describe: func() (string, string) {
		return name + " " + reason + ", so it would take the lowered records for ordinary classes", remedy
	}}
}

// noteRecord notes a record that this run lowers, and warns of one that an earlier release lowered without what reflection needs.
func (l *lowering) noteRecord(c inputClass) {
	switch record := abi.LanguageClassFor(c.Super); {
	case record == nil || record.Replaces != abi.RecordClass:
	case c.Super == record.Replaces:
		if c.TargetIsBelow(abi.RecordsRelease) {
			l.hasLoweredRecords.Store(true)
		}
	case c.Attributes.Find(abi.AttributesMarker) == nil && !c.Flags.Has(classfile.AccAbstract):
		l.report.Add(diag.Cause{
			Severity: diag.Warning, Code: diag.UnknownRecords,
			Message: "an earlier release of desugar lowered these records, and did not keep the annotations of their components",
			Remedy:  "desugar the compiler's output again",
		}, diag.Location{File: c.entry.Container.Name})
	}
}
