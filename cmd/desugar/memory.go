package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneMemory fits the Go runtime to a short run over these inputs. The library
// leaves such settings of the whole process to its caller.
func tuneMemory(inputs []string) {
	// Most runs need no collection at all: the first comes at a heap of 64 MB,
	// not 4. From then on the usual pace keeps memory down.
	const firstHeap, untilFirst, afterwards = 64 << 20, 1600, 100
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(untilFirst)

	const worthHugePages, baseHeap, heapPerByte = 256 << 10, 8 << 20, 8
	var size int64
	for _, path := range inputs {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			size += worthHugePages
		} else if err == nil {
			size += info.Size()
		}
	}
	if size >= worthHugePages {
		useHugePages(min(baseHeap+heapPerByte*size, firstHeap*3/4))
	}
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, afterwards)
}
