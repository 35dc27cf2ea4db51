package desugar_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

var (
	updateGolden    = flag.Bool("update", false, "rewrite the expected disassembly in testdata/golden")
	recompileGolden = flag.Bool("recompile", false, "rebuild the class files in testdata/golden; needs the JDKs")
)

const goldenRoot = "../testdata/golden"

// A goldenCase is a directory with Main.java, its class files, and their disassembly for each target.
type goldenCase struct {
	name    string
	release int   // that it is compiled for
	targets []int // 0, for no target, comes first
}

var goldenHeader = regexp.MustCompile(`(?m)^// release (\d+); targets ([\d ]+)$`)

func goldenCases(t *testing.T) []goldenCase {
	t.Helper()
	entries, err := os.ReadDir(goldenRoot)
	if err != nil || len(entries) == 0 {
		t.Fatalf("no golden cases: %v", err)
	}
	cases := make([]goldenCase, len(entries))
	for i, entry := range entries {
		c := goldenCase{name: entry.Name(), targets: []int{0}}
		header := goldenHeader.FindStringSubmatch(string(c.files(t)["Main.java"]))
		if header == nil {
			t.Fatalf("%s has no Main.java with a line that matches %s", c.name, goldenHeader)
		}
		c.release, _ = strconv.Atoi(header[1])
		for word := range strings.FieldsSeq(header[2]) {
			target, _ := strconv.Atoi(word)
			c.targets = append(c.targets, target)
		}
		cases[i] = c
	}
	return cases
}

func (c goldenCase) dir() string { return filepath.Join(goldenRoot, c.name) }

func (c goldenCase) files(t *testing.T) jvmtest.Files { return jvmtest.Read(t, c.dir()) }

func (c goldenCase) classes(t *testing.T) jvmtest.Files { return c.files(t).WithSuffix(".class") }

func (c goldenCase) compile(t *testing.T) jvmtest.Files {
	sources := c.files(t).WithSuffix(".java")
	if c.release == 8 {
		return jvmtest.Read(t, jvmtest.Javac(t, 8).Compile(t, sources))
	}
	return jvmtest.Read(t, jvmtest.Javac(t, 25).Compile(t, sources, "--release", strconv.Itoa(c.release)))
}

func (c goldenCase) recompile(t *testing.T) {
	compiled := c.compile(t)
	for name := range c.classes(t) {
		if err := os.Remove(filepath.Join(c.dir(), name)); err != nil {
			t.Fatal(err)
		}
	}
	compiled.WriteDir(t, c.dir())
}

// lower returns the case as a desugared jar.
func (c goldenCase) lower(t *testing.T, options desugar.Options) []byte {
	t.Helper()
	jar, _, err := desugar.RewriteArchive(t.Context(), c.name+".jar", c.classes(t).Zip(t), options)
	if err != nil {
		t.Fatal(err)
	}
	return jar
}

func goldenName(target int) string {
	if target == 0 {
		return "default.txt"
	}
	return fmt.Sprintf("java%d.txt", target)
}

func goldenText(t *testing.T, jar []byte) string {
	t.Helper()
	var texts []string
	classes := jvmtest.Unzip(t, jar)
	for _, name := range classes.Names() {
		if strings.Contains(name, "$Backport$Overrides$") || strings.Contains(name, "$Backport$Launcher$") {
			continue // It is written in Java, and no pass made it.
		}
		c, err := classfile.Parse(classes[name])
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		text, err := c.Disassemble()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "\n")
}

func TestGolden(t *testing.T) {
	for _, c := range goldenCases(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if *recompileGolden {
				c.recompile(t)
			}
			orphans := c.files(t).Filter(func(name string) bool { return name != "Main.java" && filepath.Ext(name) != ".class" })
			for _, target := range c.targets {
				name := goldenName(target)
				delete(orphans, name)
				serial := c.lower(t, desugar.Options{Target: target, Jobs: 1})
				if !bytes.Equal(serial, c.lower(t, desugar.Options{Target: target, Jobs: 8})) {
					t.Errorf("%s: output depends on the number of jobs", name)
				}
				again, _, err := desugar.RewriteArchive(t.Context(), "again.jar", serial, desugar.Options{Target: target})
				if err != nil || !bytes.Equal(again, serial) {
					t.Errorf("%s: a second run changes the output (error: %v)", name, err)
				}
				got := goldenText(t, serial)
				if *updateGolden {
					jvmtest.Files{name: []byte(got)}.WriteDir(t, c.dir())
				}
				if diff := cmp.Diff(string(c.files(t)[name]), got); diff != "" {
					t.Errorf("%s differs; -update rewrites it (-want +got):\n%s", name, diff)
				}
			}
			if len(orphans) > 0 {
				t.Errorf("no target accounts for %v", orphans.Names())
			}
		})
	}
}

// Disassembly shows only that output changed. This shows that it is right, and that the classes are the source's.
func TestGoldenCasesBehaveAsTheirSource(t *testing.T) {
	for _, c := range goldenCases(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			compiled := c.compile(t)
			if got, want := c.classes(t).Names(), compiled.Names(); !slices.Equal(got, want) {
				t.Fatalf("has classes %v, want %v; -recompile rebuilds them", got, want)
			}
			want := jvmtest.JavaFor(t, c.release).Run(t, []string{compiled.WriteDir(t, t.TempDir())}, "Main")
			for _, target := range c.targets {
				lowered := jvmtest.Unzip(t, c.lower(t, desugar.Options{Target: target})).WriteDir(t, t.TempDir())
				if got := jvmtest.JavaFor(t, target).Run(t, []string{lowered}, "Main"); got != want || got == "" {
					t.Errorf("target %d printed %q, want %q", target, got, want)
				}
			}
		})
	}
}
