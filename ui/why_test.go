package ui

import (
	"strings"
	"testing"

	"crawlpad/robots/fact"
)

const helpFolder = "User-agent: *\nDisallow: /help\n"

func TestEnterOnAColumnPreviewsAndAppliesIt(t *testing.T) {
	u := opens(t, helpFolder).asks("Googlebot", "/help.html").sees("If line 2 were /help /help/ /help$", "> /help.html ✗ ✓ ✓")
	u.presses("shift+tab", "down", "down", "down").sees("Change line 2 to Disallow: /help/", "←→ column")
	u.presses("right", "right").sees("[Why]", "Change line 2 to Disallow: /help$").presses("left", "enter").sees("+ Disallow: /help/")
	u.picks("Apply").hasText("User-agent: *\nDisallow: /help/\n").sees("ALLOWED", "misses only by its final slash")
}

func TestAColumnCanBeClicked(t *testing.T) {
	u := opens(t, helpFolder).asks("Googlebot", "/help.html").clicks("/help$").hasText(helpFolder).clicks("/help$")
	u.picks("Apply").hasText("User-agent: *\nDisallow: /help$\n")
}

func TestTheOrderCanBeSwappedAndSwappedBack(t *testing.T) {
	u := opens(t, shop).asks("Googlebot", "/shop/sale/a").sees("Google, Bing, Yandex ✓ ✓", "Baidu (first match) ✗ ✓")
	u.does("fix").picks("Move line 3").sees("Baiduspider", "now allowed").picks("Apply").sees("Baidu (first match) ✓ ✗")
	u.does("fix").sees("nothing to fix").clicks("swapped").presses("enter").picks("Apply").hasText(shop)
}

func TestTheRuleThatWouldFlipTheVerdictIsOnOffer(t *testing.T) {
	u := opens(t, "User-agent: *\nDisallow: /old/\n").asks("Googlebot", "/old/offer").does("fix").sees("nothing to fix")
	u.clicks("To allow this URL").picks("Apply").hasText("User-agent: *\nAllow: /old/offer$\nDisallow: /old/\n").sees("ALLOWED")
}

// These are the questions of the primer that our users learn from.
func TestTheBasicsFitASmallWindow(t *testing.T) {
	const star, images = "User-agent: *|", "User-agent: Baiduspider|Disallow: /*.jpg$|Disallow: /*.jpeg$|Disallow: /*.gif$"
	questions := map[string]string{
		star + "Disallow: /help":                      "/help /help.html /helpabc.html /help/index.html /Help",
		star + "Disallow: /help/":                     "/help /help/ /help.html /helpabc.html /help/index.html",
		star + "Disallow: /admin":                     "/administrator",
		star + "Allow: /admin/seo/|Disallow: /admin/": "/admin/seo/a /admin/seo/ /admin/seo /admin/a /admin",
		star + "Disallow: /admin/|Allow: /admin/seo/": "/admin/seo/a /admin/seo/ /admin/seo /admin/seo/index.html",
		star + "Disallow: /abc/*.htm$":                "/abc/a.htm /abc/a.html /abc/a.htm?x=1 /a.htm",
		star + "Disallow: /*?*":                       "/list /list?page=2",
		star + "Disallow: /tmp/||" + images:           "/a.jpg /a.JPG /a.jpg?v=1 /tmp/a",
		"User-agent: Googlebot|Disallow: /":           "/a",
		star + "Disallow: /folder1/||User-agent: Mediapartners-Google|Allow: /folder1/": "/folder1/a /folder1/",
	}
	for _, language := range []fact.Language{fact.English, fact.Chinese} {
		for rules, urls := range questions {
			u := opens(t, strings.ReplaceAll(rules, "|", "\n")+"\n")
			u.m.context.Language = language
			for _, agent := range []string{"Googlebot", "Baiduspider", "msnbot", "Slurp", "Mediapartners-Google"} {
				for url := range strings.FieldsSeq(urls) {
					panes, _, _ := strings.Cut(u.asks(agent, url).screen(), "╯\n")
					if strings.Contains(panes, "↓") || strings.Contains(panes, "›│") {
						t.Errorf("the panel scrolls or is cut:\n%s", u.screen())
					}
				}
			}
		}
	}
}

func TestALongStatusHidesNothingOfThePanel(t *testing.T) {
	u := opens(t, helpFolder+"Noindex: /a\n").asks("Googlebot", "/help.html").presses("down", "down")
	u.sees("Search engines ignore Noindex", "leave the page allowed", "Allow: /help.html$ above line 2")
}
