package urls

import (
	"io"
	"slices"
	"strings"

	"crawlpad/robots/crawler"
	"crawlpad/robots/say"
)

// A rowReader turns line n into an entry, or reports false for a line that holds none.
type rowReader func(n int, line string) (Entry, bool)

func (row rowReader) read(r io.Reader, visit func(Entry) bool) error {
	return eachLine(r, func(n int, line string) bool {
		e, ok := row(n, line)
		return !ok || visit(e)
	})
}

// A format reads a whole list.
type format func(r io.Reader, visit func(Entry) bool) error

func chooseFormat(sample []string, column string) (format, error) {
	if column == "0" {
		return listRows(sample)
	}
	for _, line := range sample {
		if _, ok := parseLogLine(line); ok && column == "" {
			return rowReader(logRow).read, nil
		}
	}
	t, err := findTable(sample, column)
	switch {
	case err != nil:
		return nil, err
	case t != nil:
		return t.read, nil
	case column != "":
		return nil, say.ListNoColumn.With(column)
	}
	return listRows(sample)
}

func isEmptyRow(line string) bool {
	return line == "" || line[0] == '#' || line[0] != 'h' && strings.Trim(line, " \t,;\"") == ""
}

func entryFor(n int, text string) Entry {
	err := crawler.CheckURLSize(text)
	if err != nil {
		return Entry{Line: n, Err: err}
	}
	if !looksLikeURL(text) {
		return Entry{Line: n, Err: say.ListNotURL.With(text[:min(len(text), 60)])}
	}
	return Entry{Line: n, URL: text}
}

// listRows reads a URL from each line. Lines above the first URL are a title.
func listRows(sample []string) (format, error) {
	unquote := func(line string) string {
		line = strings.TrimSpace(line)
		if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
			return strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
		}
		return line
	}
	first := slices.IndexFunc(sample, func(line string) bool { return !isEmptyRow(line) && looksLikeURL(unquote(line)) })
	if first < 0 && slices.ContainsFunc(sample, func(line string) bool {
		return !isEmptyRow(line) && !slices.Contains(urlHeaders, strings.ToLower(unquote(line)))
	}) {
		return nil, say.ListNoURLs
	}
	return rowReader(func(n int, line string) (Entry, bool) {
		line = unquote(line)
		if n <= first || first < 0 || isEmptyRow(line) {
			return Entry{}, false
		}
		return entryFor(n, line), true
	}).read, nil
}
