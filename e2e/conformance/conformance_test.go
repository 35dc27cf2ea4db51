package conformance

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/e2e/internal/cases"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/e2e/internal/shape"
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

func modesOf(p *cases.Program) []mode {
	var modes []mode
	for _, target := range []int{0, 5, 6, 7, 8, 11, 17, 21} {
		if target != 0 && target < p.MinTarget {
			continue
		}
		name := "notarget"
		if target != 0 {
			name = fmt.Sprint("target", target)
		}
		modes = append(modes, mode{name: name, target: target})
		if target != 0 && hasDependency(p) {
			modes = append(modes, mode{name: name + "-original-classpath", target: target, originalClasspath: true})
		}
		if target == 8 {
			modes = append(modes, mode{name: name + "-remove-lambdas", target: target, flags: []string{"--remove-lambdas"}})
		}
		if p.Group == "lambdas" && (target == 0 || target == 7) {
			modes = append(modes, mode{name: name + "-cache-stateless", target: target, flags: []string{"--cache-stateless"}})
		}
	}
	return modes
}

func hasDependency(p *cases.Program) bool {
	return p.Language.Runtime != nil ||
		slices.ContainsFunc(p.Sources.Names(), func(name string) bool { return strings.HasPrefix(name, p.Name+"/lib/") })
}

// A suite holds the work that cases share.
type suite struct {
	builds   *cases.Builds
	dir      string
	runtimes cases.Memo[runtimeKey, string]
	printed  cases.Memo[[sha256.Size]byte, string]
}

type runtimeKey struct {
	jar    string
	target int
}

func TestConformance(t *testing.T) {
	t.Parallel()
	programs := cases.Load(t)
	s := &suite{builds: cases.PlanBuilds(programs), dir: t.TempDir()}
	jvmtest.Java(t, 25) // Without Java, the test is skipped once and not for each case.
	for _, p := range programs {
		t.Run(p.Group+"/"+p.Name, func(t *testing.T) {
			t.Parallel()
			if p.Expected == "" {
				t.Fatal("expected.txt is missing or empty")
			}
			if len(p.Compilers()) == 0 {
				t.Fatal("no compiler builds the case")
			}
			for _, c := range p.Compilers() {
				t.Run(c.Name, func(t *testing.T) { s.test(t, p, c) })
			}
		})
	}
}

func (s *suite) test(t *testing.T, p *cases.Program, c cases.Compiler) {
	jars := s.builds.Jars(t, p, c)
	var runtime []string
	if p.Language.Runtime != nil {
		runtime = []string{p.Language.Runtime(t)}
	}
	t.Run("original", func(t *testing.T) { s.run(t, p, jvmtest.Java(t, 25), runtime, jars) })

	for _, m := range modesOf(p) {
		t.Run(m.name, func(t *testing.T) {
			java := jvmtest.JavaFor(t, m.target)
			if java.Release < p.MinJVM {
				java = jvmtest.Java(t, p.MinJVM)
			}
			var newJars []string
			libraries := jvmtest.Jars(t, p.Libraries...)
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
			if p.Group == "api" || p.Group == "behaviour" || p.Group == "corelib" {
				s.run(t, p, jvmtest.Java(t, 25), newRuntime, newJars)
			}
		})
	}
}

func (s *suite) desugarRuntime(t *testing.T, jar string, target int) string {
	return s.runtimes.Get(t, runtimeKey{jar, target}, func() string {
		out := filepath.Join(s.dir, fmt.Sprint(target, "-", filepath.Base(jar)))
		jvmtest.Desugar(t, append([]string{jar, "-o", out}, lower.LenientTarget(target)...)...)
		return out
	})
}

// desugarCase returns the rewritten jar. It checks the classes for flaws, and that a second run changes nothing.
func desugarCase(t *testing.T, p *cases.Program, m mode, jar string, classpath []string) string {
	flags := slices.Clone(m.flags)
	if m.target != 0 {
		flags = slices.Concat(flags, []string{"--target", fmt.Sprint(m.target)}, p.Flags)
		if len(classpath) > 0 {
			flags = append(flags, "--classpath", jvmtest.Classpath(classpath...))
		}
	}
	dir := t.TempDir()
	once, twice := filepath.Join(dir, filepath.Base(jar)), filepath.Join(dir, "twice.jar")
	jvmtest.Desugar(t, append([]string{jar, "-o", once}, flags...)...)

	before, after := jvmtest.Read(t, jar), jvmtest.Read(t, once).WithSuffix(".class")
	for _, name := range after.Names() {
		for _, flaw := range shape.Flaws(before[name], after[name], m.target, slices.Contains(m.flags, "--remove-lambdas")) {
			t.Errorf("%s %s", name, flaw)
		}
	}

	jvmtest.Desugar(t, append([]string{once, "-o", twice}, flags...)...)
	if !bytes.Equal(jvmtest.ReadFile(t, once), jvmtest.ReadFile(t, twice)) {
		t.Errorf("a second run changes %s", filepath.Base(jar))
	}
	return once
}

// run checks what the program prints. Modes often give the same jars, and those run once on each JVM.
func (s *suite) run(t *testing.T, p *cases.Program, java jvmtest.JDK, runtime, jars []string) {
	identity := fmt.Appendf(nil, "%d %q", java.Release, runtime)
	for _, jar := range jars {
		identity = append(identity, jvmtest.ReadFile(t, jar)...)
	}
	printed := s.printed.Get(t, sha256.Sum256(identity), func() string {
		return java.Run(t, slices.Concat(jars, runtime), p.Name+"."+p.Language.MainClass)
	})
	if diff := cmp.Diff(jvmtest.Lines(p.Expected), jvmtest.Lines(printed)); diff != "" {
		t.Errorf("output on Java %d (-want +got):\n%s", java.Release, diff)
	}
}
