package archive

import (
	"bytes"
	"io"
)

// EachName visits the names in a zip file's directory, without keeping it in memory.
// A name is valid only during the call.
func EachName(source io.ReaderAt, size int64, visit func(name []byte)) error {
	const windowSize = 256 << 10 // This is enough for the longest possible record.
	r, length, err := locate(source, size)
	if err != nil {
		return err
	}
	window := BorrowBuffer(windowSize)
	defer ReturnBuffer(window)
	for at, end := r.dataEnd, r.dataEnd+length; at < end; {
		rest := window[:min(windowSize, end-at)]
		if err := r.readAt(rest, at); err != nil {
			return err
		}
		before := at
		for len(rest) >= centralSize && bytes.HasPrefix(rest, []byte(centralSignature)) {
			nameEnd, recordEnd := recordLengths(rest)
			if recordEnd > len(rest) {
				break
			}
			visit(rest[centralSize:nameEnd])
			rest, at = rest[recordEnd:], at+int64(recordEnd)
		}
		if at == before {
			return corrupt("corrupt zip archive: a bad record in its central directory")
		}
	}
	return nil
}
