package e2e

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/adler32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest"
)

func compileObserver(t *testing.T) string {
	return jvmtest.Javac(t, 8).Compile(t, dexTestSources(t, "Observer.java"), "-source", "7", "-target", "7")
}

// roundTrip makes all three checks of classes that have test methods for testdata/dex/Observer.java.
func roundTrip(t *testing.T, files jvmtest.Files, tested []string, flags ...string) (archive string) {
	observer := compileObserver(t)
	run := func(jar string) []string {
		return lines(jvmtest.Java(t, 7).Run(t, []string{jar, observer}, append([]string{"Observer"}, tested...)...))
	}
	jar := files.WriteJar(t, filepath.Join(t.TempDir(), "in.jar"))
	want := run(jar)
	if len(want) < len(tested) || want[0] == "" {
		t.Fatalf("too few tests ran: %q", want)
	}
	archive = makeDex(t, 21, append(flags, jar)...)
	checkDex(t, archive)
	wantEqual(t, "what the methods show", run(enjarify(t, archive, "--fast")), want)
	return archive
}

// addJumboPadding adds so many strings, which sort first, that all others need 32-bit indexes.
func addJumboPadding(t *testing.T, files jvmtest.Files) {
	for _, name := range []string{"PaddingA", "PaddingB"} {
		c, values := classfile.New(49, classfile.AccSuper, name, classfile.ObjectClass), make([]string, 1<<15)
		for i := range values {
			values[i] = fmt.Sprint("!", name, i)
		}
		c.Annotate(c.AddField(0, "padding", classfile.Int), "LPadding;", values)
		addClass(t, files, c)
	}
}

func addClass(t *testing.T, files jvmtest.Files, c *classfile.Class) {
	t.Helper()
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	files[c.Name+".class"] = data
}

var dexSeed = flag.Uint64("dex-seed", 0, "the first seed of TestDexOfRandomMethods")

func TestDexOfRandomMethods(t *testing.T) {
	t.Parallel()
	const classes, methods = 12, 25
	for variant, name := range []string{"debug", "release-jumbo"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files, used := jvmtest.Files{}, map[classfile.Opcode]bool{classfile.Invokedynamic: true}
			var names []string
			for n := range classes {
				seed := *dexSeed + uint64(variant*classes+n)
				names = append(names, fmt.Sprint("Random", seed))
				data, err := generateClass(names[n], seed, methods, used)
				if err != nil {
					t.Fatal(err)
				}
				files[names[n]+".class"] = data
			}
			for op := range classfile.JsrW + 1 {
				if !used[op] && *dexSeed == 0 {
					t.Errorf("no method has %s", op)
				}
			}
			if name == "debug" {
				roundTrip(t, files, names)
				return
			}
			addJumboPadding(t, files)
			wantInstructions(t, roundTrip(t, files, names, "--release"), "const-string/jumbo", "move-object/16", "move-wide/from16", "invoke-static/range", "fill-array-data", "packed-switch", "sparse-switch")
		})
	}
}

func wantInstructions(t *testing.T, archive string, names ...string) {
	t.Helper()
	dump := dexdump(t, "-d", archive)
	for _, name := range names {
		if !strings.Contains(dump, ": "+name+" ") {
			t.Errorf("the code has no %s", name)
		}
	}
}

func TestDexOfRareCode(t *testing.T) {
	t.Parallel()
	sources := dexTestSources(t, "Edges.java")
	// Five units each in dex, and so past the reach of a 16-bit branch, but four bytes in the class file.
	sources["Edges.java"] = bytes.Replace(sources["Edges.java"], []byte("/* far */"), bytes.Repeat([]byte("x = 0x123456789L;"), 6600), 1)
	observer := compileObserver(t)
	for name, compile := range map[string]func(*testing.T) string{
		"javac": func(t *testing.T) string {
			return jvmtest.Javac(t, 8).Compile(t, sources, "-source", "7", "-target", "7", "-cp", observer)
		},
		"subroutines": func(t *testing.T) string {
			return jvmtest.EcjFor(t, "1.4").Compile(t, sources, "-cp", observer)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := jvmtest.Read(t, compile(t))
			if text, _ := parseClass(t, files["Edges.class"]).Disassemble(); strings.Contains(text, " jsr ") != (name == "subroutines") {
				t.Fatal("the compiler's use of jsr is not as expected")
			}
			addClass(t, files, assembledEdges(t))
			wantInstructions(t, roundTrip(t, files, []string{"Edges", "Assembled"}), "goto/32", "filled-new-array/range", "aput-boolean", "aput-byte")
		})
	}
}

func parseClass(t *testing.T, data []byte) *classfile.Class {
	t.Helper()
	c, err := classfile.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// assembledEdges has code that verifies, but that no compiler emits.
func assembledEdges(t *testing.T) *classfile.Class {
	c := classfile.New(49, classfile.AccPublic|classfile.AccSuper, "Assembled", "Edges")
	if _, err := c.AddMethod(classfile.AccPublic, classfile.InitName, "()V", func(a *classfile.Asm) {
		a.Aload(0)
		a.Invokespecial(classfile.Constructor("Edges"))
		a.Return(classfile.Void)
	}); err != nil {
		t.Fatal(err)
	}
	add := func(name, descriptor string, code ...classfile.Opcode) {
		m := &classfile.Member{Flags: classfile.AccPublic | classfile.AccStatic, Name: name, Descriptor: descriptor}
		c.Methods = append(c.Methods, m)
		body := &classfile.Code{MaxStack: 4, MaxLocals: 4}
		for _, b := range code {
			body.Bytecode = append(body.Bytecode, byte(b))
		}
		if err := c.SetCode(m, body); err != nil {
			t.Fatal(err)
		}
	}
	add("testLongAcrossTheEndOfParameters", "(II)J",
		classfile.Iload1, classfile.I2l, classfile.Lstore1, classfile.Lload1, classfile.Iload0, classfile.Lshl, classfile.Lreturn)
	add("testLongOntoItsOwnHalf", "(J)J",
		classfile.Lload0, classfile.Lload0, classfile.Lstore1, classfile.Lload1, classfile.Ladd, classfile.Lreturn)
	add("testReturnFromTwoSubroutines", "(I)I",
		classfile.Jsr, 0, 5, classfile.Iload0, classfile.Ireturn,
		classfile.Astore1, classfile.Jsr, 0, 8, classfile.Iinc, 0, 100, classfile.Iload0, classfile.Ireturn,
		classfile.Astore2, classfile.Iload0, classfile.Ifeq, 0, 5, classfile.Ret, 1, classfile.Ret, 2)
	return c
}

func TestDexChecksCanFail(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	cmd := jvmtest.Command(t, jvmtest.Program(t, "smali"), "assemble", "testdata/dex/Faulty.smali", "-o", filepath.Join(dir, "faulty.dex"))
	jvmtest.Output(t, cmd)
	data := readFile(t, filepath.Join(dir, "faulty.dex"))
	// A code item starts with its numbers of registers, ins and outs.
	data = bytes.Replace(data, []byte{201, 0, 2, 0, 2, 0}, []byte{201, 0, 2, 0, 1, 0}, 1)
	data = bytes.Replace(data, []byte{202, 0, 2, 0, 0, 0}, []byte{202, 0, 1, 0, 0, 0}, 1)
	faults := faultyMethods(t, jvmtest.Files{"classes.dex": data}.WriteJar(t, filepath.Join(dir, "faulty.zip")))
	methods := regexp.MustCompile(`(?m)^\.method .* (\S+)\(.* # (.*)$`).FindAllStringSubmatch(string(readFile(t, "testdata/dex/Faulty.smali")), -1)
	wantEqual(t, "the number of faults", len(faults), len(methods))
	for _, m := range methods {
		i := slices.IndexFunc(faults, func(line string) bool { return strings.HasPrefix(line, "LFaulty;"+m[1]+"[") })
		if i < 0 {
			t.Errorf("%s passes", m[1])
		} else if !strings.Contains(faults[i], m[2]) {
			t.Errorf("got %q, want %q", faults[i], m[2])
		}
	}

	// Two strings out of order, under a checksum that is right.
	data = jvmtest.Read(t, makeDex(t, 21, "../testdata/sample"))["classes.dex"]
	const stringIDs = 0x70
	slices.Reverse(data[stringIDs : stringIDs+8])
	slices.Reverse(data[stringIDs : stringIDs+4])
	slices.Reverse(data[stringIDs+4 : stringIDs+8])
	binary.LittleEndian.PutUint32(data[8:], adler32.Checksum(data[12:]))
	err := verifyDexFiles(t, jvmtest.Files{"classes.dex": data}.WriteJar(t, filepath.Join(dir, "unsorted.zip")))
	if err == nil || !strings.Contains(err.Error(), "Out-of-order string_ids") {
		t.Errorf("got %v, want strings out of order", err)
	}
}
