package lambdaclass

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"math"
	"strings"

	"example.com/desugar/classfile"
)

// Fingerprint identifies what a site's lambda does: its types, and the code of
// its body and of the other methods and classes with numbered names that this uses.
//
// Names alone would not do, since compilers number lambda bodies and an edit
// hands a number to another one. Those names, constant pool indexes and line
// numbers are left out, so that an edit elsewhere leaves the value alone.
//
// Stored objects depend on the value, so it must never change for a given class file. The capturing class must be
// as the compiler wrote it, and so must the classes that find returns. find is asked only for classes within the
// same top-level class, and may return nil.
func Fingerprint(capturing *classfile.Class, s Site, find func(name string) *classfile.Class) int64 {
	f := fingerprint{Hash64: fnv.New64a(), capturing: capturing, find: find, seen: map[any]int{}}
	f.add(s.Interface, s.Method, s.Descriptor, s.Instantiated, classfile.MethodDescriptor(classfile.Void, s.Captures...))
	f.ref(s.Impl.Ref)
	return int64(f.Sum64())
}

type fingerprint struct {
	hash.Hash64
	capturing *classfile.Class
	find      func(string) *classfile.Class
	seen      map[any]int // bodies and dynamic constants, by order of first use
}

func (f *fingerprint) add(values ...any) {
	for _, v := range values {
		_, _ = f.Write(fmt.Append(nil, v, "\x00"))
	}
}

// firstUse reports whether key is new. For a repeated key, it hashes the order in which the key was first seen.
func (f *fingerprint) firstUse(key any) bool {
	if n, repeated := f.seen[key]; repeated {
		f.add("again", n)
		return false
	}
	f.seen[key] = len(f.seen)
	return true
}

func (f *fingerprint) ref(r classfile.Ref) {
	f.add(r.Owner, r.Descriptor)
	in, makesNumbered := *f, r.Name == classfile.InitName && isNumbered(r.Owner)
	if r.Owner != f.capturing.Name {
		in.capturing = nil
		if (makesNumbered || strings.HasPrefix(r.Name, "access$")) && topLevel(r.Owner) == topLevel(f.capturing.Name) {
			in.capturing = f.find(r.Owner)
		}
	}
	if in.capturing == nil {
		f.add(r.Name)
		return
	}
	switch m := in.capturing.Method(r.Name, r.Descriptor); {
	case makesNumbered:
		if f.firstUse(r.Owner) {
			for _, m := range in.capturing.Methods {
				f.add(m.Name, m.Descriptor)
				in.body(m)
			}
		}
	// kotlinc does not mark its bodies as synthetic.
	case m == nil || !m.Flags.Has(classfile.AccSynthetic) && !strings.Contains(m.Name, "$lambda"):
		f.add(r.Name)
	case f.firstUse(r):
		in.body(m)
	}
}

// isNumbered reports whether a name is that of an anonymous or local class.
func isNumbered(className string) bool {
	last := className[strings.LastIndexByte(className, '$')+1:]
	return last != className && last != "" && '0' <= last[0] && last[0] <= '9'
}

func topLevel(className string) string {
	name, _, _ := strings.Cut(className, "$")
	return name
}

func (f *fingerprint) body(m *classfile.Member) {
	code, _ := f.capturing.Code(m) // code that cannot be decoded cannot run either
	if code == nil {
		return
	}
	// A branch's target is hashed as the number of an instruction, since pcs move when an ldc becomes an ldc_w.
	ordinals := map[int]int{}
	for in := range code.Instructions() {
		ordinals[in.PC] = len(ordinals)
	}
	ordinals[len(code.Bytecode)] = len(ordinals)
	for in := range code.Instructions() {
		switch targets := in.Targets(); {
		case in.Op == classfile.Ldc || in.Op == classfile.LdcW:
			f.constant(in.Index())
		case in.Index() != 0:
			f.add(int(in.Op), in.Bytes[3:])
			f.constant(in.Index())
		case targets != nil:
			f.add(int(in.Op), ordinals[targets[0]])
			for n, target := range targets[1:] {
				f.add(in.SwitchKey(n), ordinals[target])
			}
		default:
			f.add(in.Bytes)
		}
	}
	for _, h := range code.Handlers {
		f.add(ordinals[h.Start], ordinals[h.End], ordinals[h.Target], f.capturing.Pool.ClassName(h.CatchType))
	}
	f.add("end")
}

func (f *fingerprint) constant(i classfile.Index) {
	p := f.capturing.Pool
	switch tag := p.Tag(i); {
	case tag.IsRef():
		f.ref(p.Ref(i))
	case tag == classfile.TagMethodHandle:
		f.ref(p.Handle(i).Ref)
	case tag == classfile.TagDynamic || tag == classfile.TagInvokeDynamic:
		if d := p.Dynamic(i); f.firstUse([2]any{f.capturing.Name, i}) {
			f.add(d.Name, d.Descriptor, d.Bootstrap.Owner, d.Bootstrap.Name)
			for _, arg := range d.Args {
				f.constant(arg)
			}
		}
	default: // Only the accessor for the constant's own kind gives a value that is not zero.
		bits := uint64(p.Integer(i)) | uint64(p.Long(i)) | uint64(math.Float32bits(p.Float(i))) | math.Float64bits(p.Double(i))
		f.add(int(tag), p.ClassName(i)+p.StringValue(i)+p.MethodType(i), binary.BigEndian.AppendUint64(nil, bits))
	}
}
