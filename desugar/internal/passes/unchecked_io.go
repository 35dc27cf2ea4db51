package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

const uncheckedIO = abi.RuntimePackage + "io/UncheckedIOException"

func mayCatchUncheckedIO(c *unit.Class) bool {
	return c.TargetIsBelow(abi.DefaultMethodsRelease) && c.PlatformHas(program.StackMapVerifier) && c.Release() >= abi.InvokedynamicRelease && c.Pool.HasClass(uncheckedIO)
}

// catchRealUncheckedIO lets a handler for the support class catch the JDK's exception too, which other code throws on Java 8 and later:
//
//	catch (UncheckedIOException e)  =>  catch (Throwable t) { e = (UncheckedIOException) UncheckedIOException.adopt(catch$(t, "both names")); ...
func catchRealUncheckedIO(u *unit.Unit, c *unit.Class) error {
	isFiltered := func(className string) bool { return className == uncheckedIO }
	adopt := emit.Method(uncheckedIO, "adopt", classfile.MethodDescriptor(emit.ThrowableType, emit.ThrowableType))
	for _, m := range c.Methods {
		code, err := c.Code(m)
		if err != nil {
			return err
		}
		if code == nil || !slices.ContainsFunc(code.Handlers, func(h classfile.Handler) bool { return isFiltered(c.Pool.ClassName(h.CatchType)) }) {
			continue
		}
		e, err := c.Edit(m)
		if err != nil {
			return err
		}
		frames, err := e.Frames()
		if err != nil {
			return err
		}
		filtered := filterHandlers(u, c, e, frames, isFiltered, func(a *classfile.Asm) { a.Invokestatic(adopt) })
		holdThrowables(frames, filtered)
		if err := e.Commit(); err != nil {
			return err
		}
	}
	return nil
}
