package jvmtest

import (
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lock waits until no other test is making path, and keeps the others out until the result is closed.
// The lock is a file beside path, because go test runs each package in a process of its own.
func lock(path string) (io.Closer, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	file := flock.New(path+".lock", flock.SetPermissions(0o666))
	return file, file.Lock()
}
