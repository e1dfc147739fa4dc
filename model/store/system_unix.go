//go:build linux || darwin

package store

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func writable(path string) bool { return unix.Access(path, unix.W_OK) == nil }

func isFull(err error) bool { return errors.Is(err, unix.ENOSPC) || errors.Is(err, unix.EDQUOT) }

// inode tells a file from one of the same size and time that a deploy has put in its place. It is 0 if it is not known.
func inode(info fs.FileInfo) uint64 {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return stat.Ino
	}
	return 0
}

// lock keeps other crawlpads from saving in a folder. The folder is locked, and not
// the file, because saving replaces the file. It gives up on a lock that is never released.
func lock(ctx context.Context, dir string) (unlock func()) {
	file, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	for start := time.Now(); time.Since(start) < 3*time.Second && ctx.Err() == nil; time.Sleep(2 * time.Millisecond) {
		err = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if !errors.Is(err, unix.EWOULDBLOCK) {
			break
		}
	}
	return func() { _ = file.Close() }
}

// imitate gives temp the owner and mode of the file that it will replace, or
// fails if renaming would lose something: another link, an ACL, a label.
func imitate(temp *os.File, target string, info fs.FileInfo) error {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || stat.Nlink > 1 {
		return errNoRename
	}
	err := errors.Join(temp.Chown(int(stat.Uid), int(stat.Gid)), temp.Chmod(info.Mode()))
	if err != nil {
		return err
	}
	if !maps.Equal(attributes(temp.Name()), attributes(target)) {
		return errNoRename
	}
	return nil
}

func attributes(path string) map[string]string {
	room := make([]byte, 64<<10) // the most that Linux allows a list or a value
	size, err := unix.Listxattr(path, room)
	if err != nil {
		return nil
	}
	found := map[string]string{}
	for name := range strings.SplitSeq(string(room[:size]), "\x00") {
		size, err := unix.Getxattr(path, name, room)
		if err == nil {
			found[name] = string(room[:size])
		}
	}
	return found
}
