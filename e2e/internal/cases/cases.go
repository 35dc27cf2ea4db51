// Package cases loads and compiles the conformance cases. The comment of package e2e gives their format.
package cases

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// casesDir is relative to the directory of a subject, such as e2e/dex, where its tests run.
const casesDir = "../../testdata/conformance"

// A Program is a conformance case.
type Program struct {
	Group, Name string
	Language    *Language
	Sources     jvmtest.Files // each path starts with Name
	Expected    string        // what the program prints

	// These come from the lines that open the main source.
	MinTarget, MinJVM int
	Flags, Libraries  []string
	release           int
	skip              []string
}

// A Language is what differs between Java, Kotlin and Scala cases.
type Language struct {
	MainClass string
	Runtime   func(testing.TB) string // returns the jar that compiled code needs; nil if it needs none

	extension string
	compilers []Compiler
}

// A Compiler builds the cases that need no Java newer than its release.
type Compiler struct {
	Name    string
	release int
	find    func(t testing.TB, release int) jvmtest.Compiler
}

var languages = []*Language{
	{extension: ".java", MainClass: "Main", compilers: []Compiler{
		{"javac8", 8, jvmtest.Javac},
		{"javac11", 11, jvmtest.Javac},
		{"javac17", 17, jvmtest.Javac},
		{"javac25", 25, jvmtest.Javac},
		{"ecj8", 8, func(t testing.TB, _ int) jvmtest.Compiler { return jvmtest.Ecj(t) }},
	}},
	{extension: ".kt", MainClass: "MainKt", Runtime: jvmtest.KotlinStdlib, compilers: []Compiler{
		{"kotlinc", ownRelease, jvmtest.Kotlinc},
	}},
	{extension: ".scala", MainClass: "Main", Runtime: scalaLibrary, compilers: []Compiler{
		{"scalac", ownRelease, jvmtest.Scalac},
	}},
}

// ownRelease marks a compiler that builds each case for the release in its header.
const ownRelease = 0

func scalaLibrary(t testing.TB) string { return jvmtest.Jar(t, "scala-library") }

// Load returns all cases, in order of group and name.
func Load(t testing.TB) []*Program {
	dirs, err := filepath.Glob(casesDir + "/*/*")
	if err != nil || len(dirs) == 0 {
		t.Fatalf("no cases in %s: %v", casesDir, err)
	}
	var programs []*Program
	byName := map[string]string{}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			continue
		}
		p := loadProgram(t, dir)
		if other, taken := byName[p.Name]; taken {
			t.Fatalf("%s and %s are compiled together, so their names must differ", other, dir)
		}
		byName[p.Name] = dir
		programs = append(programs, p)
	}
	return programs
}

var headerLine = regexp.MustCompile(`(?m)^// (release|skip|min-target|min-jvm|flags|libraries): (.*)$`)

func loadProgram(t testing.TB, dir string) *Program {
	files := jvmtest.Read(t, dir)
	p := &Program{
		Group: filepath.Base(filepath.Dir(dir)), Name: filepath.Base(dir),
		Sources: jvmtest.Files{}, Expected: string(files["expected.txt"]), release: 8,
	}
	i := slices.IndexFunc(languages, func(l *Language) bool { return files["Main"+l.extension] != nil })
	if i < 0 {
		t.Fatalf("%s has no Main.java, Main.kt or Main.scala", dir)
	}
	p.Language = languages[i]
	for name, source := range files.WithSuffix(p.Language.extension) {
		p.Sources[path.Join(p.Name, name)] = source
	}
	for _, line := range headerLine.FindAllStringSubmatch(string(files["Main"+p.Language.extension]), -1) {
		var err error
		switch value := strings.TrimSpace(line[2]); line[1] {
		case "release":
			p.release, err = strconv.Atoi(value)
		case "min-target":
			p.MinTarget, err = strconv.Atoi(value)
		case "min-jvm":
			p.MinJVM, err = strconv.Atoi(value)
		case "skip":
			p.skip = append(p.skip, strings.Fields(value)...)
		case "libraries":
			p.Libraries = append(p.Libraries, strings.Fields(value)...)
		case "flags":
			p.Flags = append(p.Flags, strings.Fields(value)...)
		}
		if err != nil {
			t.Fatalf("%s: %v", dir, err)
		}
	}
	return p
}

// Compilers returns the compilers that build p. With -short it returns only the oldest.
func (p *Program) Compilers() []Compiler {
	var accepted []Compiler
	for _, c := range p.Language.compilers {
		if c.release == ownRelease {
			c.release = p.release
		}
		if c.release >= p.release && !slices.Contains(p.skip, c.Name) {
			accepted = append(accepted, c)
		}
	}
	if testing.Short() && len(accepted) > 1 {
		return accepted[:1]
	}
	return accepted
}
