package archive

import (
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"

	"example.com/desugar/desugar/internal/parallel"
)

// maxDeflateRatio is the most that deflate can expand its input.
const maxDeflateRatio = 1032

type inflater struct {
	stream     io.ReadCloser
	compressed []byte
	source     bytes.Buffer // the flate package reads this type in place
}

var inflaters = sync.Pool{New: func() any { return &inflater{stream: flate.NewReader(nil)} }}

func (z *inflater) open(e *Entry, compressed io.Reader) (io.Reader, error) {
	if e.Stored() {
		return compressed, nil
	}
	return z.stream, z.stream.(flate.Resetter).Reset(compressed, nil)
}

func (e *Entry) checkReadable() error {
	switch {
	case !e.Readable():
		return corrupt("the zip entry is encrypted, or compressed by a method other than deflate")
	case e.Stored() && e.Size != e.CompressedSize, e.Size/maxDeflateRatio > e.CompressedSize:
		return corrupt("corrupt zip entry: %d bytes of data cannot give %d", e.CompressedSize, e.Size)
	}
	return nil
}

// Read returns an entry's content, after checking its size and CRC. It asks allocate for e.Size bytes and for
// e.CompressedSize more, so the caller must check that both are within its limits.
func (r *Reader) Read(e *Entry, allocate func(size int) []byte) ([]byte, error) {
	if err := e.checkReadable(); err != nil {
		return nil, err
	}
	z := inflaters.Get().(*inflater)
	defer inflaters.Put(z)

	// One read nearly always gets both the local header and the data.
	const usualExtra = 64
	length := min(localSize+int64(len(e.Name))+usualExtra+e.CompressedSize, r.size-e.offset)
	raw := slices.Grow(z.compressed[:0], int(length))[:length]
	if z.compressed = raw; length < localSize {
		return nil, errTruncated
	}
	if err := r.readAt(raw, e.offset); err != nil {
		return nil, err
	}
	offset, err := r.dataOffset(e, raw)
	if err != nil {
		return nil, err
	}
	if skip := offset - e.offset; skip+e.CompressedSize <= length {
		raw = raw[skip:]
	} else if err := r.readAt(raw[:e.CompressedSize], offset); err != nil {
		return nil, err
	}
	z.source = *bytes.NewBuffer(raw[:e.CompressedSize])
	stream, err := z.open(e, &z.source)
	if err != nil {
		return nil, err
	}
	content := allocate(int(e.Size) + 1) // The extra byte reveals data that is longer than declared.
	n, err := io.ReadFull(stream, content)
	if errors.Is(err, io.ErrUnexpectedEOF) && int64(n) == e.Size || errors.Is(err, io.EOF) {
		err = nil
	}
	return content[:n], e.checkContent(int64(n), crc32.ChecksumIEEE(content[:n]), err)
}

// Extract writes an entry's content, of any size, and then checks its size and CRC.
func (r *Reader) Extract(e *Entry, w io.Writer) error {
	const smallEntry = 1 << 20
	if max(e.Size, e.CompressedSize) <= smallEntry {
		content, err := r.Read(e, BorrowBuffer)
		defer ReturnBuffer(content)
		if err == nil {
			_, err = w.Write(content)
		}
		return err
	}
	if err := e.checkReadable(); err != nil {
		return err
	}
	section, err := r.Section(e)
	if err != nil {
		return err
	}
	z := inflaters.Get().(*inflater)
	defer inflaters.Put(z)
	stream, err := z.open(e, bufio.NewReaderSize(section, 1<<16))
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	n, err := io.Copy(io.MultiWriter(w, sum), io.LimitReader(stream, e.Size+1))
	return e.checkContent(n, sum.Sum32(), err)
}

func (e *Entry) checkContent(size int64, crc uint32, err error) error {
	var fileError *fs.PathError
	switch want := le.Uint32(e.shared()[atCRC:]); {
	case errors.As(err, &fileError):
		return err
	case err != nil:
		return corrupt("corrupt zip entry: %v", err)
	case size != e.Size:
		return corrupt("corrupt zip entry: its size is not the %d bytes that the directory gives", e.Size)
	case crc != want:
		return corrupt("corrupt zip entry: wrong CRC (%08x, but the directory gives %08x)", crc, want)
	}
	return nil
}

// Packed is an entry's content, ready to be written once.
type Packed struct {
	data   []byte
	size   int64
	crc    uint32
	method uint16
}

type deflater struct {
	stream *flate.Writer
	out    bytes.Buffer
}

// An effort is a pool of deflaters of one level.
type effort struct{ sync.Pool }

func effortOf(level int) *effort {
	return &effort{sync.Pool{New: func() any {
		stream, _ := flate.NewWriter(nil, level) // fails only for an invalid level
		return &deflater{stream: stream}
	}}}
}

// Level 4 takes an eighth less time than the common 6, for entries that are 2 to 3% larger.
var quick, thorough = effortOf(4), effortOf(5)

// largeEntry is the size from which an entry gets the thorough effort, which saves the most there.
const largeEntry = 64 << 10

// Pack deflates content, unless it is to be stored. The result is a function of
// content alone, and shares no memory with it.
func Pack(content []byte, store bool) Packed {
	p := Packed{size: int64(len(content)), crc: crc32.ChecksumIEEE(content), method: methodStored}
	if store {
		p.data = borrowCopy(content)
		return p
	}
	e := quick
	if len(content) >= largeEntry {
		e = thorough
	}
	p.data, p.method = e.deflate(content, true), methodDeflated
	return p
}

// PackInParallel is Pack for large content, which it deflates in chunks on several goroutines. The result does not
// depend on how many there are.
func PackInParallel(content []byte, goroutines int) (Packed, error) {
	const chunkSize = 256 << 10
	chunks := make([][]byte, len(content)/chunkSize+1)
	err := parallel.Each(goroutines, len(chunks), func(i int) error {
		chunks[i] = quick.deflate(content[i*chunkSize:min((i+1)*chunkSize, len(content))], i == len(chunks)-1)
		return nil
	})
	p := Packed{size: int64(len(content)), crc: crc32.ChecksumIEEE(content), method: methodDeflated}
	p.data = slices.Concat(chunks...)
	for _, chunk := range chunks {
		ReturnBuffer(chunk)
	}
	return p, err
}

// deflate compresses a chunk into a borrowed buffer. Unless isLast is set, the stream is left open, so that
// another chunk can follow.
func (e *effort) deflate(content []byte, isLast bool) []byte {
	z := e.Get().(*deflater)
	defer e.Put(z)
	z.out.Reset()
	z.stream.Reset(&z.out)
	_, _ = z.stream.Write(content) // Writing to a bytes.Buffer cannot fail.
	if isLast {
		_ = z.stream.Close()
	} else {
		_ = z.stream.Flush()
	}
	return borrowCopy(z.out.Bytes())
}
