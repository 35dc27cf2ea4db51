package passes_test

import (
	"strings"
	"testing"

	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/unit/unittest"
	"example.com/desugar/internal/jvmtest"
)

// runAlone compiles a source file, and runs one pass over its classes as one unit.
func runAlone(t *testing.T, passName string, target int, source string) *unittest.Fixture {
	t.Helper()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": source}, "--release", "21")
	f := unittest.New(t, target, jvmtest.Read(t, classes), passes.All.LowerBackport)
	passes.All.Only(func(p passes.Pass) bool { return p.Name == passName }).Lower(f.Unit)
	return f
}

func TestPassesAlone(t *testing.T) {
	for _, test := range []struct {
		pass, source string
		target       int
		want, gone   string // in the disassembly
	}{
		{"concatenation", `class Main { Runnable r = () -> {}; String s(int i) { return "n" + i; } }`, 8, "invokestatic Main.concat$(I)", "makeConcat"},
		{"lambdas", `class Main { Runnable r = () -> {}; }`, 0, "new Main$$Lambda$1", "invokedynamic"},
		{"nestmates", `class Main { private int n; class In { int n() { return n; } } }`, 8, "invokestatic Main.access$get$n(LMain;)I", ""},
		{"behaviour", `class Main { Object o = "ab".split(""); }`, 7, "invokestatic $Backport$String_split", "String.split"},
		{"annotations", `@Deprecated(since = "2") class Main {}`, 8, "RuntimeVisibleAnnotations", "since"},
		{"version", `class Main { class In { In(int n) {} } }`, 8, "<init>(LMain;I)V", "MethodParameters"},
		{"late types", `record Main() {}`, 11, "extends desugar/runtime/records/Record", "java/lang/Record"},
		{"backports", `class Main { int i = Math.floorMod(1, 2); }`, 7, "invokestatic Main.backport$floorMod(II)I", "Math.floorMod"},
		{"narrowed results", `class Main { Object o = java.nio.ByteBuffer.allocate(1).flip(); }`, 8, "flip()Ljava/nio/Buffer;", "flip()Ljava/nio/ByteBuffer;"},
	} {
		t.Run(test.pass, func(t *testing.T) {
			t.Parallel()
			text := runAlone(t, test.pass, test.target, test.source).Disassembly(t)
			if !strings.Contains(text, test.want) || test.gone != "" && strings.Contains(text, test.gone) {
				t.Errorf("want %q and no %q in:\n%s", test.want, test.gone, text)
			}
		})
	}
}

func TestLinkCheckAlone(t *testing.T) {
	f := runAlone(t, "link check", 8, `class Main { Object o = java.awt.Taskbar.getTaskbar(); }`)
	if found := f.Report.Diagnostics(); len(found) != 1 || found[0].Symbol != "java.awt.Taskbar" {
		t.Errorf("got %v, want one diagnostic about Taskbar", found)
	}
}
