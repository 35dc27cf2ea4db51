//go:build !unix

package output

import "io/fs"

// adoptOwner does nothing, since here a file gets its rights from its directory.
func adoptOwner(string, fs.FileInfo) {}

func hasOtherNames(fs.FileInfo) bool { return false }
