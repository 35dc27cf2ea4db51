package desugar_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

// These time the Go API in a warm process; add -cpuprofile to see where the time goes.

func eachJar(b *testing.B, call func(b *testing.B, path string, jar []byte) error) {
	for _, name := range []string{"commons-lang3", "guava", "kotlin-compiler-embeddable"} {
		b.Run(name, func(b *testing.B) {
			path := jvmtest.GradleJar(b, name)
			jar, err := os.ReadFile(path)
			b.SetBytes(int64(len(jar)))
			b.ReportAllocs()
			for err == nil && b.Loop() {
				err = call(b, path, jar)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func BenchmarkRewriteArchive(b *testing.B) {
	for _, target := range []int{0, 7} {
		b.Run(fmt.Sprint("target", target), func(b *testing.B) {
			eachJar(b, func(b *testing.B, path string, jar []byte) error {
				_, _, err := desugar.RewriteArchive(b.Context(), path, jar, desugar.Options{Target: target, AllowMissing: []string{"*"}})
				return err
			})
		})
	}
}

func BenchmarkDex(b *testing.B) {
	out := filepath.Join(b.TempDir(), "out.zip")
	eachJar(b, func(b *testing.B, path string, _ []byte) error {
		_, err := desugar.Dex(b.Context(), []string{path}, out, desugar.DexOptions{MinAPI: 21}, desugar.Options{AllowMissing: []string{"*"}})
		return err
	})
}
