package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages has the next allocations come from huge pages. Faulting a heap
// in 4 KB at a time takes a sixth of a small run. The runtime has no setting for
// it, so this marks a block of the heap and hands it back, still untouched.
func useHugePages(size int64) {
	if unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
