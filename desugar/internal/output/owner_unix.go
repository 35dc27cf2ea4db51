//go:build unix

package output

import (
	"io/fs"
	"os"
	"sync"
	"syscall"
)

var self = sync.OnceValues(func() (int, int) { return os.Geteuid(), os.Getegid() })

// adoptOwner gives a file the owner and the group of another, as far as the user may. Only root can give a file away.
func adoptOwner(path string, other fs.FileInfo) {
	stat := other.Sys().(*syscall.Stat_t)
	user, group := int(stat.Uid), int(stat.Gid)
	if ownUser, ownGroup := self(); (user != ownUser || group != ownGroup) && os.Lchown(path, user, group) != nil {
		_ = os.Lchown(path, -1, group)
	}
}

func hasOtherNames(file fs.FileInfo) bool { return file.Sys().(*syscall.Stat_t).Nlink > 1 }
