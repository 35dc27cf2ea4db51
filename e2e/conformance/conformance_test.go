package e2e

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/internal/jvmtest"
)

// A mode is one way to desugar a case.
type mode struct {
	name   string
	target int // 0 for none
	flags  []string
	// originalClasspath desugars the application against its dependencies as they were compiled.
	originalClasspath bool
}

func (p *program) modes() []mode {
	var modes []mode
	for _, target := range []int{0, 5, 6, 7, 8, 11, 17, 21} {
		if target != 0 && target < p.minTarget {
			continue
		}
		name := "notarget"
		if target != 0 {
			name = fmt.Sprint("target", target)
		}
		modes = append(modes, mode{name: name, target: target})
		if target != 0 && p.hasDependency() {
			modes = append(modes, mode{name: name + "-original-classpath", target: target, originalClasspath: true})
		}
		if p.group == "lambdas" && (target == 0 || target == 7) {
			modes = append(modes, mode{name: name + "-cache-stateless", target: target, flags: []string{"--cache-stateless"}})
		}
	}
	return modes
}

func (p *program) hasDependency() bool {
	return p.language.runtime != nil ||
		slices.ContainsFunc(p.sources.Names(), func(name string) bool { return strings.HasPrefix(name, p.name+"/lib/") })
}

// A suite holds the work that cases share.
type suite struct {
	builds   *builds
	dir      string
	runtimes memo[runtimeKey, string]
	printed  memo[[sha256.Size]byte, string]
}

type runtimeKey struct {
	jar    string
	target int
}

func TestConformance(t *testing.T) {
	t.Parallel()
	programs := loadPrograms(t)
	s := &suite{builds: planBuilds(programs), dir: t.TempDir()}
	jvmtest.Java(t, 25) // without any Java, one skip says it all
	for _, p := range programs {
		t.Run(p.group+"/"+p.name, func(t *testing.T) {
			t.Parallel()
			if p.expected == "" {
				t.Fatal("expected.txt is missing or empty")
			}
			if len(p.compilers()) == 0 {
				t.Fatal("no compiler builds the case")
			}
			for _, c := range p.compilers() {
				t.Run(c.name, func(t *testing.T) { s.test(t, p, c) })
			}
		})
	}
}

func (s *suite) test(t *testing.T, p *program, c compiler) {
	jars := s.builds.jars(t, p, c)
	var runtime []string
	if p.language.runtime != nil {
		runtime = []string{p.language.runtime(t)}
	}
	t.Run("original", func(t *testing.T) { s.run(t, p, jvmtest.Java(t, 25), runtime, jars) })

	for _, m := range p.modes() {
		t.Run(m.name, func(t *testing.T) {
			java := jvmtest.JavaFor(t, m.target)
			if java.Release < p.minJVM {
				java = jvmtest.Java(t, p.minJVM)
			}
			var newJars []string
			libraries := jvmtest.Jars(t, p.libraries...)
			newRuntime := slices.Clone(libraries)
			for _, jar := range runtime {
				newRuntime = append(newRuntime, s.desugarRuntime(t, jar, m.target))
			}
			for i, jar := range jars {
				classpath := slices.Concat(newJars, newRuntime)
				if m.originalClasspath {
					classpath = slices.Concat(jars[:i], runtime, libraries)
				}
				newJars = append(newJars, desugarCase(t, p, m, jar, classpath))
			}
			s.run(t, p, java, newRuntime, newJars)
			if p.group == "api" || p.group == "corelib" {
				s.run(t, p, jvmtest.Java(t, 25), newRuntime, newJars)
			}
		})
	}
}

func (s *suite) desugarRuntime(t *testing.T, jar string, target int) string {
	return s.runtimes.get(t, runtimeKey{jar, target}, func() string {
		out := filepath.Join(s.dir, fmt.Sprint(target, "-", filepath.Base(jar)))
		jvmtest.Desugar(t, append([]string{jar, "-o", out}, lenientTarget(target)...)...)
		return out
	})
}

// lenientTarget returns the flags for real software, which uses API that old targets lack.
func lenientTarget(target int) []string {
	if target == 0 {
		return nil
	}
	return []string{"--target", fmt.Sprint(target), "--allow-missing", "*"}
}

// desugarCase returns the rewritten jar, having checked its form and that a second run leaves it alone.
func desugarCase(t *testing.T, p *program, m mode, jar string, classpath []string) string {
	flags := slices.Clone(m.flags)
	if m.target != 0 {
		flags = slices.Concat(flags, []string{"--target", fmt.Sprint(m.target)}, p.flags)
		if len(classpath) > 0 {
			flags = append(flags, "--classpath", jvmtest.Classpath(classpath...))
		}
	}
	dir := t.TempDir()
	once, twice := filepath.Join(dir, filepath.Base(jar)), filepath.Join(dir, "twice.jar")
	jvmtest.Desugar(t, append([]string{jar, "-o", once}, flags...)...)

	before, after := jvmtest.Read(t, jar), jvmtest.Read(t, once).WithSuffix(".class")
	for _, name := range after.Names() {
		for _, flaw := range flaws(before[name], after[name], m.target) {
			t.Errorf("%s %s", name, flaw)
		}
	}

	jvmtest.Desugar(t, append([]string{once, "-o", twice}, flags...)...)
	if !bytes.Equal(readFile(t, once), readFile(t, twice)) {
		t.Errorf("a second run changes %s", filepath.Base(jar))
	}
	return once
}

// run checks what the program prints. Modes often give the same jars, and those run once on each JVM.
func (s *suite) run(t *testing.T, p *program, java jvmtest.JDK, runtime, jars []string) {
	identity := fmt.Appendf(nil, "%d %q", java.Release, runtime)
	for _, jar := range jars {
		identity = append(identity, readFile(t, jar)...)
	}
	printed := s.printed.get(t, sha256.Sum256(identity), func() string {
		return java.Run(t, slices.Concat(jars, runtime), p.name+"."+p.language.mainClass)
	})
	if diff := cmp.Diff(lines(p.expected), lines(printed)); diff != "" {
		t.Errorf("output on Java %d (-want +got):\n%s", java.Release, diff)
	}
}

func lines(text string) []string {
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
