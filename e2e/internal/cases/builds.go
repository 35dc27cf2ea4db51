package cases

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// A build names one run of a compiler. It compiles many cases, because starting a compiler costs more than a case does.
type build struct {
	compiler string
	release  int
}

// Builds compiles cases on demand, and keeps what it compiled.
type Builds struct {
	sources map[build]jvmtest.Files
	classes Memo[build, jvmtest.Files]
}

// PlanBuilds groups the programs by compiler, and compiles nothing yet.
// Subjects that pass all of [Load] share the compiled classes through the cache on disk.
func PlanBuilds(programs []*Program) *Builds {
	b := &Builds{sources: map[build]jvmtest.Files{}}
	for _, p := range programs {
		for _, c := range p.Compilers() {
			key := build{c.Name, c.release}
			if b.sources[key] == nil {
				b.sources[key] = jvmtest.Files{}
			}
			maps.Copy(b.sources[key], p.Sources)
		}
	}
	return b
}

// Jars packs p as compiled by c. It returns the jar of its library, if it has one, and then that of its application.
func (b *Builds) Jars(t testing.TB, p *Program, c Compiler) []string {
	key, tool := build{c.Name, c.release}, c.find(t, c.release)
	classes := b.classes.Get(t, key, func() jvmtest.Files { return jvmtest.Read(t, tool.Compile(t, b.sources[key])) })

	inLibrary := func(name string) bool { return strings.HasPrefix(name, p.Name+"/lib/") }
	inApp := func(name string) bool { return strings.HasPrefix(name, p.Name+"/") && !inLibrary(name) }
	dir := t.TempDir()
	app := classes.Filter(inApp).WriteJar(t, filepath.Join(dir, "app.jar"))
	if library := classes.Filter(inLibrary); len(library) > 0 {
		return []string{library.WriteJar(t, filepath.Join(dir, "lib.jar")), app}
	}
	return []string{app}
}
