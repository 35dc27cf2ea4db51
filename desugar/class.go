package desugar

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// A class is a class being lowered: one of the input, or one generated for such a host.
type class struct {
	*classfile.Class
	// compiled is the class's outline from before the passes, with its supertypes.
	compiled *hierarchy.Class
	view     *view
	// target is the Java that must run it, or 0. It is above the run's in a multi-release jar.
	target int
	// host is the input class that this one was made for, or this one itself.
	host *class
	// edited says that a pass changed more than the version.
	edited bool
	// callsSuperLate says that the class has a helper that needs its rights to make a super call.
	callsSuperLate bool
	// lostBodies says that the class is an interface whose code, if any, has gone to its companion.
	lostBodies bool
	// namesTwins says that its constants and descriptors are no longer those of asCompiled.
	namesTwins bool

	// suspects marks the constants that may not link on the target. It is nil if all do, and all members' types load.
	suspects []bool

	// origin and origins say which code of the input a generated class or method stands for.
	origin  origin
	origins map[*classfile.Member]origin

	methodNames map[string]bool           // to keep helpers' names apart
	nameSuffix  int                       // the last number that freeName tried
	renamed     map[string]string         // the names that members were compiled with, by their new ones
	copies      map[*helper]classfile.Ref // of small backports; see reach

	// Only of a host:
	entry         *input.Entry
	source        []byte
	compiledMinor uint16
	original      *classfile.Class // see asCompiled
	generated     []*class
	helpers       *class         // see addHelper
	numbers       map[string]int // the last one used for each kind of generated class
	shared        []sharedUse
}

// An origin is a place in a host as it was compiled.
type origin struct {
	method, descriptor string
	line               int // 0 if the code has its own line numbers
	// vetted says that the code reaches missing API on purpose, which was reported when it was made.
	vetted bool
}

func (r *run) newClass(e *input.Entry, loaded input.Loaded) *class {
	return r.viewFor(e.Version()).newClass(e, loaded)
}

func (v *view) newClass(e *input.Entry, loaded input.Loaded) *class {
	c := &class{Class: loaded.Class, view: v, entry: e, source: loaded.Data, compiledMinor: loaded.Minor}
	c.host, c.compiled = c, v.Link(v.twins().header(e, loaded.Header, loaded.Class))
	if v.run.Target != 0 {
		c.target = max(v.run.Target, v.version)
	}
	return c
}

// classInMemory returns a class that the run has written itself as if it were an input.
func (v *view) classInMemory(path string, data []byte) *class {
	c, _ := classfile.Parse(data)
	e := input.InMemory("generated", map[string][]byte{path: data}).Entries[0]
	return v.newClass(e, input.Loaded{Class: c, Data: data, Header: input.NewHeader(c)})
}

// release returns the Java that the class's host was compiled for.
func (c *class) release() int { return classfile.ReleaseOf(c.host.compiled.Major) }

// targetIsBelow is the run's, but for the class's own target.
func (c *class) targetIsBelow(release int) bool { return c.target != 0 && c.target < release }

// isLowered reports whether the class was compiled for something that its target is not.
func (c *class) isLowered() bool {
	return c.target != 0 && (c.release() > c.target || c.host.compiledMinor == classfile.PreviewMinor && c.release() != c.target)
}

// asCompiled returns the host as it was before the passes, to be read only.
func (c *class) asCompiled() *classfile.Class {
	if c.host.original == nil {
		c.host.original, _ = c.Arena().Parse(c.host.source) // it has been parsed before
	}
	return c.host.original
}

// rewrite is classfile's Rewrite, for the constants that uses selects among those with the tags.
func (c *class) rewrite(tags []classfile.Tag, uses func(classfile.Index) bool, replace func(*classfile.Member, classfile.Instruction, *classfile.Asm)) error {
	var selected []bool
	for i := range c.Pool.All(tags...) {
		if uses(i) {
			if selected == nil {
				selected = make([]bool, c.Pool.Len())
			}
			selected[i] = true
		}
	}
	if selected == nil {
		return nil // most classes stop here, their code never looked at
	}
	c.edited = true
	return c.Rewrite(func(i classfile.Index) bool { return int(i) < len(selected) && selected[i] }, replace)
}

var (
	callSiteTags = []classfile.Tag{classfile.TagInvokeDynamic}
	methodTags   = []classfile.Tag{classfile.TagMethodref, classfile.TagInterfaceMethodref}
	memberTags   = append([]classfile.Tag{classfile.TagFieldref}, methodTags...)
)

// claimName reserves a name for a method, and reports whether it was free.
func (c *class) claimName(name string) bool {
	if c.methodNames == nil {
		c.methodNames = make(map[string]bool, len(c.Methods))
		for _, m := range c.Methods {
			c.methodNames[m.Name] = true
		}
	}
	free := !c.methodNames[name]
	c.methodNames[name] = true
	return free
}

// freeName returns name, with a number after it if some method has it.
func (c *class) freeName(name string) string {
	for candidate := name; ; candidate = name + "$" + strconv.Itoa(c.nameSuffix) {
		if c.claimName(candidate) {
			return candidate
		}
		c.nameSuffix++
	}
}

// addMethod adds a synthetic method that stands for the code at from.
func (c *class) addMethod(flags classfile.Flags, name, descriptor string, from origin, emit func(*classfile.Asm)) (*classfile.Member, error) {
	m, err := c.AddMethod(flags|classfile.AccSynthetic, name, descriptor, emit)
	if err != nil {
		return nil, err
	}
	c.edited = true
	c.setOrigin(m, from)
	return m, nil
}

// packageAccess returns the least access that lets the class's package call a method of it.
func (c *class) packageAccess() classfile.Flags {
	if c.IsInterface() {
		return classfile.AccPublic // an interface's methods are public or private
	}
	return 0
}

// rename renames a member. Its users are the caller's to change.
func (c *class) rename(m *classfile.Member, name string) {
	if c.renamed == nil {
		c.renamed = map[string]string{}
	}
	c.setOrigin(m, c.originOf(m))
	c.renamed[name], m.Name, c.edited = m.Name, name, true
}

func (c *class) setOrigin(m *classfile.Member, from origin) {
	if c.origins == nil {
		c.origins = map[*classfile.Member]origin{}
	}
	c.origins[m] = from
}

// originOf returns what a method stands for, or with nil what the class does.
func (c *class) originOf(m *classfile.Member) origin {
	if from, known := c.origins[m]; known {
		return from
	}
	if m == nil || c.origin != (origin{}) {
		return c.origin
	}
	return origin{method: m.Name, descriptor: m.Descriptor, vetted: m.Name == realCallName && input.IsMarked(c.Flags, c.Attributes)}
}

// originAt returns what an instruction stands for.
func (c *class) originAt(m *classfile.Member, pc int) origin {
	from := c.originOf(m)
	if from.line == 0 && c.target != 0 || c.view.run.Detailed { // otherwise no message will ask for the line
		from.line = cmp.Or(c.Line(m, pc), from.line)
	}
	return from
}

func (c *class) locate(from origin) Location {
	text := func(modified string) string { return strings.Clone(classfile.DecodeText(modified)) }
	e := c.host.entry
	l := Location{File: e.Container.Name, Entry: e.Path, Class: text(c.host.compiled.Name), Method: text(from.method + from.descriptor), Line: from.line}
	if l.Line > 0 {
		l.Source = text(c.host.SourceFile())
	}
	return l
}

// cloneRef returns a reference that outlives its class's arena.
func cloneRef(ref classfile.Ref) classfile.Ref {
	return classfile.Ref{Owner: strings.Clone(ref.Owner), Name: strings.Clone(ref.Name), Descriptor: strings.Clone(ref.Descriptor), Interface: ref.Interface}
}
