package urls

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// readSitemap reads a urlset, or a sitemapindex and each sitemap in it.
func readSitemap(r io.Reader, options Options, visit func(Entry) bool) error {
	limited := &io.LimitedReader{R: r, N: MaxSitemapSize + 1}
	d := xml.NewDecoder(limited)
	d.Strict = false // real sitemaps leave & unescaped
	d.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return r, nil // Read has decoded it
		}
		return charset.NewReaderLabel(label, r)
	}
	var children []Entry
	root, depth := "", 0
	for {
		token, err := d.Token()
		line, _ := d.InputPos()
		switch t := token.(type) {
		case xml.StartElement:
			depth++
			if depth == 1 {
				root = t.Name.Local
				if root != "urlset" && root != "sitemapindex" {
					return say.ListNotSitemap.With(root)
				}
			}
			// Images and videos have a loc too, one level deeper.
			if depth == 3 && t.Name.Local == "loc" {
				var loc string
				depth, err = depth-1, d.DecodeElement(&loc, &t)
				if err != nil {
					break
				}
				if e := entryFor(line, strings.TrimSpace(loc)); root == "sitemapindex" {
					children = append(children, e)
				} else if !visit(e) {
					return nil
				}
			} else if depth > maxDepth {
				return say.ListNotSitemap.With(t.Name.Local)
			}
		case xml.EndElement:
			depth--
		}
		syntax, broken := errors.AsType[*xml.SyntaxError](err)
		switch {
		case limited.N == 0:
			return say.LimitSitemap.With(fact.Size(MaxSitemapSize))
		case broken:
			return say.ListBadXML.With(syntax.Line, syntax.Msg)
		case errors.Is(err, io.EOF):
			readChildren(children, options, visit)
			return nil
		case err != nil:
			return err
		}
	}
}

// maxDepth is far below any sitemap extension's elements, and bounds the decoder's memory.
const maxDepth = 32

func readChildren(children []Entry, options Options, visit func(Entry) bool) {
	going := true
	for _, child := range children {
		err := child.Err
		if err == nil {
			err = readChild(child.URL, options, func(e Entry) bool {
				e.Source = cmp.Or(e.Source, child.URL)
				going = visit(e)
				return going
			})
		}
		if !going || err != nil && !visit(Entry{Line: child.Line, Err: err}) {
			return
		}
	}
}

func readChild(address string, options Options, visit func(Entry) bool) error {
	if options.Open == nil {
		return say.ListNested.With(address)
	}
	r, err := options.Open(address)
	if err != nil {
		return err
	}
	defer r.Close()
	err = Read(r, Options{}, visit)
	if err != nil {
		return fact.In.With(address, fact.CauseOf(err))
	}
	return nil
}
