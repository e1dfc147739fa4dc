package themes

import (
	"embed"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/BurntSushi/toml"
)

// A Palette is a named style for every role.
type Palette struct {
	Name   string
	styles [roleCount]style
}

// A style is how a theme file wants one role to look.
type style struct {
	fg, bg                                  ink
	bold, faint, italic, underline, reverse bool
}

// An ink is a colour, and perhaps the one to use on a terminal with only sixteen.
type ink struct{ full, basic color.Color }

// Auto is the name for dark or light, whichever suits the terminal.
const Auto = "auto"

//go:embed *.toml
var builtIn embed.FS

// Names lists the built-in themes and then those in a folder of the user's, which may be nil.
func Names(own fs.FS) []string {
	names := []string{Auto, "dark", "light", "high-contrast", "colour-blind", "mono"}
	if own != nil {
		files, _ := fs.Glob(own, "*.toml")
		for _, file := range files {
			if name := strings.TrimSuffix(file, path.Ext(file)); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Load reads a palette from the user's folder, which may be nil, or else from the
// built-in ones. An unknown name gives fs.ErrNotExist.
func Load(name string, own fs.FS) (Palette, error) {
	var data []byte
	err := fs.ErrNotExist
	if own != nil {
		data, err = fs.ReadFile(own, name+".toml")
	}
	if err != nil {
		data, err = builtIn.ReadFile(strings.Replace(name, "color", "colour", 1) + ".toml")
		if err != nil {
			return Palette{}, fs.ErrNotExist
		}
	}
	var specs map[string]string
	_, err = toml.Decode(string(data), &specs)
	if err != nil {
		return Palette{}, err
	}
	var p Palette
	if base := specs["base"]; base != "" {
		p, err = Load(base, nil)
		if err != nil {
			return p, fmt.Errorf("base = %q", base)
		}
	}
	p.Name = name
	delete(specs, "base")
	for key, spec := range specs {
		role := slices.Index(roleNames[:], key)
		look, err := parseStyle(spec)
		if role < 0 || err != nil {
			return p, fmt.Errorf("%s = %q", key, spec)
		}
		p.styles[role] = look
	}
	return p, nil
}

// For gives the built-in palette for a dark or a light terminal.
func For(dark bool) Palette {
	if dark {
		return builtInPalette("dark")
	}
	return builtInPalette("light")
}

func builtInPalette(name string) Palette {
	p, _ := Load(name, nil) // a test loads every built-in one
	return p
}

// parseStyle reads words such as "bold 114/2 on #202020".
func parseStyle(spec string) (s style, err error) {
	flags := map[string]*bool{"bold": &s.bold, "faint": &s.faint, "italic": &s.italic, "underline": &s.underline, "reverse": &s.reverse}
	target := &s.fg
	for word := range strings.FieldsSeq(strings.ToLower(spec)) {
		switch full, basic, both := strings.Cut(word, "/"); {
		case flags[word] != nil:
			*flags[word] = true
		case word == "on":
			target = &s.bg
		case !isColour(full) || both && !isColour(basic):
			return s, errors.ErrUnsupported
		case both:
			*target = ink{lipgloss.Color(full), lipgloss.Color(basic)}
		default:
			*target = ink{full: lipgloss.Color(full)}
		}
	}
	return s, nil
}

func isColour(word string) bool {
	if hex, ok := strings.CutPrefix(word, "#"); ok {
		_, err := strconv.ParseUint(hex, 16, 24)
		return err == nil && (len(hex) == 3 || len(hex) == 6)
	}
	_, err := strconv.ParseUint(word, 10, 8)
	return err == nil
}
