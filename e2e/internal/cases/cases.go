package e2e

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

const casesDir = "../testdata/conformance"

// A program is a conformance case.
type program struct {
	group, name string
	language    *language
	sources     jvmtest.Files // under name/
	expected    string

	release, minTarget, minJVM int
	skip, flags, libraries     []string
}

// A language is what differs between Java, Kotlin and Scala cases.
type language struct {
	extension, mainClass string
	compilers            []compiler
	runtime              func(testing.TB) string // the jar that compiled code needs; nil for none
}

// A compiler builds the cases that need no Java newer than its release.
type compiler struct {
	name    string
	release int
	find    func(t testing.TB, release int) jvmtest.Compiler
}

var languages = []*language{
	{extension: ".java", mainClass: "Main", compilers: []compiler{
		{"javac8", 8, jvmtest.Javac},
		{"javac11", 11, jvmtest.Javac},
		{"javac17", 17, jvmtest.Javac},
		{"javac25", 25, jvmtest.Javac},
		{"ecj8", 8, func(t testing.TB, _ int) jvmtest.Compiler { return jvmtest.Ecj(t) }},
	}},
	{extension: ".kt", mainClass: "MainKt", runtime: jvmtest.KotlinStdlib, compilers: []compiler{
		{"kotlinc", ownRelease, jvmtest.Kotlinc},
	}},
	{extension: ".scala", mainClass: "Main", runtime: scalaLibrary, compilers: []compiler{
		{"scalac", ownRelease, jvmtest.Scalac},
	}},
}

// ownRelease marks a compiler that builds each case for the release in its header.
const ownRelease = 0

func scalaLibrary(t testing.TB) string { return jvmtest.Jar(t, "scala-library") }

// loadPrograms returns all cases, in order of group and name.
func loadPrograms(t *testing.T) []*program {
	dirs, err := filepath.Glob(casesDir + "/*/*")
	if err != nil || len(dirs) == 0 {
		t.Fatalf("no cases in %s: %v", casesDir, err)
	}
	var programs []*program
	byName := map[string]string{}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			continue
		}
		p := loadProgram(t, dir)
		if other, taken := byName[p.name]; taken {
			t.Fatalf("%s and %s are compiled together, so their names must differ", other, dir)
		}
		byName[p.name] = dir
		programs = append(programs, p)
	}
	return programs
}

var headerLine = regexp.MustCompile(`(?m)^// (release|skip|min-target|min-jvm|flags|libraries): (.*)$`)

func loadProgram(t *testing.T, dir string) *program {
	files := jvmtest.Read(t, dir)
	p := &program{
		group: filepath.Base(filepath.Dir(dir)), name: filepath.Base(dir),
		sources: jvmtest.Files{}, expected: string(files["expected.txt"]), release: 8,
	}
	i := slices.IndexFunc(languages, func(l *language) bool { return files["Main"+l.extension] != nil })
	if i < 0 {
		t.Fatalf("%s has no Main.java, Main.kt or Main.scala", dir)
	}
	p.language = languages[i]
	for name, source := range files.WithSuffix(p.language.extension) {
		p.sources[path.Join(p.name, name)] = source
	}
	for _, line := range headerLine.FindAllStringSubmatch(string(files["Main"+p.language.extension]), -1) {
		var err error
		switch value := strings.TrimSpace(line[2]); line[1] {
		case "release":
			p.release, err = strconv.Atoi(value)
		case "min-target":
			p.minTarget, err = strconv.Atoi(value)
		case "min-jvm":
			p.minJVM, err = strconv.Atoi(value)
		case "skip":
			p.skip = append(p.skip, strings.Fields(value)...)
		case "libraries":
			p.libraries = append(p.libraries, strings.Fields(value)...)
		case "flags":
			p.flags = append(p.flags, strings.Fields(value)...)
		}
		if err != nil {
			t.Fatalf("%s: %v", dir, err)
		}
	}
	return p
}

// compilers returns those that build p. With -short that is the oldest one.
func (p *program) compilers() []compiler {
	var accepted []compiler
	for _, c := range p.language.compilers {
		if c.release == ownRelease {
			c.release = p.release
		}
		if c.release >= p.release && !slices.Contains(p.skip, c.name) {
			accepted = append(accepted, c)
		}
	}
	if testing.Short() && len(accepted) > 1 {
		return accepted[:1]
	}
	return accepted
}

// A build is the cases that one compiler builds in one run, as starting it costs more than a case does.
type build struct {
	compiler string
	release  int
}

// builds compiles on demand, and keeps what it compiled.
type builds struct {
	sources map[build]jvmtest.Files
	classes memo[build, jvmtest.Files]
}

func planBuilds(programs []*program) *builds {
	b := &builds{sources: map[build]jvmtest.Files{}}
	for _, p := range programs {
		for _, c := range p.compilers() {
			key := build{c.name, c.release}
			if b.sources[key] == nil {
				b.sources[key] = jvmtest.Files{}
			}
			maps.Copy(b.sources[key], p.sources)
		}
	}
	return b
}

// jars packs p as compiled by c: its library, if it has one, and then its application.
func (b *builds) jars(t *testing.T, p *program, c compiler) []string {
	key, tool := build{c.name, c.release}, c.find(t, c.release)
	classes := b.classes.get(t, key, func() jvmtest.Files { return jvmtest.Read(t, tool.Compile(t, b.sources[key])) })

	inLibrary := func(name string) bool { return strings.HasPrefix(name, p.name+"/lib/") }
	inApp := func(name string) bool { return strings.HasPrefix(name, p.name+"/") && !inLibrary(name) }
	dir := t.TempDir()
	app := classes.Filter(inApp).WriteJar(t, filepath.Join(dir, "app.jar"))
	if library := classes.Filter(inLibrary); len(library) > 0 {
		return []string{library.WriteJar(t, filepath.Join(dir, "lib.jar")), app}
	}
	return []string{app}
}

// A memo shares values between parallel tests. The first test to want one makes it.
type memo[K comparable, V any] struct{ entries sync.Map }

type memoEntry[V any] struct {
	once  sync.Once
	maker string
	value *V
}

func (m *memo[K, V]) get(t *testing.T, key K, create func() V) V {
	stored, _ := m.entries.LoadOrStore(key, new(memoEntry[V]))
	entry := stored.(*memoEntry[V])
	entry.once.Do(func() {
		entry.maker = t.Name()
		value := create()
		entry.value = &value
	})
	if entry.value == nil {
		t.Fatalf("needs what %s failed to make", entry.maker)
	}
	return *entry.value
}
