// Multiply writes a jar of several copies of the Kotlin compiler's classes, each under its own package name.
// It is a program of its own so that the benchmark's process stays small.
//
//	multiply COPIES IN.jar OUT.jar
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/klauspost/compress/flate"
)

// A replacement of the same length leaves every class file well formed.
const original, renamed = "org/jetbrains/kotlin/", "org/jetbrains/copy%02d/"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: multiply COPIES IN.jar OUT.jar")
	}
	copies, err := strconv.Atoi(os.Args[1])
	if err != nil || copies < 1 || copies > 100 {
		log.Fatal("COPIES must be 1 to 100")
	}
	if err := multiply(copies, os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func multiply(copies int, in, out string) error {
	source, err := zip.OpenReader(in)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := os.Create(out + ".partial")
	if err != nil {
		return err
	}
	deflater, err := flate.NewWriter(nil, 6)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		deflater.Reset(w)
		return deflater, nil
	})
	for n := range copies {
		for _, entry := range source.File {
			if strings.HasPrefix(entry.Name, original) && strings.HasSuffix(entry.Name, ".class") {
				if err := addRenamed(archive, entry, fmt.Sprintf(renamed, n)); err != nil {
					return err
				}
			}
		}
	}
	if err := errors.Join(archive.Close(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), out)
}

func addRenamed(archive *zip.Writer, entry *zip.File, prefix string) error {
	r, err := entry.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	class, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	w, err := archive.Create(prefix + strings.TrimPrefix(entry.Name, original))
	if err == nil {
		_, err = w.Write(bytes.ReplaceAll(class, []byte(original), []byte(prefix)))
	}
	return err
}
