package classfile

import (
	"bytes"
	"errors"
	"hash/maphash"
	"math/bits"
	"slices"
)

var lookupSeed = maphash.MakeSeed()

// probe returns the cell of the lookup table that holds an equal constant, or the free one for it.
func (p *Pool) probe(encoded []byte) *Index {
	mask := uint64(len(p.lookup) - 1)
	for h := maphash.Bytes(lookupSeed, encoded); ; h++ {
		cell := &p.lookup[h&mask]
		if *cell == 0 || p.tags[*cell] == Tag(encoded[0]) && bytes.Equal(p.encoded(*cell), encoded) {
			return cell
		}
	}
}

func (p *Pool) buildLookup() {
	p.lookup = p.memory.indexes.Take(max(128, 4<<bits.Len(uint(len(p.tags)))))
	for i, tag := range p.tags {
		if tag == TagNone {
			continue
		}
		if cell := p.probe(p.encoded(Index(i))); *cell == 0 {
			*cell = Index(i)
		}
	}
}

// reserve makes room for a constant at the end of data, and returns where it will start.
func (p *Pool) reserve(size int) int {
	const spareBytes = 1024
	if cap(p.data)-len(p.data) < size {
		p.data = append(p.memory.bytes(len(p.data) + len(p.data)/4 + size + spareBytes)[:0], p.data...)
	}
	return len(p.data)
}

// intern makes a constant of the bytes that the caller has appended to data from start on.
func (p *Pool) intern(start int) Index {
	if 2*len(p.tags) > len(p.lookup) {
		p.buildLookup()
	}
	tag, cell := Tag(p.data[start]), p.probe(p.data[start:])
	slots := 1
	if isWide.has(tag) {
		slots = 2
	}
	if *cell == 0 && len(p.tags)+slots > maxU2 {
		p.overflow("the number of constants")
	}
	if *cell != 0 || p.err != nil {
		p.data = p.data[:start]
		return *cell
	}
	*cell = Index(len(p.tags))
	p.present |= 1 << tag
	p.starts, p.tags = append(p.starts, uint32(start)), append(p.tags, tag)
	if slots == 2 {
		p.starts, p.tags = append(p.starts, 0), append(p.tags, TagNone)
	}
	if tag >= TagClass && !p.wellFormed(*cell) { // What was malformed in an attribute must not spread to the pool.
		p.err = errors.New("a bad name or descriptor is used in new code")
	}
	return *cell
}

func (p *Pool) overflow(what string) {
	if p.err == nil {
		p.err = &LimitError{What: what, Limit: maxU2}
	}
}

func (p *Pool) add(tag Tag, operands ...Index) Index {
	start := p.reserve(1 + 2*len(operands))
	p.data = appendU2(append(p.data, byte(tag)), operands...)
	return p.intern(start)
}

// AddUtf8 returns a Utf8 constant.
func (p *Pool) AddUtf8(text string) Index {
	if len(text) > maxU2 {
		p.overflow("the length of a name or string")
		return 0
	}
	start := p.reserve(3 + len(text))
	p.data = append(appendU2(append(p.data, byte(TagUtf8)), len(text)), text...)
	return p.intern(start)
}

// AddClass returns a Class constant, or 0 for an empty name.
func (p *Pool) AddClass(name string) Index {
	if name == "" {
		return 0
	}
	return p.add(TagClass, p.AddUtf8(name))
}

// AddString returns a String constant.
func (p *Pool) AddString(text string) Index { return p.add(TagString, p.AddUtf8(text)) }

// AddMethodType returns a MethodType constant.
func (p *Pool) AddMethodType(descriptor string) Index {
	return p.add(TagMethodType, p.AddUtf8(descriptor))
}

// AddInteger returns an Integer constant.
func (p *Pool) AddInteger(v int32) Index { return p.add(TagInteger, Index(v>>16), Index(v)) }

// AddLong returns a Long constant.
func (p *Pool) AddLong(v int64) Index {
	return p.add(TagLong, Index(v>>48), Index(v>>32), Index(v>>16), Index(v))
}

// AddNameAndType returns a NameAndType constant.
func (p *Pool) AddNameAndType(name, descriptor string) Index {
	return p.add(TagNameAndType, p.AddUtf8(name), p.AddUtf8(descriptor))
}

// AddRef returns a Fieldref, Methodref or InterfaceMethodref constant.
func (p *Pool) AddRef(r Ref) Index {
	tag := TagMethodref
	if !r.IsMethod() {
		tag = TagFieldref
	} else if r.Interface {
		tag = TagInterfaceMethodref
	}
	return p.add(tag, p.AddClass(r.Owner), p.AddNameAndType(r.Name, r.Descriptor))
}

// AddHandle returns a MethodHandle constant.
func (p *Pool) AddHandle(h Handle) Index {
	ref := p.AddRef(h.Ref)
	start := len(p.data)
	p.data = appendU2(append(p.data, byte(TagMethodHandle), byte(h.Kind)), ref)
	return p.intern(start)
}

// AddDynamic returns an InvokeDynamic or Dynamic constant; the descriptor tells which.
func (p *Pool) AddDynamic(d Dynamic) Index {
	tag := TagDynamic
	if isMethodDescriptor(d.Descriptor) {
		tag = TagInvokeDynamic
	}
	if len(p.bootstraps) == maxU2 {
		p.overflow("the number of bootstrap methods")
		return 0
	}
	p.bootstraps = append(p.bootstraps, bootstrapMethod{method: p.AddHandle(d.Bootstrap), args: d.Args})
	return p.add(tag, Index(len(p.bootstraps)-1), p.AddNameAndType(d.Name, d.Descriptor))
}

// ReplaceHandles passes each MethodHandle constant through replace. The
// constants keep their indexes, so all their users see the change.
func (p *Pool) ReplaceHandles(replace func(Handle) Handle) {
	var edits []constantEdit
	for i := range p.All(TagMethodHandle) {
		if h := replace(p.Handle(i)); h != p.Handle(i) {
			edits = append(edits, constantEdit{i, appendU2([]byte{byte(h.Kind)}, p.AddRef(h.Ref))})
		}
	}
	p.overwrite(edits)
}

// ReplaceRefs passes each field and method reference through replace, as
// ReplaceHandles does. A reference cannot change its tag.
func (p *Pool) ReplaceRefs(replace func(Ref) Ref) {
	var edits []constantEdit
	for i, old := range p.Refs() {
		if r := replace(old); r != old {
			edits = append(edits, constantEdit{i, appendU2(nil, p.AddClass(r.Owner), p.AddNameAndType(r.Name, r.Descriptor))})
		}
	}
	p.overwrite(edits)
}

// A constantEdit gives new last bytes to a constant that is not a Utf8.
type constantEdit struct {
	index Index
	tail  []byte
}

func (p *Pool) overwrite(edits []constantEdit) {
	if len(edits) == 0 || p.err != nil {
		return
	}
	p.data, p.lookup = slices.Clone(p.data), nil // Copy first, since the parsed file and clones of the pool share data.
	for _, e := range edits {
		encoded := p.encoded(e.index)
		copy(encoded[len(encoded)-len(e.tail):], e.tail)
	}
}

// Import returns a constant equal to one of another pool.
func (p *Pool) Import(from *Pool, i Index) Index {
	tag := from.Tag(i)
	switch layout := constantLayouts[tag]; {
	case tag == TagNone:
		return 0
	case tag == TagMethodHandle:
		return p.AddHandle(from.Handle(i))
	case isDynamic.has(tag):
		d := from.Dynamic(i)
		d.Args = slices.Clone(d.Args)
		for n, arg := range d.Args {
			d.Args[n] = p.Import(from, arg)
		}
		return p.AddDynamic(d)
	case layout.first != 0:
		return p.add(tag, p.Import(from, from.first(i)), p.Import(from, from.last(i)))
	case layout.last != 0:
		return p.add(tag, p.Import(from, from.last(i)))
	}
	start := len(p.data)
	p.data = append(p.data, from.encoded(i)...)
	return p.intern(start)
}
