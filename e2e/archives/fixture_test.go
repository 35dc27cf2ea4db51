package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/internal/jvmtest"
)

const (
	manifestPath    = "META-INF/MANIFEST.MF"
	greeterManifest = "Manifest-Version: 1.0\r\nMain-Class: app.Main\r\n\r\n"
	launchScript    = "#!/bin/sh\nexec \"$JAVA\" -jar \"$0\"\n"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%.2000s", what, diff)
	}
}

func compileFor(t *testing.T, release int, sources map[string]string) jvmtest.Files {
	t.Helper()
	return jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, sources, "--release", strconv.Itoa(release)))
}

// greeterSources is a program that prints its words, each from a lambda of its own.
func greeterSources(words ...string) map[string]string {
	var calls strings.Builder
	for _, word := range words {
		fmt.Fprintf(&calls, "System.out.print(((Greeter) () -> %q).greet());", word)
	}
	return map[string]string{
		"app/Main.java": "package app; public class Main { public static void main(String[] args) {" + calls.String() + "} }",
		"app/Greeter.java": `package app; public interface Greeter {
			String word();
			default String greet() { Greeter same = () -> word(); return same.word(); }
		}`,
	}
}

func greeter(t *testing.T, words ...string) jvmtest.Files {
	return compileFor(t, 8, greeterSources(words...))
}

func merged(all ...jvmtest.Files) jvmtest.Files {
	files := jvmtest.Files{}
	for _, some := range all {
		maps.Copy(files, some)
	}
	return files
}

func under(prefix string, files jvmtest.Files) jvmtest.Files {
	moved := jvmtest.Files{}
	for name, data := range files {
		moved[prefix+name] = data
	}
	return moved
}

// A zipEntry is deflated and has a data descriptor, or with zip.Store has neither.
type zipEntry struct {
	zip.FileHeader
	data []byte
}

// entriesOf lists files with the manifest first.
func entriesOf(method uint16, files jvmtest.Files) []zipEntry {
	var entries []zipEntry
	for _, name := range files.Names() {
		e := zipEntry{zip.FileHeader{Name: name, Method: method}, files[name]}
		if name == manifestPath {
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
		must(t, err)
		_, err = content.Write(e.data)
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

func greeterJarEntries(t *testing.T, words ...string) []zipEntry {
	return entriesOf(zip.Deflate, merged(greeter(t, words...), jvmtest.Files{manifestPath: []byte(greeterManifest)}))
}

func tempFile(t *testing.T, name string, data []byte) string {
	return filepath.Join(jvmtest.Files{name: data}.WriteDir(t, t.TempDir()), name)
}

func headersOf(t *testing.T, jar []byte) map[string]zip.FileHeader {
	r, err := zip.NewReader(bytes.NewReader(jar), int64(len(jar)))
	must(t, err)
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

// rewrite returns the result for an input, under the same name.
func (l lowering) rewrite(t *testing.T, input string, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), filepath.Base(input))
	l.run(t, append([]string{input, "-o", out}, flags...)...)
	wantNoLambdas(t, jvmtest.Read(t, out))
	return out
}

func (l lowering) wantGreeting(t *testing.T, want string, classpath ...string) {
	t.Helper()
	wantEqual(t, "the program's output", l.java.Run(t, classpath, "app.Main"), want)
}

func wantNoLambdas(t *testing.T, files jvmtest.Files) {
	t.Helper()
	for name, data := range files {
		if bytes.HasPrefix(data, []byte("\xCA\xFE\xBA\xBE")) && shapeOf(data).lambdaSite {
			t.Errorf("%s still has a lambda", name)
		} else if strings.HasSuffix(name, ".jar") && bytes.HasPrefix(data, []byte("PK")) {
			wantNoLambdas(t, jvmtest.Unzip(t, data))
		}
	}
}

// wantReadable has JarFile, JarInputStream and unzip read a jar that starts at an offset.
func (l lowering) wantReadable(t *testing.T, jar string, offset int) {
	t.Helper()
	source := jvmtest.Files{"ReadJar.java": readFile(t, "testdata/archive/ReadJar.java")}
	l.java.Run(t, []string{jvmtest.Javac(t, 7).Compile(t, source)}, "ReadJar", jar, strconv.Itoa(offset))
	if offset == 0 { // unzip warns of a prefix
		jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "unzip"), "-tqq", jar))
	}
}

// diskState describes all that is in a directory, so that any change to it shows.
func diskState(t *testing.T, dir string) map[string]string {
	t.Helper()
	state := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		name := filepath.ToSlash(strings.TrimPrefix(path, dir))
		switch {
		case err != nil:
		case entry.IsDir():
			state[name] = "directory"
		case entry.Type() == os.ModeSymlink:
			state[name], err = os.Readlink(path)
		default:
			state[name] = fmt.Sprintf("CRC %08x", crc32.ChecksumIEEE(readFile(t, path)))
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
