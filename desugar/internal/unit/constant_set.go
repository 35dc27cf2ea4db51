package unit

import (
	"iter"

	"example.com/desugar/classfile"
)

// A ConstantSet is a set of indexes into one pool. It is nil while it is empty, which for most classes it stays.
type ConstantSet []bool

// Add adds a constant of a pool.
func (s *ConstantSet) Add(p *classfile.Pool, i classfile.Index) {
	if int(i) >= len(*s) {
		*s = append(*s, make([]bool, p.Len()-len(*s))...)
	}
	(*s)[i] = true
}

// Has reports whether a constant is in the set.
func (s ConstantSet) Has(i classfile.Index) bool { return int(i) < len(s) && s[i] }

// All yields the constants.
func (s ConstantSet) All() iter.Seq[classfile.Index] {
	return func(yield func(classfile.Index) bool) {
		for i, isIn := range s {
			if isIn && !yield(classfile.Index(i)) {
				return
			}
		}
	}
}
