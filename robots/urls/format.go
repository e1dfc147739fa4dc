package urls

// This file chooses the format of a text.

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"crawlpad/robots"
	"crawlpad/robots/accesslog"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// openFormat chooses a format by a text's head. The rest is what follows that.
func (l *lister) openFormat(head string, rest io.Reader) (list, error) {
	if l.Weight != "" {
		return l.openWeighted(head, rest)
	}
	if start := startOfXML(head); start >= 0 {
		return l.openXML(head, start, rest)
	}
	all := idleLimit{io.MultiReader(strings.NewReader(head), rest), l}
	sample := linesOf(head)
	for _, line := range sample {
		if format, read := accesslog.Recognise(line); read != nil && l.Column == "" && !isTar(head) {
			return list{sureness: sure, read: func() error { return l.readLog(all, format, read) }}, nil
		}
	}
	err := l.checkIsText(head, sample)
	if err != nil {
		return list{}, err
	}
	if l.Column == "0" {
		return l.openPlain(all, sample)
	}
	t, err := findTable(sample, l.Column)
	switch {
	case err != nil:
		return list{}, noList(err)
	case t != nil:
		if l.FindsClicks {
			t.findClicks(sample)
		}
		return list{sureness: t.sureness, read: func() error { return l.readTable(all, t) }}, nil
	case l.Column != "":
		return list{}, noList(say.ListNoColumn.With(l.Column))
	}
	return l.openPlain(all, sample)
}

func linesOf(head string) (lines []string) {
	for raw := range robots.SplitLines(head) {
		lines = append(lines, robots.TrimEnd(raw))
	}
	return lines
}

func isTar(head string) bool {
	const magicAt = 257
	return strings.HasPrefix(head[min(len(head), magicAt):], "ustar")
}

func isJSON(head string) bool {
	inner, isList := strings.CutPrefix(strings.TrimSpace(head), "[")
	inner = strings.TrimSpace(inner)
	return strings.HasPrefix(inner, "{") || isList && strings.HasPrefix(inner, `"`)
}

// checkIsText refuses what is neither a table nor a plain list, by name where it can.
func (l *lister) checkIsText(head string, sample []string) error {
	switch {
	case isTar(head):
		return noList(say.ListOtherPacking.With("tar"))
	case strings.Contains(head, "/\x00") || strings.Contains(head, "\x00/"):
		return say.ListUnmarkedUTF16
	case strings.Contains(head, "\x00"):
		return noList(say.ListNoURLs)
	case isJSON(head):
		return noList(say.ListOtherJSON)
	}
	if len(head) >= sampleSize {
		sample = sample[:len(sample)-1] // the last line may end in the middle of a character
	}
	for i, line := range sample {
		if !l.decodes(line) {
			return say.ErrorLine.With(i+1, fact.CauseOf(l.undecoded()))
		}
	}
	return nil
}

// decodes reports whether some text came out of its bytes whole.
func (l *lister) decodes(text string) bool {
	if l.Encoding == "" {
		return utf8.ValidString(text)
	}
	return !strings.ContainsRune(text, utf8.RuneError)
}

func (l *lister) undecoded() error {
	if l.Encoding == "" {
		return say.ListNotUTF8
	}
	return say.ListNotInEncoding.With(l.Encoding)
}

func isEmptyRow(line string) bool {
	return line == "" || line[0] == '#' || line[0] != 'h' && strings.Trim(line, " \t,;\"") == ""
}

// placeholders stand in an export's URL column, in the rows that are about no one page.
var placeholders = []string{"(not set)", "(other)", "grand total", "total", "（未设置）", "(未设置)", "（其他）", "(其他)", "总计", "合计", "当前汇总", "-", "--"}

func isPlaceholder(cell string) bool {
	return cell == "" || slices.Contains(placeholders, strings.ToLower(cell))
}

// emitURL hands on the URL that a row has, or what is wrong with it.
func (l *lister) emitURL(e *Entry) error {
	text, needsCare := e.URL, !l.isOrdinary
	e.Err = crawler.CheckURLSize(text)
	if needsCare {
		e.URL = robots.WithoutPassword(text)
	}
	switch {
	case e.Err != nil:
	case needsCare && e.Log == nil && !l.decodes(text):
		return say.ErrorLine.With(e.Line, fact.CauseOf(l.undecoded())) // other rows may be misread too, and not show it
	case !looksLikeURL(e.URL):
		e.Err = say.ListNotURL.With(e.URL[:min(len(e.URL), 60)])
	}
	if e.Err != nil {
		e.URL = ""
	}
	return l.emit(e)
}

// openPlain reads a URL from each line. Lines above the first URL are a title.
func (l *lister) openPlain(all io.Reader, sample []string) (list, error) {
	first := slices.IndexFunc(sample, func(line string) bool { return !isEmptyRow(line) && looksLikeURL(unquote(line)) })
	isText := func(line string) bool {
		return !isEmptyRow(line) && !slices.Contains(urlHeaders, strings.ToLower(unquote(line)))
	}
	isHeader := func(line string) bool { return !isEmptyRow(line) && !isText(line) }
	found := list{sureness: likely}
	switch {
	case l.Column == "" && slices.ContainsFunc(sample, hasBrowserHeader):
		return list{}, noList(say.ListOtherLog)
	case first < 0 && slices.ContainsFunc(sample, isText):
		return list{}, noList(say.ListNoURLs)
	case first < 0:
		found.sureness, first = doubtful, slices.IndexFunc(sample, isHeader)+1
	case slices.ContainsFunc(sample[:first], isHeader):
		found.sureness = sure
	}
	found.read = func() error {
		defer func() { l.isOrdinary = false }()
		inspect := func(block string) { l.isOrdinary = !strings.Contains(block, "@") && l.decodes(block) }
		return eachLine(all, inspect, func(n int, line string) error {
			line = unquote(line)
			if n <= first || isEmptyRow(line) || line[0] != 'h' && line[0] != '/' && isPlaceholder(line) {
				return nil
			}
			return l.emitURL(&Entry{Line: n, URL: line})
		})
	}
	return found, nil
}

// hasBrowserHeader is true of a line that is surely from some kind of log.
func hasBrowserHeader(line string) bool {
	_, after, found := strings.Cut(line, "Mozilla/5.0")
	return found && (strings.HasPrefix(after, " ") || strings.HasPrefix(after, "+(") || strings.Contains(line, "\t"))
}

func unquote(line string) string {
	line = strings.TrimSpace(line)
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		return strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
	}
	return line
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
