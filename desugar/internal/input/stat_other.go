//go:build !linux && !darwin

package input

import "io/fs"

// fileNumber returns a number that all names of a file share, and that few other files have.
func fileNumber(info fs.FileInfo) uint64 { return uint64(info.Size()) }

// changeTime returns when a file was last touched.
func changeTime(info fs.FileInfo) int64 { return info.ModTime().UnixNano() }
