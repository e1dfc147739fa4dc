package urls

// This file turns bytes into lines of text.

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crawlpad/robots"
	"crawlpad/robots/accesslog"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// maxLine leaves room for the rest of a log line beside the longest URL.
	maxLine = 4 * robots.MaxURLSize
	// The format is told from the first lines: enough of them to pass a title, and to see columns.
	sampleLines, sampleSize = 50, 1 << 20
	// After a comment or a JSON object there may be more to pass: another table, or a server's messages.
	longSampleLines = 1000
)

// CheckEncoding refuses a name that Options.Encoding does not take.
func CheckEncoding(name string) error {
	_, err := decoderFor(name)
	return err
}

// decoderFor gives the decoder for an encoding's name, or for UTF-8. A byte order mark overrides it.
func decoderFor(name string) (transform.Transformer, error) {
	if name == "" {
		return unicode.BOMOverride(transform.Nop), nil
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, say.ListNoEncoding.With(name)
	}
	return unicode.BOMOverride(encoding.NewDecoder()), nil
}

// openText finds the format of a text from its first lines.
func (l *lister) openText(r io.Reader, encoding string) (list, error) {
	decoder, err := decoderFor(encoding)
	if err != nil {
		return list{}, err
	}
	text := bufio.NewReaderSize(transform.NewReader(r, decoder), blockSize)
	head, err := readHead(text)
	if err != nil {
		return list{}, err
	}
	return l.openFormat(head, text)
}

// An announced reader calls a function, if it has one, before each read.
type announced struct {
	r      io.Reader
	before func() error
}

func (a announced) Read(p []byte) (int, error) {
	if a.before != nil {
		err := a.before()
		if err != nil {
			return 0, err
		}
	}
	return a.r.Read(p)
}

func readHead(text *bufio.Reader) (string, error) {
	var head strings.Builder
	for filled, wanted := 0, sampleLines; filled < wanted && head.Len() < sampleSize; {
		line, err := text.ReadSlice('\n')
		head.Write(line)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return "", err
		}
		trimmed := strings.Trim(string(line), " \t\r\n,;")
		if trimmed == "" {
			continue
		}
		if _, read := accesslog.Recognise(trimmed); read != nil {
			break // a log may be followed live, so do not wait for more
		}
		if filled == 0 && (trimmed[0] == '#' || trimmed[0] == '{') {
			wanted = longSampleLines
		}
		filled++
	}
	if head.Len() >= sampleSize && strings.TrimSpace(head.String()) == "" {
		return "", noList(say.ListNoURLs)
	}
	return head.String(), nil
}

// An idleLimit fails input that goes on and on without a row.
type idleLimit struct {
	r io.Reader
	l *lister
}

func (i idleLimit) Read(p []byte) (int, error) {
	n, err := i.r.Read(p)
	i.l.idle += n
	if i.l.idle > robots.MaxFileSize {
		return 0, say.LimitIdle.With(fact.Size(robots.MaxFileSize))
	}
	return n, err
}

// eachLine visits each line without its end. It makes one string for each block
// read, not each line, which is most of the speed of a long list. Begin sees each block first.
func eachLine(r io.Reader, begin func(block string), visit func(n int, line string) error) error {
	block := make([]byte, maxLine+blockSize)
	n, rest, afterCR := 0, "", false
	for {
		carried := copy(block, rest)
		size, err := r.Read(block[carried : carried+blockSize])
		chunk := string(block[:carried+size])
		if afterCR && size > 0 {
			chunk, afterCR = strings.TrimPrefix(chunk, "\n"), false
		}
		rest = ""
		begin(chunk)
		for raw := range robots.SplitLines(chunk) {
			line := robots.TrimEnd(raw)
			if len(line) == len(raw) && (err == nil || raw == "") {
				rest = raw
				break
			}
			afterCR = raw[len(raw)-1] == '\r'
			if len(line) == len(raw) && !errors.Is(err, io.EOF) {
				break // cut short by the failure
			}
			n++
			stop := visit(n, line)
			if stop != nil {
				return stop
			}
		}
		afterCR = afterCR && rest == ""
		rest = rest[:min(len(rest), maxLine)]
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
