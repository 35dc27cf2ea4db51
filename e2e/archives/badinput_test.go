package archives

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// wantRefusal runs a command that must fail with a status and some words, and change nothing in dir.
func wantRefusal(t *testing.T, cmd *exec.Cmd, dir string, status int, words ...string) {
	t.Helper()
	before := diskState(t, dir)
	cmd.Dir = dir
	output, _ := cmd.CombinedOutput()
	message := string(output)
	lacks := func(word string) bool { return !strings.Contains(message, word) }
	if cmd.ProcessState.ExitCode() != status || slices.ContainsFunc(words, lacks) || !lacks("goroutine") || !lacks(".desugar-stage") {
		t.Errorf("%q: %v, want status %d and %q in:\n%.2000s", cmd.Args[1:], cmd.ProcessState, status, words, message)
	}
	expect.Equal(t, fmt.Sprintf("the files after %q", cmd.Args[1:]), diskState(t, dir), before)
}

func desugarCommand(t *testing.T, args ...string) *exec.Cmd {
	return jvmtest.Command(t, jvmtest.Binary(t), args...)
}

// patched returns a jar with a field of its last central header changed.
func patched(jar []byte, offset int, value uint32) []byte {
	jar = bytes.Clone(jar)
	binary.LittleEndian.PutUint32(jar[bytes.LastIndex(jar, []byte("PK\x01\x02"))+offset:], value)
	return jar
}

func jarOfZeroes(t *testing.T, name string, size int64) []byte {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	content, err := w.Create(name)
	expect.NoError(t, err)
	_, err = io.Copy(content, zeroes(size))
	expect.NoError(t, err)
	expect.NoError(t, w.Close())
	return jar.Bytes()
}

// repeated returns a jar of one entry, with its central header many times over. The
// copies differ in the first byte of the name.
func repeated(jar []byte, times int) []byte {
	start, end := bytes.LastIndex(jar, []byte("PK\x01\x02")), len(jar)-22
	jar = slices.Concat(jar[:start], bytes.Repeat(jar[start:end], times), jar[end:])
	for i := range times {
		jar[start+i*(end-start)+46] = byte('A' + i%50)
	}
	binary.LittleEndian.PutUint32(jar[len(jar)-10:], uint32((end-start)*times))
	return jar
}

func bareClass(t *testing.T, name, super string, interfaces ...string) []byte {
	flags := classfile.AccPublic
	if len(interfaces) > 0 {
		flags |= classfile.AccInterface | classfile.AccAbstract
	}
	data, err := classfile.New(classfile.MajorOf(8), flags, name, super, interfaces...).Bytes()
	expect.NoError(t, err)
	return data
}

func TestBadInputArchives(t *testing.T) {
	const atCRC, atCompressedSize, atSize, atOffset = 16, 20, 24, 42
	classes := fixture.Greeter(t, "bad")
	good, main := classes.Zip(t), classes["app/Main.class"]
	plus := func(name string, data []byte) []byte { return jvmtest.Merge(classes, jvmtest.Files{name: data}).Zip(t) }
	stored := func(name string, data []byte) []byte {
		return zipOf(t, entriesOf(zip.Store, jvmtest.Files{name: data}))
	}
	boot := append([]byte(launchScript), stored("lib/inner.jar", good)...)
	garbled := bytes.Clone(good)
	copy(garbled[100:], "garbage in the deflate stream")
	deep, branching := good, stored("a.txt", nil)
	for range 9 {
		deep = stored("inner.jar", deep)
	}
	for range 8 {
		branching = repeated(patched(stored("inner.jar", branching), atSize, 0), 50)
	}
	cases := map[string]struct {
		jar   []byte
		words []string
	}{
		"no bytes":                       {nil, []string{"not a zip"}},
		"text":                           {[]byte("<html>404</html>"), []string{"not a zip"}},
		"half":                           {good[:len(good)/2], []string{"truncated"}},
		"last byte missing":              {good[:len(good)-1], []string{"truncated"}},
		"start missing":                  {good[10:], []string{"corrupt"}},
		"cut after an inner jar":         {boot[len(launchScript) : len(boot)-30], []string{"truncated"}},
		"script, cut after an inner jar": {boot[:len(boot)-30], []string{"truncated"}},
		"truncated inner jar":            {plus("lib/inner.jar", good[:200]), []string{"!lib/inner.jar", "truncated"}},
		"garbled data":                   {garbled, []string{"!app/Greeter.class", "corrupt"}},
		"CRC of a class":                 {patched(good, atCRC, 1), []string{"!app/Main.class", "wrong CRC"}},
		"CRC of a resource":              {patched(plus("z.txt", []byte("text")), atCRC, 1), []string{"!z.txt", "wrong CRC"}},
		"CRC of a stored jar":            {patched(stored("z.jar", good), atCRC, 1), []string{"!z.jar", "wrong CRC"}},
		"size too small":                 {patched(good, atSize, 10), []string{"!app/Main.class", "size"}},
		"size of zero":                   {patched(plus("z.txt", []byte("text")), atSize, 0), []string{"!z.txt", "size"}},
		"size too large":                 {patched(good, atSize, 30<<20), []string{"!app/Main.class", "cannot give"}},
		"data past the end":              {patched(good, atCompressedSize, 1<<31), []string{"outside the file"}},
		"wrong offset":                   {patched(good, atOffset, 1), []string{"!app/Main.class", "local header"}},
		"truncated class":                {plus("app/Main.class", main[:len(main)/2]), []string{"!app/Main.class", "bad-class"}},
		"class cut in its magic":         {plus("app/Main.class", main[:3]), []string{"!app/Main.class", "bad-class"}},
		"corrupt class":                  {plus("app/Main.class", slices.Concat(main[:10], []byte{99}, main[11:])), []string{"!app/Main.class", "bad-class"}},
		"class of the future":            {plus("app/Main.class", slices.Concat(main[:7], []byte{99}, main[8:])), []string{"!app/Main.class", "newer-class"}},
		"own superclass":                 {plus("A.class", bareClass(t, "A", "A")), []string{"!A", "cyclic-hierarchy"}},
		"cyclic interfaces": {jvmtest.Files{
			"I.class": bareClass(t, "I", classfile.ObjectClass, "J"), "J.class": bareClass(t, "J", classfile.ObjectClass, "I"),
		}.Zip(t), []string{"cyclic-hierarchy"}},
		"huge class":           {jarOfZeroes(t, "A.class", 32<<20+1), []string{"!A.class", "limit of 32 MiB"}},
		"expansion":            {repeated(jarOfZeroes(t, "zeroes", 10<<20), 100), []string{"expand", "over-limit"}},
		"depth":                {deep, []string{"more than 8 deep"}},
		"entries":              {plus("inner.jar", repeated(stored("a", nil), 200_000)), []string{"more entries", "over-limit"}},
		"entries sharing jars": {branching, []string{"over-limit"}},
	}
	eachLowering(t, func(t *testing.T, l lowering) {
		for name, c := range cases {
			t.Run(name, func(t *testing.T) {
				dir := jvmtest.Files{"in/bad.jar": c.jar, "in/good.jar": good, "earlier.jar": good}.WriteDir(t, t.TempDir())
				for _, args := range [][]string{
					{"in/bad.jar", "-o", "earlier.jar"}, {"in/bad.jar", "-o", "new/dir"}, {"in/good.jar", "in/bad.jar", "--in-place"},
					{"in", "--in-place"}, {"check", "in/bad.jar", "--target", "7"},
				} {
					if args[0] == "in" && c.words[0] == "not a zip" {
						continue // In a directory, such a file is a resource.
					}
					wantRefusal(t, desugarCommand(t, l.with(args...)...), dir, 1, append(c.words, "bad.jar")...)
				}
			})
		}
	})
}

func TestBadInputCyclicConstant(t *testing.T) {
	t.Parallel()
	c := classfile.New(classfile.MajorOf(11), classfile.AccPublic, "A", classfile.ObjectClass)
	placeholder := c.Pool.AddInteger(1)
	constant := c.Pool.AddDynamic(classfile.Dynamic{Name: "x", Descriptor: "Ljava/lang/Object;", Args: []classfile.Index{placeholder}, Bootstrap: classfile.Handle{
		Kind: classfile.ReferenceKind(6), // invokeStatic
		Ref: classfile.Ref{
			Owner: "java/lang/invoke/ConstantBootstraps", Name: "explicitCast",
			Descriptor: "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/Object;",
		},
	}})
	_, err := c.AddMethod(classfile.AccStatic, "get", "()Ljava/lang/Object;", func(a *classfile.Asm) {
		a.Ldc(constant)
		a.Return("Ljava/lang/Object;")
	})
	expect.NoError(t, err)
	data, err := c.Bytes()
	expect.NoError(t, err)
	// The file ends with the bootstrap method's argument.
	expect.Equal(t, "the last index", classfile.Index(binary.BigEndian.Uint16(data[len(data)-2:])), placeholder)
	binary.BigEndian.PutUint16(data[len(data)-2:], uint16(constant))
	dir := jvmtest.Files{"A.class": data}.WriteDir(t, t.TempDir())
	wantRefusal(t, desugarCommand(t, "A.class", "-o", "out", "--target", "7"), dir, 1, "A.class", "cyclic")
}

func TestBadInputFiles(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		main := fixture.Greeter(t, "bad")["app/Main.class"]
		dir := jvmtest.Files{"cut/Main.class": main[:100], "Text.class": []byte("text"), "loop/a": nil, "args": []byte("\xFF\xFEa\x00")}.WriteDir(t, t.TempDir())
		expect.NoError(t, os.Symlink(filepath.Join(dir, "loop"), filepath.Join(dir, "loop/again")))
		for input, cause := range map[string]string{
			"cut": "bad-class", "cut/Main.class": "bad-class", "Text.class": "not a class", "absent.jar": "no such file", "loop": "leads back",
		} {
			wantRefusal(t, desugarCommand(t, l.with(input, "-o", "out")...), dir, 1, input, cause)
		}
		wantRefusal(t, desugarCommand(t, "@args"), dir, 2, "args", "UTF-8")
		wantRefusal(t, desugarCommand(t, "@absent"), dir, 2, "absent")
	})
}

func TestBadInputPathsOutsideTheOutput(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := jvmtest.Files{"deep/out/earlier": nil, "mine/file": []byte("mine")}.WriteDir(t, t.TempDir())
		expect.NoError(t, os.Symlink("../../mine", filepath.Join(dir, "deep/out/link")))
		for _, name := range []string{"../file", "a/../../file", "../dir/", filepath.Join(dir, "mine/file"), "../Main.class", "../lib.jar", ".", "link/file", "link/"} {
			classes := fixture.Greeter(t, "slip")
			data := map[string][]byte{".class": classes["app/Main.class"], ".jar": classes.Zip(t)}[filepath.Ext(name)]
			jvmtest.Merge(classes, jvmtest.Files{name: data}).WriteJar(t, filepath.Join(dir, "slip.jar"))
			wantRefusal(t, desugarCommand(t, l.with("slip.jar", "-o", "deep/out")...), dir, 1, "slip.jar!"+name, "outside the output directory")
		}
	})
}

func TestBadInputInitializerWithAParameter(t *testing.T) {
	t.Parallel()
	c := classfile.New(classfile.MajorOf(8), classfile.AccPublic|classfile.AccInterface|classfile.AccAbstract, "I", classfile.ObjectClass)
	for name, flags := range map[string]classfile.Flags{"m": classfile.AccPublic, classfile.ClassInitName: classfile.AccStatic} {
		_, err := c.AddMethod(flags, name, "(I)V", func(a *classfile.Asm) { a.Return(classfile.Void) })
		expect.NoError(t, err)
	}
	data, err := c.Bytes()
	expect.NoError(t, err)
	expect.Errors(t, jvmtest.TempFile(t, "I.class", data), "--target 7")
}
