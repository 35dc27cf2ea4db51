package driver

import (
	"errors"
	"io/fs"
	"os"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

var foreignDex = diag.Refuse(diag.UnsafePath, "the output would replace this dex file, which desugar did not write", "write to another place, or remove the file")

// checkArchiveIsOwn refuses to replace an archive that holds more than the dex files of an earlier run. Adding to it
// is left to Android's tools, since an apk must then be aligned and signed again.
func (r *dexRun) checkArchiveIsOwn(path string) error {
	const largestDex = 1 << 30
	c, err := r.store.OpenArchive(r.ctx, path, false)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, archive.ErrNotZip) {
		return nil
	} else if err != nil {
		return err
	}
	for _, e := range c.Entries {
		if !isLoadedAsDex(e.Path) {
			return e.Fault(diag.Refuse(diag.UnsafePath, "the output would replace the whole archive, and this entry would be lost",
				"write to a directory or a new zip, and add the dex files to the archive from there"))
		}
		if data, err := e.Read(largestDex); err != nil || !dex.IsOwn(data) {
			return e.Fault(foreignDex)
		}
	}
	return nil
}

// clearEarlierFiles removes the dex files that an earlier, larger program left in a directory, since a class loader would
// read them too. It refuses to replace any but those of an earlier run with the count files of this one.
func clearEarlierFiles(stage *output.Stage, count int) error {
	for n := 0; ; n++ {
		path := stage.Path(dexFileName(n))
		data, err := os.ReadFile(path)
		switch isOwn := dex.IsOwn(data) || len(data) == 0 && !errors.Is(err, fs.ErrPermission); { // An empty file has nothing to lose.
		case n >= count && err != nil:
			return nil
		case n >= count && isOwn:
			stage.Remove(dexFileName(n))
		case n < count && !isOwn:
			return &input.Error{File: path, Err: foreignDex}
		}
	}
}
