package robots

import "strings"

// A class is a set of byte kinds. One scan gathers a string's classes, so the
// usual string, which needs no rewriting, costs nothing more.
type class uint8

const (
	high class = 1 << iota
	blank
	percent
	star
	dollar
	hash

	needsEscape = high | blank
)

var classes = func() (table [256]class) {
	for c := range table {
		switch {
		case c >= 0x80:
			table[c] = high
		case c <= ' ' || c == 0x7f:
			table[c] = blank
		}
	}
	table['%'], table['*'], table['$'], table['#'] = percent, star, dollar, hash
	return table
}()

func classesOf(s string) (found class) {
	for ; len(s) >= 4; s = s[4:] {
		found |= classes[s[0]] | classes[s[1]] | classes[s[2]] | classes[s[3]]
	}
	for i := range len(s) {
		found |= classes[s[i]]
	}
	return found
}

// respell escapes the bytes of the given classes and writes escapes in capitals.
// With decode, an escape of an unreserved byte becomes that byte.
func respell(s string, escape class, decode bool) string {
	const digits = "0123456789ABCDEF"
	var out strings.Builder
	out.Grow(len(s) + 16)
	for i := 0; i < len(s); i++ {
		c, escaped := s[i], classes[s[i]]&escape != 0
		if c == '%' && i+2 < len(s) && hexValue(s[i+1]) >= 0 && hexValue(s[i+2]) >= 0 {
			c = byte(hexValue(s[i+1])<<4 | hexValue(s[i+2]))
			escaped = !decode || !isUnreserved(c)
			i += 2
		}
		if escaped {
			out.Write([]byte{'%', digits[c>>4], digits[c&15]})
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

// Decode undoes every well-formed escape, for showing a path as people read it.
func Decode(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '%' && i+2 < len(s) && hexValue(s[i+1]) >= 0 && hexValue(s[i+2]) >= 0 {
			c = byte(hexValue(s[i+1])<<4 | hexValue(s[i+2]))
			i += 2
		}
		out = append(out, c)
	}
	return string(out)
}

func hexValue(c byte) int {
	switch {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'a' <= c|0x20 && c|0x20 <= 'f':
		return int(c|0x20-'a') + 10
	}
	return -1
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\v' || c == '\f' }

func isUnreserved(c byte) bool {
	return isLetter(c) || '0' <= c && c <= '9' || c == '-' || c == '.' || c == '_' || c == '~'
}

// appendLower folds ASCII only, as crawlers do.
func appendLower(dst []byte, s string) []byte {
	for i := range len(s) {
		c := s[i]
		if 'A' <= c && c <= 'Z' {
			c |= 0x20
		}
		dst = append(dst, c)
	}
	return dst
}
