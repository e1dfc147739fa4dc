package crawler

import (
	"slices"
	"strings"

	"crawlpad/robots"
)

// Identify takes a token, "Token/1.2" or a whole User-Agent header and gives the
// crawler that it means. Any other text, up to its first slash, is a token of its own.
func Identify(text string) Crawler {
	text = strings.Trim(strings.TrimSpace(text), `"`)
	token := robots.RFC9309.Name(text)
	if c, ok := Lookup(token); ok {
		return c
	}
	if strings.ContainsAny(text, "(;") || strings.Contains(text, "/") && strings.Contains(text, " ") {
		if c, ok := inHeader(strings.ToLower(text)); ok {
			return c
		}
		if name := compatibleName(text); name != "" {
			token = name
		}
	}
	if token == "*" {
		token = ""
	}
	return unlisted(token)
}

func unlisted(token string) Crawler {
	c := Crawler{Token: token, Purpose: Unlisted, ObeysStar: Unknown, ObeysFile: Unknown, HeedsDelay: Unknown, DialectAssumed: true}
	if token != "" {
		c.Tokens = []string{token}
	}
	if strings.EqualFold(token, "Yandex") { // no one crawler, but the name of a whole family
		c = c.In(robots.Yandex)
	}
	return c
}

// inHeader finds the first known token that stands in a header as a whole word,
// outside the addresses that headers carry.
func inHeader(header string) (found Crawler, ok bool) {
	words := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune(" ;(),", r) })
	words = slices.DeleteFunc(words, func(w string) bool { return strings.Contains(w, "://") || strings.Contains(w, "@") })
	const longestToken = 4 // in words: Screaming Frog SEO Spider
	for i := range words {
		for n := min(longestToken, len(words)-i); n > 0; n-- {
			name, _, _ := strings.Cut(strings.Join(words[i:i+n], " "), "/")
			if c := byToken()[strings.TrimSuffix(name, "+")]; c != nil && c.inHeader {
				return *c, true
			}
		}
	}
	return Crawler{}, false
}

// compatibleName takes the name from "Mozilla/5.0 (compatible; Name/1.0; ...)".
func compatibleName(header string) string {
	_, rest, found := strings.Cut(header, "compatible;")
	if end := strings.IndexAny(rest, "/;)"); found && end > 0 {
		return strings.TrimSpace(rest[:end])
	}
	return ""
}

// aliases are other names by which people know a vendor.
var aliases = map[string]string{
	"Google": "谷歌", "Microsoft": "bing msn 必应 微软", "Baidu": "百度", "Yahoo": "雅虎", "Sogou": "搜狗",
	"Qihoo 360": "好搜 奇虎", "Shenma": "神马", "ByteDance": "字节 头条 抖音", "Huawei": "华为", "Apple": "苹果",
	"OpenAI": "chatgpt", "Anthropic": "claude", "Meta": "facebook", "X": "twitter", "Amazon": "亚马逊",
}

// Find lists the crawlers whose token, vendor or purpose holds the text, those
// whose token begins with it first.
func Find(crawlers []Crawler, text string) []Crawler {
	text = strings.ToLower(strings.TrimSpace(text))
	var begin, hold []Crawler
	for _, c := range crawlers {
		token := strings.ToLower(c.Token)
		switch {
		case strings.HasPrefix(token, text):
			begin = append(begin, c)
		case strings.Contains(token, text), string(c.Purpose) == text,
			strings.Contains(strings.ToLower(c.Vendor)+" "+aliases[c.Vendor], text):
			hold = append(hold, c)
		}
	}
	return append(begin, hold...)
}
