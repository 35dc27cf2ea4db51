package desugar_test

import (
	"fmt"
	"os"
	"testing"

	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

// BenchmarkRewriteArchive times the Go API in a warm process; add -cpuprofile to see where the time goes.
func BenchmarkRewriteArchive(b *testing.B) {
	for _, name := range []string{"commons-lang3", "guava", "kotlin-compiler-embeddable"} {
		for _, target := range []int{0, 7} {
			b.Run(fmt.Sprintf("%s/target%d", name, target), func(b *testing.B) {
				jar, err := os.ReadFile(jvmtest.GradleJar(b, name))
				if err != nil {
					b.Fatal(err)
				}
				b.SetBytes(int64(len(jar)))
				b.ReportAllocs()
				for b.Loop() {
					if _, _, err := desugar.RewriteArchive(b.Context(), name, jar, desugar.Options{Target: target, AllowMissing: []string{"*"}}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
