package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// CanName reports whether the system can give a file this slash-separated path.
// Windows would drop a final dot or space, and so write to another file.
func CanName(path string) bool {
	for name := range strings.SplitSeq(path, "/") {
		if name == "" || name == "." || name == ".." {
			continue
		}
		forbidden := func(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"\|?*`, r) }
		if strings.ContainsFunc(name, forbidden) || strings.TrimRight(name, ". ") != name || !filepath.IsLocal(name) {
			return false
		}
	}
	return true
}

// rename also replaces a file that is read-only, as Unix does.
func rename(from, to string) error {
	err := os.Rename(from, to)
	if !isBusy(err) || isDirectory(to) {
		return err
	}
	old, statErr := os.Lstat(to)
	unprotected := statErr == nil && old.Mode()&0o200 == 0 && os.Chmod(to, 0o666) == nil
	if err = whileBusy(func() error { return os.Rename(from, to) }); err != nil && unprotected {
		_ = os.Chmod(to, old.Mode())
	}
	return err
}

// removeAll removes the files one by one if os.RemoveAll fails. That needs a newer system call, which Wine 8 lacks.
func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	var paths []string
	_ = filepath.WalkDir(path, func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	for _, path := range slices.Backward(paths) {
		if err := whileBusy(func() error { return os.Remove(path) }); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func isOtherDevice(err error) bool { return errors.Is(err, windows.ERROR_NOT_SAME_DEVICE) }

// isBusy reports whether a file may be in use. Denied access counts too, since Windows gives that error for a file
// that is open or being removed.
func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

// whileBusy repeats try for a while: virus scanners and indexers briefly hold each new file open.
func whileBusy(try func() error) error {
	const longestPause = time.Second // The pauses add up to two seconds.
	err := try()
	for pause := longestPause >> 10; isBusy(err) && pause <= longestPause; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}

// checkReplaceable fails for a file that another program keeps open, as a JVM does its jars.
func checkReplaceable(path string) error {
	name, err := windows.UTF16PtrFromString(extended(path))
	if err != nil {
		return err
	}
	err = whileBusy(func() error {
		const unshared = 0
		file, err := windows.CreateFile(name, windows.GENERIC_READ, unshared, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_OPEN_REPARSE_POINT, 0)
		switch {
		case err == nil:
			return windows.CloseHandle(file)
		case errors.Is(err, windows.ERROR_SHARING_VIOLATION):
			return err
		}
		return nil
	})
	if err != nil {
		return &fs.PathError{Op: "cannot replace", Path: path, Err: err}
	}
	return nil
}

// copyLink copies a link and keeps its kind, file or directory. os.Symlink would take the kind from the target,
// which may not be staged yet.
func copyLink(from, to string) error {
	const unprivileged = 0x2 // SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE
	target, err := os.Readlink(from)
	if err != nil {
		return err
	}
	info, err := os.Lstat(from)
	if err != nil {
		return err
	}
	if info.Sys().(*syscall.Win32FileAttributeData).FileAttributes&windows.FILE_ATTRIBUTE_DIRECTORY == 0 {
		return os.Symlink(target, to)
	}
	link, leads := windows.StringToUTF16Ptr(extended(to)), windows.StringToUTF16Ptr(target)
	if err := windows.CreateSymbolicLink(link, leads, windows.SYMBOLIC_LINK_FLAG_DIRECTORY|unprivileged); err != nil {
		return &os.LinkError{Op: "symlink", Old: target, New: to, Err: err}
	}
	return nil
}

// extended lifts the limit of 260 characters from a clean absolute path, as package os does for its own calls.
func extended(path string) string {
	switch {
	case strings.HasPrefix(path, `\\?\`):
		return path
	case strings.HasPrefix(path, `\\`):
		return `\\?\UNC` + path[1:]
	}
	return `\\?\` + path
}
