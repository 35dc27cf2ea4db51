package driver

import (
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/unit"
)

// A result is what becomes of one entry.
type result struct {
	entry *input.Entry
	lowered
	// original is the entry's content, if that has been read.
	original []byte
	// isVerified says that the entry has been read to its end.
	isVerified bool
	// dropped leaves the entry out.
	dropped bool
	// changed is what isChange said before the sink took the bytes.
	changed bool

	// While the result waits for its turn, the sink keeps these in place of the bytes.
	packed *archive.Packed
	dex    []dexClass
}

// isChange reports whether the result is more than a copy of its entry.
func (res *result) isChange() bool {
	return res.content != nil || len(res.added) > 0 || res.dropped && !res.entry.Shadowed
}

// lowered is what the passes made of a class.
type lowered struct {
	// content replaces the entry's, unless it is nil.
	content []byte
	// added are the generated classes, which go beside the entry.
	added  []file
	shared []unit.SharedUse
	// isFresh says that the class was changed, and does not use classes that an earlier run generated for it.
	isFresh bool
}

// A file is a new entry.
type file struct {
	path   string
	data   []byte
	packed archive.Packed
	// inOwnPackage marks a shared class that does not lie beside its users.
	inOwnPackage bool
	// isSupport marks a support class, or a class in the package of one.
	isSupport bool
}
