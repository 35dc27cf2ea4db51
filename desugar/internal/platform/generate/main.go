// Generate writes the platform package's index of the JDK's API.
//
// It needs JAVA11_HOME, JAVA17_HOME, JAVA25_HOME and, on its first run, mvn.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/desugar/desugar/internal/platform"
)

// An api holds the classes of one release by name.
type api map[string]platform.Class

// A history holds each release's api at the release's number.
type history [platform.Newest + 1]api

// sources names the JDK that describes each release: the newest that still does.
var sources = []struct {
	home        string
	first, last int
}{
	{"JAVA11_HOME", 6, 6},
	{"JAVA17_HOME", 7, 7},
	{"JAVA25_HOME", 8, platform.Newest},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("generate: ")
	out := flag.String("o", "index.bin", "the file to write")
	flag.Parse()
	if err := run(*out); err != nil {
		log.Fatal(err)
	}
}

func run(out string) error {
	var h history
	for _, source := range sources {
		home := os.Getenv(source.home)
		if home == "" {
			return fmt.Errorf("%s is not set; point it at that JDK", source.home)
		}
		if err := h.readCtSym(filepath.Join(home, "lib", "ct.sym"), source.first, source.last); err != nil {
			return fmt.Errorf("%s: %w", source.home, err)
		}
	}
	signatures, err := loadSignatures()
	if err != nil {
		return fmt.Errorf("signatures of Java 5: %w", err)
	}
	h[5] = deriveJava5(signatures, h[6])

	tracked := h.trackedClasses()
	for release := platform.Oldest; release <= platform.Newest; release++ {
		if h[release], err = h[release].withSupertypes(tracked); err != nil {
			return fmt.Errorf("release %d: %w", release, err)
		}
	}
	return os.WriteFile(out, encode(&h, tracked), 0o644)
}
