package main

import (
	"errors"
	"fmt"
	"io"
)

// The part of Java's serialization protocol that a signature file uses.
const (
	streamHeader = "\xac\xed\x00\x05"

	tcNull         = 0x70
	tcReference    = 0x71
	tcClassDesc    = 0x72
	tcObject       = 0x73
	tcString       = 0x74
	tcArray        = 0x75
	tcBlockData    = 0x77
	tcEndBlockData = 0x78

	scWriteMethod  = 0x01
	baseWireHandle = 0x7e0000
)

// A javaValue is a string, class description, object or array. Null is the zero value.
type javaValue struct {
	text        string
	fieldNames  []string // of a class description
	writeMethod bool     // of a class description
	fields      map[string]javaValue
	elements    []javaValue // of an array, or the objects that writeObject added
}

// A serialReader reads streams without cycles, primitive fields or serializable superclasses.
// It keeps its first error.
type serialReader struct {
	data    []byte
	handles []javaValue
	err     error
}

// readSerialized returns the stream's top-level values.
func readSerialized(data []byte) ([]javaValue, error) {
	r := serialReader{data: data}
	if r.take(len(streamHeader)) != streamHeader {
		return nil, errors.New("not a Java serialization stream")
	}
	var values []javaValue
	for len(r.data) > 0 && r.err == nil {
		values = append(values, r.value(r.number(1)))
	}
	return values, r.err
}

func (r *serialReader) value(tag int) javaValue {
	switch tag {
	case tcNull:
		return javaValue{}
	case tcReference:
		handle := r.number(4) - baseWireHandle
		if handle >= 0 && handle < len(r.handles) {
			return r.handles[handle]
		}
		r.fail(fmt.Errorf("reference to unknown object %d", handle))
	case tcString:
		return r.withHandle(func() javaValue { return javaValue{text: r.utf()} })
	case tcClassDesc:
		return r.withHandle(r.classDesc)
	case tcObject:
		class := r.value(r.number(1))
		return r.withHandle(func() javaValue { return r.object(class) })
	case tcArray:
		r.value(r.number(1)) // the array's class
		return r.withHandle(r.array)
	default:
		r.fail(fmt.Errorf("unsupported type code %#x", tag))
	}
	return javaValue{}
}

// withHandle numbers a value before the values inside it, as the writer did.
func (r *serialReader) withHandle(read func() javaValue) javaValue {
	handle := len(r.handles)
	r.handles = append(r.handles, javaValue{})
	v := read()
	r.handles[handle] = v
	return v
}

func (r *serialReader) classDesc() javaValue {
	class := javaValue{text: r.utf()}
	r.take(8) // serialVersionUID
	class.writeMethod = r.number(1)&scWriteMethod != 0
	for range r.number(2) {
		if kind := r.take(1); kind != "L" && kind != "[" {
			r.fail(fmt.Errorf("%s has a primitive field", class.text))
		}
		class.fieldNames = append(class.fieldNames, r.utf())
		r.value(r.number(1)) // the field's type
	}
	r.annotation()
	if r.number(1) != tcNull {
		r.fail(fmt.Errorf("%s has a serializable superclass", class.text))
	}
	return class
}

func (r *serialReader) object(class javaValue) javaValue {
	object := javaValue{fields: map[string]javaValue{}}
	for _, name := range class.fieldNames {
		object.fields[name] = r.value(r.number(1))
	}
	if class.writeMethod {
		object.elements = r.annotation()
	}
	return object
}

func (r *serialReader) array() javaValue {
	var array javaValue
	for n := r.number(4); n > 0 && r.err == nil; n-- {
		array.elements = append(array.elements, r.value(r.number(1)))
	}
	return array
}

// annotation returns the objects up to the end marker and skips the primitive data among them.
func (r *serialReader) annotation() []javaValue {
	var values []javaValue
	for tag := r.number(1); tag != tcEndBlockData && r.err == nil; tag = r.number(1) {
		if tag == tcBlockData {
			r.take(r.number(1))
		} else {
			values = append(values, r.value(tag))
		}
	}
	return values
}

func (r *serialReader) utf() string { return r.take(r.number(2)) }

func (r *serialReader) number(size int) int {
	n := 0
	for _, b := range []byte(r.take(size)) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *serialReader) take(size int) string {
	if size > len(r.data) {
		r.fail(io.ErrUnexpectedEOF)
		return ""
	}
	taken := string(r.data[:size])
	r.data = r.data[size:]
	return taken
}

func (r *serialReader) fail(err error) {
	if r.err == nil {
		r.err, r.data = err, nil
	}
}
