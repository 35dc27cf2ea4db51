package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"time"
)

// The tar form is tested by installing from it, in e2e.
func TestZip(t *testing.T) {
	modified := time.Date(2020, 1, 2, 3, 4, 6, 0, time.UTC)
	files := []file{{"desugar.exe", []byte("MZ")}, {"docs/a.md", []byte("# A")}, {"examples/run", []byte("#!/bin/sh")}}
	data, err := packZip("top", files, modified)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for i, mode := range []fs.FileMode{0o755, 0o644, 0o755} {
		content, err := fs.ReadFile(archive, "top/"+files[i].path)
		if entry := archive.File[i]; err != nil || !bytes.Equal(content, files[i].data) || entry.Mode() != mode || !entry.Modified.Equal(modified) {
			t.Errorf("%s: %q, mode %v, time %v, error %v", entry.Name, content, entry.Mode(), entry.Modified, err)
		}
	}
}
