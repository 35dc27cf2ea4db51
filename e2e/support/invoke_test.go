package support

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// Java 25 would also print a warning if Unsafe were used.
func TestVarHandlesNeedNoUnsafeInAModule(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"module-info.java": "module app {}",
		"app/Main.java": `package app; import java.lang.invoke.*;
			public class Main {
				private long count;
				public static void main(String[] args) throws Exception {
					Main main = new Main();
					MethodHandles.lookup().findVarHandle(Main.class, "count", long.class).getAndAdd(main, 7);
					VarHandle.fullFence();
					System.out.print(main.count + " " + (int) MethodHandles.byteArrayViewVarHandle(int[].class, java.nio.ByteOrder.BIG_ENDIAN).get(new byte[] {0, 0, 1, 2}, 0));
				}
			}`,
	})
	lowered := lower.ToJar(t, jvmtest.Read(t, classes).WriteJar(t, filepath.Join(t.TempDir(), "app.jar")), "--target", "8")
	for _, java := range []int{11, 25} {
		printed, err := jvmtest.Java(t, java).Command(t, nil, "--limit-modules", "java.base", "-p", lowered, "--add-modules", "app", "-m", "app/app.Main").CombinedOutput()
		expect.NoError(t, err)
		expect.Equal(t, fmt.Sprint("all output on Java ", java), string(printed), "7 258")
	}
}

func TestVarHandleBesideAFieldOfAMissingType(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": `import java.lang.invoke.*;
		class Absent {}
		public class Main {
			Absent optional;
			private int count = 1;
			static final String NAME = "fixed";
			public static void main(String[] args) throws Exception {
				Main main = new Main();
				MethodHandles.lookup().findVarHandle(Main.class, "count", int.class).getAndAdd(main, 2);
				VarHandle name = MethodHandles.lookup().findStaticVarHandle(Main.class, "NAME", String.class);
				System.out.print(main.count + " " + name.get() + " " + name.isAccessModeSupported(VarHandle.AccessMode.SET));
			}
		}`}))
	delete(classes, "Absent.class")
	expect.MainPrints(t, 8, "3 fixed false", lower.ToJar(t, classes.WriteDir(t, t.TempDir()), "--target", "8"))
}

// A library that generates classes may give them the version that it was compiled for.
func TestDefinedClassesOfANewerVersion(t *testing.T) {
	t.Parallel()
	javac := jvmtest.Javac(t, 25)
	generated := jvmtest.Read(t, javac.CompileText(t, map[string]string{
		"Plain.java":  `public class Plain { public String toString() { return "plain"; } }`,
		"Nested.java": `public class Nested { class Inner {} }`,
	}))
	main := lower.ToJar(t, javac.CompileText(t, map[string]string{"Main.java": `public class Main {
		public static void main(String[] args) throws Exception {
			for (String name : new String[] {"Plain", "Nested"}) {
				try {
					byte[] bytes = Main.class.getResourceAsStream("/" + name + ".class.bin").readAllBytes();
					System.out.print(java.lang.invoke.MethodHandles.lookup().defineClass(bytes).getConstructor().newInstance());
				} catch (UnsupportedClassVersionError e) {
					System.out.print(" refused");
				}
			}
		}
	}`}), "--target", "8")
	resources := jvmtest.Files{"Plain.class.bin": generated["Plain.class"], "Nested.class.bin": generated["Nested.class"]}.WriteDir(t, t.TempDir())
	expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, []string{main, resources}, "Main"), "plain refused")
}

// These calls link with every version's copy of the support class, so they must never change.
func TestFormOfVarHandleCalls(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": `class Main {
		boolean swap(java.lang.invoke.VarHandle h) { return h.weakCompareAndSet(this, 0, 1); }
		Object add(java.lang.invoke.VarHandle h) { return h.getAndAdd(1); }
	}`})
	c, err := classfile.Parse(jvmtest.Read(t, lower.ToJar(t, classes, "--target", "8"))["Main.class"])
	expect.NoError(t, err)
	text, err := c.Disassemble()
	expect.NoError(t, err)
	const weakCompareAndSet, oneCoordinate, allButIntAndLong = 1 << 13, 1 << 33, 0b111001111 << 40
	for _, want := range []string{
		fmt.Sprint(int64(weakCompareAndSet | oneCoordinate | allButIntAndLong)),
		"VarHandle.link(JLjava/lang/invoke/MethodType;)Ldesugar/runtime/lang/invoke/VarHandle;",
		"VarHandle.compareAndSetPrimitive(Ljava/lang/Object;IJJ)Z",
		"VarHandle.invoke(ILjava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/Object;",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in:\n%s", want, text)
		}
	}
}

func TestLoweredCallSitesNeedNoSupportClass(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": `class Main {
		enum Mark { X }
		String name(Object o) { return switch (o) { case Mark.X -> "x" + o; default -> ""; }; }
	}`})
	isSupport := func(name string) bool { return strings.HasPrefix(name, "desugar/runtime/lang/invoke/") }
	expect.None(t, "support classes", jvmtest.Read(t, lower.ToJar(t, classes, "--target", "8")).Filter(isSupport).Names())
}

func TestPrivateLookupsStayMissingBelow8AndOnAndroid(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": `import java.lang.invoke.MethodHandles;
		class Main { Object open() throws Exception { return MethodHandles.privateLookupIn(Main.class, MethodHandles.lookup()); } }`})
	expect.Errors(t, classes, "--target 7", "missing-member java.lang.invoke.MethodHandles.privateLookupIn")
	out := filepath.Join(t.TempDir(), "dex.zip")
	jvmtest.Desugar(t, "dex", classes, "-o", out, "--min-api", "26", "--allow-missing", "*")
	dex := jvmtest.Read(t, out)
	if !strings.Contains(string(dex["classes.dex"]), "privateLookupIn") || strings.Contains(string(dex["classes.dex"]), "desugar/runtime") {
		t.Error("the dex file does not make the device's own call")
	}
}
