package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much garbage may pile up before a collection. Most runs never get that far.
const headroom = 64 << 20

// tuneMemory fits the Go runtime to a short run over these inputs. The library
// leaves such settings of the whole process to its caller.
func tuneMemory(inputs []string) {
	const runtimeFirstHeap = 4 << 20 // This is the heap size of the first collection at GOGC=100. It scales with that setting.
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(100 * headroom / runtimeFirstHeap)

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
		useHugePages(min(baseHeap+heapPerByte*size, headroom*3/4))
	}
	paceAfterCollection()
}

// paceAfterCollection lets the headroom grow with the live heap only a little. The
// runtime would keep the two equal, and so double a large run's memory.
func paceAfterCollection() {
	const mostHeadroom, leastPercent, mostPercent = 2 * headroom, 20, 400
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := sample[0].Value.Uint64() + 1
		room := min(max(live, headroom), mostHeadroom)
		debug.SetGCPercent(int(min(max(100*room/live, leastPercent), mostPercent)))
		paceAfterCollection()
	}, struct{}{})
}
