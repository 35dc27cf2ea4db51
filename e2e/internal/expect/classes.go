package expect

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/e2e/internal/shape"
	"example.com/desugar/internal/jvmtest"
)

// MainPrints runs the class Main on a release of Java and compares what it prints.
func MainPrints(t testing.TB, java int, want string, classpath ...string) {
	t.Helper()
	if diff := cmp.Diff(jvmtest.Lines(want), jvmtest.Lines(jvmtest.Java(t, java).Run(t, classpath, "Main"))); diff != "" {
		t.Errorf("output on Java %d (-want +got):\n%s", java, diff)
	}
}

// NoLambdas fails the test for each class that still has a lambda site. It looks into nested jars too.
func NoLambdas(t testing.TB, files jvmtest.Files) {
	t.Helper()
	for name, data := range files {
		if bytes.HasPrefix(data, []byte("\xCA\xFE\xBA\xBE")) && shape.Of(data).LambdaSite {
			t.Errorf("%s still has a lambda", name)
		} else if strings.HasSuffix(name, ".jar") && bytes.HasPrefix(data, []byte("PK")) {
			NoLambdas(t, jvmtest.Unzip(t, data))
		}
	}
}
