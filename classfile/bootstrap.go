package classfile

import "fmt"

// A bootstrapMethod is an entry of the BootstrapMethods attribute. The pool
// owns the entries, and the attribute is written from them.
type bootstrapMethod struct {
	method Index
	args   []Index
}

func (p *Pool) readBootstraps(a *Attribute) error {
	if a != nil {
		r := a.reader()
		p.bootstraps = make([]bootstrapMethod, r.count(4))
		args := p.memory.indexes.Take(len(a.Data) / 2)[:0]
		for i := range p.bootstraps {
			method, start := r.index(p, isHandle), len(args)
			for range r.count(2) {
				args = append(args, r.index(p, isLoadable))
			}
			p.bootstraps[i] = bootstrapMethod{method: method, args: args[start:len(args):len(args)]}
		}
		if err := r.finish(); err != nil {
			return err
		}
	}
	for i := range p.All(TagDynamic, TagInvokeDynamic) {
		if int(p.first(i)) >= len(p.bootstraps) {
			return p.malformed(i, "names a bootstrap method that the class does not have")
		}
	}
	if !p.Has(TagDynamic) {
		return nil
	}
	heights := make([]int, len(p.bootstraps))
	for i := range p.All(TagDynamic) {
		if p.height(i, heights, 0) > maxNesting {
			return p.malformed(i, fmt.Sprintf("is a dynamic constant that is cyclic or nested more than %d deep", maxNesting))
		}
	}
	return nil
}

func (p *Pool) malformed(i Index, reason string) error {
	return &FormatError{Offset: p.base + int(p.starts[i]), Reason: fmt.Sprintf("constant %d %s", i, reason)}
}

// height returns how deep dynamic constants nest in a constant, or more than maxNesting if they form a cycle. Once
// that has been checked, other code may recurse over them freely.
func (p *Pool) height(i Index, known []int, depth int) int {
	if p.Tag(i) != TagDynamic {
		return 0
	}
	if depth > maxNesting {
		return depth
	}
	entry := p.first(i)
	if known[entry] == 0 {
		known[entry] = maxNesting + 1 // A cycle that leads back to this entry finds this value.
		below := 0
		for _, arg := range p.bootstraps[entry].args {
			below = max(below, p.height(arg, known, depth+1))
		}
		known[entry] = below + 1
	}
	return known[entry]
}

func (p *Pool) encodeBootstraps() []byte {
	b := appendU2(p.memory.bytes(2 + 10*len(p.bootstraps))[:0], len(p.bootstraps)) // a lambda takes 10 bytes
	for _, bootstrap := range p.bootstraps {
		b = appendU2(b, bootstrap.method, Index(len(bootstrap.args)))
		b = appendU2(b, bootstrap.args...)
	}
	return b
}
