package robots

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is how a file's text is stored. Crawlers read only Plain.
type Encoding uint8

// Plain covers UTF-8 and everything else that keeps ASCII as it is.
const (
	Plain Encoding = iota
	UTF16LE
	UTF16BE
)

// EncodingOf tells UTF-16 by its mark, or by two ASCII characters with their zero bytes.
func EncodingOf(data string) Encoding {
	switch {
	case strings.HasPrefix(data, "\xff\xfe"):
		return UTF16LE
	case strings.HasPrefix(data, "\xfe\xff"):
		return UTF16BE
	case len(data) < 4:
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return UTF16LE
	case data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		return UTF16BE
	}
	return Plain
}

// DecodeExactly decodes UTF-16 if it can be encoded back to the same bytes. Anything else is left as it is, and called Plain.
func DecodeExactly(data string) (string, Encoding) {
	e := EncodingOf(data)
	if text := e.Decode(data); e.Encode(text) == data {
		return text, e
	}
	return data, Plain
}

func (e Encoding) codec() encoding.Encoding {
	if e == UTF16BE {
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
}

// Decode gives the text of data, byte order mark included. Damaged UTF-16 becomes U+FFFD.
func (e Encoding) Decode(data string) string {
	if e != Plain {
		data, _ = e.codec().NewDecoder().String(data) // it substitutes, and never fails
	}
	return data
}

// Encode is the inverse of Decode.
func (e Encoding) Encode(text string) string {
	if e != Plain {
		text, _ = e.codec().NewEncoder().String(text) // likewise
	}
	return text
}

// IsUTF16 reports whether the file is in an encoding that crawlers cannot read.
func (f *File) IsUTF16() bool {
	start := ""
	for i := 0; i < len(f.Lines) && len(start) < 4; i++ {
		start += f.Lines[i].Raw[:min(4, len(f.Lines[i].Raw))]
	}
	return EncodingOf(start) != Plain
}

// Decoded gives a UTF-16 file in UTF-8, and any other as it is.
func (f *File) Decoded() *File {
	if !f.IsUTF16() {
		return f
	}
	data := f.String()
	return Parse(strings.TrimPrefix(EncodingOf(data).Decode(data), BOM))
}
