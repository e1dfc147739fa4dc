package urls

// This file finds the sheets and the texts of an .xlsx workbook. It uses encoding/xml directly,
// because the workbook libraries end without an error at a damaged sheet, and its last URLs would be lost unseen.

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	workbookPart = "xl/workbook.xml"
	// maxSharedText bounds the table of a workbook's texts, which is held in memory. It is enough for a million URLs.
	maxSharedText = 256 << 20
	// maxSmallPart bounds the parts that list the sheets, and any one tag, text or row of the others.
	maxSmallPart = 1 << 20
	// These are Excel's own limits.
	maxRows, maxColumns = 1 << 20, 1 << 14
)

// A workbookIndex is the parts of workbook.xml, and of its .rels file, that lead to the sheets.
type workbookIndex struct {
	Sheets []struct {
		Name string `xml:"name,attr"`
		ID   string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
	Relationships []struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
}

func (l *lister) openWorkbook(archive *zip.Reader) (list, error) {
	var index workbookIndex
	err := errors.Join(index.read(archive, workbookPart), index.read(archive, "xl/_rels/workbook.xml.rels"))
	if err != nil {
		return list{}, damaged(err)
	}
	files, sharedFile := map[string]*zip.File{}, fileNamed(archive, "xl/sharedStrings.xml")
	for _, r := range index.Relationships[:min(len(index.Relationships), maxParts)] {
		name, isAbsolute := strings.CutPrefix(r.Target, "/")
		if !isAbsolute {
			name = path.Join("xl", name)
		}
		switch path.Base(r.Type) {
		case "worksheet":
			files[r.ID] = fileNamed(archive, name)
		case "sharedStrings":
			sharedFile = fileNamed(archive, name)
		}
	}
	shared, err := readSharedTexts(sharedFile)
	if err != nil {
		return list{}, damaged(err)
	}
	var sheets []part
	for _, sheet := range index.Sheets {
		if file := files[sheet.ID]; file != nil {
			delete(files, sheet.ID)
			sheets = append(sheets, part{sheet.Name, func() (list, error) { return l.openSheet(file, shared) }})
		}
	}
	return l.openSurest(sheets)
}

func (index *workbookIndex) read(archive *zip.Reader, name string) error {
	file, err := archive.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // nothing was written
	return xml.NewDecoder(io.LimitReader(file, maxSmallPart)).Decode(index)
}

// A cellReader walks the XML of a sheet or of the shared texts.
type cellReader struct {
	io.Closer
	decoder *xml.Decoder
	formula string            // of the element that text last read
	budget  *io.LimitedReader // renewed for each row, or each text
}

func openCells(file *zip.File) (*cellReader, error) {
	r, err := file.Open()
	budget := &io.LimitedReader{R: r, N: maxSmallPart}
	return &cellReader{Closer: r, decoder: xml.NewDecoder(budget), budget: budget}, err
}

// next gives the next element with a name, or io.EOF if there is none.
func (c *cellReader) next(name string) (xml.StartElement, error) {
	for {
		token, err := c.token()
		if start, isStart := token.(xml.StartElement); err != nil || isStart && start.Name.Local == name {
			c.budget.N = maxSmallPart
			return start, err
		}
	}
}

func (c *cellReader) token() (xml.Token, error) {
	token, err := c.decoder.Token()
	if err != nil && c.budget.N == 0 {
		return nil, say.LimitRow.With(fact.Size(maxSmallPart))
	}
	return token, err
}

// text reads to the end of the element that has just begun. It joins its runs of text, but not its formula or its reading aids.
func (c *cellReader) text() (string, error) {
	var text strings.Builder
	inText, inAid, inFormula := false, false, false
	c.formula = ""
	for depth := 1; depth > 0; {
		token, err := c.token()
		switch t := token.(type) {
		case xml.StartElement:
			depth++
			inText, inAid = t.Name.Local == "t" || t.Name.Local == "v", inAid || t.Name.Local == "rPh"
			inFormula = t.Name.Local == "f"
			if inFormula {
				c.formula = "= " // the blank keeps it from passing for a URL
			}
		case xml.EndElement:
			depth--
			inText, inFormula, inAid = false, false, inAid && t.Name.Local != "rPh"
		case xml.CharData:
			if inText && !inAid {
				text.Write(t)
			} else if inFormula && len(c.formula) < maxShownFormula {
				c.formula += string(t)
			}
		}
		if err != nil {
			return "", err
		}
	}
	return unescapeCell(text.String()), nil
}

// maxShownFormula is enough of a formula to know it by.
const maxShownFormula = 60

var cellEscape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// unescapeCell undoes the format's own escapes, such as _x000D_ for a carriage return.
func unescapeCell(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return cellEscape().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(strings.Trim(escape, "_x"), 16, 16)
		return string(rune(code))
	})
}

// sharedTexts is the table of texts that cells refer to by number.
type sharedTexts struct {
	all  strings.Builder
	ends []int32
}

func readSharedTexts(file *zip.File) (*sharedTexts, error) {
	shared := &sharedTexts{ends: []int32{0}}
	if file == nil {
		return shared, nil
	}
	if file.UncompressedSize64 > maxSharedText {
		return nil, say.LimitWorkbook.With(fact.Size(maxSharedText))
	}
	c, err := openCells(file)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	shared.all.Grow(int(file.UncompressedSize64))
	for {
		_, err := c.next("si")
		if errors.Is(err, io.EOF) {
			return shared, nil
		}
		text, textErr := c.text()
		if err != nil || textErr != nil {
			return nil, cmp.Or(err, textErr)
		}
		shared.all.WriteString(text)
		shared.ends = append(shared.ends, int32(shared.all.Len()))
	}
}

func (s *sharedTexts) get(number string) (string, error) {
	i, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || i < 0 || i >= len(s.ends)-1 {
		return "", say.ListLostText
	}
	return s.all.String()[s.ends[i]:s.ends[i+1]], nil
}
