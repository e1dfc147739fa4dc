// Package model is one user's work, with no terminal: the buffer, the question,
// the pins, and what follows from them. Disk and network reach it as small
// interfaces, so a user who may not have them is simply not handed them.
package model

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"crawlpad/model/buffer"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/robots/traffic"
)

// A Disk is one file that can be loaded and saved. Both may be slow, and give up when ctx is cancelled.
type Disk interface {
	Load(ctx context.Context) (store.Content, error)
	// Save gives store.ErrChanged if the file no longer has the hash it was loaded with.
	Save(ctx context.Context, data string, loaded store.Hash) error
}

// A Source is where a text came from and where what belongs to it is kept. Any part may be missing.
type Source struct {
	Name     string // a path or an address; empty for text that has none
	Content  store.Content
	Disk     WatchedDisk // nil when saving needs a name first
	Site     *fetch.Site
	Drafts   *store.Drafts
	Pins     PinFiles
	History  *store.History // a file has one, and so has a site
	IsRemote bool           // the file is on another machine
	Member   string         // who is editing it over SSH
}

// FromText makes a source of text that is in no file. Its drafts are kept under key.
func FromText(home store.Home, key, data string) Source {
	return Source{Content: store.Content{Data: data, Hash: store.HashOf(data)}, Drafts: home.Drafts(key)}
}

// FromSite makes a source of a fetched file.
func FromSite(home store.Home, site fetch.Site) Source {
	s := FromText(home, site.URL, site.Body)
	s.Name, s.Site, s.Pins = site.URL, &site, PinFiles{home.Pins(site.URL)}
	s.History, s.Content.Modified = home.History(SiteKey(site.URL)), time.Now()
	return s
}

// Parse gives the source's file as crawlers get it.
func (s Source) Parse() *robots.File {
	f := robots.Parse(s.Content.Data)
	f.Outage = s.outage()
	return f
}

func (s Source) outage() robots.Outage {
	if s.Site == nil {
		return robots.NoOutage
	}
	return s.Site.Outage
}

// Origin gives the site that the file was fetched from, or "".
func (s Source) Origin() string {
	if s.Site == nil {
		return ""
	}
	return s.Site.Origin
}

// Place gives what lint needs to know of where the file is.
func (s Source) Place() lint.Options {
	if s.Site != nil {
		return s.Site.Place()
	}
	return lint.Options{Name: filepath.Base(s.Name)}
}

// Work is a text being edited and the question being asked of it.
type Work struct {
	Source   Source
	Buffer   *buffer.Buffer
	Question explain.Question
	Pins     Pins
	Loaded   Traffic        // the lists of real URLs
	Marked   []traffic.Node // those that the user has marked as waste
	verdicts verdictMemory  // on the loaded URLs
	Incoming *Incoming      // what others have saved meanwhile, or nil
	Page     *Page          // a web page being inspected, or nil

	saved    savedText
	saves    int
	onDisk   store.Content // as last seen, which may be newer than what was loaded or saved
	pinStore *pinStore
	order    int // of the drafts
	view     view
	answered answered
}

// A savedText is the buffer as it was when last loaded or saved.
type savedText struct {
	file     *robots.File
	encoding robots.Encoding
}

// A view is what follows from one revision of the text.
type view struct {
	stamp    TextStamp
	file     *robots.File
	snapshot *robots.File // a copy for the background, made on demand
	modified bool
}

// answered keeps the last answer, since one frame asks for it several times.
type answered struct {
	stamp  QuestionStamp
	answer explain.Answer
}

// NewWork starts work on a source. If the question has no URL, one is filled in.
func NewWork(source Source, q explain.Question, limits buffer.Limits) *Work {
	w := &Work{Source: source, Buffer: buffer.New(source.Content.Data, limits), Question: q, pinStore: &pinStore{files: source.Pins}}
	w.markSaved(w.textToSave())
	if source.Site != nil {
		w.Question.Site = source.Site.Origin
		if q.URL == "" {
			w.Question.URL = source.Site.Page
		}
	}
	if w.Question.URL == "" {
		w.Question.URL = samplePath(w.File().Policy(q.Crawler().Agent))
	}
	return w
}

// samplePath gives a path that shows the file at work: one that its first Disallow blocks.
func samplePath(p robots.Policy) string {
	for _, g := range p.Groups {
		for n := g.Body; n < g.End; n++ {
			if l := p.File.Line(n); l.Kind == robots.Disallow && l.Value() != "" {
				if path, ok := diff.Example(l.Pattern(p.Dialect)); ok {
					return path
				}
			}
		}
	}
	return "/"
}

// textToSave copies the buffer, and ends its step of undo so that the saved text can be returned to.
func (w *Work) textToSave() savedText {
	w.Buffer.Seal()
	return savedText{w.Buffer.File().Clone(), w.Buffer.Encoding()}
}

func (w *Work) markSaved(text savedText) {
	w.saved = text
	w.saved.file.Outage = w.Source.outage()
	w.saves++
	w.onDisk = w.Source.Content
}

func (w *Work) current() *view {
	if stamp := w.TextStamp(); w.view.stamp != stamp {
		b := w.Buffer
		w.view = view{stamp: stamp, file: b.File()}
		w.view.modified = b.Encoding() != w.saved.encoding || !sameLines(b.File(), w.saved.file, b.Cursor().Line)
		if b.Encoding() != robots.Plain {
			w.view.file = robots.Parse(b.Data())
		}
		// An outage describes the site as it is. Once edited, the text is judged as if it were served.
		w.view.file.Outage = robots.NoOutage
		if !w.view.modified {
			w.view.file.Outage = w.Source.outage()
		}
	}
	return &w.view
}

// sameLines looks first at the line most likely to differ.
func sameLines(a, b *robots.File, likely int) bool {
	return a.Size() == b.Size() && len(a.Lines) == len(b.Lines) && a.Lines[likely].Raw == b.Lines[likely].Raw &&
		slices.EqualFunc(a.Lines, b.Lines, func(x, y robots.Line) bool { return x.Raw == y.Raw })
}

// File gives the text as crawlers would get it. The next edit may change it in place.
func (w *Work) File() *robots.File { return w.current().file }

// Saved gives the file as last loaded or saved. It never changes.
func (w *Work) Saved() *robots.File {
	if w.saved.encoding != robots.Plain {
		return w.Source.Parse()
	}
	return w.saved.file
}

// Modified reports whether the text differs from what was last loaded or saved.
func (w *Work) Modified() bool { return w.current().modified }

// Answer gives the verdict on the current question. It is valid until the next edit.
func (w *Work) Answer() explain.Answer {
	if stamp := w.QuestionStamp(); w.answered.stamp != stamp {
		w.answered = answered{stamp, explain.Ask(w.File(), w.Question)}
	}
	return w.answered.answer
}
