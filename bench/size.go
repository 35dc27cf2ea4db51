package main

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
)

// outputSize returns the size of a jar, of the dex files in a zip, or of a directory as jars.
func outputSize(j job) (int64, error) {
	switch {
	case j.output == "":
		return 0, nil
	case j.dex:
		return dexSize(j.output)
	case j.jars:
		jars, err := filepath.Glob(filepath.Join(j.output, "*.jar"))
		return fileSize(jars...), err
	}
	info, err := os.Stat(j.output)
	if err != nil {
		return 0, err
	}
	if !info.IsDir() {
		return info.Size(), nil
	}
	err = pack(j.output, j.output+".jar")
	return fileSize(j.output + ".jar"), err
}

func dexSize(path string) (size int64, err error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return 0, err
	}
	defer archive.Close()
	for _, entry := range archive.File {
		if strings.HasSuffix(entry.Name, ".dex") {
			size += int64(entry.UncompressedSize64)
		}
	}
	return size, nil
}

// fileSize adds up the sizes of those files that exist.
func fileSize(paths ...string) (size int64) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			size += info.Size()
		}
	}
	return size
}
