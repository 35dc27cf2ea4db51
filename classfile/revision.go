package classfile

import "unsafe"

// A Revision stands for the state of a class at one moment. Compare two to learn whether the class was edited in between.
type Revision struct{ hash uint64 }

// Revision returns a value that changes with every edit of the class, whether by a method or by assigning to a
// field. Only a change of the class file version is ignored. It reads no code, and so takes little time.
func (c *Class) Revision() Revision {
	hash := mix(mix(uint64(c.Flags)*spread, placeOfBytes(c.Pool.data)), placeOf(c.Name)*spread+placeOf(c.Super))
	for _, name := range c.Interfaces {
		hash = mix(hash, placeOf(name))
	}
	for _, members := range c.memberTables() {
		hash = mix(hash, uint64(len(members)))
		for _, m := range members {
			hash = mixAttributes(mix(hash, (placeOf(m.Name)*spread+placeOf(m.Descriptor))*spread+uint64(m.Flags)), m.Attributes)
		}
	}
	return Revision{mixAttributes(hash, c.Attributes)}
}

func mixAttributes(hash uint64, as Attributes) uint64 {
	for i := range as {
		hash = mix(hash, placeOf(as[i].Name)*spread+placeOfBytes(as[i].Data))
	}
	return hash
}

// spread is an odd number with well-mixed bits, so a product with it loses nothing of the other factor.
const spread = 0x9E3779B97F4A7C15

func mix(hash, n uint64) uint64 { return (hash>>32 ^ hash ^ n) * spread }

// Text and data are replaced and never written to, so their place in memory can stand for their content.
func placeOf(s string) uint64 {
	return uint64(uintptr(unsafe.Pointer(unsafe.StringData(s)))) ^ uint64(len(s))<<40
}

func placeOfBytes(b []byte) uint64 { return placeOf(unsafe.String(unsafe.SliceData(b), len(b))) }
