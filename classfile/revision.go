package classfile

import "unsafe"

// A Revision stands for the state of a class at one moment. Compare two to learn whether the class was edited in between.
type Revision struct{ hash uint64 }

// Revision returns a value that changes with every edit of the class, whether by a method or by assigning to a
// field. Only a change of the class file version is ignored. It reads no code, and so takes little time.
func (c *Class) Revision() Revision {
	var r Revision
	r.addNumber(uint64(c.Flags))
	r.addBytes(c.Pool.data)
	r.addText(c.Name)
	r.addText(c.Super)
	for _, name := range c.Interfaces {
		r.addText(name)
	}
	for _, members := range c.memberTables() {
		r.addNumber(uint64(len(members)))
		for _, m := range members {
			r.addNumber(uint64(m.Flags))
			r.addText(m.Name)
			r.addText(m.Descriptor)
			r.addAttributes(m.Attributes)
		}
	}
	r.addAttributes(c.Attributes)
	return r
}

func (r *Revision) addAttributes(as Attributes) {
	for i := range as {
		r.addText(as[i].Name)
		r.addBytes(as[i].Data)
	}
}

// Text and data are replaced and never written to, so their address identifies their content.
func (r *Revision) addText(s string)  { r.addPlace(unsafe.StringData(s), len(s)) }
func (r *Revision) addBytes(b []byte) { r.addPlace(unsafe.SliceData(b), len(b)) }

func (r *Revision) addPlace(start *byte, length int) {
	r.addNumber(uint64(uintptr(unsafe.Pointer(start))) ^ uint64(length)<<40)
}

func (r *Revision) addNumber(n uint64) {
	const oddMultiplier = 0x9E3779B97F4A7C15
	r.hash = (r.hash>>32 ^ r.hash ^ n) * oddMultiplier
}
