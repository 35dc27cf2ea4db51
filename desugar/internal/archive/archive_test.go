package archive

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const script = "#!/bin/sh\n"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample returns a zip file whose entries hold their names.
func sample(t testing.TB, prefix string, absolute bool, headers ...zip.FileHeader) []byte {
	out := bytes.NewBufferString(prefix)
	w := zip.NewWriter(out)
	if absolute {
		w.SetOffset(int64(len(prefix)))
	}
	must(t, w.SetComment("comment"))
	for _, h := range headers {
		content, err := w.CreateHeader(&h)
		must(t, err)
		_, _ = io.WriteString(content, h.Name) // a directory takes none
	}
	must(t, w.Close())
	return out.Bytes()
}

var usual = []zip.FileHeader{
	{Name: "a.txt", Method: zip.Deflate, Comment: "first", Extra: []byte{0xFE, 0xCA, 0, 0}}, {Name: "dir/"}, {Name: "dir/größe"},
}

// asZip64 returns a zip file of one entry that has its sizes and offset in zip64 fields, as zip -fz writes.
func asZip64(t testing.TB) []byte {
	wide := le.AppendUint64(le.AppendUint64(le.AppendUint64([]byte{extraZip64, 0, 24, 0}, 1), 1), 0)
	data := sample(t, "", false, zip.FileHeader{Name: "a", Extra: wide})
	central, end := bytes.Index(data, []byte(centralSignature)), bytes.Index(data, []byte(endSignature))
	le.PutUint64(data[central+sharedInCentral+atCompressedSize:], math.MaxUint64)
	le.PutUint32(data[central+atLocalOffset:], inZip64)
	data = le.AppendUint64(append(data[:end], end64Signature...), end64Size-12)
	data = append(data, make([]byte, 12)...)
	for _, value := range []int{1, 1, end - central, central} {
		data = le.AppendUint64(data, uint64(value))
	}
	data = le.AppendUint32(le.AppendUint64(append(data, locator64Signature+"\x00\x00\x00\x00"...), uint64(end)), 1)
	return append(data, endSignature+"\x00\x00\x00\x00"+strings.Repeat("\xFF", 12)+"\x00\x00"...)
}

func open(data []byte) (*Reader, error) {
	return Open(bytes.NewReader(data), int64(len(data)), math.MaxInt64)
}

// contents returns the name and content of each entry, or its error.
func contents(r *Reader) (list []string) {
	for i := range r.Entries {
		var content strings.Builder
		if e := &r.Entries[i]; e.Size > 4<<20 || r.Extract(e, &content) != nil {
			list = append(list, e.Name+" is unreadable")
		} else {
			list = append(list, e.Name+"="+content.String())
		}
	}
	return list
}

func copyOf(r *Reader, more func(*Writer) error) ([]byte, error) {
	var out bytes.Buffer
	w, err := NewWriter(&out, r)
	for i := 0; i < len(r.Entries) && err == nil; i++ {
		err = w.Copy(&r.Entries[i])
	}
	if err == nil && more != nil {
		err = more(w)
	}
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

func wellFormed(t testing.TB) [][]byte {
	return [][]byte{
		sample(t, "", false, usual...), sample(t, script, false, usual...), sample(t, script, true, usual...), asZip64(t),
		append(sample(t, "", false, usual...), "padding"...),
	}
}

func TestEditedCopyIsReadByTheStandardLibrary(t *testing.T) {
	for i, data := range wellFormed(t) {
		r, err := open(data)
		must(t, err)
		edited, err := copyOf(r, func(w *Writer) error { return w.Add("new", &r.Entries[0], Pack([]byte("new"), i%2 == 0)) })
		must(t, err)
		result, err := zip.NewReader(bytes.NewReader(edited), int64(len(edited)))
		must(t, err)
		var got []string
		for _, f := range result.File {
			content, err := f.Open()
			must(t, err)
			text, err := io.ReadAll(content)
			must(t, err)
			got = append(got, f.Name+"="+string(text))
		}
		if diff := cmp.Diff(append(contents(r), "new=new"), got); diff != "" {
			t.Errorf("file %d (-want +got):\n%s", i, diff)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	r, err := open(sample(t, script, false, usual...))
	must(t, err)
	data, err := copyOf(r, func(w *Writer) error {
		return w.Add("inner.jar", &r.Entries[0], Pack(sample(t, "", false, usual...), true))
	})
	must(t, err)
	for length := range data {
		if _, err := open(data[:length]); err == nil {
			t.Fatalf("%d of %d bytes were taken for a whole archive", length, len(data))
		}
	}
}

func TestEncryptedEntryKeepsItsDescriptor(t *testing.T) {
	data := sample(t, "", false, zip.FileHeader{Name: "secret", Flags: flagEncrypted})
	r, err := open(data)
	must(t, err)
	copied, err := copyOf(r, nil)
	must(t, err)
	if !bytes.Equal(copied[localSize:], data[localSize:]) {
		t.Errorf("got  %q\nwant %q", copied, data)
	}
}

func TestOffsetsPast4GiB(t *testing.T) {
	const gap = 5 << 30
	var out bytes.Buffer
	w, err := NewWriter(&out, nil)
	must(t, err)
	w.offset = gap
	must(t, w.Add("far", &Entry{header: append([]byte(centralSignature), make([]byte, centralSize)...)}, Pack([]byte("away"), false)))
	must(t, w.Close())
	file := afterGap{gap, out.Bytes()}
	r, err := Open(file, gap+int64(out.Len()), math.MaxInt64)
	must(t, err)
	if diff := cmp.Diff([]string{"far=away"}, contents(r)); diff != "" {
		t.Error(diff)
	}
	standard, err := zip.NewReader(file, gap+int64(out.Len()))
	must(t, err)
	_, err = standard.File[0].Open()
	must(t, err)
}

// afterGap is a file of zeroes and then some data.
type afterGap struct {
	gap  int64
	data []byte
}

func (f afterGap) ReadAt(b []byte, offset int64) (int, error) {
	zeroes := min(max(f.gap-offset, 0), int64(len(b)))
	if clear(b); zeroes == int64(len(b)) {
		return len(b), nil
	}
	n, err := bytes.NewReader(f.data).ReadAt(b[zeroes:], offset+zeroes-f.gap)
	return int(zeroes) + n, err
}

func TestManifestEdits(t *testing.T) {
	for _, c := range []struct {
		edit     func(*Manifest)
		in, want string
	}{
		{(*Manifest).RemoveDigests, "A-Digest: main\n\nName: a\n b\nSHA-256-Digest: x\n y\n\nName: c\nsha1-digest: z\nSealed: true\n\n", "A-Digest: main\n\nName: c\nSealed: true\n\n"},
		{setMultiRelease, "", "Manifest-Version: 1.0\r\nMulti-Release: true\r\n"},
		{setMultiRelease, "Manifest-Version: 1.0", "Manifest-Version: 1.0\r\nMulti-Release: true\r\n"},
		{setMultiRelease, "Manifest-Version: 1.0\nmulti-release: false\n\nName: a\n", "Manifest-Version: 1.0\nMulti-Release: true\n\nName: a\n"},
	} {
		m := ParseManifest([]byte(c.in))
		if c.edit(m); string(m.Bytes()) != c.want {
			t.Errorf("%q became %q, want %q", c.in, m.Bytes(), c.want)
		}
	}
}

// FuzzOpen checks that whatever opens can be copied, and that the copy reads the same.
func FuzzOpen(f *testing.F) {
	for _, data := range append(wellFormed(f), sample(f, "", false), sample(f, "", false, zip.FileHeader{Name: "secret", Flags: flagEncrypted})) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := ParseManifest(data).Bytes(); !bytes.Equal(text, data) {
			t.Fatalf("as a manifest it became %q", text)
		}
		var copied []byte
		r, err := open(data)
		if err == nil {
			copied, err = copyOf(r, nil)
		}
		if _, isFormat := errors.AsType[*FormatError](err); isFormat {
			return
		}
		must(t, err)
		again, err := open(copied)
		must(t, err)
		if diff := cmp.Diff(contents(r), contents(again)); diff != "" {
			t.Fatalf("the copy differs (-want +got):\n%s", diff)
		}
	})
}

func setMultiRelease(m *Manifest) { m.SetAttribute("Multi-Release", "true") }

func TestScanCrossesItsWindow(t *testing.T) {
	var file bytes.Buffer
	var want, got []string
	w := zip.NewWriter(&file)
	for i := range 40 {
		want = append(want, strings.Repeat("n", 1500*i)+"x")
		if _, err := w.CreateHeader(&zip.FileHeader{Name: want[i], Comment: strings.Repeat("c", 1000*i)}); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	_, err := Scan(bytes.NewReader(file.Bytes()), int64(file.Len()), func(name []byte) { got = append(got, string(name)) })
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d of %d names, and the error %v", len(got), len(want), err)
	}
}

func TestChunksMakeOneStream(t *testing.T) {
	for _, size := range []int{0, 1, 256 << 10, 700 << 10} {
		content := bytes.Repeat([]byte("0123456789abcdefg"), size)[:size]
		packed, err3 := PackInParallel(content, 3)
		serial, err1 := PackInParallel(content, 1)
		got, err := io.ReadAll(flate.NewReader(bytes.NewReader(packed.data)))
		if err = errors.Join(err, err1, err3); err != nil || !bytes.Equal(got, content) || !bytes.Equal(packed.data, serial.data) {
			t.Errorf("%d bytes come back as %d, with the error %v, or depend on the goroutines", size, len(got), err)
		}
	}
}
