package model

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A Recipe writes the rules for a common wish into a file.
type Recipe struct {
	ID           string
	Title, About fact.Fact
	Fields       []Field
	// goals says what the recipe must achieve, from a value for each field. The sitemap recipe has none.
	goals func(values []string) []amend.Goal
}

// A Field is a value that a recipe asks for.
type Field struct {
	Label   fact.Fact
	Example string
}

// Recipes lists the recipes.
func Recipes() []Recipe {
	return []Recipe{
		{"folders", say.RecipeFolders, say.AboutRecipeFolders, []Field{{say.FieldFolders, "/admin/ /tmp/"}}, blockFolders},
		{"subfolder", say.RecipeSubfolder, say.AboutRecipeSubfolder, []Field{{say.FieldFolder, "/admin/"}, {say.FieldSubfolder, "/admin/seo/"}}, openSubfolder},
		{"extension", say.RecipeExtension, say.AboutRecipeExtension, []Field{{say.FieldFolder, "/files/"}, {say.FieldExtension, "pdf"}}, blockExtension},
		{"queries", say.RecipeQueries, say.AboutRecipeQueries, nil, blockQueries},
		{"baidu-images", say.RecipeBaiduImages, say.AboutRecipeBaiduImages, nil, blockBaiduImages},
		{"adsense", say.RecipeAdSense, say.AboutRecipeAdSense, []Field{{say.FieldFolder, "/members/"}}, admitAdSense},
		{"ai-training", say.RecipeAITraining, say.AboutRecipeAITraining, nil, blockTraining},
		{"staging", say.RecipeStaging, say.AboutRecipeStaging, nil, blockSite},
		{"wordpress", say.RecipeWordPress, say.AboutRecipeWordPress, nil, blockWordPressAdmin},
		{"sitemap", say.RecipeSitemap, say.AboutRecipeSitemap, []Field{{say.FieldSitemap, "https://example.com/sitemap.xml"}}, nil},
	}
}

// Read gives the values as typed, one for each field, in the form that Apply takes.
func (r Recipe) Read(typed ...string) ([]string, error) {
	values := make([]string, len(r.Fields))
	for i, field := range r.Fields {
		values[i] = strings.TrimSpace(width.Fold.String(typed[i])) // an input method's slash is meant as a slash
		if strings.Trim(values[i], separators+"*.$") == "" || strings.Contains(values[i], "#") {
			return nil, say.RecipeNeeds.With(field.Label)
		}
	}
	if r.goals == nil {
		return values, lint.CheckSitemap(values[0])
	}
	return values, nil
}

// Apply gives the file with the recipe merged in, once the exact diff has shown that it does what it says and nothing else.
func (r Recipe) Apply(ctx context.Context, f *robots.File, values []string) (*robots.File, error) {
	if r.goals == nil && !f.IsUTF16() { // a template can take a Sitemap line, though not rules
		return amend.AddSitemap(ctx, robots.Parse(f.String()), values[0])
	}
	f, err := ParseForRules(f.String())
	if err != nil {
		return nil, err
	}
	return amend.Apply(ctx, f, r.goals(values)...)
}

// separators stand between the items of a typed list.
const separators = " ,;、"

// asFolder gives a typed folder, or the folder in a pasted address, with a slash at each end.
func asFolder(text string) string {
	if robots.IsWebAddress(text) {
		_, text = robots.SplitURL(text)
	}
	return strings.ReplaceAll(strings.TrimSuffix("/"+strings.Trim(text, "/"), "/")+"/", " ", "%20")
}

// everyone targets every crawler that obeys some group. Those that check ads skip the * group
// so that a site's ads go on working, and a rule for everyone is not meant for them.
func everyone(c crawler.Crawler, p robots.Policy) amend.Role {
	if p.Basis == robots.StarSkipped || c.SkipsStar && c.Purpose == crawler.Ads {
		return amend.Bystander
	}
	return amend.Target
}

// only targets the crawlers that pass a test. Nothing may change for any other.
func only(test func(crawler.Crawler) bool) func(crawler.Crawler, robots.Policy) amend.Role {
	return func(c crawler.Crawler, _ robots.Policy) amend.Role {
		if test(c) {
			return amend.Target
		}
		return amend.Outsider
	}
}

// everyoneBut is everyone, except that nothing may change for a crawler whose policy passes a test.
func everyoneBut(test func(robots.Policy) bool) func(crawler.Crawler, robots.Policy) amend.Role {
	return func(c crawler.Crawler, p robots.Policy) amend.Role {
		if test(p) {
			return amend.Outsider
		}
		return everyone(c, p)
	}
}

func blockFolders(values []string) []amend.Goal {
	goal := amend.Goal{Role: everyone}
	for folder := range strings.FieldsFuncSeq(values[0], func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		goal.Patterns = append(goal.Patterns, asFolder(folder))
	}
	return []amend.Goal{goal}
}

func openSubfolder(values []string) []amend.Goal {
	folder, open := asFolder(values[0]), asFolder(values[1])
	if !strings.HasPrefix(open, folder) || open == folder {
		open = folder + open[1:]
	}
	bannedByName := func(p robots.Policy) bool { return p.Basis == robots.Named && lint.BlocksEverything(p) != 0 }
	return []amend.Goal{
		{Patterns: []string{folder}, Except: []string{open}, Role: everyone},
		{Allow: true, Patterns: []string{open}, Role: everyoneBut(bannedByName)},
	}
}

func blockExtension(values []string) []amend.Goal {
	goal := amend.Goal{Role: everyone}
	for extension := range strings.FieldsFuncSeq(values[1], func(r rune) bool { return strings.ContainsRune(separators+"*.$", r) }) {
		goal.Patterns = append(goal.Patterns, asFolder(values[0])+"*."+extension+"$")
	}
	return []amend.Goal{goal}
}

func blockQueries([]string) []amend.Goal {
	return []amend.Goal{{Patterns: []string{"/*?"}, Role: everyone}}
}

func blockBaiduImages([]string) []amend.Goal {
	return []amend.Goal{{
		Patterns: []string{"/*.jpg$", "/*.jpeg$", "/*.gif$", "/*.png$", "/*.bmp$"},
		Role:     only(func(c crawler.Crawler) bool { return slices.Contains(c.Tokens, "Baiduspider") }),
	}}
}

func admitAdSense(values []string) []amend.Goal {
	folder := []string{asFolder(values[0])}
	return []amend.Goal{
		{Patterns: folder, Role: everyone},
		{Allow: true, Patterns: folder, Role: only(func(c crawler.Crawler) bool { return c.Token == "Mediapartners-Google" })},
	}
}

func blockTraining([]string) []amend.Goal {
	return []amend.Goal{{Patterns: []string{"/"}, Role: only(func(c crawler.Crawler) bool { return c.Purpose == crawler.AITraining })}}
}

func blockSite([]string) []amend.Goal {
	return []amend.Goal{{Patterns: []string{"/"}, Role: only(func(crawler.Crawler) bool { return true })}}
}

func blockWordPressAdmin([]string) []amend.Goal {
	ajax := []string{"/wp-admin/admin-ajax.php"}
	shutOut := func(p robots.Policy) bool { return !p.Check("/").Allowed && !p.Check(ajax[0]).Allowed }
	return []amend.Goal{
		{Patterns: []string{"/wp-admin/"}, Except: ajax, Role: everyone},
		{Allow: true, Patterns: ajax, Role: everyoneBut(shutOut)},
	}
}
