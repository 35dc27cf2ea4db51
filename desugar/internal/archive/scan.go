package archive

import (
	"bufio"
	"bytes"
	"io"
)

// Scan visits the names in a zip file's directory, without keeping it in memory. A name is valid only during the
// call. It returns the URLs of the manifest's Class-Path.
func Scan(source io.ReaderAt, size int64, visit func(name []byte)) ([]string, error) {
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
		return nil, nil
	}
	return r.classPath(&r.Entries[0]), nil
}

// classPath is quick for a short manifest without the attribute, which is what most jars of a long class path have.
func (r *Reader) classPath(manifest *Entry) []string {
	const short = 16 << 10
	if max(manifest.Size, manifest.CompressedSize) <= short {
		text, err := r.Read(manifest, BorrowBuffer)
		defer ReturnBuffer(text)
		if err == nil && !bytes.Contains(text, []byte("h: ")) && !bytes.Contains(text, []byte("H: ")) {
			return nil
		}
	}
	return r.MainSection(manifest).ClassPath()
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
