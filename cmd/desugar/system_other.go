//go:build !windows

package main

// expandWildcards does nothing: the shell has done it.
func expandWildcards(inputs []string) []string { return inputs }
