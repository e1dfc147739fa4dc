package themes

// Glyphs are the signs that the screen is drawn with. Each is one cell wide, but for the ellipsis and the keys.
type Glyphs struct {
	Yes, No                            string
	Pointer                            string // beside what is selected
	More, Less                         string // the text goes on to the right, or to the left
	Up, Below                          string // there is more above, or below
	Bar, BlockedBar                    string
	Tab, Space                         string // stand-ins for a tab and a full-width space
	Wrapped                            string // the row goes on from the one above
	Ellipsis                           string
	DownKey, UpDownKeys, LeftRightKeys string  // for the key bar
	Light, Heavy                       Outline // the heavy one is for what has the focus
}

// An Outline is the signs of a frame.
type Outline struct{ Down, Across, TopLeft, TopRight, BottomLeft, BottomRight string }

// GlyphsFor gives the usual signs, or ASCII ones for a terminal that draws some of those double.
func GlyphsFor(ascii bool) *Glyphs {
	if ascii {
		return &asciiGlyphs
	}
	return &usualGlyphs
}

var (
	usualGlyphs = Glyphs{
		Yes: "✓", No: "✗", Pointer: "▌", More: "›", Less: "‹", Up: "↑", Below: "↓",
		Bar: "▇", BlockedBar: "░", Tab: "»", Space: "␣", Wrapped: "↳", Ellipsis: "…", DownKey: "↓", UpDownKeys: "↑↓", LeftRightKeys: "←→",
		Light: Outline{"│", "─", "╭", "╮", "╰", "╯"}, Heavy: Outline{"┃", "━", "┏", "┓", "┗", "┛"},
	}
	asciiGlyphs = Glyphs{
		Yes: "+", No: "x", Pointer: ">", More: ">", Less: "<", Up: "^", Below: "v",
		Bar: "#", BlockedBar: "x", Tab: ">", Space: "_", Wrapped: " ", Ellipsis: "..", DownKey: "down", UpDownKeys: "up/down", LeftRightKeys: "left/right",
		Light: Outline{"|", "-", "+", "+", "+", "+"}, Heavy: Outline{"|", "=", "#", "#", "#", "#"},
	}
)
