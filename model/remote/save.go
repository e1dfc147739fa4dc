package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"

	"github.com/pkg/sftp"

	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Save writes data if the file still has the hash that it was loaded with. If the connection drops, it
// connects once more to clear up and to see what became of the file. Where it cannot, it gives store.ErrUnsure.
func (f *File) Save(ctx context.Context, data string, loaded store.Hash) error {
	unlock := f.home.Lock(ctx, f.Key())
	err := f.host.do(ctx, func(s *session) error { return f.save(s, data, loaded) })
	unlock()
	if status, refused := errors.AsType[*sftp.StatusError](err); refused {
		return say.RemoteRefused.With(fact.CauseOf(status))
	}
	if !errors.Is(err, ErrLost) {
		return err
	}
	now, unknown := f.Load(ctx)
	switch {
	case unknown != nil:
		return store.ErrUnsure
	case now.Hash == store.HashOf(data):
		return nil
	}
	return err
}

// save writes a new file and renames it over the old one, so that a cut leaves one or the other.
// Where that would lose the owner or a link, or cannot be done, it writes in place behind a journal.
func (f *File) save(s *session, data string, loaded store.Hash) error {
	target, old, err := s.follow(f.Path)
	if err == nil && old != nil {
		err = s.mayWrite(target)
	}
	if err != nil {
		return err
	}
	temp := path.Join(path.Dir(target), store.TempPrefix(path.Base(target))+rand.Text()[:8])
	f.leftover = temp
	defer f.removeLeftover(s)
	mayRename, err := s.writeTemp(temp, data, old)
	if err != nil {
		return err
	}

	// SFTP has no locks. Instead each editor, once its own temporary file is there, removes any other and only then
	// compares. Of two that race, one then either fails to rename or sees that the file has changed.
	folder := s.list(path.Dir(target))
	for _, other := range folder.named(store.TempPrefix(path.Base(target))) {
		if other != path.Base(temp) {
			_ = s.Remove(path.Join(path.Dir(target), other)) // it may have been renamed already
		}
	}
	now, err := s.readIfThere(target)
	switch {
	case err != nil:
		return err
	case now.Hash != loaded:
		return store.ErrChanged
	case old == nil:
		return f.renamed(s.Rename(temp, target)) // unlike the other, this refuses to replace a file
	case mayRename && folder.links(path.Base(target)) <= 1:
		err = f.renamed(s.PosixRename(temp, target))
		if err == nil || errors.Is(err, store.ErrChanged) || s.lost.Load() {
			return err
		}
	}
	f.removeLeftover(s)
	return f.home.Overwrite(f.Key(), inPlace{s, target}, now.Data, data)
}

// renamed takes note of how renaming the temporary file went.
func (f *File) renamed(err error) error {
	if errors.Is(err, fs.ErrNotExist) { // someone else is saving
		return store.ErrChanged
	} else if err == nil {
		f.leftover = ""
	}
	return err
}

func (f *File) removeLeftover(s *session) {
	if f.leftover == "" {
		return
	}
	_ = s.Remove(f.leftover) // it may never have been made
	if !s.lost.Load() {
		f.leftover = ""
	}
}

// follow gives the path that a file's links lead to, and what is there, which is nil if nothing is.
func (s *session) follow(name string) (target string, info fs.FileInfo, err error) {
	for range 40 { // the kernel's own bound on links
		info, err = s.Lstat(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return name, nil, nil
		case err != nil:
			return "", nil, err
		case info.Mode().IsRegular():
			return name, info, nil
		case info.Mode()&fs.ModeSymlink == 0:
			return "", nil, say.SaveNotFile
		}
		name, err = s.linkTarget(name)
		if err != nil {
			return "", nil, err
		}
	}
	return "", nil, say.SaveNotFile
}

// linkTarget follows one link. The server resolves the folder, since ".." means something else under a folder that is a link too.
func (s *session) linkTarget(name string) (string, error) {
	link, err := s.ReadLink(name)
	if err != nil {
		return "", err
	}
	if !path.IsAbs(link) {
		link = path.Dir(name) + "/" + link
	}
	folder, base := path.Split(link)
	folder, err = s.RealPath(folder)
	return path.Join(folder, base), err
}

// writeTemp writes a file that is like an old one in owner and mode. It reports false if the server does not let one stand in for it.
func (s *session) writeTemp(name, data string, old fs.FileInfo) (mayRename bool, err error) {
	temp, err := s.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL)
	if err != nil && old != nil {
		return false, nil
	} else if err != nil {
		return false, err
	}
	err = imitate(temp, old)
	if err != nil && old != nil {
		_ = temp.Close()
		return false, nil
	}
	_, err = temp.Write([]byte(data))
	return true, errors.Join(err, s.finish(temp))
}

func imitate(temp *sftp.File, old fs.FileInfo) error {
	made, err := temp.Stat()
	if err != nil {
		return err
	}
	if old == nil {
		return temp.Chmod(made.Mode() & 0o644)
	}
	has, wanted := made.Sys().(*sftp.FileStat), old.Sys().(*sftp.FileStat)
	if has.UID != wanted.UID || has.GID != wanted.GID {
		err = temp.Chown(int(wanted.UID), int(wanted.GID))
	}
	if err == nil && made.Mode() != old.Mode() {
		err = temp.Chmod(old.Mode())
	}
	return err
}

// finish has a file flushed to the disk, where the server can, and closes it.
func (s *session) finish(file *sftp.File) error {
	var err error
	if _, canSync := s.HasExtension("fsync@openssh.com"); canSync {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// inPlace is a file that is written where it stands, which keeps its owner and its other links.
type inPlace struct {
	session *session
	path    string
}

func (f inPlace) Read() (string, error) {
	content, err := f.session.read(f.path)
	return content.Data, err
}

func (f inPlace) Write(data string) error {
	file, err := f.session.OpenFile(f.path, os.O_WRONLY)
	if err != nil {
		return err
	}
	_, err = file.Write([]byte(data))
	if err == nil {
		err = file.Truncate(int64(len(data)))
	}
	return errors.Join(err, f.session.finish(file))
}
