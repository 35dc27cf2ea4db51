// Junctions must count as links, or the checks that keep output away from inputs cannot see through them.
//go:debug winsymlink=0

package main

import (
	"path/filepath"
	"strings"
)

// expandWildcards does for inputs what Windows' shells leave to each program.
func expandWildcards(inputs []string) (expanded []string) {
	for _, input := range inputs {
		var matches []string
		if strings.ContainsAny(input[len(filepath.VolumeName(input)):], "*?") {
			matches, _ = filepath.Glob(strings.ReplaceAll(input, "[", "[[]")) // a bracket is a letter like any other
		}
		if len(matches) == 0 {
			matches = []string{input}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
