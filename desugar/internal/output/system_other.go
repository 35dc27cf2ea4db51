//go:build !windows

package output

import (
	"errors"
	"os"
	"syscall"
)

// CanName reports whether the system can give a file this slash-separated path.
func CanName(string) bool { return true }

func rename(from, to string) error { return os.Rename(from, to) }

func removeAll(path string) error { return os.RemoveAll(path) }

func isOtherDevice(err error) bool { return errors.Is(err, syscall.EXDEV) }

// whileBusy calls try just once, since on these systems an open file can be renamed or removed.
func whileBusy(try func() error) error { return try() }

func checkReplaceable(string) error { return nil }

func copyLink(from, to string) error {
	target, err := os.Readlink(from)
	if err != nil {
		return err
	}
	return os.Symlink(target, to)
}
