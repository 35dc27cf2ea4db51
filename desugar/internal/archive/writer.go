package archive

import (
	"bufio"
	"io"
	"io/fs"
	"math"
	"time"
)

// A Writer writes a zip file. It puts sizes and CRCs in the local headers and
// drops data descriptors, which streaming readers reject on stored entries.
type Writer struct {
	out       *bufio.Writer
	from      *Reader // the archive being edited, or nil
	offset    int64   // This counts from the same origin as the offsets in the file's records.
	directory []byte
	count     int
	scratch   []byte

	window      []byte // the part of from that was read last
	windowStart int64
}

const bufferSize = 128 << 10 // Any header fits in this.

// NewWriter begins a zip file. If from is not nil, the file gets its launch
// script, offset convention and comment, and can take its entries.
func NewWriter(out io.Writer, from *Reader) (*Writer, error) {
	if from == nil {
		return &Writer{out: bufio.NewWriterSize(out, bufferSize)}, nil
	}
	w := &Writer{out: bufio.NewWriterSize(out, int(min(bufferSize, 2*from.size))), from: from, offset: -from.origin}
	w.directory = make([]byte, 0, (from.size-from.dataEnd)*11/8)
	return w, w.copyRange(0, from.start)
}

// peek returns bytes of the archive being edited, valid until the next call.
func (w *Writer) peek(offset, length int64) ([]byte, error) {
	if offset < w.windowStart || offset+length > w.windowStart+int64(len(w.window)) {
		if w.window == nil {
			w.window = make([]byte, min(bufferSize, w.from.size))
		}
		w.window, w.windowStart = w.window[:min(int64(cap(w.window)), w.from.size-offset)], offset
		if length > int64(len(w.window)) {
			return nil, errTruncated
		}
		if err := w.from.readAt(w.window, offset); err != nil {
			return nil, err
		}
	}
	return w.window[offset-w.windowStart:][:length], nil
}

func (w *Writer) write(b []byte) error {
	w.offset += int64(len(b))
	_, err := w.out.Write(b)
	return err
}

func (w *Writer) copyRange(offset, length int64) error {
	for length > 0 {
		part, err := w.peek(offset, min(length, bufferSize))
		if err != nil {
			return err
		}
		if err := w.write(part); err != nil {
			return err
		}
		offset, length = offset+int64(len(part)), length-int64(len(part))
	}
	return nil
}

// A record holds everything that an entry's local and central headers say.
type record struct {
	central                  [centralSize]byte
	name                     string
	localExtra, centralExtra []byte
	comment                  []byte
	size, compressedSize     int64
}

func (r *record) shared() []byte { return r.central[sharedInCentral:][:sharedSize] }

func (r *record) hold(p Packed) {
	shared := r.shared()
	le.PutUint16(shared[atFlags:], le.Uint16(shared[atFlags:])&^flagEncrypted)
	le.PutUint16(shared[atMethod:], p.method)
	le.PutUint32(shared[atCRC:], p.crc)
	r.size, r.compressedSize = p.size, int64(len(p.data))
}

// recordOf returns the headers of an entry of the archive being edited, and where its data lies.
func (w *Writer) recordOf(e *Entry) (record, int64, error) {
	local, err := w.peek(e.offset, localSize)
	if err != nil {
		return record{}, 0, err
	}
	dataOffset, err := w.from.dataOffset(e, local)
	if err != nil {
		return record{}, 0, err
	}
	extraLength := int64(le.Uint16(local[sharedInLocal+atExtraLength:]))
	localExtra, err := w.peek(dataOffset-extraLength, extraLength)
	r := record{
		central: [centralSize]byte(e.header), name: e.Name, size: e.Size, compressedSize: e.CompressedSize,
		comment: e.header[centralSize+len(e.Name)+len(e.extra()):],
	}
	_, r.localExtra = splitExtra(localExtra, extraZip64)
	_, r.centralExtra = splitExtra(e.extra(), extraZip64)
	return r, dataOffset, err
}

// Copy writes an entry of the archive being edited, still compressed.
func (w *Writer) Copy(e *Entry) error {
	r, dataOffset, err := w.recordOf(e)
	if err != nil {
		return err
	}
	if err := w.begin(&r); err != nil {
		return err
	}
	if err := w.copyRange(dataOffset, e.CompressedSize); err != nil || !r.keepsDescriptor() {
		return err
	}
	descriptor := append([]byte(descriptorSignature), r.shared()[atCRC:atCompressedSize]...)
	if max(r.size, r.compressedSize) >= inZip64 {
		return w.write(le.AppendUint64(le.AppendUint64(descriptor, uint64(r.compressedSize)), uint64(r.size)))
	}
	return w.write(append(descriptor, r.shared()[atCompressedSize:atNameLength]...))
}

// keepsDescriptor reports whether the entry is encrypted and has a data descriptor. The descriptor must then stay,
// since its flag also decides how a password is checked.
func (r *record) keepsDescriptor() bool {
	const both = flagEncrypted | flagDescriptor
	return le.Uint16(r.shared()[atFlags:])&both == both
}

// Replace writes an entry of the archive being edited, with new content.
func (w *Writer) Replace(e *Entry, content Packed) error {
	r, _, err := w.recordOf(e)
	if err != nil {
		return err
	}
	return w.put(&r, content)
}

// Add writes a new entry, with the time and mode of another.
func (w *Writer) Add(name string, like *Entry, content Packed) error {
	r := record{central: [centralSize]byte(like.header), name: name}
	le.PutUint16(r.shared()[atVersionNeeded:], versionDeflate)
	le.PutUint16(r.shared()[atFlags:], flagUTF8)
	return w.put(&r, content)
}

// Template returns an entry that is only meant for [Writer.Add], which copies its time and mode.
func Template(modified time.Time, mode fs.FileMode) *Entry {
	const unixDirectory, unixFile, firstYear, lastYear = 0o040000, 0o100000, 1980, 2107
	e := &Entry{header: make([]byte, centralSize)}
	copy(e.header, centralSignature)
	e.header[atHostSystem-1], e.header[atHostSystem] = versionDeflate, hostUnix
	kind := uint16(unixFile)
	if mode.IsDir() {
		kind = unixDirectory
	}
	le.PutUint16(e.header[atUnixMode:], kind|uint16(mode.Perm()))
	t := modified.UTC()
	if t.Year() < firstYear || t.Year() > lastYear {
		t = time.Date(firstYear, time.February, 1, 0, 0, 0, 0, time.UTC)
	}
	le.PutUint16(e.shared()[atTime:], uint16(t.Hour()<<11|t.Minute()<<5|t.Second()/2))
	le.PutUint16(e.shared()[atTime+2:], uint16((t.Year()-firstYear)<<9|int(t.Month())<<5|t.Day()))
	return e
}

func (w *Writer) put(r *record, content Packed) error {
	defer ReturnBuffer(content.data)
	r.hold(content)
	if err := w.begin(r); err != nil {
		return err
	}
	return w.write(content.data)
}

// begin writes an entry's local header and notes its central one.
func (w *Writer) begin(r *record) error {
	const zip64Field = 4 + 3*8
	if len(r.name) > math.MaxUint16 || max(len(r.localExtra), len(r.centralExtra)) > math.MaxUint16-zip64Field {
		return corrupt("the name or extra fields of %.80q are too long for a zip archive", r.name)
	}
	shared := r.shared()
	if !r.keepsDescriptor() {
		le.PutUint16(shared[atFlags:], le.Uint16(shared[atFlags:])&^flagDescriptor)
	}
	le.PutUint32(shared[atSize:], uint32(r.size))
	le.PutUint32(shared[atCompressedSize:], uint32(r.compressedSize))
	le.PutUint16(shared[atNameLength:], uint16(len(r.name)))
	le.PutUint16(r.central[atCommentLength:], uint16(len(r.comment)))
	le.PutUint32(r.central[atLocalOffset:], uint32(min(w.offset, inZip64)))
	var wide []int64
	if max(r.size, r.compressedSize) >= inZip64 {
		wide = []int64{r.size, r.compressedSize}
		le.PutUint64(shared[atCompressedSize:], math.MaxUint64) // both sizes
	}
	w.scratch = r.appendHeader(append(w.scratch[:0], localSignature...), shared, r.localExtra, wide)
	if w.offset >= inZip64 {
		wide = append(wide, w.offset)
	}
	w.directory = append(r.appendHeader(w.directory, r.central[:], r.centralExtra, wide), r.comment...)
	w.count++
	return w.write(w.scratch)
}

// appendHeader appends a header: its fixed fields, which are a part of r.central, and then the name and the extra fields.
func (r *record) appendHeader(b, fixed, extra []byte, wide []int64) []byte {
	if len(wide) > 0 {
		field := le.AppendUint16(le.AppendUint16(nil, extraZip64), uint16(8*len(wide)))
		for _, value := range wide {
			field = le.AppendUint64(field, uint64(value))
		}
		extra = append(field, extra...)
		le.PutUint16(r.shared()[atVersionNeeded:], versionZip64)
	}
	le.PutUint16(r.shared()[atExtraLength:], uint16(len(extra)))
	return append(append(append(b, fixed...), r.name...), extra...)
}

// Close writes the central directory and flushes.
func (w *Writer) Close() error {
	start, length := w.offset, int64(len(w.directory))
	var end, comment []byte
	if w.count >= math.MaxUint16 || max(start, length) >= inZip64 {
		end = le.AppendUint64([]byte(end64Signature), end64Size-12)
		end = le.AppendUint16(le.AppendUint16(end, versionZip64), versionZip64)
		for _, value := range [...]int64{0, int64(w.count), int64(w.count), length, start} { // The 0 fills both disk numbers.
			end = le.AppendUint64(end, uint64(value))
		}
		end = le.AppendUint32(append(end, locator64Signature...), 0)
		end = le.AppendUint32(le.AppendUint64(end, uint64(start+length)), 1)
	}
	if w.from != nil {
		comment = w.from.comment
	}
	count := uint16(min(w.count, math.MaxUint16))
	end = le.AppendUint32(append(end, endSignature...), 0)
	end = le.AppendUint16(le.AppendUint16(end, count), count)
	end = le.AppendUint32(le.AppendUint32(end, uint32(min(length, inZip64))), uint32(min(start, inZip64)))
	end = append(le.AppendUint16(end, uint16(len(comment))), comment...)
	_ = w.write(w.directory) // a bufio.Writer keeps its first error for Flush
	_ = w.write(end)
	return w.out.Flush()
}
