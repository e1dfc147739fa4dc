package uitest

// This file draws a screen as an SVG picture, for the manual.

import (
	"cmp"
	"fmt"
	"html"
	"image/color"
	"slices"
	"strconv"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

// The sizes of a picture's parts, in pixels.
const cellWidth, cellHeight, baseline, margin = 9, 20, 15, 12

// strokes draws the signs of a frame from a cell's middle, since few fonts join them up from row to row.
var strokes = map[string]string{
	"│": "m0-10v20", "─": "m-5 0h10", "╭": "m0 10v-6q0-4 5-4", "╮": "m0 10v-6q0-4-5-4", "╰": "m0-10v6q0 4 5 4", "╯": "m0-10v6q0 4-5 4",
	"┃": "m0-10v20", "━": "m-5 0h10", "┏": "m0 10v-10h5", "┓": "m0 10v-10h-5", "┗": "m0-10v10h5", "┛": "m0-10v10h-5", "▌": "m-1-10v20",
}

const heavySigns = "┃━┏┓┗┛▌"

// Picture draws a view of a size. Its theme must paint its own background.
func Picture(view string, width, height int) string {
	screen := vt.NewEmulator(width, height)
	_, _ = screen.WriteString(strings.ReplaceAll(view, "\n", "\r\n"))
	ground := screen.CellAt(0, height-1).Style.Bg
	var backgrounds, signs strings.Builder
	for y := range height {
		for _, r := range runsOf(screen, y) {
			if hex(r.style.Bg) != hex(ground) {
				fmt.Fprintf(&backgrounds, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n",
					r.from*cellWidth, y*cellHeight, (r.to-r.from)*cellWidth, cellHeight, hex(r.style.Bg))
			}
			signs.WriteString(r.draw(y))
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" font-family="Menlo,Consolas,'DejaVu Sans Mono',monospace">
<rect width="100%%" height="100%%" rx="8" fill="%s"/>
<g transform="translate(%d %[4]d)">
<g shape-rendering="crispEdges">
%s</g>
%s</g>
</svg>
`, width*cellWidth+2*margin, height*cellHeight+2*margin, hex(ground), margin, backgrounds.String(), signs.String())
}

// A run is some cells of one row in one style.
type run struct {
	style    uv.Style
	from, to int
	signs    []sign // without the blanks
}

// A sign is what one cell shows.
type sign struct {
	x    int
	text string
}

func runsOf(screen *vt.Emulator, y int) (runs []run) {
	for x := 0; x < screen.Width(); {
		cell := screen.CellAt(x, y)
		if len(runs) == 0 || !runs[len(runs)-1].style.Equal(&cell.Style) {
			runs = append(runs, run{style: cell.Style, from: x})
		}
		last := &runs[len(runs)-1]
		if cell.Content != " " {
			last.signs = append(last.signs, sign{x, cell.Content})
		}
		x += max(cell.Width, 1)
		last.to = x
	}
	return runs
}

// draw gives a run's frame signs as a path, and the rest as text with a place for each letter.
func (r run) draw(y int) (svg string) {
	var path, letters strings.Builder
	for _, s := range r.signs {
		if stroke := strokes[s.text]; stroke != "" {
			fmt.Fprintf(&path, "M%d.5 %d%s", s.x*cellWidth+cellWidth/2, y*cellHeight+cellHeight/2, stroke)
		} else {
			letters.WriteString(`<tspan x="` + strconv.Itoa(s.x*cellWidth) + `">` + html.EscapeString(s.text) + "</tspan>")
		}
	}
	thickness, weight := 1, ""
	if slices.ContainsFunc(r.signs, func(s sign) bool { return strings.Contains(heavySigns, s.text) }) {
		thickness = 2
	}
	if r.style.Attrs&uv.AttrBold != 0 {
		weight = ` font-weight="bold"`
	}
	if path.Len() > 0 {
		svg += fmt.Sprintf(`<path d="%s" fill="none" stroke="%s" stroke-width="%d"/>`+"\n", path.String(), hex(r.style.Fg), thickness)
	}
	if letters.Len() > 0 {
		svg += fmt.Sprintf(`<text y="%d" fill="%s"%s>%s</text>`+"\n", y*cellHeight+baseline, hex(r.style.Fg), weight, letters.String())
	}
	return svg
}

func hex(c color.Color) string {
	r, g, b, _ := cmp.Or(c, color.Color(color.Black)).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
