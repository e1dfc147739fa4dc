package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

// ErrChanged is the refusal to save over a file that is no longer what was loaded.
var ErrChanged = say.SaveChanged

// ErrUnsure is the failure of a save that may have reached the file all the same.
var ErrUnsure = say.SaveUnsure

// A File is one of the user's files, which need not exist yet.
type File struct {
	home    Home
	path    string
	private bool // it is one of ours, in a folder that may be missing
}

// Content is what a file held when it was loaded.
type Content struct {
	Data     string
	Hash     Hash // empty if there is no such file
	ReadOnly bool
	Restored bool // an interrupted save was rolled back first
	Modified time.Time
}

// File gives the file at a path.
func (h Home) File(path string) File {
	abs, err := filepath.Abs(path)
	if err == nil {
		path = abs
	}
	return File{home: h, path: path}
}

// Path gives the path as the user gave it, made absolute, with its links not followed.
func (f File) Path() string { return f.path }

// Target gives the path that the file's links lead to, whether or not anything is there.
func (f File) Target() string {
	path := f.path
	for range 40 { // the kernel's own bound on links
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err == nil {
			path = filepath.Join(dir, filepath.Base(path))
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			link = filepath.Join(filepath.Dir(path), link)
		}
		path = link
	}
	return path
}

// A Stamp changes when a file is written. It costs far less to get than the file's bytes.
type Stamp string

// StampOf gives the stamp for what a look at a file found.
func StampOf(info fs.FileInfo, err error) (Stamp, error) {
	if errors.Is(err, fs.ErrNotExist) {
		return "missing", nil
	} else if err != nil {
		return "", err
	}
	return Stamp(fmt.Sprint(info.Size(), info.ModTime().UnixNano(), inode(info))), nil
}

// Stamp gives the file's stamp.
func (f File) Stamp(context.Context) (Stamp, error) { return StampOf(os.Stat(f.path)) }

// Load reads the file. A missing one is empty, with no hash.
func (f File) Load(ctx context.Context) (Content, error) {
	target := f.Target()
	unlock := lock(ctx, filepath.Dir(target))
	defer unlock()
	if ctx.Err() != nil {
		return Content{}, ctx.Err()
	}
	removeLeftovers(target)
	c := Content{Restored: f.home.RollBack(target, localFile(target))}
	data, err := ReadFile(f.path, robots.MaxFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist), err != nil && f.private: // a home that is broken is reported on writing
		dir := filepath.Dir(target)
		_, missing := os.Stat(dir)
		c.ReadOnly = missing == nil && !writable(dir)
		return c, nil
	case err != nil:
		return c, err
	}
	c.Data, c.Hash, c.ReadOnly = data, HashOf(data), !writable(target)
	info, err := os.Stat(f.path)
	if err == nil {
		c.Modified = info.ModTime()
	}
	return c, nil
}

// Save writes data if the file still has the hash that it was loaded with. It
// compares and writes under one lock. Whatever fails, the old bytes survive.
func (f File) Save(ctx context.Context, data string, loaded Hash) error {
	target := f.Target()
	if f.private {
		err := os.MkdirAll(filepath.Dir(target), 0o700)
		if err != nil {
			return err
		}
	}
	unlock := lock(ctx, filepath.Dir(target))
	defer unlock()
	if ctx.Err() != nil {
		return ctx.Err() // from here on, the save is seen through
	}
	info, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist) && loaded == "":
		return replace(target, data, 0o644, nil)
	case errors.Is(err, fs.ErrNotExist):
		return ErrChanged
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return say.SaveNotFile
	}
	old, err := ReadFile(target, robots.MaxFileSize)
	switch {
	case err != nil:
		return err
	case HashOf(old) != loaded:
		return ErrChanged
	case !writable(target):
		return say.SaveReadOnly
	}
	err = replace(target, data, 0o600, func(temp *os.File) error { return imitate(temp, target, info) })
	if errors.Is(err, errNoRename) {
		return f.home.Overwrite(target, localFile(target), old, data)
	}
	return err
}

// errNoRename says that a new file cannot stand in for the old one, though the old one may be written.
var errNoRename = errors.New("cannot save by renaming")

// replace writes a new file and renames it over path, so that a crash leaves the
// old one or the new one. If given, prepare makes the new file like the old.
func replace(path, data string, mode fs.FileMode, prepare func(*os.File) error) (err error) {
	// Where there is an old file to write into, a failure of the name is not the end.
	orNoRename := func(err error) error {
		if prepare != nil && !isFull(err) {
			return errors.Join(errNoRename, err)
		}
		return err
	}
	temp, err := os.OpenFile(tempPrefix(path)+rand.Text()[:8], os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = path // the user has never heard of the other
		return orNoRename(err)
	}
	defer func() {
		_ = temp.Close()
		if err != nil {
			_ = os.Remove(temp.Name())
		}
	}()
	if prepare != nil {
		err := prepare(temp)
		if err != nil {
			return orNoRename(err)
		}
	}
	_, err = temp.WriteString(data)
	if err != nil {
		return errors.Unwrap(err)
	}
	err = errors.Join(temp.Sync(), temp.Close())
	if err != nil {
		return err
	}
	err = os.Rename(temp.Name(), path)
	if err != nil {
		return orNoRename(err)
	}
	dir, err := os.Open(filepath.Dir(path))
	if err == nil {
		_ = dir.Sync() // not every system can, and the data is safe either way
		_ = dir.Close()
	}
	return nil
}

// TempPrefix gives how the names begin of the temporary files that stand in for a file with a name.
func TempPrefix(name string) string { return ".crawlpad-" + string(HashOf(name)[:8]) + "-" }

func tempPrefix(path string) string {
	return filepath.Join(filepath.Dir(path), TempPrefix(filepath.Base(path)))
}

// removeLeftovers clears what a crash in the middle of replace left behind.
func removeLeftovers(path string) {
	prefix := tempPrefix(path)
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return
	}
	defer dir.Close()
	const enough = 4096 // a vast web root must not hold up the start
	names, _ := dir.Readdirnames(enough)
	for _, name := range names {
		if !strings.HasPrefix(name, filepath.Base(prefix)) {
			continue
		}
		name = filepath.Join(filepath.Dir(path), name)
		info, err := os.Lstat(name)
		if err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(name)
		}
	}
}
