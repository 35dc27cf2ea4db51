package main

import (
	"os"
	"strings"
	"unicode/utf8"
)

// expandArgumentFiles replaces each @FILE by the lines of FILE, one argument a line.
func expandArgumentFiles(args []string) ([]string, error) {
	expanded := []string{}
	for _, arg := range args {
		path, isFile := strings.CutPrefix(arg, "@")
		if !isFile || path == "" {
			expanded = append(expanded, longForm(arg))
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, usageError("cannot read the argument file: %v", err)
		}
		if !utf8.Valid(data) || strings.ContainsRune(string(data), 0) {
			return nil, usageError("the argument file %s is not UTF-8 text; save it as UTF-8", path)
		}
		isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
		for line := range strings.FieldsFuncSeq(strings.TrimPrefix(string(data), "\uFEFF"), isLineEnd) {
			if line = unquote(strings.TrimSpace(line)); line != "" {
				expanded = append(expanded, longForm(line))
			}
		}
	}
	return expanded, nil
}

// unquote drops the quotes that javac's argument files need around a path with spaces.
func unquote(line string) string {
	if len(line) >= 2 && line[0] == '"' && strings.Index(line[1:], `"`) == len(line)-2 {
		return line[1 : len(line)-1]
	}
	return line
}

// longForm translates Java's spellings of --classpath, which the flag parser would take for letters.
func longForm(arg string) string {
	name, value, hasValue := strings.Cut(arg, "=")
	switch {
	case name != "-cp" && name != "-classpath":
		return arg
	case hasValue:
		return "--classpath=" + value
	}
	return "--classpath"
}
