package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

func TestCommittedFilesMatchTheirSources(t *testing.T) {
	jvmtest.Java(t, 25)
	jvmtest.Read(t, "../java") // Reading the sources keeps the go command from reusing a cached result when they change.
	files, err := generate("..")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, err := os.ReadFile(filepath.Join("..", path)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v); run go generate ./desugar/internal/backport", path, err)
		}
	}
}
