package input

import (
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"
)

// A run may have thousands of archives, and a process as few as 256 open files.
const (
	keptFiles   = 48 // The first archives stay open, so that the usual run pays nothing for the cache.
	cachedFiles = 32 // The others share this many open files, besides those that are being read.
)

// openFile gives access to a file until the store is closed.
func (s *Store) openFile(path string) (io.ReaderAt, fs.FileInfo, error) {
	if s.files.count.Add(1) > keptFiles {
		info, err := os.Stat(path)
		return &cachedFile{cache: &s.files, path: path, info: info}, info, err
	}
	file, err := openQuickly(path)
	if err != nil {
		return nil, nil, err
	}
	s.onClose(func() { _ = file.Close() })
	info, err := file.Stat()
	return file, info, err
}

// A fileCache closes the files that were opened longest ago.
type fileCache struct {
	count atomic.Int64
	mu    sync.Mutex
	open  []*cachedFile
}

// A cachedFile is opened again whenever it is needed.
type cachedFile struct {
	cache *fileCache
	path  string
	info  fs.FileInfo

	// The cache's lock guards these.
	file    *os.File
	readers int
}

func (f *cachedFile) ReadAt(b []byte, offset int64) (int, error) {
	file, err := f.cache.acquire(f)
	if err != nil {
		return 0, err
	}
	defer f.cache.release(f)
	return file.ReadAt(b, offset)
}

func (c *fileCache) acquire(f *cachedFile) (*os.File, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f.file == nil {
		c.shrinkTo(cachedFiles - 1)
		file, err := openQuickly(f.path)
		if err != nil {
			return nil, err
		}
		if now, err := file.Stat(); err != nil || !isUnchanged(f.info, now) {
			_ = file.Close()
			return nil, &fs.PathError{Op: "cannot read", Path: f.path, Err: errChanged}
		}
		f.file, c.open = file, append(c.open, f)
	}
	f.readers++
	return f.file, nil
}

func (c *fileCache) release(f *cachedFile) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f.readers--
}

func (c *fileCache) shrinkTo(size int) {
	excess := len(c.open) - size
	c.open = slices.DeleteFunc(c.open, func(f *cachedFile) bool {
		if excess <= 0 || f.readers > 0 {
			return false
		}
		_ = f.file.Close()
		f.file, excess = nil, excess-1
		return true
	})
}

func (c *fileCache) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shrinkTo(0)
}
