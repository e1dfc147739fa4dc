package robotstest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A Dice makes small random inputs in which rules often collide.
type Dice struct{ *rand.Rand }

// NewDice seeds a Dice.
func NewDice(seed int) Dice { return Dice{rand.New(rand.NewPCG(uint64(seed), 1))} }

// Pick gives one of its arguments.
func (d Dice) Pick(from ...string) string { return from[d.IntN(len(from))] }

// Text joins up to most of the given pieces.
func (d Dice) Text(most int, pieces ...string) string {
	var out strings.Builder
	for range d.IntN(most + 1) {
		out.WriteString(d.Pick(pieces...))
	}
	return out.String()
}

// Rule gives a rule line whose pattern is made of the given pieces.
func (d Dice) Rule(pieces ...string) string {
	return d.Pick("Allow: ", "Disallow: ", "Disallow: ") + d.Pick("/", "/", "/", "/", "*", "") + d.Text(4, pieces...) + d.Pick("", "", "", "$")
}

// Rough gives text with every kind of byte that an editor must keep.
func (d Dice) Rough(most int) string {
	return d.Text(most, "a", "Z", " ", "\t", "/", "*", "#", ":", "\n", "\n", "\r", "\r\n", "中", "：", "\u3000", "👩‍👩‍👧", "❤️", "é", "e\u0301",
		"مرحبا", "\u200b", "\u202e", "\ufeff", "\xff", "\xb2\xfa", "\x00", "\x1b[31m", "\x1b]0;x\a", "\u009b", "User-agent: *", "Disallow: /", "Allow: /")
}

// Agent gives a User-agent line for one of a few names, among them one for each dialect.
func (d Dice) Agent() string {
	return "User-agent: " + d.Pick("*", "*", "*", "Googlebot", "bingbot", "Yandex", "Baiduspider", "Slurp", "GPTBot", "Mediapartners-Google", "OurBot")
}

// Faulty gives a file of up to most lines, many of them with a mistake that people make.
func (d Dice) Faulty(most int) string {
	var out strings.Builder
	for range d.IntN(most + 1) {
		path := d.Pick("/", "/a/", "/a/b", "/p", "/*?a=", "/*.js$", "/js/", "/.gif$", "/a /b", "/my files/", "a/", "?a=", "“/a/”", "/*.(a|b)$",
			"https://example.com/a/", "https://example.org/", "/a?b=1&amp;c=", "/* */", "/a/（后台）", "")
		key := d.Pick("Disallow: ", "Disallow: ", "Allow: ", "Disallow:", "Disllow: ", "Dissallow: ", "Disallow：", "Disallow ", "DisallowAI: ")
		other := d.Pick("", "Crawl-delay: 5", "Disallow:", "Sitemap: https://example.com/a/map.xml", "Sitemap: /map.xml", "some words",
			"Usr-agent: *", "User agent: *", "User agent: Googlebot", "User-agent:Gooogebot", "User-agent: GPTBot, CCBot", "Content-Signal: search=yes", d.Rough(3))
		out.WriteString(d.Pick(d.Agent(), d.Agent(), key+path, key+path, key+path, d.Rule("a", "/", "*"), other, other))
		out.WriteString(d.Pick("\n", "\n", "\n", "\n", "\n", "\n", "\n", "\r\n", " # why\n", "\n\n", d.Pick(" ", "", `\n`)))
	}
	return out.String()
}

// RealFiles gives the files, by name, in the folder that CRAWLPAD_SITES names, and skips the test if there is none.
func RealFiles(t *testing.T) map[string]string {
	t.Helper()
	folder := os.Getenv("CRAWLPAD_SITES")
	if folder == "" {
		t.Skip("CRAWLPAD_SITES names no folder of real robots.txt files")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.txt"))
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(data)
	}
	if len(files) == 0 {
		t.Fatalf("no *.txt in %s", folder)
	}
	return files
}
