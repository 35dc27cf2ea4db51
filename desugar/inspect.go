package desugar

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/lambdaclass"
)

// Sites lists the dynamic call sites and constants in a class file, archive or directory.
func Sites(ctx context.Context, inputPath string) ([]Site, error) {
	report, err := eachClass(ctx, inputPath, func(*input.Entry) bool { return true }, func(r *run, c *class) {
		for _, m := range c.Methods {
			for in := range m.ConstantUses() {
				if tag := c.Pool.Tag(in.Index()); tag == classfile.TagInvokeDynamic || tag == classfile.TagDynamic {
					site := describeSite(c.Class, in.Index())
					site.Location = c.locate(c.originAt(m, in.PC))
					r.addSite(site)
				}
			}
		}
	})
	return report.Sites, err
}

// Disassemble returns one class of a class file, archive or directory as text.
// The class is given by its name, with dots or slashes, or by its path in the input.
func Disassemble(ctx context.Context, inputPath, className string) (string, error) {
	stem := strings.TrimSuffix(className, ".class")
	name := strings.ReplaceAll(stem, ".", "/")
	var text string
	var byPath bool
	mayHold := func(e *input.Entry) bool {
		return e.Container.Loose || path.Base(e.Path) == path.Base(name)+".class"
	}
	_, err := eachClass(ctx, inputPath, mayHold, func(r *run, c *class) {
		if exact := c.entry.Path == stem+".class" || c.entry.Path == name+".class"; !byPath && (exact || text == "" && classfile.DecodeText(c.Name) == name) {
			var err error
			text, err = c.Disassemble()
			byPath = exact
			r.check(c.entry.Fault(err))
		}
	})
	if err == nil && text == "" {
		err = fmt.Errorf("%s has no class %s", inputPath, className)
	}
	return text, err
}

func eachClass(ctx context.Context, inputPath string, wanted func(*input.Entry) bool, visit func(*run, *class)) (*Report, error) {
	return execute(ctx, Options{Detailed: true}, func(r *run) error {
		jobs, err := jobsFor([]string{inputPath})
		if err == nil {
			err = r.open(jobs)
		}
		if err != nil {
			return err
		}
		jobs[0].container.Walk(func(c *input.Container) {
			for _, e := range c.Entries {
				if e.Kind != input.Class || e.Shadowed || r.ctx.Err() != nil || !wanted(e) {
					continue
				}
				if loaded, err := r.store.Take(e, nil); err == nil {
					visit(r, r.newClass(e, loaded))
				} else if c.Loose || !errors.Is(err, input.ErrNotClass) {
					r.check(err)
				}
			}
		})
		return context.Cause(r.ctx)
	})
}

// describeSite returns a site without its location.
func describeSite(c *classfile.Class, i classfile.Index) Site {
	dynamic := c.Pool.Dynamic(i)
	site := Site{Bootstrap: javaMember(dynamic.Bootstrap.Ref)}
	site.Detail = fmt.Sprintf("%s %s by %s", classfile.DecodeText(dynamic.Name), classfile.DecodeText(dynamic.Descriptor), site.Bootstrap)
	if lambdaclass.IsSite(c.Pool, i) {
		if lambda, err := lambdaclass.SiteOf(c, i); err == nil {
			site.Detail = fmt.Sprintf("lambda %s -> %s", classfile.BinaryName(lambda.Interface), javaMember(lambda.Impl.Ref))
		}
	}
	return site
}
