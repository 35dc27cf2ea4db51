package archive

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"time"
)

// A Reader is a zip file's directory. It is safe for concurrent use.
type Reader struct {
	Entries []Entry

	source  io.ReaderAt
	size    int64
	start   int64 // of the first entry; a launch script may come before it
	origin  int64 // what the file's offsets count from: 0, or start
	dataEnd int64 // where the central directory begins
	comment []byte
}

// An Entry is a file or directory in a zip file.
type Entry struct {
	Name                 string
	Size, CompressedSize int64

	header []byte // its central directory record
	offset int64  // of its local header in the file
}

// ErrNotZip reports a file that is no zip file at all, as opposed to a damaged one.
var ErrNotZip = &FormatError{Reason: "not a zip archive"}

// Open reads the directory of a zip file.
func Open(source io.ReaderAt, size int64) (*Reader, error) {
	r := &Reader{source: source, size: size}
	head, err := r.read(0, min(size, int64(len(localSignature))))
	if err != nil {
		return nil, err
	}
	startsAsZip := string(head) == localSignature
	directory, err := r.readEnd()
	if errors.Is(err, ErrNotZip) && startsAsZip {
		err = errTruncated
	}
	if err != nil {
		return nil, err
	}
	if err := r.readDirectory(directory); err != nil {
		return nil, err
	}
	if startsAsZip && r.origin > 0 {
		return nil, errTruncated // the directory found is that of an archive stored inside
	}
	return r, nil
}

var errTruncated = corrupt("truncated zip archive: its central directory is missing")

func (r *Reader) read(offset, length int64) ([]byte, error) {
	if offset < 0 || length < 0 || length > r.size-offset {
		return nil, corrupt("corrupt zip archive: a record lies outside the file")
	}
	b := make([]byte, length)
	return b, r.readAt(b, offset)
}

func (r *Reader) readAt(b []byte, offset int64) error {
	n, err := r.source.ReadAt(b, offset)
	switch {
	case n == len(b):
		return nil
	case errors.Is(err, io.EOF):
		return corrupt("truncated zip archive")
	}
	return err
}

// readEnd finds the end record and returns the central directory.
func (r *Reader) readEnd() ([]byte, error) {
	const usualTail, longestTail = 1024, endSize + math.MaxUint16
	result := error(ErrNotZip)
	for _, length := range [...]int64{usualTail, longestTail} {
		tailStart := max(0, r.size-length)
		tail, err := r.read(tailStart, r.size-tailStart)
		if err != nil {
			return nil, err
		}
		// A comment may hold the signature too, so each find is only a candidate.
		for at := len(tail); ; {
			if at = bytes.LastIndex(tail[:at], []byte(endSignature)); at < 0 {
				break
			}
			end := tail[at:]
			if len(end) < endSize || endSize+int(le.Uint16(end[20:])) > len(end) {
				continue
			}
			r.comment = end[endSize:][:le.Uint16(end[20:])]
			directory, err := r.directoryOf(end, tailStart+int64(at))
			if err == nil {
				return directory, nil
			}
			result = err
		}
	}
	return nil, result
}

func (r *Reader) directoryOf(end []byte, endOffset int64) ([]byte, error) {
	length, offset := int64(le.Uint32(end[12:])), int64(le.Uint32(end[16:]))
	if zip64, err := r.read(endOffset-end64Size-locator64Size, end64Size+locator64Size); err == nil &&
		bytes.HasPrefix(zip64, []byte(end64Signature)) && bytes.HasPrefix(zip64[end64Size:], []byte(locator64Signature)) {
		length, offset = int64(le.Uint64(zip64[40:])), int64(le.Uint64(zip64[48:]))
		endOffset -= end64Size + locator64Size
	}
	r.dataEnd = endOffset - length
	r.origin = r.dataEnd - offset
	signature, err := r.read(r.dataEnd, min(length, int64(len(centralSignature))))
	if err != nil || offset < 0 || r.origin < 0 || length > 0 && string(signature) != centralSignature || length == 0 && le.Uint16(end[10:]) != 0 {
		return nil, corrupt("corrupt zip archive: its central directory is not where its end record says")
	}
	return r.read(r.dataEnd, length)
}

// readDirectory goes by the directory's size, since old tools let the count wrap at 65,536.
func (r *Reader) readDirectory(directory []byte) error {
	const usualRecord = 100
	r.Entries, r.start = make([]Entry, 0, len(directory)/usualRecord+1), r.dataEnd
	text := string(directory)
	for at := 0; at < len(directory); {
		header := directory[at:]
		if len(header) < centralSize || !bytes.HasPrefix(header, []byte(centralSignature)) {
			return corrupt("corrupt zip archive: bad record %d in its central directory", len(r.Entries)+1)
		}
		e := Entry{header: header}
		nameEnd := centralSize + e.u2(atNameLength)
		length := nameEnd + e.u2(atExtraLength) + int(le.Uint16(header[atCommentLength:]))
		if length > len(header) {
			return corrupt("corrupt zip archive: record %d overruns its central directory", len(r.Entries)+1)
		}
		e.header, e.Name = header[:length], text[at+centralSize:at+nameEnd]
		e.readSizes()
		e.offset += r.origin
		if min(e.Size, e.CompressedSize, e.offset-r.origin) < 0 || e.offset > r.dataEnd || e.CompressedSize > r.dataEnd-e.offset {
			return corrupt("corrupt zip archive: the data of %q lies outside the file", e.Name)
		}
		r.Entries, r.start = append(r.Entries, e), min(r.start, e.offset)
		at += length
	}
	return nil
}

func (e *Entry) shared() []byte { return e.header[sharedInCentral:][:sharedSize] }
func (e *Entry) u2(at int) int  { return int(le.Uint16(e.shared()[at:])) }

func (e *Entry) extra() []byte {
	return e.header[centralSize+e.u2(atNameLength):][:e.u2(atExtraLength)]
}

func (e *Entry) readSizes() {
	e.Size, e.CompressedSize = int64(le.Uint32(e.shared()[atSize:])), int64(le.Uint32(e.shared()[atCompressedSize:]))
	e.offset = int64(le.Uint32(e.header[atLocalOffset:]))
	if max(e.Size, e.CompressedSize, e.offset) < inZip64 {
		return
	}
	wide, _ := splitExtra(e.extra(), extraZip64)
	for _, field := range [...]*int64{&e.Size, &e.CompressedSize, &e.offset} {
		if *field == inZip64 && len(wide) >= 8 {
			*field, wide = int64(le.Uint64(wide)), wide[8:]
		}
	}
}

// Stored reports whether the entry's data is not compressed.
func (e *Entry) Stored() bool { return e.u2(atMethod) == methodStored }

// Readable reports whether the entry is stored or deflated, and not encrypted.
func (e *Entry) Readable() bool {
	return (e.Stored() || e.u2(atMethod) == methodDeflated) && e.u2(atFlags)&flagEncrypted == 0
}

// Modified returns the entry's time. A zip file names no zone; it is taken as UTC.
func (e *Entry) Modified() time.Time {
	clock, date := e.u2(atTime), e.u2(atTime+2)
	return time.Date(1980+date>>9, time.Month(date>>5&0xF), date&0x1F, clock>>11, clock>>5&0x3F, clock&0x1F*2, 0, time.UTC)
}

// Permissions returns the entry's Unix permission bits, or 0 if it has none.
func (e *Entry) Permissions() fs.FileMode {
	if e.header[atHostSystem] != hostUnix {
		return 0
	}
	return fs.FileMode(le.Uint16(e.header[atUnixMode:])).Perm()
}

// dataOffset returns where an entry's data begins, given its local header.
func (r *Reader) dataOffset(e *Entry, local []byte) (int64, error) {
	if !bytes.HasPrefix(local, []byte(localSignature)) {
		return 0, corrupt("corrupt zip entry: its local header is missing")
	}
	shared := local[sharedInLocal:]
	offset := e.offset + localSize + int64(le.Uint16(shared[atNameLength:])) + int64(le.Uint16(shared[atExtraLength:]))
	if offset+e.CompressedSize > r.dataEnd {
		return 0, corrupt("corrupt zip entry: its data overruns the central directory")
	}
	return offset, nil
}

// Section returns an entry's data as it lies in the file; for a stored entry that is its content.
func (r *Reader) Section(e *Entry) (*io.SectionReader, error) {
	local, err := r.read(e.offset, localSize)
	if err != nil {
		return nil, err
	}
	offset, err := r.dataOffset(e, local)
	return io.NewSectionReader(r.source, offset, e.CompressedSize), err
}

// Whole returns all the bytes of the file.
func (r *Reader) Whole() io.Reader { return io.NewSectionReader(r.source, 0, r.size) }
