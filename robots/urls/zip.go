package urls

// This file reads a zip, whose files may be lists, or the parts of a workbook.

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// maxHeldZip is the largest zip that is read from a pipe or an address. Its index is at its end, so it must be held whole.
	maxHeldZip = 100 << 20
	// maxParts bounds the files and sheets of one list, at every depth together.
	maxParts = 10_000
)

// A part is a file of a zip or a sheet of a workbook.
type part struct {
	name string
	open func() (list, error)
}

// openZip reads a zip from a file, if it is one, or else from the buffered reader that stands at its start.
func (l *lister) openZip(original, buffered io.Reader, depth int) (list, error) {
	whole, size, err := wholeOf(original, buffered)
	if err != nil {
		return list{}, err
	}
	archive, err := zip.NewReader(whole, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no file is ever written
		return list{}, damaged(err)
	}
	// The zip reader fails a file that is larger than it declares, so the declared sizes can be trusted.
	var unpacked uint64
	for _, file := range archive.File {
		unpacked += min(file.UncompressedSize64, 1<<40)
	}
	l.opened += len(archive.File)
	switch {
	case l.opened > maxParts:
		return list{}, say.LimitParts.With(maxParts)
	case isBomb(unpacked, uint64(size)):
		return list{}, errBomb()
	case fileNamed(archive, workbookPart) != nil:
		return l.openWorkbook(archive)
	case fileNamed(archive, "[Content_Types].xml") != nil || fileNamed(archive, "mimetype") != nil:
		return list{}, noList(say.ListOtherDocument)
	}
	return l.openSurest(l.filesOf(archive, depth))
}

// A seekable is input, such as a file, that may be read at any place.
type seekable interface {
	io.ReaderAt
	Stat() (fs.FileInfo, error)
}

func wholeOf(original, buffered io.Reader) (io.ReaderAt, int64, error) {
	if file, isFile := original.(seekable); isFile {
		info, err := file.Stat()
		if err == nil && info.Mode().IsRegular() {
			return file, info.Size(), nil
		}
	}
	data, err := io.ReadAll(io.LimitReader(buffered, maxHeldZip+1))
	if len(data) > maxHeldZip {
		err = say.LimitHeldZip.With(fact.Size(maxHeldZip))
	}
	return bytes.NewReader(data), int64(len(data)), err
}

func fileNamed(archive *zip.Reader, name string) *zip.File {
	at := slices.IndexFunc(archive.File, func(file *zip.File) bool { return strings.EqualFold(file.Name, name) })
	if at < 0 {
		return nil
	}
	return archive.File[at]
}

// filesOf lists a zip's files, without the hidden ones that macOS adds.
func (l *lister) filesOf(archive *zip.Reader, depth int) (parts []part) {
	for _, file := range archive.File {
		if file.FileInfo().IsDir() || strings.HasPrefix(path.Base(file.Name), ".") {
			continue
		}
		parts = append(parts, part{file.Name, func() (list, error) {
			const encrypted = 1 // a bit of the flags
			if file.Flags&encrypted != 0 {
				return list{}, say.ListEncrypted
			}
			r, err := file.Open()
			if err != nil {
				return list{}, damaged(err)
			}
			return l.openOwned(&unpacking{ReadCloser: r, packed: &counted{size: int64(file.CompressedSize64)}}, depth)
		}})
	}
	return parts
}

// openSurest gives as one list the parts that most surely are lists. So Search Console's pages win over its queries, which can look like URLs.
func (l *lister) openSurest(parts []part) (list, error) {
	var surest []part
	var best sureness
	whyNone := error(say.ListNoPart)
	for _, p := range parts {
		found, err := p.open()
		found.release()
		switch {
		case errors.Is(err, errNoList):
			if len(parts) == 1 || errors.Is(err, say.ListWhichColumn.Kind()) || errors.Is(err, say.ListNoWeights.Kind()) {
				whyNone = fact.In.With(p.name, fact.CauseOf(err))
			}
		case err != nil:
			return list{}, fact.In.With(p.name, fact.CauseOf(err))
		case found.sureness > best:
			surest, best = []part{p}, found.sureness
		case found.sureness == best:
			surest = append(surest, p)
		}
	}
	if surest == nil {
		return list{}, noList(whyNone)
	}
	return list{sureness: best, read: func() error { return l.readParts(surest, len(surest) < len(parts)) }}, nil
}

func (l *lister) readParts(parts []part, othersLeftOut bool) error {
	outer := l.source
	defer func() { l.source = outer }()
	for _, p := range parts {
		if othersLeftOut {
			l.Summary.Parts = append(l.Summary.Parts, p.name)
		}
		l.source = p.name
		found, err := p.open()
		if err == nil {
			err = found.read()
			found.release()
		}
		if err != nil {
			return fact.In.With(p.name, fact.CauseOf(err))
		}
	}
	return nil
}
