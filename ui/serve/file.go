package serve

import (
	"context"
	"path/filepath"
	"sync"
	"sync/atomic"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/ui/files"
	"crawlpad/ui/report"
)

// A sharedFile is the one file that members edit.
type sharedFile struct {
	model.WatchedDisk
	opened model.Source // as it was at the start
	server *Server
	// latest is the content last given to a client. The next shares its bytes if they are the same.
	latest atomic.Pointer[store.Content]
	mutex  sync.Mutex // held from comparing until the save is logged
}

// A memberDisk is one of the server's files as one client may use it: only while its key is listed.
type memberDisk struct {
	model.Disk
	client *client
}

func (d memberDisk) allowed() error {
	_, err := d.client.server.member(d.client.member.key)
	return err
}

func (d memberDisk) Load(ctx context.Context) (store.Content, error) {
	err := d.allowed()
	if err != nil {
		return store.Content{}, err
	}
	return d.Disk.Load(ctx)
}

func (d memberDisk) Save(ctx context.Context, data string, loaded store.Hash) error {
	err := d.allowed()
	if err != nil {
		return err
	}
	return d.Disk.Save(ctx, data, loaded)
}

// A memberFile is the shared file as one client may use it.
type memberFile struct {
	memberDisk
	shared *sharedFile
}

func (f memberFile) Stamp(ctx context.Context) (store.Stamp, error) { return f.shared.Stamp(ctx) }

// source gives the file as a client's work starts from it.
func (f *sharedFile) source(c *client) (model.Source, error) {
	disk := memberFile{memberDisk{loggedFile{f, c}, c}, f}
	content, err := disk.Load(c.session.Context())
	if latest := f.latest.Load(); latest != nil && latest.Hash == content.Hash {
		content.Data = latest.Data
	}
	f.latest.Store(&content)
	var pins model.PinFiles
	for _, file := range f.opened.Pins {
		pins = append(pins, memberDisk{file, c})
	}
	return model.Source{
		Name: filepath.Base(f.server.File), Content: content, Disk: disk,
		Drafts: f.opened.Drafts.For(c.member.fingerprint), Pins: pins, History: f.opened.History, Member: c.member.name,
	}, err
}

// loggedFile is the shared file, with each of one client's saves logged and told to the others.
type loggedFile struct {
	*sharedFile
	by *client
}

func (f loggedFile) Save(ctx context.Context, data string, loaded store.Hash) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	old, err := f.Load(ctx)
	if err == nil {
		err = f.WatchedDisk.Save(ctx, data, loaded)
	}
	if err != nil {
		return err
	}
	s := f.server
	s.mutex.Lock()
	for c := range s.clients {
		if c != f.by && c.edits {
			c.send(files.Changed{})
		}
	}
	s.mutex.Unlock()
	changes := diff.Summarise(context.WithoutCancel(ctx), robots.Parse(old.Data), robots.Parse(data))
	s.log.Info("saved", "file", s.File, "key", f.by.member.fingerprint, "name", f.by.member.name, "changes", report.ChangesInLine(s.Printer, changes))
	return nil
}
