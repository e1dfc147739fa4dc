// Package urls streams URLs from the files in which people have them: plain
// lists, CSV and TSV exports, XML sitemaps and access logs, gzipped or not.
package urls

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

const (
	// MaxSitemapSize is the sitemap protocol's limit, after unpacking.
	MaxSitemapSize = 50 << 20
	// maxLine leaves room for the rest of a log line beside the longest URL.
	maxLine = 4 * robots.MaxURLSize
	// The format is told from the first lines: enough of them to pass a title, and to see columns.
	sampleLines, sampleSize = 50, 1 << 20
)

// An Entry is one URL of a list, or the fault that a row has instead.
type Entry struct {
	Line   int
	URL    string
	Agent  string // the User-Agent header, from a combined log
	Source string // the sitemap that it is in, if an index led there
	Err    error
}

// Options steer the reading.
type Options struct {
	// Column is a table's URL column, by header or by number from 1. "0" takes each line whole.
	Column string
	// Open gets the sitemaps that an index names. If it is nil they are reported as faults.
	Open func(address string) (io.ReadCloser, error)
}

// Read hands visit each entry until visit returns false. A bad row is an entry
// with Err set; the error returned is for a list that cannot be read on.
func Read(r io.Reader, options Options, visit func(Entry) bool) error {
	packed := bufio.NewReaderSize(r, 64<<10)
	r = packed
	magic, _ := packed.Peek(2)
	if string(magic) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			return err
		}
		r = unpacked
	}
	text := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), 64<<10)
	head, err := readHead(text)
	if err != nil {
		return err
	}
	all := io.MultiReader(strings.NewReader(head), text)
	if strings.HasPrefix(strings.TrimSpace(head), "<") {
		return readSitemap(all, options, visit)
	}
	var sample []string
	for raw := range robots.SplitLines(head) {
		sample = append(sample, robots.TrimEnd(raw))
	}
	read, err := chooseFormat(sample, options.Column)
	if err != nil {
		return err
	}
	return read(all, visit)
}

func readHead(text *bufio.Reader) (string, error) {
	var head strings.Builder
	for filled := 0; filled < sampleLines && head.Len() < sampleSize; {
		line, err := text.ReadSlice('\n')
		head.Write(line)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return "", err
		}
		if _, isLog := parseLogLine(string(line)); isLog {
			break // a log may be followed live, so do not wait for more
		}
		if strings.Trim(string(line), " \t\r\n,;") != "" {
			filled++
		}
	}
	if head.Len() >= sampleSize && strings.TrimSpace(head.String()) == "" {
		return "", say.ListNoURLs
	}
	return head.String(), nil
}

// eachLine visits each line without its end. It makes one string for each block
// read, not each line, which is most of the speed of a long list.
func eachLine(r io.Reader, visit func(n int, line string) bool) error {
	block := make([]byte, 64<<10)
	n, rest, afterCR := 0, "", false
	overlong := 0 // bytes dropped from the line being read
	for {
		size, err := r.Read(block)
		chunk := rest + string(block[:size])
		if afterCR && size > 0 {
			chunk, afterCR = strings.TrimPrefix(chunk, "\n"), false
		}
		rest = ""
		for raw := range robots.SplitLines(chunk) {
			line := robots.TrimEnd(raw)
			if len(line) == len(raw) && (err == nil || raw == "") {
				rest = raw
				break
			}
			afterCR, overlong = raw[len(raw)-1] == '\r', 0
			if len(line) == len(raw) && !errors.Is(err, io.EOF) {
				break // cut short by the failure
			}
			n++
			if !visit(n, line) {
				return nil
			}
		}
		afterCR = afterCR && rest == ""
		if len(rest) > maxLine {
			overlong += len(rest) - maxLine
			if overlong > robots.MaxFileSize {
				return say.ListEndlessLine.With(n + 1)
			}
			rest = rest[:maxLine]
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// looksLikeURL tells a URL, as people type them, from a title, a number or a date.
func looksLikeURL(text string) bool {
	if strings.HasPrefix(text, "/") || strings.HasPrefix(text, "https://") {
		return true
	}
	first, _, hasSlash := strings.Cut(text, "/")
	if site, _ := robots.SplitURL(text); site != "" && !strings.ContainsAny(site, " \t,;\"") && (hasSlash || !strings.Contains(site, ":")) {
		return true
	}
	return !strings.ContainsAny(first, " \t:,;\"\x00") && strings.ContainsAny(text, "/.") && strings.Trim(first, "0123456789.-%") != ""
}
