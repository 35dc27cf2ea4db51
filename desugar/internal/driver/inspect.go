package driver

import (
	"context"
	"errors"
	"path"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/unit"
)

// Sites lists the dynamic call sites and constants of an input in the report.
func Sites(ctx context.Context, inputPath string) (*diag.Collector, error) {
	return eachClass(ctx, inputPath, func(*input.Entry) bool { return true }, func(r *run, e *input.Entry, loaded input.Loaded) {
		c := unit.NewClass(r.lowering.program.ViewOf(e, loaded.Class), e, loaded, nil)
		u := r.lowering.newUnit(c)
		for _, m := range c.Methods {
			for in := range m.ConstantUses() {
				if tag := c.Pool.Tag(in.Index()); tag == classfile.TagInvokeDynamic || tag == classfile.TagDynamic {
					u.ListSite(c, u.OriginAt(c, m, in.PC), in.Index(), "")
				}
			}
		}
	})
}

// Disassemble returns the text of one class of an input, or "" if it has no such class.
func Disassemble(ctx context.Context, inputPath, className string) (string, *diag.Collector, error) {
	stem := strings.TrimSuffix(className, ".class")
	name := strings.ReplaceAll(stem, ".", "/")
	var text string
	var byPath bool
	mayHold := func(e *input.Entry) bool {
		return e.Container.Loose || path.Base(e.Path) == path.Base(name)+".class"
	}
	report, err := eachClass(ctx, inputPath, mayHold, func(r *run, e *input.Entry, c input.Loaded) {
		if exact := e.Path == stem+".class" || e.Path == name+".class"; !byPath && (exact || text == "" && classfile.DecodeText(c.Name) == name) {
			var err error
			text, err = c.Disassemble()
			byPath = exact
			r.check(e.Fault(err))
		}
	})
	return text, report, err
}

func eachClass(ctx context.Context, inputPath string, wanted func(*input.Entry) bool, visit func(*run, *input.Entry, input.Loaded)) (*diag.Collector, error) {
	return execute(ctx, Options{Policy: diag.Policy{Detailed: true}}, func(r *run) error {
		jobs, err := jobsFor([]string{inputPath})
		if err == nil {
			err = r.open(jobs)
		}
		if err != nil {
			return err
		}
		jobs[0].container.Walk(func(c *input.Container) {
			for _, e := range c.Entries {
				if e.Kind != input.Class && !e.Dormant || e.Shadowed || r.ctx.Err() != nil || !wanted(e) {
					continue
				}
				if loaded, err := r.store.Take(e, nil); err == nil {
					visit(r, e, loaded)
				} else if c.Loose || !e.Dormant && !errors.Is(err, input.ErrNotClass) {
					r.check(err)
				}
			}
		})
		return context.Cause(r.ctx)
	})
}
