package cli

import (
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"crawlpad/themes"
	"crawlpad/ui/appearance"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const (
	formatText = "text"
	formatJSON = "json"
	formatCSV  = "csv"
)

// isTerminal takes a reader or a writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// A display prints a report's blocks: wrapped and coloured on a terminal, and a paragraph to a line elsewhere.
type display struct {
	render.Terminal
	out   io.Writer
	theme *themes.Theme
	width int
}

func (a *app) display(stream io.Writer) display {
	d := display{Terminal: render.Terminal{Printer: a.Printer, Bare: true}, out: stream, theme: themes.None(), width: render.Unbounded}
	if stream == a.stdout {
		d.out = a.out
	}
	if a.notice != nil {
		a.warn(a.notice)
		a.notice = nil
	}
	if file, ok := stream.(*os.File); ok && isTerminal(file) {
		width, _, err := term.GetSize(file.Fd())
		if err == nil && width >= 40 {
			d.width = min(width, 100)
		}
		profile := colorprofile.Detect(file, os.Environ())
		if profile > colorprofile.NoTTY {
			// The terminal's own sixteen colours suit its background, which we would have to wait to learn.
			d.theme = themes.Neutral(profile)
			palette, _ := appearance.LoadPalette(a.theme, a.env.Home.Themes()) // the screen tells of a damaged one
			if palette != nil {
				d.theme = palette.Theme(profile, false)
			}
			d.Bare = false
		}
	}
	return d
}

func (d display) print(blocks ...report.Block) {
	for _, row := range d.Rows(blocks, d.width) {
		d.row(row)
	}
}

func (d display) row(row text.Row) {
	var out strings.Builder
	row.Paint(&out, d.theme)
	_, _ = io.WriteString(d.out, strings.TrimRight(out.String(), " ")+"\n") // Run reports a failure
}
