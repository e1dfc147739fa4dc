//go:build !linux && !darwin

package store

import (
	"context"
	"io/fs"
	"os"
	"sync"
)

func writable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || info.Mode().Perm()&0o200 != 0)
}

func isFull(error) bool { return false }

func inode(fs.FileInfo) uint64 { return 0 }

var saving sync.Mutex

// lock keeps this process's saves apart; there is no lock on a folder here.
func lock(context.Context, string) (unlock func()) {
	saving.Lock()
	return saving.Unlock
}

// imitate cannot copy this system's access lists, so an existing file is always written in place.
func imitate(*os.File, string, fs.FileInfo) error { return errNoRename }
