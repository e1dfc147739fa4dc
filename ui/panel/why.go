package panel

import (
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Badge gives a verdict as a sign and a word, so that it never rests on colour.
func (w Writer) Badge(allowed bool) text.Span {
	pad := " "
	if w.Bare {
		pad = ""
	}
	if allowed {
		return text.Span{Text: pad + w.Glyphs().Yes + " " + w.Text(text.BadgeAllowed) + pad, Role: themes.Allowed}
	}
	return text.Span{Text: pad + w.Glyphs().No + " " + w.Text(text.BadgeBlocked) + pad, Role: themes.Blocked}
}

// Verdict gives the verdict with its reason, and the alerts that must be read with it.
func (w Writer) Verdict(a explain.Answer, alerts []diag.Diagnostic) []Item {
	items := []Item{{Mark: text.Row{w.Badge(a.Verdict.Allowed), text.Spaces(1)}, Text: w.Styled(a.Reason(), themes.Plain)}}
	for _, item := range w.notes(alerts, themes.Warning) {
		item.Mark = text.In(themes.Warning, "! ")
		items = append(items, item)
	}
	return items
}

// Dialect says in which dialect the crawler reads.
func (w Writer) Dialect(a explain.Answer) text.Row {
	if a.Crawler.DialectAssumed {
		return w.Styled(text.WhyAsAssumed.With(a.Crawler.Dialect.String()), themes.Dim)
	}
	return w.Styled(text.WhyAs.With(a.Crawler.Dialect.String()), themes.Dim)
}

// Why explains an answer.
func (w Writer) Why(a explain.Answer, notes explain.Notes) []Item {
	choice := Item{Text: w.Styled(a.Choice(), themes.Plain), Target: Target{Line: a.Policy.Line}}
	items := slices.Concat(
		section(w.Text(text.WhyRead), w.notes(notes.Read, themes.Plain)),
		section(w.Text(text.WhyGroup), append([]Item{choice}, w.notes(notes.Group, themes.Plain)...)),
		section(w.Text(text.WhyRules), w.matches(a)),
		section(w.Text(text.WhyNear), w.notes(notes.Near, themes.Plain)),
		section(w.Text(text.WhyOrder), w.notes(notes.Order, themes.Plain)),
		section(w.Text(text.WhySlash), w.notes(notes.Slash, themes.Plain)),
		section(w.Text(text.WhyOthers), w.notes(notes.Dialects, themes.Plain)),
		section(w.Text(text.WhyAlso), w.notes(notes.Also, themes.Plain)),
	)
	if w.Screen && a.Policy.Basis != robots.FileIgnored {
		label := w.Styled(text.WhyAllowThis, themes.Plain)
		if a.Verdict.Allowed {
			label = w.Styled(text.WhyBlockThis, themes.Plain)
		}
		items = append(items, Gap(), w.action("flip", label), w.action("pin", w.Styled(text.CmdPin, themes.Plain)))
	}
	return items
}

func (w Writer) notes(notes []diag.Diagnostic, role themes.Role) []Item {
	items := make([]Item, len(notes))
	for i, n := range notes {
		items[i] = Item{Text: w.Styled(n.Message, role), Target: Target{Line: n.Line, Fix: n.Fix}}
		if n.Fix != nil && w.Screen {
			items[i].Text = append(items[i].Text, w.FixKey()...)
		}
	}
	return items
}

// FixKey follows a sentence whose advice can be applied.
func (w Writer) FixKey() text.Row {
	return text.Row{text.Spaces(1), {Text: "[^d]", Role: themes.Accent}}
}

const (
	// maxMatches is more rules than match one URL in any real file.
	maxMatches = 50
	// maxPath is as much of a path as is shown under each rule.
	maxPath = 200
)

func (w Writer) matches(a explain.Answer) (items []Item) {
	path := a.Policy.Dialect.Spell(a.Path)
	for i, r := range a.Matches[:min(len(a.Matches), maxMatches)] {
		n := int(r.Line)
		if n == 0 {
			continue
		}
		mark, fate := text.In(themes.Dim, "- "+strconv.Itoa(n)+" "), w.Styled(text.WhyExempt, themes.Dim)
		if i == 0 && a.Verdict.Line != 0 {
			mark, fate = text.In(themes.Title, "> "+strconv.Itoa(n)+" "), nil
		} else if i > 0 {
			fate = w.Styled(a.Lost(i), themes.Dim)
		}
		item := Item{Mark: mark, Text: w.Statement(a.Policy.File.Line(n)), Right: w.Styled(text.WhyLength.With(int(r.Length)), themes.Dim), Target: Target{Line: n}}
		if r.Form != robots.Written && r.Pattern != "" {
			item.Under = append(item.Under, w.Styled(text.WhyActsAs.With(robots.RuleLine(r.Allow, r.Pattern)), themes.Dim))
		}
		item.Under = append(item.Under, w.consumed(&r, path)...)
		if fate != nil {
			item.Under = append(item.Under, fate)
		}
		items = append(items, item)
	}
	if more := len(a.Matches) - maxMatches; more > 0 {
		items = append(items, w.sentence(text.PanelMore.With(more), themes.Dim))
	}
	return items
}

// Statement gives a line's key and value, with the key in its colour.
func (w Writer) Statement(l *robots.Line) text.Row {
	role := themes.Block
	if l.Kind == robots.Allow {
		role = themes.Allow
	}
	rest := l.Statement()[len(l.Key()):]
	if len(rest) > maxPath {
		rest = rest[:maxPath] + "..."
	}
	return text.Row{{Text: w.Visible(l.Key()), Role: role}, {Text: w.Visible(strings.ReplaceAll(rest, "\t", " "))}}
}

// consumed shows the path with what the rule's text took, and what its stars took, marked.
func (w Writer) consumed(r *robots.Rule, path string) []text.Row {
	var row text.Row
	var under strings.Builder
	at := 0
	take := func(end int, role themes.Role, sign string) {
		if end = min(end, maxPath); end > at {
			shown := w.Visible(path[at:end])
			row, at = append(row, text.Span{Text: shown, Role: role}), end
			under.WriteString(strings.Repeat(sign, w.Width(shown)))
		}
	}
	for _, span := range r.Consumed(path) {
		take(int(span.Start), themes.Starred, "~")
		take(int(span.End), themes.Literal, "^")
	}
	if take(len(path), themes.Dim, ""); at < len(path) {
		row = append(row, text.Span{Text: "...", Role: themes.Dim})
	}
	if w.Bare && under.Len() > 0 {
		return []text.Row{row, text.In(themes.Dim, under.String())}
	}
	return []text.Row{row}
}
