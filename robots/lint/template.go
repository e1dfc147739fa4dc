package lint

// This file recognises a template: a file from which a site builder makes the real robots.txt.

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/say"
)

// A Template says which lines of a file belong to a site builder. They are neither judged nor changed.
type Template struct {
	// First is the first line that shows the file to be a template, or 0 if it is not one.
	First int
	// BuildsRules is set if it may add rules or leave some out, so that nothing can be said of the file as a whole.
	BuildsRules bool
	own         map[int]bool
}

// Owns reports whether line n is the template's own. A path with {{ }} in it
// counts even in a file that is no template, since it may be a placeholder.
func (t Template) Owns(n int) bool { return t.own[n] }

// A tag is a pair of marks around a template's own text.
type tag struct{ open, close string }

// tags are those of Hugo, Jekyll, Liquid, Jinja, ERB and PHP. The first that fits is taken.
var tags = []tag{
	{"{% comment", "endcomment"}, {"{%- comment", "endcomment"},
	{"{{", "}}"}, {"{%", "%}"}, {"{#", "#}"}, {"<%", "%>"}, {"<?php", "?>"}, {"<?=", "?>"},
}

// ReadTemplate finds the lines of a file that belong to a site builder.
func ReadTemplate(f *robots.File) Template {
	t := Template{own: map[int]bool{}}
	body := frontMatterEnd(f) + 1
	for n := 1; n < body; n++ {
		t.First, t.own[n] = 1, true
	}
	neverClosed := map[tag]bool{}
	for n := body; n <= len(f.Lines); n++ {
		// A tag that ends on a later line may be followed there by another.
		for from := 0; ; {
			found, at := nextTag(f.Line(n).Raw, from)
			if at < 0 {
				break
			}
			l := f.Line(n)
			hidden := isInCommentOrPath(l, found, at)
			from = at + len(found.open)
			last, end := n, strings.Index(l.Raw[from:], found.close)
			switch {
			case end >= 0:
				from += end + len(found.close)
			case hidden || neverClosed[found]:
				from = len(l.Raw)
				continue
			default:
				last, from = closing(f, n+1, found)
			}
			if last == 0 {
				neverClosed[found], from = true, len(l.Raw)
				continue
			}
			t.add(l, n, last, hidden)
			n = last
		}
	}
	if len(t.own) > 0 && t.isWebPage(f) {
		return Template{} // pages have braces of their own
	}
	return t
}

func (t Template) isWebPage(f *robots.File) bool {
	for n, l := range f.All() {
		text := strings.ToLower(strings.TrimLeft(l.Raw, " \t"+robots.BOM))
		for _, start := range []string{"<!doctype", "<html"} {
			if strings.HasPrefix(text, start) || !t.own[n] && l.Kind != robots.Blank && strings.Contains(text, start) {
				return true
			}
		}
	}
	return false
}

// add takes the lines of one tag, from l, which is line first, down to line last.
func (t *Template) add(l *robots.Line, first, last int, hidden bool) {
	for n := first; n <= last; n++ {
		t.own[n] = true
	}
	if hidden {
		return
	}
	if t.First == 0 {
		t.First = first
	}
	t.BuildsRules = t.BuildsRules || l.Kind != robots.Sitemap || last > first
}

// frontMatterEnd gives the line that closes the settings at the top of a Jekyll or Hugo file, or 0.
func frontMatterEnd(f *robots.File) int {
	fence := strings.TrimSpace(strings.TrimPrefix(f.Line(1).Raw, robots.BOM))
	if fence != "---" && fence != "+++" {
		return 0
	}
	// Dashes around rules are only decoration.
	for n := 2; n <= len(f.Lines) && f.Line(n).Kind < robots.UserAgent; n++ {
		if strings.TrimSpace(f.Line(n).Raw) == fence {
			return n
		}
	}
	return 0
}

// nextTag finds the first tag that opens in a line at or after a byte. It gives -1 for none.
func nextTag(line string, from int) (tag, int) {
	if strings.IndexByte(line[from:], '{') < 0 && strings.IndexByte(line[from:], '<') < 0 {
		return tag{}, -1 // nearly every line
	}
	for at := from; at < len(line); at++ {
		if line[at] != '{' && line[at] != '<' {
			continue
		}
		for _, t := range tags {
			if strings.HasPrefix(line[at:], t.open) {
				return t, at
			}
		}
	}
	return tag{}, -1
}

// isInCommentOrPath reports whether a tag stands where a plain file could have it too. Real
// sites block URLs such as /{{url}}, which their own broken scripts lead crawlers to.
func isInCommentOrPath(l *robots.Line, t tag, at int) bool {
	if l.Kind.IsRule() && t.open == "{{" && at > int(l.ValueSpan.Start) && strings.ContainsAny(l.Raw[l.ValueSpan.Start:][:1], "/*") {
		return true
	}
	comment := l.Comment()
	start := len(l.Text()) - len(comment)
	return comment != "" && at > start && !strings.HasSuffix(l.Raw[:start], "{")
}

// closing finds the line, from line n on, that closes a tag, and the byte after its mark. It gives 0 if none does.
func closing(f *robots.File, n int, t tag) (line, after int) {
	for ; n <= len(f.Lines); n++ {
		if at := strings.Index(f.Line(n).Raw, t.close); at >= 0 {
			return n, at + len(t.close)
		}
	}
	if t.open == "<?php" { // PHP needs no closing mark at the end of a file
		return len(f.Lines), len(f.Line(len(f.Lines)).Raw)
	}
	return 0, 0
}

// touches reports whether a fix would change one of the template's own lines, or put a line among them.
func (t Template) touches(fix *diag.Fix) bool {
	for _, e := range fix.Edits {
		if e.Drop == 0 && t.own[e.Line-1] && t.own[e.Line] {
			return true
		}
		for n := range e.Drop {
			if t.own[e.Line+n] {
				return true
			}
		}
	}
	return false
}

func findTemplate(p *pass) {
	switch {
	case p.template.First == 0:
	case p.Site != "":
		p.report(p.template.First, 0, say.LintTemplateServed).Severity = diag.Error
	default:
		p.report(p.template.First, 0, say.LintTemplate)
	}
}
