package model

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"crawlpad/model/remote"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
)

// An Env is the outside world that a user may reach: this machine's files, the network and
// standard input. Someone who connects over SSH is given none. Its methods wait for the
// disk or the network, so the screen calls them in the background.
type Env struct {
	Home   store.Home
	Client fetch.Client
	Hosts  *remote.Hosts // nil where HOST:/PATH is only a file's name
	Stdin  *Stdin        // nil where "-" is only a file's name
}

// Stdin is standard input, which can be read once.
type Stdin struct {
	Reader io.Reader
	used   bool
}

func (s *Stdin) take() (io.Reader, error) {
	if s.used {
		return nil, say.ErrorStdinTwice
	}
	s.used = true
	return s.Reader, nil
}

func (e Env) isStdin(name string) bool { return name == "-" && e.Stdin != nil }

// IsRemote reports whether a name is that of a file on another machine.
func (e Env) IsRemote(name string) bool { return e.Hosts != nil && remote.IsAddress(name) }

// IsFile reports whether a name is a path, here or on another machine, and neither a web address nor standard input.
func (e Env) IsFile(name string) bool { return !e.isStdin(name) && !robots.IsWebAddress(name) }

// ReadText reads a file, or standard input, of at most limit bytes.
func (e Env) ReadText(name string, limit int64) (string, error) {
	if !e.isStdin(name) {
		data, err := store.ReadFile(name, limit)
		return data, suggestAddress(name, err)
	}
	r, err := e.Stdin.take()
	if err != nil {
		return "", err
	}
	return store.ReadAll(r, name, limit)
}

// ReadPins reads a file of pins, which must have some: a test of nothing must not pass.
func (e Env) ReadPins(name string) (Pins, error) {
	data, err := e.ReadText(name, robots.MaxFileSize)
	if err != nil {
		return Pins{}, err
	}
	pins, err := ParsePins(data)
	if err == nil && len(pins.List) == 0 {
		err = say.PinsEmpty
	}
	if err != nil {
		return pins, fact.In.With(name, fact.CauseOf(err))
	}
	return pins, nil
}

// suggestAddress adds advice to the error for a missing file whose name begins like a site's.
func suggestAddress(name string, err error) error {
	public := fetch.Public(name)
	site, _ := robots.SplitURL(public)
	if site == "" || !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return say.ErrorNoScheme.With(fact.CauseOf(fact.In.With(public, fact.CauseOf(fs.ErrNotExist))), "https://"+public)
}

// SiteOf gives an address without its path. It keeps any password, which a staging site needs for its robots.txt too.
func SiteOf(address string) string {
	public, login := robots.CutPassword(address)
	site, _ := robots.SplitURL(public)
	if login == "" {
		return site
	}
	return strings.Replace(site, "//", "//"+login+"@", 1)
}

// SiteKey gives one name for the robots.txt that any spelling of an address leads to. Its history is kept under that.
func SiteKey(address string) string {
	if fetch.PageOf(address) == "" {
		return FullAddress(address)
	}
	return robots.Origin(robots.WithoutPassword(address), "") + "/robots.txt"
}

// Read gets a robots.txt to look at, from a site, standard input or a file that must exist.
func (e Env) Read(ctx context.Context, name string) (Source, error) {
	if robots.IsWebAddress(name) {
		site, err := e.Client.Robots(ctx, name)
		if err != nil {
			return Source{}, err
		}
		return FromSite(e.Home, site), nil
	}
	data, err := e.readRobots(ctx, name)
	err = cmp.Or(err, crawler.CheckLines(name, data))
	if e.isStdin(name) {
		return FromText(e.Home, name, data), err
	}
	return Source{Name: name, Content: store.Content{Data: data}}, err
}

func (e Env) readRobots(ctx context.Context, name string) (string, error) {
	if !e.IsRemote(name) {
		return e.ReadText(name, robots.MaxFileSize)
	}
	address, err := remote.ParseAddress(name)
	if err != nil {
		return "", err
	}
	return e.Hosts.File(address, e.Home).Read(ctx)
}

// OpenFile loads the file at a path, here or on another machine, with the places for its drafts, pins and history.
func (e Env) OpenFile(ctx context.Context, name string) (Source, error) {
	s, home := Source{Name: name, IsRemote: e.IsRemote(name)}, e.Home
	if s.IsRemote {
		address, err := remote.ParseAddress(name)
		if err != nil {
			return s, err
		}
		key := address.Key()
		s.Disk, s.Drafts, s.Pins, s.History = e.Hosts.File(address, home), home.Drafts(key), PinFiles{home.Pins(key)}, home.History(key)
	} else {
		file := home.File(name)
		s.Disk, s.Drafts, s.Pins, s.History = file, home.FileDrafts(file), PinFilesOf(home, file), home.FileHistory(file)
	}
	var err error
	s.Content, err = s.Disk.Load(ctx)
	return s, cmp.Or(err, crawler.CheckLines(name, s.Content.Data))
}

// LogIn connects to the machine that a remote file is on, with ssh's questions on a terminal.
func (e Env) LogIn(ctx context.Context, name string, terminal io.Writer) error {
	address, err := remote.ParseAddress(name)
	if err != nil {
		return err
	}
	return e.Hosts.Host(address).LogIn(ctx, terminal)
}

// Open gets a robots.txt to edit. Unlike Read, it can save a file again, and takes a missing one for a new one.
func (e Env) Open(ctx context.Context, name string) (Source, error) {
	if !e.IsFile(name) {
		return e.Read(ctx, name)
	}
	source, err := e.OpenFile(ctx, name)
	site, _ := robots.SplitURL(fetch.Public(name))
	if err != nil || source.Content.Hash != "" || e.IsRemote(name) || site == "" || store.IsFolder(site) {
		return source, err
	}
	// An empty "example.com" would pass for a site that allows everything.
	return Source{}, suggestAddress(name, fs.ErrNotExist)
}

// TypedName gives a path or an address that was typed where no shell expands a leading "~/".
func TypedName(typed string) string {
	name := strings.TrimSpace(typed)
	rest, inHome := strings.CutPrefix(name, "~/")
	home, err := os.UserHomeDir()
	if !inHome || err != nil {
		return name
	}
	return filepath.Join(home, rest)
}
