package dex

import (
	"bytes"
	"cmp"
	"slices"
)

// sortPools sorts a file's strings, types, protos, fields and methods as the format demands. It then gives them
// their indexes, and the method handles too. Call sites get theirs later, in [File.Bytes].
func (w *writer) sortPools() {
	w.sortStrings()
	w.sortBy(typeItem, func(parts []item) uint64 { return uint64(w.index(parts[0])) })

	slices.SortFunc(w.file.items[protoItem], func(a, b item) int {
		x, y := w.items.parts(a), w.items.parts(b)
		byIndex := func(a, b item) int { return cmp.Compare(w.index(a), w.index(b)) }
		if x[1] != y[1] {
			return byIndex(x[1], y[1])
		}
		return slices.CompareFunc(w.partsOrNone(x[2]), w.partsOrNone(y[2]), byIndex)
	})
	w.number(protoItem)

	byClassNameAndType := func(parts []item) uint64 {
		return uint64(w.index(parts[0]))<<48 | uint64(w.index(parts[1]))<<16 | uint64(w.index(parts[2]))
	}
	w.sortBy(fieldItem, byClassNameAndType)
	w.sortBy(methodItem, byClassNameAndType)
	w.number(handleItem)
}

func (w *writer) partsOrNone(list item) []item {
	if list == 0 {
		return nil
	}
	return w.items.parts(list)
}

func (w *writer) number(kind itemKind) {
	for n, i := range w.file.items[kind] {
		w.indexes[i.number()] = uint32(n)
	}
}

func (w *writer) sortBy(kind itemKind, keyOf func(parts []item) uint64) {
	type keyed struct {
		key  uint64
		item item
	}
	list := make([]keyed, len(w.file.items[kind]))
	for n, i := range w.file.items[kind] {
		list[n] = keyed{keyOf(w.items.parts(i)), i}
	}
	slices.SortFunc(list, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
	for n, k := range list {
		w.file.items[kind][n] = k.item
	}
	w.number(kind)
}

func (w *writer) sortStrings() {
	type keyed struct {
		text []byte
		item item
	}
	strings := w.file.items[stringItem]
	list := make([]keyed, len(strings))
	for n, i := range strings {
		text := w.items.key(i)
		if bytes.IndexByte(text, 0xC0) >= 0 { // NUL must sort first. See compareText.
			text = bytes.ReplaceAll(text, []byte("\xC0\x80"), []byte{0})
		}
		list[n] = keyed{text, i}
	}
	slices.SortFunc(list, func(a, b keyed) int { return bytes.Compare(a.text, b.text) })
	for n, k := range list {
		strings[n] = k.item
	}
	w.number(stringItem)
	w.hasJumboStrings = len(strings) > mostIndexes
}

// supertypesFirst returns the file's classes, each after those of its supertypes that the file has.
func (w *writer) supertypesFirst() []*Class {
	waiting := make(map[item]*Class, len(w.file.classes))
	for _, c := range w.file.classes {
		waiting[c.self] = c
	}
	ordered := make([]*Class, 0, len(waiting))
	var add func(self item)
	add = func(self item) {
		c := waiting[self]
		if c == nil {
			return
		}
		delete(waiting, self)
		add(c.super)
		for _, super := range w.partsOrNone(c.interfaces) {
			add(super)
		}
		ordered = append(ordered, c)
	}
	for _, c := range w.file.classes {
		add(c.self)
	}
	return ordered
}
