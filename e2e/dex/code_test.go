package dex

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
	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

func compileObserver(t *testing.T) string {
	return jvmtest.Javac(t, 8).Compile(t, testSources(t, "Observer.java"), "-source", "7", "-target", "7")
}

// roundTrip converts classes to dex and makes all three checks. testdata/Observer.java runs their test methods.
func roundTrip(t *testing.T, files jvmtest.Files, tested []string, flags ...string) (archive string) {
	observer := compileObserver(t)
	run := func(jar string) []string {
		return jvmtest.Lines(jvmtest.Java(t, 7).Run(t, []string{jar, observer}, append([]string{"Observer"}, tested...)...))
	}
	jar := files.WriteJar(t, filepath.Join(t.TempDir(), "in.jar"))
	want := run(jar)
	if len(want) < len(tested) || want[0] == "" {
		t.Fatalf("too few tests ran: %q", want)
	}
	archive = dexcheck.Make(t, 21, append(flags, jar)...)
	dexcheck.Verify(t, archive)
	expect.Equal(t, "what the methods show", run(enjarify(t, archive, "--fast")), want)
	return archive
}

// addJumboPadding adds 65,536 strings that sort first, so that all other strings need 32-bit indexes.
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
	sources := testSources(t, "Edges.java")
	// Each statement takes four bytes in the class file but five units in dex, so a 16-bit branch cannot cross them all.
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

// assembledClass returns a class with only a constructor.
func assembledClass(t *testing.T, name, super string) *classfile.Class {
	c := classfile.New(49, classfile.AccPublic|classfile.AccSuper, name, super)
	_, err := c.AddMethod(classfile.AccPublic, classfile.InitName, "()V", func(a *classfile.Asm) {
		a.Aload(0)
		a.Invokespecial(classfile.Constructor(super))
		a.Return(classfile.Void)
	})
	expect.NoError(t, err)
	return c
}

// assembler returns a function that adds a public method with the given bytes for its code.
func assembler(t *testing.T, c *classfile.Class, flags classfile.Flags) func(name, descriptor string, code ...classfile.Opcode) {
	return func(name, descriptor string, code ...classfile.Opcode) {
		m := &classfile.Member{Flags: classfile.AccPublic | flags, Name: name, Descriptor: descriptor}
		c.Methods = append(c.Methods, m)
		body := &classfile.Code{MaxStack: 6, MaxLocals: 4}
		for _, b := range code {
			body.Bytecode = append(body.Bytecode, byte(b))
		}
		expect.NoError(t, c.SetCode(m, body))
	}
}

// assembledEdges has code that verifies, but that no compiler emits.
func assembledEdges(t *testing.T) *classfile.Class {
	c := assembledClass(t, "Assembled", "Edges")
	add := assembler(t, c, classfile.AccStatic)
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

func TestDexCutsIntsDownToSmallTypes(t *testing.T) {
	t.Parallel()
	c := assembledClass(t, "Small", classfile.ObjectClass)
	flag := classfile.Opcode(c.Pool.AddRef(c.Ref(c.AddField(classfile.AccStatic, "flag", classfile.Boolean))))
	add := assembler(t, c, classfile.AccStatic)
	add("constantAsByte", "()B", classfile.Sipush, 0, 200, classfile.Ireturn)
	add("constantAsChar", "()C", classfile.IconstM1, classfile.Ireturn)
	add("constantAsBoolean", "()Z", classfile.Iconst2, classfile.Ireturn)
	add("charAsShort", "(C)S", classfile.Iload0, classfile.Ireturn)
	add("sumAsBoolean", "(I)Z", classfile.Iload0, classfile.Iload0, classfile.Iadd, classfile.Ireturn)
	add("intoField", "(I)V", classfile.Iload0, classfile.Ineg, classfile.Putstatic, 0, flag, classfile.Return)
	add("intoArray", "([ZI)V", classfile.Aload0, classfile.Iconst0, classfile.Iload1, classfile.Ineg, classfile.Bastore, classfile.Return)
	add("intoNull", "(I)V", classfile.AconstNull, classfile.Iconst0, classfile.Iload0, classfile.Ineg, classfile.Castore, classfile.Return)
	add("initialiser", "()[Z", classfile.Iconst3, classfile.Newarray, 4,
		classfile.Dup, classfile.Iconst0, classfile.Iconst2, classfile.Bastore,
		classfile.Dup, classfile.Iconst1, classfile.Iconst3, classfile.Bastore,
		classfile.Dup, classfile.Iconst2, classfile.Iconst4, classfile.Bastore, classfile.Areturn)
	files := jvmtest.Files{}
	addClass(t, files, c)
	archive := dexcheck.Make(t, 21, files.WriteDir(t, t.TempDir()))
	dexcheck.Verify(t, archive)
	// A JVM would do the cutting itself after the round trip.
	wantInDump(t, dexdump(t, "-d", archive), true,
		"const/16 v0, #int -56", "const v0, #float 9.18341e-41 // #0000ffff", "constantAsBoolean:()Z … 1200 |0000: const/4 v0, #int 0", "int-to-short v0, v6",
		"and-int/lit8 v0, v0, #int 1 // #01 … 0f00 |0004: return", "#int 1 // #01 … … … |0003: sput-boolean", "#int 1 // #01 … 1201 |0003: const/4 v1, #int 0 // #0 … … … |0004: aput-boolean",
		"int-to-char", "0003 0100 0300 0000 0001 0000")
}

func TestDexOfNonVirtualCallsOfOwnMethods(t *testing.T) {
	t.Parallel()
	base, derived := assembledClass(t, "Base", classfile.ObjectClass), assembledClass(t, "Derived", "Base")
	value := classfile.Opcode(base.Pool.AddRef(classfile.Ref{Owner: "Base", Name: "value", Descriptor: "()I"}))
	assembler(t, base, 0)("value", "()I", classfile.Iconst1, classfile.Ireturn)
	assembler(t, derived, 0)("value", "()I", classfile.Iconst2, classfile.Ireturn)
	assembler(t, base, 0)("testBoth", "()I",
		classfile.Aload0, classfile.Invokespecial, 0, value, classfile.Aload0, classfile.Invokevirtual, 0, value, classfile.Isub, classfile.Ireturn)
	files := jvmtest.Files{}
	addClass(t, files, base)
	addClass(t, files, derived)
	roundTrip(t, files, []string{"Derived"})

	// kotlinc and scalac give default methods such accessors.
	c := classfile.New(52, classfile.AccPublic|classfile.AccInterface|classfile.AccAbstract, "Face", classfile.ObjectClass)
	value = classfile.Opcode(c.Pool.AddRef(classfile.Ref{Owner: "Face", Name: "value", Descriptor: "()I", Interface: true}))
	assembler(t, c, 0)("value", "()I", classfile.Iconst1, classfile.Ireturn)
	assembler(t, c, classfile.AccStatic)("access$value$jd", "(LFace;)I", classfile.Aload0, classfile.Invokespecial, 0, value, classfile.Ireturn)
	files = jvmtest.Files{}
	addClass(t, files, c)
	archive := dexcheck.Make(t, 24, files.WriteDir(t, t.TempDir()))
	dexcheck.Verify(t, archive)
	wantInDump(t, dexdump(t, "-d", archive), true, "invoke-super {…}, LFace;.value:()I")
}

func TestDexChecksCanFail(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	cmd := jvmtest.Command(t, jvmtest.Program(t, "smali"), "assemble", "testdata/Faulty.smali", "-o", filepath.Join(dir, "faulty.dex"))
	jvmtest.Output(t, cmd)
	data := jvmtest.ReadFile(t, filepath.Join(dir, "faulty.dex"))
	// A code item starts with its numbers of registers, ins and outs.
	data = bytes.Replace(data, []byte{201, 0, 2, 0, 2, 0}, []byte{201, 0, 2, 0, 1, 0}, 1)
	data = bytes.Replace(data, []byte{202, 0, 2, 0, 0, 0}, []byte{202, 0, 1, 0, 0, 0}, 1)
	faults := dexcheck.FaultyMethods(t, jvmtest.Files{"classes.dex": data}.WriteJar(t, filepath.Join(dir, "faulty.zip")))
	methods := regexp.MustCompile(`(?m)^\.method .* (\S+)\(.* # (.*)$`).FindAllStringSubmatch(string(jvmtest.ReadFile(t, "testdata/Faulty.smali")), -1)
	expect.Equal(t, "the number of faults", len(faults), len(methods))
	for _, m := range methods {
		i := slices.IndexFunc(faults, func(line string) bool { return strings.HasPrefix(line, "LFaulty;"+m[1]+"[") })
		if i < 0 {
			t.Errorf("%s passes", m[1])
		} else if !strings.Contains(faults[i], m[2]) {
			t.Errorf("got %q, want %q", faults[i], m[2])
		}
	}

	// This file has two strings out of order, but its checksum is right.
	data = jvmtest.Read(t, dexcheck.Make(t, 21, "../../testdata/sample"))["classes.dex"]
	const stringIDs = 0x70
	slices.Reverse(data[stringIDs : stringIDs+8])
	slices.Reverse(data[stringIDs : stringIDs+4])
	slices.Reverse(data[stringIDs+4 : stringIDs+8])
	binary.LittleEndian.PutUint32(data[8:], adler32.Checksum(data[12:]))
	err := dexcheck.VerifyFiles(t, jvmtest.Files{"classes.dex": data}.WriteJar(t, filepath.Join(dir, "unsorted.zip")))
	if err == nil || !strings.Contains(err.Error(), "Out-of-order string_ids") {
		t.Errorf("got %v, want strings out of order", err)
	}
}

func TestDexCastsMergedArraysOfInterfaces(t *testing.T) {
	t.Parallel()
	const common = `interface Option {} enum A implements Option { X } enum B implements Option { Y, Z }
		public class Main {
			static int use(long before, Option[] all, int after) { return all.length; }
			public static void main(String[] args) { System.out.print(run(true, null) + " " + run(false, null)); }
			static int run(boolean c, Option[] parameter) { `
	for body, needsCast := range map[string]bool{
		"return use(1, c ? A.values() : B.values(), c ? 1 : 2);":                               true,
		"Option[] all = A.values(); if (!c) all = B.values(); return use(1, all, 2);":          true,
		"parameter = A.values(); if (!c) parameter = B.values(); return use(1, parameter, 2);": true,
		"return use(1, c ? new Option[1] : new Option[2], 2);":                                 false,
	} {
		classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Main.java": common + body + "}}"})
		archive := dexcheck.Make(t, 21, classes)
		for _, made := range []string{archive, dexcheck.Make(t, 21, classes, "--no-desugaring")} {
			expect.Equal(t, "a cast in "+body, regexp.MustCompile(`check-cast v\d+, \[LOption;`).MatchString(dexdump(t, "-d", made)), needsCast)
		}
		dexcheck.Verify(t, archive)
		expect.Equal(t, "the output", jvmtest.Java(t, 7).Run(t, []string{enjarify(t, archive)}, "Main"), "1 2")
	}
}
