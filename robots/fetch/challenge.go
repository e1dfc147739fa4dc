package fetch

// This file recognises a firewall's challenge, which stands in for a file or a page and says nothing about it.

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// maxChallenge is far more than any challenge page's size.
const maxChallenge = 256 << 10

// challengeHeaders are sent only with a challenge, whatever its status.
var challengeHeaders = []string{"Cf-Mitigated", "X-Amzn-Waf-Action", "X-Vercel-Mitigated", "Sg-Captcha"}

// challengeMarks stand in the tags or scripts of a challenge page. None is in the scripts that the same firewalls add to ordinary pages.
var challengeMarks = []string{
	"anubis_challenge", "_cf_chl_opt", "window.gokuProps", "/.well-known/sgcaptcha/", "sucuri_cloudproxy_js",
	"geo.captcha-delivery.com", "/.well-known/ddos-guard/js-challenge/", "acw_sc__v2",
}

func (r Response) isChallenge() bool {
	if slices.ContainsFunc(challengeHeaders, func(name string) bool { return r.Header.Get(name) != "" }) {
		return true
	}
	return len(r.Body) <= maxChallenge && isMarkup(r.Body) && hasChallengeMark(r.Body)
}

func isMarkup(body string) bool {
	return strings.HasPrefix(strings.TrimLeft(body, " \t\r\n\ufeff"), "<")
}

// hasChallengeMark passes over a page's text and links, which may well be about firewalls.
func hasChallengeMark(page string) bool {
	z, inScript := html.NewTokenizer(strings.NewReader(page)), false
	for kind := z.Next(); kind != html.ErrorToken; kind = z.Next() {
		code := string(z.Raw())
		name, _ := z.TagName()
		isScript := kind == html.StartTagToken && string(name) == "script" && !strings.Contains(code, "ld+json")
		isCode := inScript || isScript || string(name) == "meta" && strings.Contains(strings.ToLower(code), "http-equiv")
		if isCode && slices.ContainsFunc(challengeMarks, func(mark string) bool { return strings.Contains(code, mark) }) {
			return true
		}
		inScript = isScript
	}
	return false
}
