package main

import (
	"encoding/json"
	"os"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
)

// checkReportPath keeps a slip such as "--report app.jar" from destroying a file.
func checkReportPath(path string) error {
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

func writeReport(path string, report *desugar.Report) error {
	text, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
