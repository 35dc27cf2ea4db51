package input

import (
	"io/fs"
	"syscall"
)

// fileNumber returns a number that all names of a file share, and that few other files have.
func fileNumber(info fs.FileInfo) uint64 { return info.Sys().(*syscall.Stat_t).Ino }

// changeTime returns when a file was last touched. Unlike the time of modification, no program can set it back.
func changeTime(info fs.FileInfo) int64 { return info.Sys().(*syscall.Stat_t).Ctim.Nano() }
