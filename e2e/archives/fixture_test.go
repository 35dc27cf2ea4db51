package archives

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

const (
	greeterManifest = "Manifest-Version: 1.0\r\nMain-Class: app.Main\r\n\r\n"
	launchScript    = "#!/bin/sh\nexec \"$JAVA\" -jar \"$0\"\n"
)

// A zipEntry is a file for zipOf. It is deflated and has a data descriptor, unless its method is zip.Store.
type zipEntry struct {
	zip.FileHeader
	data []byte
}

// entriesOf lists files with the manifest first.
func entriesOf(method uint16, files jvmtest.Files) []zipEntry {
	var entries []zipEntry
	for _, name := range files.Names() {
		e := zipEntry{zip.FileHeader{Name: name, Method: method}, files[name]}
		if name == fixture.ManifestPath {
			entries = append([]zipEntry{e}, entries...)
		} else {
			entries = append(entries, e)
		}
	}
	return entries
}

func zipOf(t *testing.T, entries []zipEntry, setUp ...func(*zip.Writer)) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range setUp {
		f(w)
	}
	for _, e := range entries {
		create := w.CreateHeader
		if e.Method == zip.Store {
			create, e.CRC32 = w.CreateRaw, crc32.ChecksumIEEE(e.data)
			e.CompressedSize64, e.UncompressedSize64 = uint64(len(e.data)), uint64(len(e.data))
		}
		content, err := create(&e.FileHeader)
		expect.NoError(t, err)
		_, err = content.Write(e.data)
		expect.NoError(t, err)
	}
	expect.NoError(t, w.Close())
	return out.Bytes()
}

func greeterJarEntries(t *testing.T, words ...string) []zipEntry {
	return entriesOf(zip.Deflate, jvmtest.Merge(fixture.Greeter(t, words...), jvmtest.Files{fixture.ManifestPath: []byte(greeterManifest)}))
}

func headersOf(t *testing.T, jar []byte) map[string]zip.FileHeader {
	r, err := zip.NewReader(bytes.NewReader(jar), int64(len(jar)))
	expect.NoError(t, err)
	headers := map[string]zip.FileHeader{}
	for _, f := range r.File {
		headers[f.Name] = f.FileHeader
	}
	return headers
}

// A lowering is a way to run the command, with the oldest JVM that must run the result.
type lowering struct {
	flags []string
	java  jvmtest.JDK
}

// eachLowering runs a test without a target and with target 7.
func eachLowering(t *testing.T, test func(*testing.T, lowering)) {
	t.Parallel()
	t.Run("notarget", func(t *testing.T) { test(t, lowering{nil, jvmtest.Java(t, 8)}) })
	t.Run("target7", func(t *testing.T) { test(t, lowering{[]string{"--target", "7"}, jvmtest.Java(t, 7)}) })
}

func (l lowering) with(args ...string) []string { return append(args, l.flags...) }

func (l lowering) run(t *testing.T, args ...string) {
	t.Helper()
	jvmtest.Desugar(t, l.with(args...)...)
}

// rewrite desugars an input and checks that no lambda is left. The result has the input's file name.
func (l lowering) rewrite(t *testing.T, input string, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), filepath.Base(input))
	l.run(t, append([]string{input, "-o", out}, flags...)...)
	expect.NoLambdas(t, jvmtest.Read(t, out))
	return out
}

func (l lowering) wantGreeting(t *testing.T, want string, classpath ...string) {
	t.Helper()
	expect.Equal(t, "the program's output", l.java.Run(t, classpath, "app.Main"), want)
}

// wantReadable checks that JarFile, JarInputStream and unzip can read a jar that starts at an offset in its file.
func (l lowering) wantReadable(t *testing.T, jar string, offset int) {
	t.Helper()
	source := jvmtest.Files{"ReadJar.java": jvmtest.ReadFile(t, "testdata/ReadJar.java")}
	l.java.Run(t, []string{jvmtest.Javac(t, 7).Compile(t, source)}, "ReadJar", jar, strconv.Itoa(offset))
	if offset == 0 { // With a prefix, unzip gives a warning.
		jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "unzip"), "-tqq", jar))
	}
}

// diskState describes all that is in a directory, so that any change to it shows.
func diskState(t *testing.T, dir string) map[string]string {
	t.Helper()
	state := map[string]string{}
	expect.NoError(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		name := filepath.ToSlash(strings.TrimPrefix(path, dir))
		switch {
		case err != nil:
		case entry.IsDir():
			state[name] = "directory"
		case entry.Type() == os.ModeSymlink:
			state[name], err = os.Readlink(path)
		default:
			state[name] = fmt.Sprintf("CRC %08x", crc32.ChecksumIEEE(jvmtest.ReadFile(t, path)))
		}
		return err
	}))
	return state
}

var longAgo = time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC)

func zeroes(n int64) io.Reader { return io.LimitReader(zeroReader{}, n) }

type zeroReader struct{}

func (zeroReader) Read(b []byte) (int, error) {
	clear(b)
	return len(b), nil
}
