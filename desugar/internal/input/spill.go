package input

import (
	"io"
	"os"
	"sync"
)

// A spillFile is the one temporary file for all inner archives that do not fit in memory.
type spillFile struct {
	mu       sync.Mutex
	file     *os.File
	size     int64
	unlinked bool
}

// add gives random access to an entry's content.
func (s *spillFile) add(e *Entry) (io.ReaderAt, error) {
	file, offset, err := s.reserve(e.Size() + 1) // An entry that is longer than it says writes one more byte before it fails.
	if err != nil {
		return nil, err
	}
	return io.NewSectionReader(file, offset, e.Size()), e.CopyTo(io.NewOffsetWriter(file, offset))
}

func (s *spillFile) reserve(size int64) (file *os.File, offset int64, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "desugar-*"); err != nil {
			return nil, 0, err
		}
		s.unlinked = os.Remove(s.file.Name()) == nil // Where the system allows this, not even a killed run leaves the file behind.
	}
	s.size += size
	return s.file, s.size - size, nil
}

func (s *spillFile) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
		return
	}
	if _ = s.file.Close(); !s.unlinked {
		_ = os.Remove(s.file.Name())
	}
	s.file = nil
}
