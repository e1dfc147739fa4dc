package model

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
)

// A Recipe writes the rules for a common wish into a file.
type Recipe struct {
	ID     string
	Fields []Field
	merge  func(f *robots.File, values []string) (*robots.File, error)
}

// A Field is a value that a recipe asks for.
type Field struct{ ID, Example string }

// Recipes lists the recipes.
func Recipes() []Recipe {
	folder := Field{"folder", "/admin/"}
	return []Recipe{
		{"folders", []Field{{"folders", "/admin/ /tmp/"}}, blockFolders},
		{"subfolder", []Field{folder, {"subfolder", "/admin/seo/"}}, openSubfolder},
		{"extension", []Field{{"folder", "/files/"}, {"extension", "pdf"}}, blockExtension},
		{"queries", nil, func(f *robots.File, _ []string) (*robots.File, error) { return addForAll(f, rule{false, "/*?"}), nil }},
		{"baidu-images", nil, blockBaiduImages},
		{"adsense", []Field{{"folder", "/members/"}}, admitAdSense},
		{"ai-training", nil, blockTraining},
		{"staging", nil, blockSite},
		{"wordpress", nil, func(f *robots.File, _ []string) (*robots.File, error) {
			return addForAll(f, rule{false, "/wp-admin/"}, rule{true, "/wp-admin/admin-ajax.php"}), nil
		}},
		{"sitemap", []Field{{"sitemap", "https://example.com/sitemap.xml"}}, addSitemap},
	}
}

// Apply gives the file with the recipe merged in, from a value for each field.
func (r Recipe) Apply(f *robots.File, values ...string) (*robots.File, error) {
	if lint.IsUTF16(f) {
		return nil, fact.New("lint.utf16")
	}
	values = slices.Clone(values)
	for i := range r.Fields {
		values[i] = strings.TrimSpace(width.Fold.String(values[i])) // an input method's slash is meant as a slash
		if values[i] == "" || strings.Contains(values[i], "#") {
			return nil, fact.New("recipe.needs", fact.New("field."+r.Fields[i].ID))
		}
	}
	return r.merge(f, values)
}

// asFolder gives a typed folder, or the folder in a pasted address, with a slash at each end.
func asFolder(text string) string {
	if fetch.IsAddress(text) {
		_, text = robots.SplitURL(text)
	}
	return strings.ReplaceAll(strings.TrimSuffix("/"+strings.Trim(text, "/"), "/")+"/", " ", "%20")
}

func blockFolders(f *robots.File, values []string) (*robots.File, error) {
	var rules []rule
	for folder := range strings.FieldsFuncSeq(values[0], func(r rune) bool { return strings.ContainsRune(" ,;、", r) }) {
		rules = append(rules, rule{false, asFolder(folder)})
	}
	return addForAll(f, rules...), nil
}

func openSubfolder(f *robots.File, values []string) (*robots.File, error) {
	folder, open := asFolder(values[0]), asFolder(values[1])
	if !strings.HasPrefix(open, folder) || open == folder {
		open = folder + open[1:]
	}
	return addForAll(f, rule{false, folder}, rule{true, open}), nil
}

func blockExtension(f *robots.File, values []string) (*robots.File, error) {
	var rules []rule
	for extension := range strings.FieldsFuncSeq(values[1], func(r rune) bool { return strings.ContainsRune(" ,;*.$", r) }) {
		rules = append(rules, rule{false, asFolder(values[0]) + "*." + extension + "$"})
	}
	return addForAll(f, rules...), nil
}

func blockBaiduImages(f *robots.File, _ []string) (*robots.File, error) {
	var rules []rule
	for _, extension := range []string{"jpg", "jpeg", "gif", "png", "bmp"} {
		rules = append(rules, rule{false, "/*." + extension + "$"})
	}
	return addFor(f, crawler.Identify("Baiduspider"), rules...), nil
}

func admitAdSense(f *robots.File, values []string) (*robots.File, error) {
	folder := asFolder(values[0])
	return addFor(addForAll(f, rule{false, folder}), crawler.Identify("Mediapartners-Google"), rule{true, folder}), nil
}

// shutOut gives crawlers one group that blocks everything, unless they have such a group already.
func shutOut(f *robots.File, crawlers []crawler.Crawler) *robots.File {
	var names []string
	for i, p := range crawler.Policies(f, crawlers) {
		if p.Basis != robots.Named || lint.BlocksEverything(p) == 0 {
			names = append(names, crawlers[i].Token)
		}
	}
	if len(names) == 0 {
		return f
	}
	return appendGroup(unname(f, names), names, []string{"Disallow: /"})
}

func blockTraining(f *robots.File, _ []string) (*robots.File, error) {
	return shutOut(f, slices.DeleteFunc(crawler.All(), func(c crawler.Crawler) bool { return c.Purpose != crawler.AITraining })), nil
}

// blockSite closes every group. The old rules stay as comments, for the day the site goes live.
func blockSite(f *robots.File, _ []string) (*robots.File, error) {
	var edits []robots.Edit
	for _, g := range f.Groups(robots.Bing) { // the dialect that sees the most groups
		closed := false
		for n := g.Body; n < g.End; n++ {
			if l := f.Line(n); l.Kind == robots.Disallow && l.Value() == "/" {
				closed = true
			} else if l.Kind == robots.Allow || l.Kind == robots.Disallow && l.Value() == "" {
				edits = append(edits, robots.Rewrite(n, "# "+l.Text()))
			}
		}
		if !closed {
			edits = append(edits, robots.Insert(g.Body, "Disallow: /"))
		}
	}
	if f = f.Apply(edits...); named(f, "*").Basis != robots.Named {
		f = appendGroup(f, []string{"*"}, []string{"Disallow: /"})
	}
	return shutOut(f, slices.DeleteFunc(crawler.All(), func(c crawler.Crawler) bool { return !c.SkipsStar || c.IgnoresFile })), nil
}

func addSitemap(f *robots.File, values []string) (*robots.File, error) {
	if !fetch.IsAddress(values[0]) || strings.Contains(values[0], " ") {
		return nil, fact.New("lint.relative-sitemap")
	}
	if slices.Contains(f.Sitemaps(), values[0]) {
		return f, nil
	}
	line := "Sitemap: " + values[0]
	if end := f.End(); end > 1 && f.Line(end-1).Kind == robots.Sitemap {
		return f.Apply(robots.Insert(end, line)), nil
	}
	return appendBlock(f, []string{line}), nil
}
