// Generate compiles the backports' Java sources into classes.bin and table.go, and
// writes their list for the manual. It runs in the backport package, and needs JDK 25.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest/toolchain"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("generate: ")
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, data := range files {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the files for the backport package in dir, by their paths from it.
func generate(dir string) (map[string][]byte, error) {
	compiled, err := compile(filepath.Join(dir, "java"))
	if err != nil {
		return nil, err
	}
	l, err := split(compiled)
	if err != nil {
		return nil, err
	}
	data, table, err := l.encode()
	return map[string][]byte{"classes.bin": data, "table.go": table, "../../../docs/backport-list.md": l.list()}, err
}

func compile(sources string) (map[string]*classfile.Class, error) {
	jdk, err := toolchain.JDK(25)
	if err != nil {
		return nil, err
	}
	out, err := os.MkdirTemp("", "backports")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	// The sources compile to Java 8's class files but against Java 25's API, so that a backport may call any method
	// that has a backport itself.
	args := []string{"-source", "8", "-target", "8", "-g:none", "-encoding", "UTF-8", "-Xlint:all,-options", "-Werror", "-XDignore.symbol.file", "-d", out}
	err = eachFile(sources, func(path string) error {
		args = append(args, path)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if messages, err := exec.Command(filepath.Join(jdk, "bin", "javac"), args...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("javac: %w\n%s", err, messages)
	}
	classes := map[string]*classfile.Class{}
	return classes, eachFile(out, func(path string) error {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		c, err := classfile.Parse(data)
		if err != nil {
			return err
		}
		classes[c.Name] = c
		for _, m := range c.Methods {
			if err := c.WidenLoads(m); err != nil {
				return err
			}
		}
		return nil
	})
}

func eachFile(dir string, visit func(path string) error) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return visit(path)
	})
}
