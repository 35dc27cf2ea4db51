package desugar_test

import (
	"errors"
	"path"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

// FuzzPipeline rewrites an archive, or a class in the place of one of a golden case's. Any input
// must give either diagnostics, or output that can be read again.
func FuzzPipeline(f *testing.F) {
	all := jvmtest.Read(f, goldenRoot).WithSuffix(".class")
	caseOf := func(name string) jvmtest.Files {
		return all.Filter(func(other string) bool { return path.Dir(other) == path.Dir(name) })
	}
	for _, name := range all.Names() {
		f.Add(name, all[name])
	}
	first := all.Names()[0]
	f.Add("", jvmtest.Files{
		"META-INF/MANIFEST.MF": []byte("Multi-Release: true\n\nName: a\nSHA-256-Digest: x\n"), "META-INF/A.SF": nil, "module-info.class": nil,
		first: all[first], "META-INF/versions/11/" + first: all[first], "lib/inner.jar": caseOf(first).Zip(f),
	}.Zip(f))

	f.Fuzz(func(t *testing.T, name string, data []byte) {
		for _, target := range []int{0, 7, 5, 11} {
			options := desugar.Options{Target: target, AllowMissing: []string{"*"}, Jobs: 1, Detailed: target == 7, CacheStateless: target == 5}
			var err error
			if classfile.HasMagic(data) {
				classes := caseOf(name)
				classes[name] = data
				var out map[string][]byte
				out, _, err = desugar.RewriteClasses(t.Context(), classes, options)
				for made, class := range out {
					if _, err := classfile.Parse(class); err != nil {
						t.Fatalf("target %d wrote a broken %s: %v", target, made, err)
					}
				}
			} else {
				var out []byte
				if out, _, err = desugar.RewriteArchive(t.Context(), "in.jar", data, options); err == nil {
					if _, _, err := desugar.RewriteArchive(t.Context(), "out.jar", out, desugar.Options{}); err != nil {
						t.Fatalf("target %d wrote a broken archive: %v", target, err)
					}
				}
			}
			if _, refused := errors.AsType[*desugar.Error](err); err != nil && !refused {
				t.Fatalf("target %d: %v", target, err)
			}
		}
	})
}
