package unit

import (
	"cmp"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
)

// An Origin is a place in an input class as it was compiled. Messages name it in place of generated
// code, which the user never wrote. The zero Origin is the class as a whole.
type Origin struct {
	Method, Descriptor string
	// Line is 0 if the code has its own line numbers.
	Line int
}

// Origin returns the code that a generated class stands for.
func (c *Class) Origin() Origin { return c.origin }

// SetOrigin says what code a member stands for.
func (c *Class) SetOrigin(m *classfile.Member, from Origin) {
	if c.memberOrigins == nil {
		c.memberOrigins = map[*classfile.Member]Origin{}
	}
	c.memberOrigins[m] = from
}

// OriginOf returns the code that a member stands for.
func (c *Class) OriginOf(m *classfile.Member) Origin {
	if from, known := c.memberOrigins[m]; known {
		return from
	}
	if c.origin != (Origin{}) {
		return c.origin
	}
	return Origin{Method: m.Name, Descriptor: m.Descriptor}
}

// OriginAt returns the code that an instruction stands for.
func (u *Unit) OriginAt(c *Class, m *classfile.Member, pc int) Origin {
	from := c.OriginOf(m)
	if from.Line == 0 && c.Target != 0 || u.report.Detailed { // Otherwise no message will ask for the line.
		from.Line = cmp.Or(c.Line(m, pc), from.Line)
	}
	return from
}

func (c *Class) locate(from Origin) diag.Location {
	text := func(modified string) string { return strings.Clone(classfile.DecodeText(modified)) }
	e := c.file.Entry
	l := diag.Location{File: e.Container.Name, Entry: e.Path, Class: text(c.file.Name), Method: text(from.Method + from.Descriptor), Line: from.Line}
	if l.Line > 0 {
		l.Source = text(c.Input.SourceFile())
	}
	return l
}
