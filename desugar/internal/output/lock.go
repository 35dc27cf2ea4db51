package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const retryDelay = 10 * time.Millisecond

// Locks holds the locks of one run, which the system drops if the process dies. Each takes an open file, and a run
// may have thousands. So after the first few, a lock is a hard link to a file that is locked already.
type Locks struct {
	taken int
	last  *lockedFile
}

type lockedFile struct {
	*flock.Flock
	names int
}

// lock takes the lock of a path. Unlocking removes the file, so that nothing is left in the user's directories.
func (l *Locks) lock(ctx context.Context, path string) (unlock func(), err error) {
	const ownFiles = 16
	l.taken++
	if l.taken <= ownFiles || runtime.GOOS == "windows" || l.last == nil || l.last.names == 0 || os.Link(l.last.Path(), path) != nil {
		locked, err := lockFile(ctx, path)
		if errors.Is(err, syscall.ENOLCK) || errors.Is(err, errors.ErrUnsupported) {
			_ = os.Remove(path)
			return claim(ctx, path+".held")
		} else if err != nil {
			return nil, err
		}
		l.last = &lockedFile{Flock: locked}
	}
	file := l.last
	file.names++
	return func() {
		removed := os.Remove(path) == nil
		if file.names--; file.names == 0 {
			_ = file.Unlock()
		}
		if !removed {
			_ = os.Remove(path) // Windows removes only a file that nobody has open.
		}
	}, nil
}

func lockFile(ctx context.Context, path string) (*flock.Flock, error) {
	access := os.O_RDWR // NFS locks only a file that is open for writing.
	for {
		l := flock.New(path, flock.SetPermissions(0o666), flock.SetFlag(os.O_CREATE|access))
		err := whileBusy(func() error { // Windows cannot open a file that the run before is removing.
			_, err := l.TryLockContext(ctx, retryDelay)
			return err
		})
		switch {
		case errors.Is(err, fs.ErrPermission) && access == os.O_RDWR: // The file may be another user's.
			access = os.O_RDONLY
			continue
		case errors.Is(err, syscall.ESTALE) && isDirectory(filepath.Dir(path)): // A run on another machine has removed the file.
			continue
		case err != nil:
			return nil, err
		}
		// The run before may have removed the file while this one waited on it.
		locked, lockedErr := l.Stat()
		named, namedErr := os.Stat(path)
		// A killed run's links must not be used, or the lock of one path would stand in the way of the next.
		if lockedErr == nil && namedErr == nil && os.SameFile(locked, named) && (!hasOtherNames(named) || os.Remove(path) != nil) {
			return l, nil
		}
		_ = l.Unlock()
	}
}

// claim stands in for a lock on a file system that has none. Since a claim outlives a killed run, the wait has an end.
func claim(ctx context.Context, path string) (release func(), err error) {
	const patience = time.Minute
	for began := time.Now(); ctx.Err() == nil; time.Sleep(retryDelay) {
		switch err := os.Mkdir(path, 0o777); {
		case err == nil:
			return func() { _ = os.Remove(path) }, nil
		case !errors.Is(err, fs.ErrExist):
			return nil, err
		case time.Since(began) > patience:
			return nil, fmt.Errorf("another run has the output, and its file system has no locks; if that run was killed, remove %s", path)
		}
	}
	return nil, context.Cause(ctx)
}
