package robots

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A class is a set of byte kinds. One scan gathers a string's classes, so the
// usual string, which needs no rewriting, costs nothing more. The upper half
// sorts the ordinary bytes into 32 kinds, for Line.needs.
type class uint64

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
		default:
			table[c] = 1 << (32 + c%32)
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

// isOrdinary reports, eight bytes at a time, that s has none of the special
// classes. It may say no for a few harmless bytes, such as &.
func isOrdinary(s string) bool {
	if len(s) < 8 {
		return uint32(classesOf(s)) == 0
	}
	const ones = 0x0101010101010101
	// A byte's top bit is set if it is below + or above ~.
	outside := func(word uint64) uint64 { return word | (word + ones) | (word - '+'*ones) }
	found := outside(eightBytes(s[len(s)-8:]))
	for ; len(s) > 8; s = s[8:] {
		found |= outside(eightBytes(s))
	}
	return found&(0x80*ones) == 0
}

// eightBytes packs the first eight bytes, the first lowest. It compiles to one load.
func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// escapeAt gives the byte that an escape at s[i] stands for, if one is there.
func escapeAt(s string, i int) (byte, bool) {
	if s[i] != '%' || i+2 >= len(s) || hexValue(s[i+1]) < 0 || hexValue(s[i+2]) < 0 {
		return s[i], false
	}
	return byte(hexValue(s[i+1])<<4 | hexValue(s[i+2])), true
}

// respell escapes the bytes of the given classes and writes escapes in capitals.
// With decode, an escape of an unreserved byte becomes that byte. It allocates only for a change.
func respell(s string, escape class, decode bool) string {
	const digits = "0123456789ABCDEF"
	var out []byte // nil until something changes
	for i, size := 0, 0; i < len(s); i += size {
		c, escaped := escapeAt(s, i)
		spelling, length := [3]byte{'%', digits[c>>4], digits[c&15]}, 3
		if !escaped && classes[c]&escape == 0 || decode && isUnreserved(c) {
			spelling[0], length = c, 1
		}
		size = 1
		if escaped {
			size = 3
		}
		if out == nil && string(spelling[:length]) == s[i:i+size] {
			continue
		} else if out == nil {
			out = append(make([]byte, 0, i+3*(len(s)-i)+2), s[:i]...)
		}
		out = append(out, spelling[0], spelling[1], spelling[2])[:len(out)+length]
	}
	if out == nil {
		return s
	}
	return string(out)
}

// Readable undoes the escapes of a path's non-ASCII characters, for showing it.
func Readable(path string) string {
	if text := decode(path, 0x80); utf8.ValidString(text) && !strings.ContainsFunc(text, isUnseen) {
		return text
	}
	return path
}

func isUnseen(r rune) bool { return !unicode.IsPrint(r) }

// Decode undoes every well-formed escape.
func Decode(s string) string { return decode(s, 0) }

func decode(s string, lowest byte) string {
	if !strings.Contains(s, "%") {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c, escaped := escapeAt(s, i)
		if escaped && c >= lowest {
			i += 2
		} else {
			c = s[i]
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
