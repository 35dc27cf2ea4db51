package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
)

// checkReportPath keeps a slip such as "--report app.jar" from destroying a file, or the output that is yet to be written.
// read lists the inputs and the class paths.
func checkReportPath(path string, output *pflag.Flag, read ...[]string) error {
	if path != "" && output != nil && absolute(path) == absolute(output.Value.String()) {
		return usageError("the report would overwrite the output %s", path)
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	head, tail := endsOf(path, info.Size())
	if bytes.HasPrefix(head, []byte("PK")) || bytes.Contains(tail, []byte("PK\x05\x06")) || classfile.HasMagic(head) || bytes.HasPrefix(head, []byte("dex\n")) {
		return usageError("the report would overwrite %s, which is an archive or a class", path)
	}
	if bytes.HasPrefix(head, []byte("{")) && bytes.Contains(head, []byte(`"classes": `)) {
		return nil // This is an earlier report.
	}
	for _, list := range slices.Concat(read...) {
		for _, dir := range append(filepath.SplitList(list), list) {
			// The working directory is on many a class path, and holds much else.
			if below, err := filepath.Rel(absolute(dir), absolute(path)); err == nil && filepath.IsLocal(below) && absolute(dir) != absolute(".") {
				return usageError("the report would overwrite %s, which belongs to %s", path, dir)
			}
		}
	}
	return nil
}

// endsOf returns the first bytes of a file, and those in which a zip archive would have its end record.
func endsOf(path string, size int64) (head, tail []byte) {
	const headSize, tailSize = 128, 66_000
	head, tail = make([]byte, min(size, headSize)), make([]byte, min(size, tailSize))
	if file, err := os.Open(path); err == nil {
		_, _ = file.ReadAt(head, 0)
		_, _ = file.ReadAt(tail, size-int64(len(tail)))
		_ = file.Close()
	}
	return head, tail
}

// absolute also resolves the links in the part of a path that exists.
func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil || whole == filepath.Dir(whole) {
		return cmp.Or(whole, path)
	}
	if resolved, err := filepath.EvalSymlinks(whole); err == nil {
		return resolved
	}
	return filepath.Join(absolute(filepath.Dir(whole)), filepath.Base(whole))
}

// writeReport writes the report, and creates its directory as -o does for the output. The output is in place by
// now, so a missing directory must not make the run seem to have failed.
func writeReport(path string, report *desugar.Report) error {
	if err := checkReportPath(path, nil); err != nil { // The run may have written a result there.
		return err
	}
	text, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
