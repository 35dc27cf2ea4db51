//go:build !unix

package main

import "os"

// peakRSS returns 0: only Unix reports the memory of a finished process.
func peakRSS(*os.ProcessState) int64 { return 0 }
