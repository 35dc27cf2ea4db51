package output

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// lock takes a file lock, which the system drops if the process dies. Unlocking
// removes the file, so that nothing is left in the user's directories.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	const retryDelay = 10 * time.Millisecond
	for {
		l := flock.New(path, flock.SetPermissions(0o666))
		err := whileBusy(func() error { // Windows cannot open a file that the run before is removing
			_, err := l.TryLockContext(ctx, retryDelay)
			return err
		})
		if err != nil {
			return nil, err
		}
		// The run before may have removed the file while this one waited on it.
		locked, lockedErr := l.Stat()
		named, namedErr := os.Stat(path)
		if lockedErr == nil && namedErr == nil && os.SameFile(locked, named) {
			return func() {
				removed := os.Remove(path) == nil
				if _ = l.Unlock(); !removed {
					_ = os.Remove(path) // Windows removes only a file that nobody has open
				}
			}, nil
		}
		_ = l.Unlock()
	}
}
