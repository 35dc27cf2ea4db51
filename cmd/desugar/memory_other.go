//go:build !linux

package main

// useHugePages does nothing: only Linux gives them on request.
func useHugePages(int64) {}
