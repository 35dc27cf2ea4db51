package archive

import (
	"bufio"
	"bytes"
	"io"
)

// Scan visits the names in a zip file's directory, without keeping it in memory. A name is valid only during the
// call. It returns the main section of the manifest, which is empty if there is none that can be read.
func Scan(source io.ReaderAt, size int64, visit func(name []byte)) (*Manifest, error) {
	const windowSize = 256 << 10 // This is enough for the longest possible record.
	r, length, err := locate(source, size)
	if err != nil {
		return nil, err
	}
	var manifest []byte
	window := BorrowBuffer(windowSize)
	defer ReturnBuffer(window)
	for at, end := r.dataEnd, r.dataEnd+length; at < end; {
		rest := window[:min(windowSize, end-at)]
		if err := r.readAt(rest, at); err != nil {
			return nil, err
		}
		before := at
		for len(rest) >= centralSize && bytes.HasPrefix(rest, []byte(centralSignature)) {
			nameEnd, recordEnd := recordLengths(rest)
			if recordEnd > len(rest) {
				break
			}
			name := rest[centralSize:nameEnd]
			if visit(name); len(name) == len(ManifestName) && IsManifest(string(name)) {
				manifest = bytes.Clone(rest[:recordEnd])
			}
			rest, at = rest[recordEnd:], at+int64(recordEnd)
		}
		if at == before {
			return nil, corrupt("corrupt zip archive: a bad record in its central directory")
		}
	}
	if manifest == nil || r.readDirectory(manifest) != nil {
		return ParseManifest(nil), nil
	}
	return r.MainSection(&r.Entries[0]), nil
}

// MainSection returns the main section of a manifest, or as much of it as can be read. It does not inflate the rest,
// which in a signed jar is long.
func (r *Reader) MainSection(e *Entry) *Manifest {
	const step, longest = 4 << 10, 32 << 20
	section, err := r.Section(e)
	if err != nil || !e.Readable() {
		return ParseManifest(nil)
	}
	z := inflaters.Get().(*inflater)
	defer inflaters.Put(z)
	stream, err := z.open(e, bufio.NewReaderSize(section, int(min(e.CompressedSize, step))))
	var text bytes.Buffer
	for n := min(e.Size+1, step); err == nil && text.Len() < longest && len(ParseManifest(text.Bytes()).sections) == 1; n *= 2 {
		_, err = io.CopyN(&text, stream, n)
	}
	return ParseManifest(text.Bytes())
}
