package passes

import (
	"encoding/binary"
	"slices"

	"example.com/desugar/classfile"
)

// An annotationWalk goes through the bytes of an attribute (JVMS 4.7.16 to 4.7.22), and copies them at its first edit.
type annotationWalk struct {
	filter            *annotationFilter
	data              []byte
	at                int
	isCopy, malformed bool
}

// filterAnnotations returns an attribute's data without what the filter rejects. The JVM tolerates a malformed one, so that stays.
func filterAnnotations(f *annotationFilter, a *classfile.Attribute) (data []byte, changed bool) {
	w := annotationWalk{filter: f, data: a.Data}
	switch a.Name {
	case classfile.AttrAnnotationDefault:
		if !w.value(0, false) { // A default that cannot be read breaks every use of the annotation.
			w.cut(0)
		}
	case classfile.AttrVisibleAnnotations, classfile.AttrInvisibleAnnotations:
		w.table(false)
	case classfile.AttrVisibleTypeAnnotations, classfile.AttrInvisibleTypeAnnotations:
		w.table(true)
	case classfile.AttrVisibleParameterAnnotations, classfile.AttrInvisibleParameterAnnotations:
		for range w.read(1) {
			w.table(false)
		}
	}
	return w.data, w.isCopy && !w.malformed
}

// read skips some bytes, and returns the last two as a number.
func (w *annotationWalk) read(size int) (number classfile.Index) {
	if w.malformed = w.malformed || w.at+size > len(w.data); w.malformed {
		return 0
	}
	for _, b := range w.data[w.at : w.at+size] {
		number = number<<8 | classfile.Index(b)
	}
	w.at += size
	return number
}

func (w *annotationWalk) edit() {
	if !w.isCopy {
		w.data, w.isCopy = slices.Clone(w.data), true
	}
}

func (w *annotationWalk) put(at int, number classfile.Index) {
	if !w.malformed {
		w.edit()
		binary.BigEndian.PutUint16(w.data[at:], uint16(number))
	}
}

// cut removes what has been read since an offset.
func (w *annotationWalk) cut(from int) {
	w.edit()
	w.data, w.at = slices.Delete(w.data, from, w.at), from
}

// list reads a count and that many items, and removes those for which item returns false.
func (w *annotationWalk) list(item func() bool) {
	countAt := w.at
	count := w.read(2)
	for range count {
		if start := w.at; !w.malformed && !item() {
			count--
			w.cut(start)
			w.put(countAt, count)
		}
	}
}

func (w *annotationWalk) table(ofTypes bool) {
	w.list(func() bool {
		if ofTypes {
			w.skipTarget()
		}
		w.annotation(0)
		return true
	})
}

// skipTarget knows the targets that occur outside code.
func (w *annotationWalk) skipTarget() {
	switch w.read(1) {
	case 0x00, 0x01, 0x16:
		w.read(1)
	case 0x10, 0x11, 0x12, 0x17:
		w.read(2)
	case 0x13, 0x14, 0x15:
	default:
		w.malformed = true
	}
	w.read(2 * int(w.read(1)))
}

func (w *annotationWalk) annotation(depth int) {
	annotation := w.read(2)
	w.list(func() bool {
		name := w.read(2)
		// A lone value that is missing stays, so that reading it throws, and does not give the default.
		w.value(depth, false)
		return w.filter.keepsElement(annotation, name)
	})
}

// value returns false for a value that the target lacks.
func (w *annotationWalk) value(depth int, isInArray bool) bool {
	const deepest = 256
	w.malformed = w.malformed || depth > deepest
	switch w.read(1) {
	case 'e':
		enum, name := w.read(2), w.read(2)
		other := w.filter.constant(enum, name, isInArray)
		if other != name && other != 0 {
			w.put(w.at-2, other)
		}
		return other != 0
	case 'c':
		return w.filter.keepsClass(w.read(2))
	case '@':
		w.annotation(depth + 1)
	case '[':
		w.list(func() bool { return w.value(depth+1, true) })
	default:
		w.read(2)
	}
	return true
}
