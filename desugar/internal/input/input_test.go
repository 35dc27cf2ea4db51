package input

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestSplitVersion(t *testing.T) {
	for _, c := range []struct {
		path, base string
		release    int
	}{
		{"a/B.class", "a/B.class", 0},
		{"META-INF/versions/11/a/B.class", "a/B.class", 11},
		{"WEB-INF/classes/META-INF/versions/9/B.class", "WEB-INF/classes/B.class", 9},
		{"META-INF/versions/old/B.class", "META-INF/versions/old/B.class", 0},
		{"META-INF/versions/7/B.class", "META-INF/versions/7/B.class", 0},
	} {
		if base, release := SplitVersion(c.path); base != c.base || release != c.release {
			t.Errorf("SplitVersion(%q) = %q, %d", c.path, base, release)
		}
	}
}

func zipOf(name string, data []byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	content, _ := w.Create(name) // Writing to a bytes.Buffer cannot fail.
	_, _ = content.Write(data)
	_ = w.Close()
	return out.Bytes()
}

func TestDeepestArchivePastTheMemoryBudget(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	data := zipOf("a.txt", []byte("text"))
	for range MaxDepth {
		data = zipOf("inner.jar", data)
	}
	var s Store
	s.nestedBytes.Store(nestedArchiveBudget)
	c, err := s.OpenZip(t.Context(), "outer.jar", bytes.NewReader(data), int64(len(data)), true)
	if err != nil {
		t.Fatal(err)
	}
	c.Walk(func(inner *Container) { c = inner })
	if text, err := c.Entry("a.txt").Read(100); string(text) != "text" {
		t.Errorf("read %q, %v", text, err)
	}
	s.Close()
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestPackagesOfAnArchive(t *testing.T) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range []string{"Top.class", "a/b/C.class", "a/b/c/D.class", "a/E.class", "a/bb/F.class", "r/text.txt", "WEB-INF/classes/w/G.class"} {
		_, _ = w.Create(name)
	}
	path := filepath.Join(t.TempDir(), "a.jar")
	if err := errors.Join(w.Close(), os.WriteFile(path, out.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	packages := new(Store).FindDependencies(nil, []string{path})[0].packages
	for pkg, want := range map[string]bool{"a/": true, "a/b/": true, "a/b/c/": true, "a/bb/": true, "w/": true, "r/": false, "x/a/": false} {
		if packages.has(hashOfPackage(pkg)) != want {
			t.Errorf("has %s is not %v", pkg, want)
		}
	}
}
