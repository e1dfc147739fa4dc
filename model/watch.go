package model

import (
	"context"
	"time"

	"crawlpad/model/store"
)

// A WatchedDisk can tell cheaply whether its file may have changed.
type WatchedDisk interface {
	Disk
	Stamp(ctx context.Context) (store.Stamp, error)
}

// WatchInterval is the time between two looks at a file. A change is noticed at the second look after it.
const WatchInterval = 400 * time.Millisecond

// rereads is how often the file is read after its stamp has changed. Some file systems, and SFTP, give
// times in whole seconds, so a second write of the same size may leave the stamp as it is.
const rereads = 3

// A Watcher notices when someone else changes a file. It asks, and is not told by the
// system, so that it works alike through a link that moves, on a network disk and over SFTP.
type Watcher struct {
	disk  WatchedDisk
	seen  store.Hash
	stamp store.Stamp
	reads int // that are still due
}

// Watch gives a watcher for changes to the file as it was last seen, or nil if there is no file.
func (w *Work) Watch() *Watcher {
	if w.Source.Disk == nil {
		return nil
	}
	return &Watcher{disk: w.Source.Disk, seen: w.onDisk.Hash}
}

// Look reports whether the file holds other bytes than it did. A file that is still being written is left for the next look.
func (w *Watcher) Look(ctx context.Context) (changed bool, err error) {
	stamp, err := w.disk.Stamp(ctx)
	switch {
	case err != nil:
		return false, err
	case stamp != w.stamp:
		w.stamp, w.reads = stamp, rereads
		return false, nil
	case w.reads == 0:
		return false, nil
	}
	w.reads--
	content, err := w.disk.Load(ctx)
	if err != nil {
		return false, err
	}
	changed, w.seen = content.Hash != w.seen, content.Hash
	return changed, nil
}
