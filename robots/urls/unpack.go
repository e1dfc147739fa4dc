package urls

// This file tells a file's kind by its first bytes, and unpacks it.

import (
	"bufio"
	"compress/bzip2"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// maxPacking is how many packed files may lie inside one another. A zip of gzipped logs is two.
	maxPacking = 3
	// Past freelyUnpacked bytes, a file may be at most maxRatio times its packed size. Real logs pack to a tenth or so, and never to that.
	freelyUnpacked, maxRatio = 256 << 20, 350
	// maxWindow is the memory that zstd may ask for. Only its --long and --ultra options go past that.
	maxWindow = 32 << 20
	blockSize = 64 << 10
)

// packings are the ways in which one stream can be packed.
var packings = []struct {
	magic  string
	unpack func(io.Reader) (io.ReadCloser, error)
}{
	{"\x1f\x8b", func(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) }},
	{"BZh", func(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(bzip2.NewReader(r)), nil }},
	{"\x28\xb5\x2f\xfd", func(r io.Reader) (io.ReadCloser, error) {
		d, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return nil, err
		}
		return d.IOReadCloser(), nil
	}},
}

// otherKinds are files that are no list. Some have lines that would pass for URLs.
var otherKinds = []struct {
	magic   string
	refusal fact.Fact
}{
	{"\xd0\xcf\x11\xe0", say.ListOldWorkbook},
	{"%PDF", say.ListOtherKind.With("PDF")},
	{"\xfd7zXZ", say.ListOtherPacking.With("xz")},
	{"7z\xbc\xaf", say.ListOtherPacking.With("7z")},
	{"Rar!", say.ListOtherPacking.With("RAR")},
	{"\x04\x22\x4d\x18", say.ListOtherPacking.With("LZ4")},
	{"PAR1", say.ListOtherKind.With("Parquet")},
	{"SQLit", say.ListOtherKind.With("SQLite")},
	{"{\\rtf", say.ListOtherKind.With("RTF")},
	{"\x89PNG", say.ListOtherKind.With("PNG")},
	{"\xff\xd8\xff", say.ListOtherKind.With("JPEG")},
}

// open finds out what some input is. Depth is how many packings it was inside.
func (l *lister) open(r io.Reader, depth int) (list, error) {
	const longestMagic = 5
	buffered := bufio.NewReaderSize(announced{r, l.BeforeRead}, blockSize)
	start, _ := buffered.Peek(longestMagic) // a failure comes again at the next read
	has := func(magic string) bool { return strings.HasPrefix(string(start), magic) }
	if depth > maxPacking {
		return list{}, say.LimitPacking.With(maxPacking)
	}
	if has("PK\x03\x04") || has("PK\x05\x06") {
		return l.openZip(r, buffered, depth+1)
	}
	for _, p := range packings {
		if has(p.magic) {
			return l.openPacked(buffered, p.unpack, depth+1)
		}
	}
	for _, kind := range otherKinds {
		if has(kind.magic) {
			return list{}, noList(kind.refusal)
		}
	}
	return l.openText(buffered, l.Encoding)
}

func (l *lister) openPacked(r io.Reader, unpack func(io.Reader) (io.ReadCloser, error), depth int) (list, error) {
	packed := &counted{r: r}
	unpacked, err := unpack(packed)
	if err != nil {
		return list{}, damaged(err)
	}
	return l.openOwned(&unpacking{ReadCloser: unpacked, packed: packed}, depth)
}

// openOwned is open for input that is closed along with the list.
func (l *lister) openOwned(r io.ReadCloser, depth int) (list, error) {
	inner, err := l.open(r, depth)
	closeBoth := func() {
		inner.release()
		_ = r.Close() // nothing was written
	}
	if err != nil {
		closeBoth()
		return list{}, err
	}
	return list{inner.sureness, inner.read, closeBoth}, nil
}

// A counted reader knows how many bytes it has given.
type counted struct {
	r    io.Reader
	size int64
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.size += int64(n)
	return n, err
}

// An unpacking fails once it has grown out of all proportion to what is packed.
type unpacking struct {
	io.ReadCloser
	packed *counted
	size   int64
}

func (u *unpacking) Read(p []byte) (int, error) {
	n, err := u.ReadCloser.Read(p)
	u.size += int64(n)
	switch {
	case isBomb(uint64(u.size), uint64(u.packed.size)):
		return 0, errBomb()
	case err != nil && !errors.Is(err, io.EOF):
		return n, damaged(err)
	}
	return n, err
}

func isBomb(unpacked, packed uint64) bool {
	return unpacked > freelyUnpacked && unpacked/maxRatio > packed
}

func errBomb() error { return say.LimitUnpacked.With(fact.Size(freelyUnpacked), maxRatio) }

// damaged names a failure to read a packed file, unless it has a sentence already.
func damaged(err error) error {
	if _, isNamed := errors.AsType[fact.Fact](err); isNamed || errors.Is(err, context.Canceled) {
		return err
	}
	return say.ListDamaged.With(fact.CauseOf(err))
}
