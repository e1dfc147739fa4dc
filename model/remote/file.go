package remote

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/pkg/sftp"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A File is a file on another machine, which need not exist yet.
type File struct {
	Address
	host *Host
	home store.Home // has the journal of a write in place

	// These are used only by work that has the connection.
	probed, readOnly bool
	leftover         string // a temporary file that a lost connection has left there
}

// File gives the file at an address.
func (all *Hosts) File(a Address, home store.Home) *File {
	return &File{Address: a, host: all.Host(a), home: home}
}

// Read gives the bytes of a file that must exist. Unlike Load, it never writes or asks to.
func (f *File) Read(ctx context.Context) (data string, err error) {
	err = f.host.doOrRedo(ctx, func(s *session) error {
		content, err := s.read(f.Path)
		data = content.Data
		return err
	})
	return data, f.named(err)
}

// Load reads the file to edit it, after clearing up what a lost connection has left. A missing one is empty, with no hash.
func (f *File) Load(ctx context.Context) (content store.Content, err error) {
	unlock := f.home.Lock(ctx, f.Key())
	defer unlock()
	err = f.host.doOrRedo(ctx, func(s *session) error {
		f.removeLeftover(s)
		restored := f.home.RollBack(f.Key(), inPlace{s, f.Path})
		content, err = s.readIfThere(f.Path)
		if err == nil && content.Hash != "" && !f.probed { // only once, since a server may act on a file that is opened for writing
			f.probed, f.readOnly = true, errors.Is(s.mayWrite(f.Path), say.SaveReadOnly)
		}
		content.Restored, content.ReadOnly = restored, f.readOnly
		return err
	})
	return content, f.named(err)
}

// Stamp gives the file's stamp. It never connects, so that a lost connection costs no logins until the user saves.
func (f *File) Stamp(context.Context) (stamp store.Stamp, err error) {
	err = f.host.doIfConnected(func(s *session) error {
		stamp, err = store.StampOf(s.Stat(f.Path))
		return err
	})
	return stamp, err
}

// named adds the file's name to an error that is about the file, and not about the connection.
func (f *File) named(err error) error {
	if err == nil || errors.Is(err, ErrLost) || errors.Is(err, ErrNoConnection) {
		return err
	}
	return fact.In.With(f.Key(), fact.CauseOf(err))
}

func (s *session) readIfThere(path string) (store.Content, error) {
	content, err := s.read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return store.Content{}, nil
	}
	return content, err
}

func (s *session) read(path string) (store.Content, error) {
	info, err := s.Stat(path)
	switch {
	case err != nil:
		return store.Content{}, err
	case !info.Mode().IsRegular(): // opening a pipe would hang the server
		return store.Content{}, say.SaveNotFile
	case info.Size() > robots.MaxFileSize:
		return store.Content{}, say.LimitSize.With(info.Name(), fact.Size(robots.MaxFileSize))
	}
	file, err := s.Open(path)
	if err != nil {
		return store.Content{}, err
	}
	defer closeLater(file)
	// Asking for a byte more than there is finds the end with the same requests. The file may have grown all the same.
	start := make([]byte, info.Size()+1)
	n, err := file.Read(start)
	data := string(start[:n])
	if err == nil {
		data, err = store.ReadAll(io.MultiReader(bytes.NewReader(start), file), info.Name(), robots.MaxFileSize)
	}
	switch {
	case s.lost.Load(): // the end of the connection must never pass for the end of the file
		return store.Content{}, io.ErrUnexpectedEOF
	case err != nil && !errors.Is(err, io.EOF):
		return store.Content{}, err
	}
	return store.Content{Data: data, Hash: store.HashOf(data), Modified: info.ModTime()}, nil
}

// mayWrite asks the only way that SFTP has, by opening the file for writing.
func (s *session) mayWrite(path string) error {
	file, err := s.OpenFile(path, os.O_WRONLY)
	if errors.Is(err, fs.ErrPermission) {
		return say.SaveReadOnly
	} else if err != nil {
		return err
	}
	closeLater(file)
	return nil
}

// closeLater saves a round trip for a file that was not written to.
func closeLater(file *sftp.File) {
	go func() { _ = file.Close() }()
}
