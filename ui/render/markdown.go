package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// maxMarkdownLines is as much of a file as anyone scrolls past in a pull request.
const maxMarkdownLines = 300

// A markdownPage is a document being drawn as GitHub's Markdown.
type markdownPage struct {
	Terminal
	strings.Builder
}

// Markdown draws a document for a pull request. No text from a file can become a link, a mention, an image or HTML.
func Markdown(d report.Document, language fact.Language) string {
	p := &markdownPage{Terminal: Terminal{Printer: text.Printer{Language: language}, Bare: true}}
	alert := [...]string{model.Sound: "TIP", model.Doubt: "WARNING", model.Faulty: "WARNING", model.Harmful: "CAUTION"}[d.Grade]
	fmt.Fprintf(&p.Builder, "# %s\n\n%s\n\n> [!%s]\n> **%s**\n\n", p.said(d.Title), p.said(d.Subtitle), alert, p.said(d.Verdict))
	p.blocks(d.Reasons, "")
	for _, section := range d.Sections {
		fmt.Fprintf(&p.Builder, "\n## %s\n\n", p.said(section.Label))
		p.blocks(section.Blocks, "")
	}
	count := d.File.End() - 1
	var lines []string
	for n := 1; n <= min(count, maxMarkdownLines); n++ {
		lines = append(lines, fmt.Sprintf("%3d  %s", n, p.Text(fact.Of(d.File.Line(n).Text()))))
	}
	fmt.Fprintf(&p.Builder, "\n## %s\n\n", p.said(d.FileTitle))
	p.fenced("text", lines)
	p.WriteString(p.said(restOfFile(count, maxMarkdownLines)))
	return strings.TrimSpace(blankLines.ReplaceAllString(p.String(), "\n\n")) + "\n"
}

var (
	blankLines = regexp.MustCompile(`\n{3,}`)
	backquotes = regexp.MustCompile("`+")
	// A host turns these into links or mentions even when they are escaped, so they are set as code.
	linkable = regexp.MustCompile(`(?i)[!-~]*(@|://|www\.|#\d|gh-\d|:[\w+-]+:)[!-~]*`)
	markup   = regexp.MustCompile("[\\\\`*_\\[\\]<>&~$!#]")
	// These would begin a list or a heading's underline.
	opening = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// fenceFor gives more backquotes than a text has in a row.
func fenceFor(s string, least int) string {
	for _, run := range backquotes.FindAllString(s, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

func code(s string) string {
	fence := fenceFor(s, 1)
	if len(fence) > 1 {
		s = " " + s + " "
	}
	return fence + s + fence
}

func (p *markdownPage) said(f fact.Fact) string { return p.row(p.Styled(f, themes.Plain)) }

// row escapes a row. Neighbouring spans are joined first, since what they spell together is what counts.
func (p *markdownPage) row(row text.Row) string {
	var out strings.Builder
	pending := "" // code that is still to be written, since two stretches of it must not touch
	prose := func(s string) {
		if s != "" && pending != "" {
			out.WriteString(code(pending))
			pending = ""
		}
		out.WriteString(markup.ReplaceAllString(s, `\$0`))
	}
	for len(row) > 0 {
		end := slices.IndexFunc(row, func(s text.Span) bool { return s.Role == themes.Accent })
		if end == 0 {
			pending, row = pending+row[0].Text, row[1:]
			continue
		} else if end < 0 {
			end = len(row)
		}
		words, at := row[:end].String(), 0
		for _, found := range linkable.FindAllStringIndex(words, -1) {
			prose(words[at:found[0]])
			pending, at = pending+words[found[0]:found[1]], found[1]
		}
		prose(words[at:])
		row = row[end:]
	}
	if pending != "" {
		out.WriteString(code(pending))
	}
	return opening.ReplaceAllString(strings.TrimSpace(out.String()), `$1\$2`)
}

func (p *markdownPage) line(mark report.Inline, inlines report.Text) string {
	row := p.Row(inlines)
	if _, isBullet := mark.(report.Bullet); mark != nil && !isBullet {
		row = slices.Concat(p.inline(mark), text.Row{text.Spaces(1)}, row)
	}
	drawn := p.row(row)
	if len(row) > 0 && row[0].Role == themes.Title && drawn != "" {
		return "**" + drawn + "**"
	}
	return drawn
}

// blocks draws under an indent. A paragraph with a mark or details, or inside another, is an item of a list.
func (p *markdownPage) blocks(blocks []report.Block, indent string) {
	for _, block := range blocks {
		switch b := block.(type) {
		case report.Paragraph:
			p.paragraph(b, indent, b.Mark != nil || b.Details != nil || indent != "")
		case report.Section:
			if len(b.Blocks) > 0 {
				fmt.Fprintf(&p.Builder, "\n### %s\n\n", p.said(b.Label))
				p.blocks(b.Blocks, indent)
			}
		case report.Tree:
			p.paragraph(b.Root, indent, true)
			p.blocks(b.Children, indent+"  ")
		case report.Table:
			p.table(b)
		case report.Verbatim:
			var lines []string
			for _, row := range p.Rows(b.Blocks, Unbounded) {
				lines = append(lines, row.String())
			}
			p.fenced("diff", lines)
		}
	}
}

func (p *markdownPage) paragraph(b report.Paragraph, indent string, isItem bool) {
	head := p.line(b.Mark, b.Text)
	if b.Aside != nil {
		head += " (" + p.line(nil, b.Aside) + ")"
	}
	if !isItem {
		fmt.Fprintf(&p.Builder, "\n%s\n\n", head)
		return
	}
	fmt.Fprintf(&p.Builder, "%s- %s", indent, head)
	for _, detail := range b.Details {
		fmt.Fprintf(&p.Builder, "\\\n%s  %s", indent, p.line(nil, detail))
	}
	p.WriteString("\n")
}

func (p *markdownPage) table(t report.Table) {
	var rows [][]string
	columns := 0
	for _, row := range t.Rows {
		var cells []string
		if row.Mark != nil {
			cells = append(cells, p.row(p.inline(row.Mark)))
		}
		for _, cell := range row.Cells {
			cells = append(cells, strings.ReplaceAll(p.line(nil, cell), "|", `\|`))
		}
		rows, columns = append(rows, cells), max(columns, len(cells))
	}
	if len(rows) == 0 {
		return
	} else if !t.HasHead {
		rows = slices.Insert(rows, 0, make([]string, columns))
	}
	p.WriteString("\n")
	for _, cells := range slices.Insert(rows, 1, slices.Repeat([]string{"---"}, columns)) {
		p.WriteString("| " + strings.Join(cells, " | ") + " |\n")
	}
	p.WriteString("\n")
}

func (p *markdownPage) fenced(language string, lines []string) {
	if body := strings.Join(lines, "\n"); len(lines) > 0 {
		fence := fenceFor(body, 3)
		fmt.Fprintf(&p.Builder, "\n%s%s\n%s\n%s\n\n", fence, language, body, fence)
	}
}
