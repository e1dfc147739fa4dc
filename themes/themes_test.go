package themes

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/charmbracelet/colorprofile"
)

// contrast is WCAG's ratio.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return math.Max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestBuiltInThemesAreLegible(t *testing.T) {
	for _, name := range append(Names(nil)[1:], "neutral") {
		p, err := Load(name, nil)
		if err != nil {
			t.Fatal(name, err)
		}
		for profile, least := range map[colorprofile.Profile]float64{colorprofile.ANSI256: 4.3, colorprofile.ANSI: 3} {
			for role, look := range p.styles {
				fg, bg := pick(profile, look.fg, p.styles[Plain].fg), pick(profile, look.bg, p.styles[Plain].bg)
				if fg != nil && bg != nil && Role(role) != bar && contrast(fg, bg) < least {
					t.Errorf("%s, %s in %v: contrast %.1f", name, roleNames[role], profile, contrast(fg, bg))
				}
			}
		}
	}
}

func TestNoColourKeepsTheVerdictMarked(t *testing.T) {
	var out strings.Builder
	For(true).Theme(colorprofile.ASCII, true).Paint(&out, Blocked, "x")
	if out.String() != "\x1b[1;7mx\x1b[m" {
		t.Errorf("got %q", out.String())
	}
}

func TestBlackIsNeverBoldInSixteenColours(t *testing.T) {
	if style := For(true).Theme(colorprofile.ANSI, false).Style(Allowed); style.GetBold() {
		t.Error("the badge would be grey on green")
	}
}

func TestOwnThemes(t *testing.T) {
	for text, works := range map[string]bool{
		"base = \"light\"\nallow = \"bold #00aa00/2 on 255\"": true, `alow = "1"`: false, `allow = "green"`: false, `base = "x"`: false, "allow": false,
	} {
		p, err := Load("mine", fstest.MapFS{"mine.toml": {Data: []byte(text)}})
		if (err == nil) != works || works && (!p.styles[Allow].bold || p.styles[Block].fg.full == nil) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
