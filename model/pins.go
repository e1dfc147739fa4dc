package model

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// A Pin is a verdict that must go on holding.
type Pin struct {
	Agent, URL string
	Allowed    bool
	Line       int // in the pins file
}

func (p Pin) String() string {
	if p.Allowed {
		return "allow " + p.Agent + " " + p.URL
	}
	return "block " + p.Agent + " " + p.URL
}

// A question is what a pin asks, in one spelling.
type question struct{ token, path string }

func (p Pin) question() question {
	if crawler.IsPurpose(p.Agent) {
		return question{strings.ToLower(p.Agent), robots.CleanPath(p.URL)}
	}
	return question{strings.ToLower(crawler.Identify(p.Agent).Token), robots.CleanPath(p.URL)}
}

// answers gives the verdict that the pins want for each question.
func answers(pins []Pin) map[question]bool {
	wanted := make(map[question]bool, len(pins))
	for _, pin := range pins {
		wanted[pin.question()] = pin.Allowed
	}
	return wanted
}

// Pins are the pins of a file, with its text, so that comments survive a change. A value never changes.
type Pins struct {
	List []Pin
	text string
}

// Text gives the pins file.
func (p Pins) Text() string { return p.text }

// ParsePins reads lines of "allow AGENT URL" or "block AGENT URL", with # comments.
func ParsePins(data string) (Pins, error) {
	pins := Pins{text: store.Text(data)}
	n := 0
	for raw := range robots.SplitLines(pins.text) {
		n++
		pin, ok, err := ParsePin(raw)
		if err != nil {
			return Pins{}, say.ErrorLine.With(n, fact.CauseOf(err))
		}
		pin.Line = n
		if ok {
			pins.List = append(pins.List, pin)
		}
	}
	return pins, nil
}

// ParsePin reads one line of a pins file, and reports false for one with no pin.
func ParsePin(line string) (pin Pin, ok bool, err error) {
	words := strings.FieldsFunc(line, unicode.IsSpace)
	if i := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); i >= 0 {
		words = words[:i]
	}
	if strings.Trim(strings.Join(words, ""), ",;") == "" {
		return pin, false, nil
	}
	verdict := strings.ToLower(words[0])
	pin.Allowed = verdict == "allow"
	if !pin.Allowed && verdict != "block" || len(words) < 3 {
		return pin, false, say.PinsForm
	}
	// Both the agent and the URL may hold spaces. A header's own addresses stand in brackets.
	start, depth := len(words)-1, 0
	for i := 1; i < len(words); i++ {
		if i > 1 && depth == 0 && (words[i][0] == '/' || robots.IsWebAddress(words[i])) {
			start = i
			break
		}
		depth += strings.Count(words[i], "(") - strings.Count(words[i], ")")
	}
	pin.Agent, pin.URL = strings.Join(words[1:start], " "), strings.Join(words[start:], " ")
	if pin.Agent[0] == '/' || robots.IsWebAddress(pin.Agent) || !strings.ContainsAny(pin.URL, "/.") {
		return pin, false, say.PinsForm
	}
	_, err = crawler.Expand(pin.Agent)
	err = cmp.Or(err, crawler.CheckURLSize(pin.URL))
	if err != nil {
		return pin, false, err
	}
	return pin, true, nil
}

func (p Pins) edited(edits ...robots.Edit) Pins {
	// A pins file is lines with ends to keep, just as a robots.txt is.
	pins, err := ParsePins(robots.Parse(p.text).Apply(edits...).String())
	if err == nil {
		return pins
	}
	return p
}

// without drops the pins that ask the same as any of the given ones.
func (p Pins) without(pins ...Pin) Pins {
	going := answers(pins)
	var edits []robots.Edit
	for _, old := range p.List {
		if _, asked := going[old.question()]; asked {
			edits = append(edits, robots.Rewrite(old.Line))
		}
	}
	return p.edited(edits...)
}

// notAskedBy lists the pins whose questions the others do not ask.
func (p Pins) notAskedBy(others Pins) []Pin {
	theirs := answers(others.List)
	return slices.DeleteFunc(slices.Clone(p.List), func(pin Pin) bool {
		_, asked := theirs[pin.question()]
		return asked
	})
}

// notIn lists the pins that the others lack, or have with the other verdict.
func (p Pins) notIn(others Pins) []Pin {
	theirs := answers(others.List)
	return slices.DeleteFunc(slices.Clone(p.List), func(pin Pin) bool {
		allowed, asked := theirs[pin.question()]
		return asked && allowed == pin.Allowed
	})
}

// with adds other pins, in place of any that ask the same.
func (p Pins) with(others ...Pin) Pins {
	if len(others) == 0 {
		return p
	}
	var lines []string
	for _, pin := range others {
		lines = append(lines, pin.String())
	}
	p = p.without(others...)
	return p.edited(robots.Insert(robots.Parse(p.text).End(), lines...))
}

// toggled drops the pin if it is there as it is. Otherwise it takes the place of any with the other verdict.
func (p Pins) toggled(pin Pin) (_ Pins, added bool) {
	had := slices.ContainsFunc(p.List, func(old Pin) bool { return old.Allowed == pin.Allowed && old.question() == pin.question() })
	if had {
		return p.without(pin), false
	}
	return p.with(pin), true
}

// A PinResult is a pin with the verdict that a file gives it.
type PinResult struct {
	Pin
	Crawler *crawler.Crawler
	Path    string
	Verdict robots.Verdict
}

// Holds reports whether the verdict is the pinned one, or the pin is excused.
func (r PinResult) Holds() bool { return r.Verdict.Allowed == r.Allowed || r.IsExcused() }

// IsExcused reports whether a pin on a whole purpose wants to block a crawler that ignores robots.txt.
func (r PinResult) IsExcused() bool {
	return r.Crawler.IgnoresFile && !r.Allowed && crawler.IsPurpose(r.Agent)
}

// Who names the crawler that was judged, as the pin does unless that is for a whole purpose.
func (r PinResult) Who() string {
	if crawler.IsPurpose(r.Agent) {
		return r.Crawler.Name()
	}
	return r.Agent
}

// CountBroken counts the pins that do not hold.
func CountBroken(results []PinResult) (count int) {
	for _, r := range results {
		if !r.Holds() {
			count++
		}
	}
	return count
}

// Check judges each pin by a file, every crawler in its own dialect. A pin on a purpose has a result for each of its crawlers.
func (p Pins) Check(f *robots.File) []PinResult {
	judge, results := urls.NewJudge(f, ""), make([]PinResult, 0, len(p.List))
	for _, pin := range p.List {
		path := robots.CleanPath(pin.URL)
		agents, _ := crawler.Expand(pin.Agent) // ParsePin has refused an unknown purpose
		for _, agent := range agents {
			matcher := judge.Matcher(agent)
			results = append(results, PinResult{pin, &matcher.Crawler, path, matcher.Index.Check(path)})
		}
	}
	return results
}
