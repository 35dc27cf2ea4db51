package classfile

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"strings"
	"unsafe"
)

// A Pool is a constant pool, with the bootstrap methods that its constants name.
//
// An accessor given an index of another kind returns a zero value. The Add
// methods return an equal constant where there is one; an overflow or a bad
// name is reported by [Pool.Err] and when the class is written.
type Pool struct {
	data       []byte   // the constants as the file holds them; text in it never changes
	starts     []uint32 // of each constant in data
	tags       []Tag
	present    tagSet
	bootstraps []bootstrapMethod
	lookup     []Index // open-addressed hash table, built on the first Add
	base       int     // offset of data in the parsed file
	err        error
	memory     *memory // never nil
}

// spareConstants is room for what a small class, or an edit, usually adds.
const spareConstants = 48

func makePool(a *memory, count int) *Pool {
	p := a.pools.TakeOne()
	p.memory, p.starts, p.tags = a, a.starts.Take(count + spareConstants)[:count], a.tags.Take(count + spareConstants)[:count]
	return p
}

func readPool(r *reader, a *memory) *Pool {
	count := r.u2()
	if count == 0 || 3*(count-1) > len(r.data)-r.pos {
		r.failAt(r.pos-2, "unexpected end of data in a pool of %d constants", count)
		return nil
	}
	p := makePool(a, count)
	p.base = r.pos
	data, pos, starts, tags, present := r.data[r.pos:], 0, p.starts[:count], p.tags[:count], tagSet(0)
	for i := 1; i < count; i++ {
		if pos+3 > len(data) {
			r.failAt(len(r.data), "unexpected end of data in constant %d", i)
			return nil
		}
		tag := Tag(data[pos])
		if tag == TagUtf8 { // Most constants are text, which needs none of the checks below.
			starts[i], tags[i], present = uint32(pos), tag, present|1<<TagUtf8
			pos += 3 + int(data[pos+1])<<8 + int(data[pos+2])
			continue
		}
		if tag > TagPackage || constantLayouts[tag].size == 0 || isWide.has(tag) && i+1 == count {
			r.failAt(r.pos+pos, "constant %d cannot have tag %d", i, tag)
			return nil
		}
		starts[i], tags[i], present = uint32(pos), tag, present|1<<tag
		if isWide.has(tag) {
			i++
		}
		pos += constantLayouts[tag].size
	}
	if p.data, p.present = r.bytes(pos), present; r.err != nil {
		return nil
	}
	for i, tag := range p.tags {
		if tag >= TagClass && !p.wellFormed(Index(i)) {
			r.failAt(p.base+int(p.starts[i]), "constant %d refers to a constant of the wrong kind, or has a bad name or descriptor", i)
		}
	}
	return p
}

func (p *Pool) wellFormed(i Index) bool {
	tag := p.tags[i]
	layout := &constantLayouts[tag]
	if layout.first != 0 && !p.fits(p.first(i), layout.first) || !p.fits(p.last(i), layout.last) {
		return false
	}
	switch tag {
	case TagClass: // The name must be valid inside a descriptor.
		name := p.ClassName(i)
		if strings.HasPrefix(name, "[") {
			return ValidFieldDescriptor(name)
		}
		return name != "" && strings.IndexByte(name, ';') < 0
	case TagNameAndType:
		descriptor := p.Utf8(p.last(i))
		return ValidMethodDescriptor(descriptor) || ValidFieldDescriptor(descriptor)
	case TagMethodType:
		return ValidMethodDescriptor(p.Utf8(p.last(i)))
	case TagMethodHandle:
		h := p.Handle(i)
		return h.Kind >= RefGetField && h.Kind <= RefInvokeInterface && h.IsMethod() == (h.Kind >= RefInvokeVirtual)
	case TagFieldref, TagDynamic:
		return !isMethodDescriptor(p.Utf8(p.last(p.last(i))))
	case TagMethodref, TagInterfaceMethodref, TagInvokeDynamic:
		return isMethodDescriptor(p.Utf8(p.last(p.last(i))))
	}
	return true
}

// Clone returns a pool with the same constants at the same indexes, so that
// members can move to the class that has it without being rewritten.
func (p *Pool) Clone() *Pool {
	return &Pool{
		data: slices.Clip(p.data), starts: slices.Clone(p.starts), tags: slices.Clone(p.tags),
		present: p.present, bootstraps: slices.Clone(p.bootstraps), base: p.base, err: p.err, memory: p.memory,
	}
}

// Len returns constant_pool_count: one more than the highest index.
func (p *Pool) Len() int { return len(p.tags) }

// Err returns the error of the first constant that could not be added.
func (p *Pool) Err() error { return p.err }

// Has reports whether any constant has this tag.
func (p *Pool) Has(tag Tag) bool { return p.present.has(tag) }

// Tag returns the kind of a constant.
func (p *Pool) Tag(i Index) Tag {
	if int(i) >= len(p.tags) {
		return TagNone
	}
	return p.tags[i]
}

// All yields the index of each constant that has one of the tags.
func (p *Pool) All(tags ...Tag) iter.Seq[Index] {
	var want tagSet
	for _, tag := range tags {
		want |= 1 << tag
	}
	return func(yield func(Index) bool) {
		if p.present&want == 0 {
			return
		}
		for i, tag := range p.tags {
			if want.has(tag) && !yield(Index(i)) {
				return
			}
		}
	}
}

// Mentions reports whether text occurs anywhere in the pool. It is a quick way
// to rule a class out, and says nothing about how the text is used.
func (p *Pool) Mentions(text string) bool {
	// A search is fast if its first letter is rare. That of a package is common, so the simple name is tried first.
	_, simple := SplitName(text)
	return bytes.Contains(p.data, []byte(simple)) && (len(simple) == len(text) || bytes.Contains(p.data, []byte(text)))
}

// MentionsAfter is [Pool.Mentions] for any of many texts with one prefix. It calls
// matches with what follows each occurrence of the prefix, up to the end of the pool.
func (p *Pool) MentionsAfter(prefix string, matches func(rest []byte) bool) bool {
	for rest, found := p.data, false; ; {
		if _, rest, found = bytes.Cut(rest, []byte(prefix)); !found || matches(rest) {
			return found
		}
	}
}

// HasClass reports whether a Class constant has this name.
func (p *Pool) HasClass(name string) bool {
	for i := range p.All(TagClass) {
		if p.ClassName(i) == name {
			return true
		}
	}
	return false
}

func (p *Pool) fits(i Index, want tagSet) bool {
	tag := p.Tag(i)
	return want.has(tag) && (tag != TagNone || i == 0)
}

func (p *Pool) first(i Index) Index { return Index(be.Uint16(p.data[p.starts[i]+1:])) }

func (p *Pool) last(i Index) Index {
	return Index(be.Uint16(p.data[int(p.starts[i])+constantLayouts[p.tags[i]].size-2:]))
}

// encoded returns a constant as the file holds it.
func (p *Pool) encoded(i Index) []byte {
	size := constantLayouts[p.tags[i]].size
	if p.tags[i] == TagUtf8 {
		size += int(p.first(i))
	}
	return p.data[p.starts[i]:][:size]
}

// Utf8 returns the text of a Utf8 constant.
func (p *Pool) Utf8(i Index) string {
	if p.Tag(i) != TagUtf8 {
		return ""
	}
	entry := p.data[p.starts[i]:]
	text := entry[3 : 3+int(be.Uint16(entry[1:]))]
	return unsafe.String(unsafe.SliceData(text), len(text)) // This is safe because text in data never changes.
}

func (p *Pool) textOf(i Index, tag Tag) string {
	if p.Tag(i) != tag {
		return ""
	}
	return p.Utf8(p.first(i))
}

// ClassName returns the name in a Class constant.
func (p *Pool) ClassName(i Index) string { return p.textOf(i, TagClass) }

// StringValue returns the text of a String constant.
func (p *Pool) StringValue(i Index) string { return p.textOf(i, TagString) }

// MethodType returns the descriptor in a MethodType constant.
func (p *Pool) MethodType(i Index) string { return p.textOf(i, TagMethodType) }

func (p *Pool) bits(i Index, tag Tag) uint64 {
	switch {
	case p.Tag(i) != tag:
		return 0
	case isWide.has(tag):
		return be.Uint64(p.encoded(i)[1:])
	}
	return uint64(be.Uint32(p.encoded(i)[1:]))
}

// Integer returns the value of an Integer constant.
func (p *Pool) Integer(i Index) int32 { return int32(p.bits(i, TagInteger)) }

// Long returns the value of a Long constant.
func (p *Pool) Long(i Index) int64 { return int64(p.bits(i, TagLong)) }

// Float returns the value of a Float constant.
func (p *Pool) Float(i Index) float32 { return math.Float32frombits(uint32(p.bits(i, TagFloat))) }

// Double returns the value of a Double constant.
func (p *Pool) Double(i Index) float64 { return math.Float64frombits(p.bits(i, TagDouble)) }

// NameAndType returns the parts of a NameAndType constant.
func (p *Pool) NameAndType(i Index) (name, descriptor string) {
	if p.Tag(i) != TagNameAndType {
		return "", ""
	}
	return p.Utf8(p.first(i)), p.Utf8(p.last(i))
}

// RefClass returns the Class constant of a field or method reference.
func (p *Pool) RefClass(i Index) Index {
	if !p.Tag(i).IsRef() {
		return 0
	}
	return p.first(i)
}

// Ref returns a Fieldref, Methodref or InterfaceMethodref constant.
func (p *Pool) Ref(i Index) Ref {
	if !p.Tag(i).IsRef() {
		return Ref{}
	}
	name, descriptor := p.NameAndType(p.last(i))
	return Ref{Owner: p.ClassName(p.first(i)), Name: name, Descriptor: descriptor, Interface: p.tags[i] == TagInterfaceMethodref}
}

// Refs yields each field and method reference.
func (p *Pool) Refs() iter.Seq2[Index, Ref] {
	return func(yield func(Index, Ref) bool) {
		for i, tag := range p.tags {
			if tag.IsRef() && !yield(Index(i), p.Ref(Index(i))) {
				return
			}
		}
	}
}

// Handle returns a MethodHandle constant.
func (p *Pool) Handle(i Index) Handle {
	if p.Tag(i) != TagMethodHandle {
		return Handle{}
	}
	return Handle{Kind: ReferenceKind(p.encoded(i)[1]), Ref: p.Ref(p.last(i))}
}

// Dynamic returns an InvokeDynamic or Dynamic constant.
func (p *Pool) Dynamic(i Index) Dynamic {
	if !isDynamic.has(p.Tag(i)) {
		return Dynamic{}
	}
	name, descriptor := p.NameAndType(p.last(i))
	bootstrap := p.bootstraps[p.first(i)]
	return Dynamic{Name: name, Descriptor: descriptor, Bootstrap: p.Handle(bootstrap.method), Args: bootstrap.args}
}

// TypeOf returns the type of the value that loading a constant gives.
func (p *Pool) TypeOf(i Index) Type {
	switch p.Tag(i) {
	case TagInteger:
		return Int
	case TagFloat:
		return Float
	case TagLong:
		return Long
	case TagDouble:
		return Double
	case TagString:
		return String
	case TagClass:
		return "Ljava/lang/Class;"
	case TagMethodHandle:
		return "Ljava/lang/invoke/MethodHandle;"
	case TagMethodType:
		return "Ljava/lang/invoke/MethodType;"
	case TagDynamic:
		return Type(p.Dynamic(i).Descriptor)
	}
	return Void
}
