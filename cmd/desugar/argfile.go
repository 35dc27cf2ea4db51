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
		lines, err := readLines(path, "the argument file")
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			expanded = append(expanded, longForm(line))
		}
	}
	return expanded, nil
}

// readLines returns the lines of a text file that are not blank. role says what the file is, for messages.
func readLines(path, role string) (lines []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, usageError("cannot read %s: %v", role, err)
	}
	if !utf8.Valid(data) || strings.ContainsRune(string(data), 0) {
		return nil, usageError("%s %s is not UTF-8 text; save it as UTF-8", role, path)
	}
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(string(data), "\uFEFF"), isLineEnd) {
		if line = unquote(strings.TrimSpace(line)); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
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
