package archive

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"time"
	"unsafe"
)

// A Reader is a zip file's directory. It is safe for concurrent use.
type Reader struct {
	Entries []Entry

	source  io.ReaderAt
	size    int64
	start   int64 // This is where the first entry begins. A launch script may come before it.
	origin  int64 // The file's offsets count from here, which is 0 or start.
	dataEnd int64 // where the central directory begins
	comment []byte
	isLast  bool // Nothing follows the end record and its comment.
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

// ErrLongDirectory reports a central directory that is longer than the caller allows.
var ErrLongDirectory = errors.New("the central directory is too long")

// Open reads the directory of a zip file, if it takes at most longestDirectory bytes.
func Open(source io.ReaderAt, size, longestDirectory int64) (*Reader, error) {
	r, length, err := locate(source, size)
	if err != nil {
		return nil, err
	}
	if length > longestDirectory {
		return nil, ErrLongDirectory
	}
	directory, err := r.read(r.dataEnd, length)
	if err != nil {
		return nil, err
	}
	return r, r.readDirectory(directory)
}

// locate finds the central directory, and returns its length.
func locate(source io.ReaderAt, size int64) (*Reader, int64, error) {
	r := &Reader{source: source, size: size}
	length, err := r.readEnd()
	if !errors.Is(err, ErrNotZip) && (err != nil || r.origin == 0) {
		return r, length, err
	}
	head, headErr := r.read(0, min(size, int64(len(localSignature))))
	switch {
	case headErr != nil:
		err = headErr
	case string(head) == localSignature && (err != nil || !r.isLast), err == nil && r.followsLocalHeader(r.origin):
		err = errTruncated // If a directory was found, it belongs to an archive that is stored inside this one.
	}
	return r, length, err
}

// followsLocalHeader reports whether the data of some entry begins at an offset.
func (r *Reader) followsLocalHeader(offset int64) bool {
	const longestHeader = localSize + 2*math.MaxUint16
	before, _ := r.read(max(0, offset-longestHeader), min(offset, longestHeader))
	for {
		at := bytes.Index(before, []byte(localSignature))
		if at < 0 || len(before)-at < localSize {
			return false
		}
		if headerLength(before[at:]) == int64(len(before)-at) {
			return true
		}
		before = before[at+1:]
	}
}

// headerLength returns the length of a local header with its name and extra fields.
func headerLength(local []byte) int64 {
	shared := local[sharedInLocal:]
	return localSize + int64(le.Uint16(shared[atNameLength:])) + int64(le.Uint16(shared[atExtraLength:]))
}

// DirectorySize returns the bytes that the central directory and the end records take.
func (r *Reader) DirectorySize() int64 { return r.size - r.dataEnd }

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

// readEnd finds the end record and returns the length of the central directory.
func (r *Reader) readEnd() (int64, error) {
	const usualTail, longestTail, mostCandidates = 1024, endSize + math.MaxUint16, 100
	result, candidates := error(ErrNotZip), 0
	for _, length := range [...]int64{usualTail, longestTail} {
		tailStart := max(0, r.size-length)
		tail, err := r.read(tailStart, r.size-tailStart)
		if err != nil {
			return 0, err
		}
		// The archive's comment may contain the signature too, so each match is only a candidate.
		for at := len(tail); ; {
			if at = bytes.LastIndex(tail[:at], []byte(endSignature)); at < 0 {
				break
			}
			end := tail[at:]
			if len(end) < endSize || endSize+int(le.Uint16(end[20:])) > len(end) {
				continue
			}
			r.comment = end[endSize:][:le.Uint16(end[20:])]
			r.isLast = len(end) == endSize+len(r.comment)
			length, err := r.findDirectory(end, tailStart+int64(at))
			if candidates++; err == nil || candidates == mostCandidates {
				return length, err
			}
			result = err
		}
	}
	return 0, result
}

func (r *Reader) findDirectory(end []byte, endOffset int64) (int64, error) {
	length, offset := int64(le.Uint32(end[12:])), int64(le.Uint32(end[16:]))
	if zip64, at := r.findEnd64(endOffset); zip64 != nil {
		length, offset, endOffset = int64(le.Uint64(zip64[40:])), int64(le.Uint64(zip64[48:])), at
	}
	r.dataEnd = endOffset - length
	r.origin = r.dataEnd - offset
	signature, err := r.read(r.dataEnd, min(length, int64(len(centralSignature))))
	if err != nil || offset < 0 || r.origin < 0 || length > 0 && string(signature) != centralSignature || length == 0 && le.Uint16(end[10:]) != 0 {
		return 0, corrupt("corrupt zip archive: its central directory is not where its end record says")
	}
	return length, nil
}

// findEnd64 returns the zip64 end record that belongs to the end record at an offset, and where it begins.
func (r *Reader) findEnd64(endOffset int64) ([]byte, int64) {
	locator, err := r.read(endOffset-locator64Size, locator64Size)
	if err != nil || !bytes.HasPrefix(locator, []byte(locator64Signature)) {
		return nil, 0
	}
	// The locator's offset is wrong behind a launch script, but only it can lead past an extensible data sector.
	for _, at := range [...]int64{endOffset - locator64Size - end64Size, int64(le.Uint64(locator[8:]))} {
		if record, err := r.read(at, end64Size); err == nil && bytes.HasPrefix(record, []byte(end64Signature)) {
			return record, at
		}
	}
	return nil, 0
}

// readDirectory reads records until the directory ends. It ignores their stated count, which old tools let wrap at 65,536.
func (r *Reader) readDirectory(directory []byte) error {
	const usualRecord = 100
	r.Entries, r.start = make([]Entry, 0, len(directory)/usualRecord+1), r.dataEnd
	text := unsafe.String(unsafe.SliceData(directory), len(directory)) // This is safe because the directory is never written to.
	for at := 0; at < len(directory); {
		header := directory[at:]
		if len(header) < centralSize || !bytes.HasPrefix(header, []byte(centralSignature)) {
			return corrupt("corrupt zip archive: bad record %d in its central directory", len(r.Entries)+1)
		}
		e := Entry{header: header}
		nameEnd, length := recordLengths(header)
		if length > len(header) {
			return corrupt("corrupt zip archive: record %d overruns its central directory", len(r.Entries)+1)
		}
		e.header, e.Name = header[:length], text[at+centralSize:at+nameEnd]
		e.readSizes()
		if min(e.Size, e.CompressedSize, e.offset) < 0 || e.CompressedSize > r.dataEnd-r.origin-e.offset {
			return corrupt("corrupt zip archive: the data of %q lies outside the file", e.Name)
		}
		e.offset += r.origin
		r.Entries, r.start = append(r.Entries, e), min(r.start, e.offset)
		at += length
	}
	return nil
}

// recordLengths returns where the name of a central directory record ends, and where the record does.
func recordLengths(header []byte) (nameEnd, end int) {
	shared := header[sharedInCentral:]
	nameEnd = centralSize + int(le.Uint16(shared[atNameLength:]))
	return nameEnd, nameEnd + int(le.Uint16(shared[atExtraLength:])) + int(le.Uint16(header[atCommentLength:]))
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
	offset := e.offset + headerLength(local)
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
