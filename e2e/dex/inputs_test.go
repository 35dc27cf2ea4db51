package dex

import (
	"path/filepath"
	"strconv"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

func TestDexTakesTheSyntheticAttributeForTheFlag(t *testing.T) {
	t.Parallel()
	classes := jvmtest.EcjFor(t, "1.4").CompileText(t, map[string]string{"Main.java": `public class Main {
			private int secret;
			class Inner { int get() { return secret; } }
		}`})
	wantInDump(t, dexdump(t, dexcheck.Make(t, 21, classes)), true,
		"'this$0' type : 'LMain;' access : 0x1010 (FINAL SYNTHETIC)", "'access$0' type : '(LMain;)I' access : 0x1008 (STATIC SYNTHETIC)")
}

func TestDexOfOverlongText(t *testing.T) {
	t.Parallel()
	printing := func(text string) string {
		files, c := jvmtest.Files{}, classfile.New(46, classfile.AccPublic, "Main", classfile.ObjectClass)
		_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, "main", "([Ljava/lang/String;)V", func(a *classfile.Asm) {
			a.Getstatic(classfile.Ref{Owner: "java/lang/System", Name: "out", Descriptor: "Ljava/io/PrintStream;"})
			a.LdcString(text)
			a.Invokevirtual(classfile.Ref{Owner: "java/lang/String", Name: "hashCode", Descriptor: "()I"})
			a.Invokevirtual(classfile.Ref{Owner: "java/io/PrintStream", Name: "println", Descriptor: "(I)V"})
			a.Return(classfile.Void)
		})
		expect.NoError(t, err)
		addClass(t, files, c)
		return files.WriteDir(t, t.TempDir())
	}
	classes := printing("\xE0\x90\x80 \xC0\x80 \xED\xA0\x80 \uFFFD") // These are U+0400 in three bytes, NUL, and half a surrogate pair.
	archive := dexcheck.Make(t, 21, classes)
	dexcheck.Verify(t, archive)
	expect.MainPrints(t, 7, jvmtest.Java(t, 7).Run(t, []string{classes}, "Main"), enjarify(t, archive))
	wantDexRefusal(t, []string{printing("\xE0\x90")}, "is malformed")
}

func TestDexLeavesOutArchivesThatAreResources(t *testing.T) {
	t.Parallel()
	jar := func(className string) []byte {
		files := jvmtest.Files{}
		addClass(t, files, assembledClass(t, className, classfile.ObjectClass))
		return files.Zip(t)
	}
	library := jvmtest.Files{"classes.jar": jar("Code"), "libs/more.jar": jar("More"), "lint.jar": jar("Lint"), "assets/a.jar": jar("Asset")}
	dump := dexdump(t, dexcheck.Make(t, 21,
		library.WriteJar(t, filepath.Join(t.TempDir(), "library.aar")),
		jvmtest.Files{"agent.jar": jar("Agent")}.WriteJar(t, filepath.Join(t.TempDir(), "app.JAR")),
		jvmtest.Files{"a.jar": jar("Zipped")}.WriteJar(t, filepath.Join(t.TempDir(), "jars.zip")),
		jvmtest.Files{"a.jar": jar("Loose")}.WriteDir(t, t.TempDir())))
	wantInDump(t, dump, true, "LCode;", "LMore;", "LZipped;", "LLoose;")
	wantInDump(t, dump, false, "LLint;", "LAsset;", "LAgent;")
}

func TestDexOfCallSitesThatOldDevicesCannotLink(t *testing.T) {
	t.Parallel()
	files, c := jvmtest.Files{}, classfile.New(52, classfile.AccInterface|classfile.AccAbstract, "Dynamic", classfile.ObjectClass)
	bootstrap := classfile.Ref{Owner: "Language", Name: "link",
		Descriptor: "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;"}
	site := c.Pool.AddDynamic(classfile.Dynamic{Bootstrap: classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: bootstrap}, Name: "run", Descriptor: "()V"})
	assembler(t, c, classfile.AccStatic)(classfile.ClassInitName, "()V", classfile.Invokedynamic, 0, classfile.Opcode(site), 0, 0, classfile.Return)
	addClass(t, files, c)
	classes := files.WriteDir(t, t.TempDir())
	for _, minAPI := range []int{18, 21, 24} {
		wantDexRefusal(t, []string{classes, "--min-api", strconv.Itoa(minAPI)}, "Language.link needs invoke-custom", "use --min-api 26")
		archive := dexcheck.Make(t, minAPI, classes, "--allow-missing", "Language")
		dexcheck.Verify(t, archive)
		wantInDump(t, dexdump(t, "-d", archive), true, "the call site of link was left out")
	}
}
