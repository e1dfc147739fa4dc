package render

import (
	_ "embed"
	"fmt"
	"html"
	"strings"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

//go:embed report.css
var styleSheet string

// maxHTMLLines is more of a file than Google reads.
const maxHTMLLines = 30_000

// An htmlPage is a document being drawn as HTML. All of its text passes through row, which escapes it.
type htmlPage struct {
	Terminal
	strings.Builder
}

// HTML draws a document as one page, which loads nothing from outside and runs no script.
func HTML(d report.Document, language fact.Language) string {
	p := &htmlPage{Terminal: Terminal{Printer: text.Printer{Language: language}, Bare: true}}
	tag := [...]string{fact.English: "en", fact.Chinese: "zh-CN"}[language]
	fmt.Fprintf(&p.Builder, `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>%s</title>
<style>
%s</style>
</head>
<body>
`, tag, html.EscapeString(p.Text(d.Title)), styleSheet)
	fmt.Fprintf(&p.Builder, "<h1>%s</h1>\n<p class=\"dim\">%s</p>\n", p.said(d.Title), p.said(d.Subtitle))
	grade := [...]string{model.Sound: "sound", model.Doubt: "doubt", model.Faulty: "faulty", model.Harmful: "harmful"}[d.Grade]
	fmt.Fprintf(&p.Builder, "<section class=\"verdict %s\">\n<h2>%s</h2>\n", grade, p.said(d.Verdict))
	p.blocks(d.Reasons)
	for _, section := range d.Sections {
		fmt.Fprintf(&p.Builder, "</section>\n<section>\n<h2>%s</h2>\n", p.said(section.Label))
		p.blocks(section.Blocks)
	}
	fmt.Fprintf(&p.Builder, "</section>\n<section>\n<h2>%s</h2>\n", p.said(d.FileTitle))
	p.file(d)
	p.WriteString("</section>\n</body>\n</html>\n")
	return p.String()
}

func (p *htmlPage) said(f fact.Fact) string { return p.row(p.Styled(f, themes.Plain)) }

func (p *htmlPage) row(row text.Row) string {
	var out strings.Builder
	for _, span := range row {
		switch escaped := html.EscapeString(span.Text); span.Role {
		case themes.Plain:
			out.WriteString(escaped)
		case themes.Accent:
			out.WriteString("<code>" + escaped + "</code>")
		default:
			out.WriteString(`<span class="` + span.Role.String() + `">` + escaped + "</span>")
		}
	}
	return out.String()
}

func (p *htmlPage) inlines(inlines ...report.Inline) string {
	var out strings.Builder
	for _, inline := range inlines {
		switch in := inline.(type) {
		case nil:
		case report.Bullet:
			out.WriteString("&bull;")
		case report.Bar:
			fmt.Fprintf(&out, `%d <span class="bar %t"><i style="width:%d%%"></i></span>`, in.Count, in.Allowed, 100*in.Count/max(in.Total, 1))
		case report.Quote:
			fmt.Fprintf(&out, `<a class="quote" href="#line-%d">%s</a>`, in.Line, p.row(p.inline(in)))
		default:
			out.WriteString(p.row(p.inline(in)))
		}
	}
	return out.String()
}

func (p *htmlPage) blocks(blocks []report.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case report.Paragraph:
			p.paragraph(b)
		case report.Section:
			if len(b.Blocks) > 0 {
				fmt.Fprintf(&p.Builder, "<h3>%s</h3>\n", p.said(b.Label))
				p.blocks(b.Blocks)
			}
		case report.Tree:
			p.paragraph(b.Root)
			p.WriteString("<div class=\"children\">\n")
			p.blocks(b.Children)
			p.WriteString("</div>\n")
		case report.Table:
			p.table(b)
		case report.Verbatim:
			p.verbatim(b)
		case report.Gap:
			p.WriteString("<div class=\"gap\"></div>\n")
		}
	}
}

func (p *htmlPage) paragraph(b report.Paragraph) {
	p.WriteString(`<div class="item">`)
	if b.Mark != nil {
		fmt.Fprintf(&p.Builder, `<span class="mark">%s</span> `, p.inlines(b.Mark))
	}
	fmt.Fprintf(&p.Builder, "<div>%s", p.inlines(b.Text...))
	if b.Aside != nil {
		fmt.Fprintf(&p.Builder, ` <span class="aside">%s</span>`, p.inlines(b.Aside...))
	}
	for _, detail := range b.Details {
		fmt.Fprintf(&p.Builder, "<div>%s</div>", p.inlines(detail...))
	}
	p.WriteString("</div></div>\n")
}

func (p *htmlPage) table(t report.Table) {
	p.WriteString("<table>\n")
	for i, row := range t.Rows {
		cell := "<td>%s</td>"
		if i == 0 && t.HasHead {
			cell = "<th>%s</th>"
		}
		p.WriteString("<tr>")
		if row.Mark != nil {
			fmt.Fprintf(&p.Builder, `<td class="mark">%s</td>`, p.inlines(row.Mark))
		}
		for _, content := range row.Cells {
			fmt.Fprintf(&p.Builder, cell, p.inlines(content...))
		}
		p.WriteString("</tr>\n")
	}
	p.WriteString("</table>\n")
}

func (p *htmlPage) verbatim(v report.Verbatim) {
	if len(v.Blocks) == 0 {
		return
	}
	p.WriteString("<pre>")
	for _, row := range p.Rows(v.Blocks, Unbounded) {
		p.WriteString(p.row(row) + "\n")
	}
	p.WriteString("</pre>\n")
}

func (p *htmlPage) file(d report.Document) {
	count := d.File.End() - 1
	p.WriteString("<ol class=\"file\">\n")
	for n := 1; n <= min(count, maxHTMLLines); n++ {
		class := ""
		if severity, isMarked := d.Marks[n]; isMarked {
			class = ` class="has-` + severity.String() + `"`
		}
		fmt.Fprintf(&p.Builder, "<li id=\"line-%d\"%s>%s</li>\n", n, class, html.EscapeString(p.Visible(d.File.Line(n).Text())))
	}
	p.WriteString("</ol>\n")
	if rest := restOfFile(count, maxHTMLLines); !rest.IsZero() {
		fmt.Fprintf(&p.Builder, "<p class=\"dim\">%s</p>\n", p.said(rest))
	}
}

// restOfFile tells of a file that is empty, or is longer than is shown.
func restOfFile(lines, shown int) fact.Fact {
	switch {
	case lines == 0:
		return text.ReportFileEmpty
	case lines > shown:
		return text.ReportFileMore.With(lines - shown)
	}
	return fact.None
}
