package dex

import (
	"crypto/sha1"
	"hash/adler32"
	"slices"
)

// A writer writes one dex file. The tables of indexes come first in the file, but they hold offsets of the data.
// So the writer leaves room for them, writes the data, and then fills them in.
type writer struct {
	file  *File
	items *itemTable
	// indexes maps an item's number to its index, or to its offset if the item lies in the data section.
	indexes         []uint32
	hasJumboStrings bool
	out             []byte
	sections        []section
	err             error
}

// A section is an entry of the map list.
type section struct{ sectionType, count, offset uint32 }

// The types of section.
const (
	headerSection         = 0x0000
	stringIDSection       = 0x0001 // Types, protos, fields and methods follow, numbered as in itemKind.
	classDefSection       = 0x0006
	callSiteIDSection     = 0x0007
	methodHandleSection   = 0x0008
	mapListSection        = 0x1000
	typeListSection       = 0x1001
	setListSection        = 0x1002
	annotationSetSection  = 0x1003
	classDataSection      = 0x2000
	codeSection           = 0x2001
	stringDataSection     = 0x2002
	debugInfoSection      = 0x2003
	annotationSection     = 0x2004
	encodedArraySection   = 0x2005
	annotationsDirSection = 0x2006
)

const (
	headerSize   = 0x70
	classDefSize = 32
	noIndex      = 0xFFFFFFFF
)

var idSizes = [storedKinds]int{stringItem: 4, typeItem: 4, protoItem: 12, fieldItem: 8, methodItem: 8, handleItem: 8, callSiteItem: 4}

func (w *writer) index(i item) uint32 { return w.indexes[i.number()] }

func (w *writer) indexOrNone(i item) uint32 {
	if i == 0 {
		return noIndex
	}
	return w.index(i)
}

func (w *writer) offsetOrNone(i item) uint32 {
	if i == 0 {
		return 0
	}
	return w.index(i)
}

func (w *writer) offset() uint32 { return uint32(len(w.out)) }

// Bytes returns the dex file. It may be called only once for each file, but for several files concurrently.
func (f *File) Bytes() ([]byte, error) {
	const usualBytesPerMethod = 256
	w := &writer{file: f, items: &f.program.items, indexes: make([]uint32, f.program.items.limit())}
	if !slices.Contains(f.items[stringItem], f.program.marker) {
		f.items[stringItem] = append(f.items[stringItem], f.program.marker)
	}
	w.sortPools()
	classes := w.supertypesFirst()
	dataStart := headerSize + classDefSize*len(classes)
	for kind, size := range idSizes {
		dataStart += size * len(f.items[kind])
	}
	w.out = make([]byte, dataStart, dataStart+usualBytesPerMethod*len(f.items[methodItem]))

	stringOffsets := w.writeStrings()
	w.writeItems(typeListSection, typeListItem, true, func(types []item) {
		w.out = append32(w.out, uint32(len(types)))
		for _, t := range types {
			w.out = append16(w.out, uint16(w.index(t)))
		}
	})
	w.writeItems(annotationSection, annotationItem, false, w.writeValues)
	w.writeItems(encodedArraySection, arrayItem, false, w.writeValues)
	w.writeItems(annotationSetSection, setItem, true, w.writeOffsets)
	w.writeItems(setListSection, setListItem, true, w.writeOffsets)
	slices.SortStableFunc(f.items[callSiteItem], func(a, b item) int { return int(w.index(w.items.parts(a)[0])) - int(w.index(w.items.parts(b)[0])) })
	w.number(callSiteItem)
	directories := w.writeDirectories(classes)
	classData := w.writeClassData(classes, w.writeCode(classes))

	data, dataSections := w.out, w.sections
	w.out, w.sections = data[:headerSize], []section{{headerSection, 1, 0}}
	tables := w.writeTables(stringOffsets, classes, directories, classData)
	w.out, w.sections = aligned(data), append(w.sections, dataSections...)
	mapOffset := w.writeMap()

	header := append32(data[:0:0], w.offset(), headerSize, 0x12345678, 0, 0, mapOffset)
	header = append32(append32(header, tables...), w.offset()-uint32(dataStart), uint32(dataStart))
	copy(w.out, "dex\n"+f.program.version()+"\x00")
	copy(w.out[32:], header)
	signature := sha1.Sum(w.out[32:])
	copy(w.out[12:], signature[:])
	le.PutUint32(w.out[8:], adler32.Checksum(w.out[12:]))
	return w.out, w.err
}

// section calls write, which returns how many items it wrote, and adds them to the map list as one section.
func (w *writer) section(sectionType uint32, isAligned bool, write func() int) {
	before := w.out
	if isAligned {
		w.out = aligned(w.out)
	}
	start := w.offset()
	if count := write(); count > 0 {
		w.sections = append(w.sections, section{sectionType, uint32(count), start})
	} else {
		w.out = before
	}
}

func (w *writer) writeItems(sectionType uint32, kind itemKind, isAligned bool, write func(parts []item)) {
	w.section(sectionType, isAligned, func() int {
		for _, i := range w.file.items[kind] {
			if isAligned {
				w.out = aligned(w.out)
			}
			w.indexes[i.number()] = w.offset()
			write(w.items.parts(i))
		}
		return len(w.file.items[kind])
	})
}

func (w *writer) writeStrings() (offsets []uint32) {
	w.section(stringDataSection, false, func() int {
		offsets = make([]uint32, len(w.file.items[stringItem]))
		for n, i := range w.file.items[stringItem] {
			text, units := w.items.key(i), uint32(0)
			for _, b := range text {
				if b&0xC0 != 0x80 {
					units++
				}
			}
			offsets[n] = w.offset()
			w.out = append(append(appendULEB(w.out, units), text...), 0)
		}
		return len(offsets)
	})
	return offsets
}

func (w *writer) writeOffsets(parts []item) {
	w.out = append32(w.out, uint32(len(parts)))
	for _, part := range parts {
		w.out = append32(w.out, w.index(part))
	}
}

func (w *writer) writeValues(parts []item) {
	for n := 0; n < len(parts); n++ {
		switch part := parts[n]; {
		case part.kind() == literalPart:
			w.out = append(w.out, byte(part))
		case part.kind() != formPart:
			w.out = appendUnsigned(w.out, valueTypes[part.kind()], uint64(w.index(part)))
		case byte(part) == asULEB:
			n++
			w.out = appendULEB(w.out, w.index(parts[n]))
		default:
			n++
			w.out = appendUnsigned(w.out, byte(part), uint64(w.index(parts[n])))
		}
	}
}

// writeDirectories writes each class's directory of annotations. It returns their offsets, with 0 for a class that has none.
func (w *writer) writeDirectories(classes []*Class) []uint32 {
	offsets := make([]uint32, len(classes))
	w.section(annotationsDirSection, true, func() (count int) {
		// The tables are for fields, methods and parameters. An entry packs a member's index with the offset of its annotations.
		var tables [3][]uint64
		for n, c := range classes {
			tables = [...][]uint64{tables[0][:0], tables[1][:0], tables[2][:0]}
			for list, members := range c.members {
				for _, m := range members {
					if m.annotations != 0 {
						tables[list/2] = append(tables[list/2], uint64(w.index(m.id))<<32|uint64(w.index(m.annotations)))
					}
					if m.parameterAnnotations != 0 {
						tables[2] = append(tables[2], uint64(w.index(m.id))<<32|uint64(w.index(m.parameterAnnotations)))
					}
				}
			}
			if c.annotations == 0 && len(tables[0])+len(tables[1])+len(tables[2]) == 0 {
				continue
			}
			offsets[n], count = w.offset(), count+1
			w.out = append32(w.out, w.offsetOrNone(c.annotations), uint32(len(tables[0])), uint32(len(tables[1])), uint32(len(tables[2])))
			for _, table := range tables {
				slices.Sort(table)
				for _, entry := range table {
					w.out = append32(w.out, uint32(entry>>32), uint32(entry))
				}
			}
		}
		return count
	})
	return offsets
}

// writeCode writes the code of all methods. It returns their offsets, in the order of the classes and their methods.
func (w *writer) writeCode(classes []*Class) (offsets []uint32) {
	const debugOffsetAt = 8 // This is where debug_info_off lies in a code_item.
	var debug []byte
	var withDebug []uint32
	w.section(codeSection, true, func() int {
		var l layout
		for _, c := range classes {
			for _, methods := range c.members[directMethods:] {
				for _, m := range methods {
					if !m.code.exists() {
						continue
					}
					code := m.code.unpack()
					w.plan(&code, &l)
					w.out = aligned(w.out)
					offsets = append(offsets, w.offset())
					debugOffset := uint32(0)
					if !code.debug.isEmpty() {
						withDebug, debugOffset = append(withDebug, w.offset()+debugOffsetAt), uint32(len(debug))
						debug = w.appendDebugInfo(debug, &code.debug, &l)
					}
					w.out = w.appendCode(w.out, &code, &l, debugOffset)
				}
			}
		}
		return len(offsets)
	})
	w.section(debugInfoSection, false, func() int {
		for _, at := range withDebug {
			le.PutUint32(w.out[at:], le.Uint32(w.out[at:])+w.offset())
		}
		w.out = append(w.out, debug...)
		return len(withDebug)
	})
	return offsets
}

func (w *writer) writeClassData(classes []*Class, codeOffsets []uint32) []uint32 {
	offsets := make([]uint32, len(classes))
	w.section(classDataSection, false, func() (count int) {
		for n, c := range classes {
			if !slices.ContainsFunc(c.members[:], func(list []member) bool { return len(list) > 0 }) {
				continue
			}
			offsets[n], count = w.offset(), count+1
			for _, members := range c.members {
				w.out = appendULEB(w.out, uint32(len(members)))
			}
			for list, members := range c.members {
				previous := uint32(0)
				for _, m := range members {
					w.out, previous = appendULEB(w.out, w.index(m.id)-previous, m.flags), w.index(m.id)
					if m.code.exists() {
						w.out, codeOffsets = appendULEB(w.out, codeOffsets[0]), codeOffsets[1:]
					} else if list >= directMethods {
						w.out = append(w.out, 0)
					}
				}
			}
		}
		return count
	})
	return offsets
}

// writeTables writes the tables of indexes, and returns the sizes and offsets that the header lists.
func (w *writer) writeTables(stringOffsets []uint32, classes []*Class, directories, classData []uint32) (listed []uint32) {
	table := func(sectionType uint32, count int, write func(n int)) {
		if sectionType <= classDefSection {
			listed = append(listed, uint32(count), w.offset()*uint32(min(count, 1)))
		}
		w.section(sectionType, false, func() int {
			for n := range count {
				write(n)
			}
			return count
		})
	}
	ids := func(sectionType uint32, kind itemKind, write func(parts []item)) {
		table(sectionType, len(w.file.items[kind]), func(n int) { write(w.items.parts(w.file.items[kind][n])) })
	}
	memberID := func(parts []item) {
		w.out = append32(append16(w.out, uint16(w.index(parts[0])), uint16(w.index(parts[2]))), w.index(parts[1]))
	}
	table(stringIDSection, len(stringOffsets), func(n int) { w.out = append32(w.out, stringOffsets[n]) })
	ids(uint32(typeItem), typeItem, func(parts []item) { w.out = append32(w.out, w.index(parts[0])) })
	ids(uint32(protoItem), protoItem, func(parts []item) {
		w.out = append32(w.out, w.index(parts[0]), w.index(parts[1]), w.offsetOrNone(parts[2]))
	})
	ids(uint32(fieldItem), fieldItem, memberID)
	ids(uint32(methodItem), methodItem, memberID)
	table(classDefSection, len(classes), func(n int) {
		c := classes[n]
		w.out = append32(w.out, w.index(c.self), c.flags, w.indexOrNone(c.super), w.offsetOrNone(c.interfaces), w.indexOrNone(c.source),
			directories[n], classData[n], w.offsetOrNone(c.staticValues))
	})
	ids(callSiteIDSection, callSiteItem, func(parts []item) { w.out = append32(w.out, w.index(parts[0])) })
	ids(methodHandleSection, handleItem, func(parts []item) { w.out = append32(w.out, uint32(parts[0].number()), w.index(parts[1])) })
	return listed
}

func (w *writer) writeMap() uint32 {
	start := w.offset()
	w.sections = append(w.sections, section{mapListSection, 1, start})
	w.out = append32(w.out, uint32(len(w.sections)))
	for _, s := range w.sections {
		w.out = append32(w.out, s.sectionType, s.count, s.offset)
	}
	return start
}
