package files

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/remote"
	"crawlpad/ui/part"
)

// A Watch looks at the user's own file for other people's changes. It runs beside the screen, which is idle until it finds one.
type Watch struct {
	watcher atomic.Pointer[model.Watcher]
	aimedAt model.HistoryStamp // only the screen's goroutine uses it
	offline offline            // only Look uses it
}

// Aim has it watch for changes to the file as the screen now knows it.
func (w *Watch) Aim(c *part.Context) {
	work := c.Own().Work
	if stamp := work.HistoryStamp(); stamp != w.aimedAt {
		w.aimedAt = stamp
		w.watcher.Store(work.Watch())
	}
}

// Run sends the screen what each look finds, until ctx is done.
func (w *Watch) Run(ctx context.Context, send func(tea.Msg)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(model.WatchInterval):
		}
		news := w.Look(ctx)
		if news != nil {
			send(news)
		}
	}
}

// Look looks at the file once, and gives a message for the screen or nil.
func (w *Watch) Look(ctx context.Context) tea.Msg {
	var changed bool
	var err error // the next save tells of any but a lost connection
	if watcher := w.watcher.Load(); watcher != nil {
		changed, err = watcher.Look(ctx)
	}
	switch now := offline(errors.Is(err, remote.ErrLost)); {
	case changed:
		return Changed{}
	case now != w.offline:
		w.offline = now
		return now
	}
	return nil
}
