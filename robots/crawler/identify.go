package crawler

import (
	"strings"

	"crawlpad/robots"
)

// Identify takes a token, "Token/1.2" or a whole User-Agent header and gives the crawler that it means. A header is named
// by its own product, and never by a browser, a platform or what it is "like". Any other text, up to its first slash, is a token.
func Identify(text string) Crawler {
	text = bare(text)
	token := robots.RFC9309.Name(text)
	if c, ok := Lookup(token); ok {
		return c
	}
	if token == "*" {
		return unlisted("")
	}
	if !looksLikeHeader(text) {
		return unlisted(token)
	}
	h := parseHeader(text)
	if c, ok := h.known(); ok {
		return c
	}
	c := unlisted(h.likeliest().name())
	if c.Token != "" && c.Token != text && !strings.ContainsAny(text, "/(;") { // files do name "Offline Explorer 1.9" in full
		c.Tokens = append(c.Tokens, text)
	}
	return c
}

// IsPerson reports whether a User-Agent header is a browser's that names no crawler.
func IsPerson(header string) bool { return parseHeader(bare(header)).isPersons() }

// bare drops the blanks and quotes that come along when a header is copied from a log.
func bare(text string) string { return strings.Trim(strings.TrimSpace(text), `"`) }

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
