package lint

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
)

func findAgentNames(p *pass) {
	for n, l := range p.file.All() {
		if l.Kind != robots.UserAgent || p.unjudged[n] {
			continue
		}
		if f, names := judgeName(l.Value()); !f.IsZero() {
			problem := p.reportValue(n, f)
			var lines []string
			for _, name := range names {
				lines = append(lines, l.WithValue(name))
			}
			if lines != nil {
				problem.Fix = rewrite(n, lines...)
			}
		}
	}
}

// misnamed maps what people write to the token that they mean.
var misnamed = map[string]string{
	"google": "Googlebot", "bing": "bingbot", "baidu": "Baiduspider", "yahoo": "Slurp", "yahoo!slurp": "Slurp",
	"googlebotimages": "Googlebot-Image", "百度": "Baiduspider", "谷歌": "Googlebot", "必应": "bingbot", "all": "*",
}

// wellKnown are the tokens that people mistype. Shorter or rarer ones lie too close to other real names.
var wellKnown = []string{"googlebot", "googlebot-image", "google-extended", "bingbot", "baiduspider", "yandexbot", "claudebot", "gptbot"}

// judgeName says what is wrong with a User-agent value, and the names that were probably meant.
func judgeName(value string) (fact.Fact, []string) {
	name := robots.RFC9309.Name(value)
	if _, known := crawler.Lookup(name); known || name == "*" {
		return fact.Fact{}, nil
	}
	lower := strings.ToLower(name)
	meant := misnamed[strings.NewReplacer(" ", "", "-", "").Replace(lower)]
	if near, ok := Resembles(lower, wellKnown...); ok && meant == "" && near[0] == lower[0] {
		meant = crawler.Identify(near).Token
	}
	cut := robots.Google.Name(value)
	asGoogle, _ := crawler.Lookup(cut)
	switch list := strings.FieldsFunc(value, func(c rune) bool { return c == ',' || c == ' ' }); {
	case name == "":
		return fact.New("lint.name-empty"), nil
	case cut == "*":
		return fact.New("lint.name-star", value), nil
	case strings.Contains(value, ",") && !strings.Contains(value, "(") && slices.ContainsFunc(list, isKnown):
		return fact.New("lint.name-list"), list
	case asGoogle.Dialect == robots.Google && value == cut+"*":
		return fact.Fact{}, nil // the crawler that it means does read it so
	case asGoogle.Dialect == robots.Google:
		return fact.New("lint.name-cut", value, asGoogle.Token), []string{cmp.Or(meant, asGoogle.Token)}
	case meant == "" && crawler.Identify(value).Known():
		meant = crawler.Identify(value).Token
	case meant == "" && isKnown(strings.Trim(name, "*")):
		meant = strings.Trim(name, "*")
	}
	if meant == "" {
		return fact.Fact{}, nil
	}
	return fact.New("lint.name-unknown", value, meant), []string{meant}
}

func isKnown(token string) bool {
	_, known := crawler.Lookup(token)
	return known
}
