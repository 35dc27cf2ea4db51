package program

import (
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// customLib is the [Platform] whose classes the user gives with --lib. Its virtual machine is that of the target's release.
type customLib struct {
	jdk
	program *Program
}

func (l customLib) Header(className string) *hierarchy.Header {
	found := l.program.libHeader(className)
	if found == nil && className == classfile.ObjectClass { // Otherwise every use of the platform would be reported.
		l.program.fail(diag.Usagef("the platform library has no java.lang.Object; it must hold the whole platform, as an SDK's android.jar does"))
	}
	return found
}

func (p *Program) libHeader(className string) *hierarchy.Header {
	return p.headerIn(p.lib().Find(className, 0), className)
}

func (l customLib) Owns(className string) bool {
	return l.jdk.Owns(className) || l.program.lib().HasPackage(className)
}

func (l customLib) declaration(className string) *classfile.Class {
	if e := l.program.lib().Find(className, 0); e != nil {
		return l.program.read(e)
	}
	return nil
}

func (customLib) name() string { return "the platform given by --lib" }

func (l customLib) explain(what string, has func(release int) bool) (message, remedy string) {
	message = what + " is not in " + l.name()
	if since := firstRelease(has, platform.Oldest); since > platform.Oldest {
		message += fmt.Sprintf(" (the JDK has it since Java %d)", since)
	}
	return message, guardedRemedy
}
