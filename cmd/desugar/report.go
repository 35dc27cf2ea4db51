package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
)

// checkReportPath keeps a slip such as "--report app.jar" from destroying a file, or the output that is yet to be written.
func checkReportPath(path string, output *pflag.Flag) error {
	if path != "" && output != nil && absolute(path) == absolute(output.Value.String()) {
		return usageError("the report would overwrite the output %s", path)
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	head := make([]byte, 4)
	if file, err := os.Open(path); err == nil {
		_, _ = file.Read(head)
		_ = file.Close()
	}
	if string(head[:2]) == "PK" || classfile.HasMagic(head) {
		return usageError("the report would overwrite %s, which is an archive or a class", path)
	}
	return nil
}

func absolute(path string) string {
	resolved, _ := filepath.Abs(path)
	return cmp.Or(resolved, path)
}

// writeReport writes the report, and creates its directory as -o does for the output. The output is in place by
// now, so a missing directory must not make the run seem to have failed.
func writeReport(path string, report *desugar.Report) error {
	text, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
