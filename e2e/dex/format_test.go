package dex

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// What enjarify drops can only be seen in the dex itself.
func TestDexDescribesClasses(t *testing.T) {
	t.Parallel()
	const system = "VISIBILITY_SYSTEM Ldalvik/annotation/"
	classes := jvmtest.Javac(t, 8).Compile(t, testSources(t, "Described.java"), "-parameters")
	always := []string{
		`on class VISIBILITY_RUNTIME LDescribed$Seen; kind=FIELD nested=LDescribed$Unseen; wide=-5 numbers={ 1 -200 } text="class" type=[I`,
		`'items' VISIBILITY_RUNTIME LDescribed$Seen; text="field"`,
		`'run' VISIBILITY_RUNTIME LDescribed$Seen; text="default"`,
		`'work' parameters #0 empty-annotation-set #1 VISIBILITY_RUNTIME LDescribed$Seen; text="parameter"`,
		system + `AnnotationDefault; value=LDescribed$Seen; kind=TYPE nested=LDescribed$Unseen; numbers={ } text="none" type=V`,
		system + `EnclosingMethod; value=work ` + system + `InnerClass; accessFlags=0 name=null`,
		system + `EnclosingMethod; value=work ` + system + `InnerClass; accessFlags=0 name="Local"`,
		system + `EnclosingClass; value=LDescribed; ` + system + `InnerClass; accessFlags=28 name="Member"`,
		system + `MemberClasses; value={ LDescribed$WithDefault; LDescribed$Member; LDescribed$Unseen; LDescribed$Seen; }`,
		system + `Signature; value={ "<T:" "Ljava/lang/Number;" ">" "Ljava/lang/Object;" }`,
		system + `Signature; value={ "Ljava/util/List<" "TT;>;" }`,
		system + `MethodParameters; accessFlags={ 0 0 } names={ "count" "names" }`,
		system + `Throws; value={ Ljava/io/IOException; }`,
		"line=38 … line=40", "(Described.java)",
	}
	for _, field := range [][3]string{
		{"A", "Z", "true"}, {"B", "B", "-128"}, {"C", "C", "65535"}, {"D", "D", "-0.5"}, {"F", "F", "1.5"},
		{"J", "J", "-9223372036854775808"}, {"S", "S", "-300"}, {"T", "Ljava/lang/String;", `"text"`},
	} {
		always = append(always, fmt.Sprintf("name : '%s' type : '%s' access : 0x0018 (STATIC FINAL) value : %s", field[0], field[1], field[2]))
	}
	forDebuggers := []string{
		"VISIBILITY_BUILD LDescribed$Unseen;", "0x0000 line=37 0x0001 line=38",
		"0x0001 - … reg=… total J", "reg=… count I", "reg=… names Ljava/util/List; Ljava/util/List<Ljava/lang/String;>;",
	}
	debug, release := dexcheck.Make(t, 24, classes, "--debug"), dexcheck.Make(t, 21, classes, "--release")
	dexcheck.Verify(t, debug, release)
	for archive, isDebug := range map[string]bool{debug: true, release: false} {
		dump := dexdump(t, "-a", "-d", archive)
		wantInDump(t, dump, true, always...)
		wantInDump(t, dump, isDebug, forDebuggers...)
	}
}

// The JVM ignores these flags in old classes.
func TestDexDropsFlagsThatAbstractMethodsCannotHave(t *testing.T) {
	t.Parallel()
	files, c := jvmtest.Files{}, classfile.New(45, classfile.AccAbstract, "Old", classfile.ObjectClass)
	c.Methods = append(c.Methods, &classfile.Member{Flags: classfile.AccAbstract | classfile.AccStrict | classfile.AccSynchronized, Name: "m", Descriptor: "()V"})
	addClass(t, files, c)
	wantInDump(t, dexdump(t, dexcheck.Make(t, 24, files.WriteDir(t, t.TempDir()))), true, "type : '()V' access : 0x0400 (ABSTRACT)")
}

// Android 8's Parameter.getAnnotation follows an offset of 0, which dexdump shows as it does an empty set.
func TestDexGivesEachParameterASet(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Some.java": `class Some { void m(int plain, @Deprecated int marked) {} }`})
	data := jvmtest.Read(t, dexcheck.Make(t, 26, classes))["classes.dex"]
	word := func(at uint32) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	const classDefsAt, directoryAt, firstListAt = 0x64, 20, 20
	list := word(word(word(classDefsAt)+directoryAt) + firstListAt)
	expect.Equal(t, "the number of sets, and their sizes", []uint32{word(list), word(word(list + 4)), word(word(list + 8))}, []uint32{2, 0, 1})
}

func TestDexOfMethodHandles(t *testing.T) {
	t.Parallel()
	calls := jvmtest.Javac(t, 11).CompileText(t, map[string]string{"Calls.java": `import java.lang.invoke.*;
		class Calls {
			static long few(MethodHandle h, int n) throws Throwable { return (long) h.invokeExact(n); }
			static void many(MethodHandle h, long n) throws Throwable { h.invoke(n, n, n, "text"); }
			static boolean swap(VarHandle v, int[] array) { return v.compareAndSet(array, 0, 1, 2); }
		}`})
	sites := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Sites.java": `class Sites {
			Runnable few() { return this::few; }
			static java.util.function.LongSupplier many(long a, long b, long c) { return () -> a + b + c; }
		}`})
	constants, c := jvmtest.Files{}, classfile.New(51, classfile.AccSuper, "Constants", classfile.ObjectClass)
	if _, err := c.AddMethod(classfile.AccStatic, "get", "()Ljava/lang/Object;", func(a *classfile.Asm) {
		a.Ldc(a.Pool().AddMethodType("(J)V"))
		a.Ldc(a.Pool().AddHandle(classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: classfile.Ref{Owner: "java/lang/System", Name: "gc", Descriptor: "()V"}}))
		a.Return(classfile.Object)
	}); err != nil {
		t.Fatal(err)
	}
	addClass(t, constants, c)
	constantsDir := constants.WriteDir(t, t.TempDir())

	wantDexRefusal(t, []string{calls, "--min-api", "25"}, "MethodHandle.invokeExact needs invoke-polymorphic", "use --min-api 26", "[cannot-lower]")
	wantDexRefusal(t, []string{sites, "--min-api", "25", "--no-desugaring"}, "LambdaMetafactory.metafactory needs invoke-custom, and so API level 26", "[cannot-lower]")
	wantDexRefusal(t, []string{constantsDir, "--min-api", "27"}, "method type constant needs API level 28")

	for minAPI, warns := range map[string]bool{"26": true, "27": true, "28": false} {
		printed, err := jvmtest.Command(t, jvmtest.Binary(t), "dex", calls, "-o", t.TempDir(), "--min-api", minAPI).CombinedOutput()
		expect.NoError(t, err)
		wantInDump(t, string(printed), warns, "devices below API level 28 lack java.lang.invoke.VarHandle, and reject any class that calls one")
	}

	archives := []string{dexcheck.Make(t, 26, calls), dexcheck.Make(t, 26, sites, "--no-desugaring"), dexcheck.Make(t, 28, constantsDir)}
	dexcheck.Verify(t, archives...)
	wantInDump(t, dexdump(t, "-d", archives[0]), true, "version '038'",
		"invoke-polymorphic {… …}, Ljava/lang/invoke/MethodHandle;.invokeExact:([Ljava/lang/Object;)Ljava/lang/Object;, (I)J",
		"Ljava/lang/invoke/MethodHandle;.invoke:([Ljava/lang/Object;)Ljava/lang/Object;, (JJJLjava/lang/String;)V", "invoke-polymorphic/range",
		"Ljava/lang/invoke/VarHandle;.compareAndSet:([Ljava/lang/Object;)Z, ([IIII)Z")
	wantInDump(t, dexdump(t, "-d", archives[1]), true, "invoke-custom {", "invoke-custom/range", "link_argument[1] : getAsLong (String)", "link_argument[2] : (JJJ)Ljava/util/function/LongSupplier; (MethodType)")
	wantInDump(t, dexdump(t, "-d", archives[2]), true, "version '039'", "const-method-type", "const-method-handle")
}

// classesWith returns a directory of the classes Big0, Big1 and so on.
// Together they make a dex file refer to count methods, fields, types or method types.
func classesWith(t *testing.T, kind string, count int) string {
	const classes = 4
	files := jvmtest.Files{}
	if kind == "types" {
		count -= classes + 2 // The classes themselves, Object and void are types too.
	}
	for n := range classes {
		c := classfile.New(49, classfile.AccSuper|classfile.AccAbstract, fmt.Sprint("Big", n), classfile.ObjectClass)
		for i := n; i < count; i += classes {
			m := &classfile.Member{Flags: classfile.AccAbstract, Name: fmt.Sprint("m", i), Descriptor: "()V"}
			if kind == "types" {
				m.Name, m.Descriptor = "m", fmt.Sprintf("(LT%d;)V", i)
			}
			if kind == "method types" {
				m.Descriptor = fmt.Sprintf("(LT%d;LT%d;)V", i>>8, i&0xFF)
			}
			if kind == "fields" {
				c.AddField(0, m.Name, classfile.Int)
			} else {
				c.Methods = append(c.Methods, m)
			}
		}
		addClass(t, files, c)
	}
	return files.WriteDir(t, t.TempDir())
}

func TestDexSplitsAtTheLimits(t *testing.T) {
	t.Parallel()
	for _, limit := range []struct {
		kind           string
		most, inHeader int
	}{{"methods", 1 << 16, 0x58}, {"fields", 1 << 16, 0x50}, {"types", 1<<16 - 1, 0x40}, {"method types", 1<<16 - 1, 0x48}} {
		t.Run(limit.kind, func(t *testing.T) {
			t.Parallel()
			full, over := dexcheck.Make(t, 19, classesWith(t, limit.kind, limit.most)), classesWith(t, limit.kind, limit.most+1)
			expect.Equal(t, "the number in the header", int(binary.LittleEndian.Uint32(jvmtest.Read(t, full)["classes.dex"][limit.inHeader:])), limit.most)
			wantDexRefusal(t, []string{over, "--min-api", "20"}, fmt.Sprint("more than ", limit.most, " ", limit.kind), "--main-dex-list", "[too-large]")

			split := dexcheck.Make(t, 21, over, "--thread-count", "1")
			expect.Equal(t, "the files", jvmtest.Read(t, split).Names(), []string{"classes.dex", "classes2.dex"})
			if !bytes.Equal(jvmtest.ReadFile(t, split), jvmtest.ReadFile(t, dexcheck.Make(t, 21, over, "--thread-count", "8"))) {
				t.Error("the output depends on the number of threads")
			}
			for _, archive := range []string{full, split} {
				if err := dexcheck.VerifyFiles(t, archive); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestDexHonoursMainDexList(t *testing.T) {
	t.Parallel()
	big := classesWith(t, "methods", 1<<16+1)
	app := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"App.java": `package p; class App { Runnable r = () -> {}; }`})
	lists := jvmtest.Files{"some": []byte("p/App.class\r\nBig3.class\n"), "all": []byte("Big0.class\nBig1.class\nBig2.class\nBig3.class\n")}.WriteDir(t, t.TempDir())

	files := jvmtest.Read(t, dexcheck.Make(t, 19, big, app, "--main-dex-list", filepath.Join(lists, "some")))
	for descriptor, file := range map[string]string{"Lp/App;": "classes.dex", "Lp/App$$Lambda$1;": "classes.dex", "LBig3;": "classes.dex", "LBig2;": "classes2.dex"} {
		for _, name := range []string{"classes.dex", "classes2.dex"} {
			if bytes.Contains(files[name], []byte(descriptor)) != (name == file) {
				t.Errorf("%s should be in %s alone", descriptor, file)
			}
		}
	}
	wantDexRefusal(t, []string{big, "--min-api", "19", "--main-dex-list", filepath.Join(lists, "all")}, "shorten the main dex list")
}

// The test uses a JDK's rt.jar in place of android.jar. Java 8's has all that the class uses, and Java 7's has none of it.
func TestDexTakesLibForTheNewestDevice(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Uses.java": `class Uses {
			int backported(long n) { return Math.toIntExact(n); }
			Object time() { return java.time.Instant.now(); }
			Object function() { return java.util.Comparator.<String>naturalOrder(); }
			Object other() { return java.security.SecureRandom.class.getAnnotatedSuperclass(); }
		}`})
	lib := func(java int) string { return filepath.Join(jvmtest.Java(t, java).Home, "jre/lib/rt.jar") }
	for minAPI, isBackported := range map[int]bool{21: true, 32: true, 33: false} {
		wantInDump(t, dexdump(t, "-d", dexcheck.Make(t, minAPI, classes, "--lib", lib(8))), !isBackported, "Ljava/lang/Math;.toIntExact")
	}
	warnings := func(flags ...string) string {
		printed, err := jvmtest.Command(t, jvmtest.Binary(t), append([]string{"dex", classes, "-q", "-o", t.TempDir(), "--min-api", "21"}, flags...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, printed)
		}
		return string(printed)
	}
	const early, unknown = "warning: devices below API level 26 lack java.time.*", "getAnnotatedSuperclass() is not in the platform given by --lib"
	for _, printed := range []string{warnings(), warnings("--lib", lib(8))} {
		wantInDump(t, printed, true, early)
		wantInDump(t, printed, false, unknown, "toIntExact")
	}
	wantInDump(t, warnings("--lib", lib(7)), true, unknown)
	expect.Equal(t, "the warnings", warnings("--lib", lib(7), "--allow-missing", "java.*"), "")
}

// Levels 24 and 25 have Java 8's functions, but not its java.time.
func TestDexKnowsWhenJavaTimeCame(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Times.java": `import java.time.*; import java.time.temporal.*;
		public class Times implements TemporalAccessor {
			public boolean isSupported(TemporalField f) { return true; }
			public long getLong(TemporalField f) { return 7; }
			public static void main(String[] args) {
				java.util.function.Function<java.util.Date, Instant> f = java.util.Date::toInstant;
				TemporalAccessor inherits = new Times();
				System.out.println(f.apply(new java.util.Date(0)).plus(Duration.ofDays(inherits.get(ChronoField.DAY_OF_WEEK))));
			}
		}`})
	for minAPI, warns := range map[string]bool{"24": true, "25": true, "26": false} {
		printed, err := jvmtest.Command(t, jvmtest.Binary(t), "dex", classes, "-o", t.TempDir(), "--min-api", minAPI).CombinedOutput()
		expect.NoError(t, err)
		wantInDump(t, string(printed), warns, "devices below API level 26 lack java.time.*", "org.threeten:threetenbp")
	}
	replacements := fixture.ReplacementLibraries(t)
	wantInDump(t, dexdump(t, "-d", dexcheck.Make(t, 26, classes, "-cp", jvmtest.Classpath(replacements...))), false, "threeten", "java8")
	archive := dexcheck.Make(t, 24, classes, "-cp", jvmtest.Classpath(replacements...))
	dexcheck.Verify(t, archive)
	wantInDump(t, dexdump(t, "-d", archive), false, "java/time", "java8")
	expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, append(replacements, enjarify(t, archive)), "Times"), "1970-01-08T00:00:00Z\n")
}

func TestDexKnowsWhichClassesCameLate(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.lang.reflect.*; import java.util.concurrent.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				Method m = Object.class.getMethod("equals", Object.class);
				ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>();
				map.merge((args.length == 0 ? m : Main.class.getConstructor()).getName(), m.getParameterCount(), Integer::sum);
				System.out.println(map.keySet().iterator().next() + map.values() + m.getGenericReturnType().getTypeName());
			}
		}`)
	for minAPI := 25; minAPI <= 29; minAPI++ {
		archive := dexcheck.Make(t, minAPI, classes)
		dump := dexdump(t, "-d", archive)
		wantInDump(t, dump, minAPI >= 26, "Ljava/lang/reflect/Executable;", "Method;.getParameterCount")
		wantInDump(t, dump, minAPI < 28, "$Backport$Type_getTypeName")
		wantInDump(t, dump, minAPI >= 29, "KeySetView")
		if minAPI == 25 {
			dexcheck.Verify(t, archive)
			expect.MainPrints(t, 8, "equals[1]boolean", enjarify(t, archive))
		}
	}
}
