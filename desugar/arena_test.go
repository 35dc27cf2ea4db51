package desugar_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/desugar"
	"example.com/desugar/internal/arena"
	"example.com/desugar/internal/jvmtest"
)

// All tests of this package run with poisoned arenas, so a string that outlives its class shows in their results.
func TestMain(m *testing.M) {
	flag.Parse()
	arena.SetPoisoning(flag.Lookup("test.bench").Value.String() == "")
	m.Run()
}

// It is not parallel, since it turns the poison off for a while.
func TestNothingOutlivesItsArena(t *testing.T) {
	defer arena.SetPoisoning(true)
	libraries := jvmtest.Jars(t, "streamsupport", "streamsupport-cfuture", "threetenbp")
	inputs := []string{jvmtest.Jar(t, "commons-lang3"), jvmtest.GradleJar(t, "org.eclipse.jgit"), goldenRoot + "/records"}
	outcome := func(poisoned bool, call func(out string) (*desugar.Report, error)) string {
		arena.SetPoisoning(poisoned)
		out := t.TempDir()
		report, err := call(out)
		if _, refused := errors.AsType[*desugar.Error](err); err != nil && !refused {
			t.Fatal(err)
		}
		return fmt.Sprintf("%+v\n%x", report, sha256.Sum256(jvmtest.Read(t, out).Zip(t)))
	}
	rewrite := func(options desugar.Options) func(string) (*desugar.Report, error) {
		options.Detailed = true
		return func(out string) (*desugar.Report, error) { return desugar.Rewrite(t.Context(), inputs, out, options) }
	}
	for name, call := range map[string]func(string) (*desugar.Report, error){
		"no target": rewrite(desugar.Options{Proxies: []desugar.Proxy{{Interfaces: []string{"java.lang.Runnable"}}}}),
		"refused":   rewrite(desugar.Options{Target: 6}),
		"libraries": rewrite(desugar.Options{Target: 7, Classpath: libraries, AllowMissing: []string{"*"}}),
		"dex": func(out string) (*desugar.Report, error) {
			return desugar.Dex(t.Context(), inputs, out, desugar.DexOptions{MinAPI: 21}, desugar.Options{AllowMissing: []string{"org.*", "com.*", "java.lang.invoke.*"}})
		},
	} {
		if diff := cmp.Diff(outcome(false, call), outcome(true, call)); diff != "" {
			t.Errorf("%s: the poison shows:\n%.2000s", name, diff)
		}
	}
}
