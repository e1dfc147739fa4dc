package model_test

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/robots"
)

const star = "User-agent: *\n"

func TestParsePins(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# ours\r\n\r\nALLOW Googlebot /a # why\r\n;;\r\n":                            "[allow Googlebot /a]",
		robots.UTF16LE.Encode("\ufeffblock\tSogou web spider\u3000/产品"):                     "[block Sogou web spider /产品]",
		"block Googlebot /my files/a#top":                                                   "[block Googlebot /my files/a#top]",
		"allow Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com) example.com/a": "[allow Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com) example.com/a]",
		"Our pins\nallow a /":    "line 1",
		"allow a /\nallow /a":    "line 2",
		"allow;Googlebot;/a":     "line 1",
		"block Sogou web spider": "line 1",
		"disallow Googlebot /a":  "line 1",
	} {
		pins, err := model.ParsePins(text)
		got := fmt.Sprint(pins.List)
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), ":")
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzPins(f *testing.F) {
	f.Add("allow Googlebot /a # c\nblock A (b; http://c) d.html")
	f.Fuzz(func(t *testing.T, text string) {
		pins, _ := model.ParsePins(text)
		for _, pin := range pins.List {
			if again, _, err := model.ParsePin(pin.String()); err != nil || again.String() != pin.String() {
				t.Fatalf("%q reads back as %q, %v", pin, again, err)
			}
		}
		pins.Check(robots.Parse(star + "Disallow: /a"))
	})
}
