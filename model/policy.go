package model

// This file blocks and allows whole crawlers, by name or by purpose.

import (
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/crawler"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A PolicyChoice is the crawlers to ban from the whole site, and those to let in.
type PolicyChoice struct{ Block, Allow []crawler.Crawler }

// ChoosePolicy reads names and purposes, the latter with or without their @. A crawler's own name outranks its purpose.
func ChoosePolicy(block, allow []string) (choice PolicyChoice, err error) {
	choice.Block, err = chooseCrawlers(block, allow)
	if err != nil {
		return choice, err
	}
	choice.Allow, err = chooseCrawlers(allow, block)
	for _, c := range choice.Allow {
		if slices.ContainsFunc(choice.Block, c.Is) {
			return choice, say.PolicyBoth.With(c.Name())
		}
	}
	return choice, err
}

func chooseCrawlers(typed, opposite []string) (chosen []crawler.Crawler, err error) {
	outranking := crawler.IdentifyAll(opposite)
	for _, word := range typed {
		word = strings.TrimSpace(word)
		if slices.Contains(crawler.Purposes(), crawler.Purpose(strings.ToLower(word))) {
			word = "@" + word
		}
		names, err := crawler.Expand(word)
		if err != nil {
			return nil, err
		}
		for _, c := range crawler.IdentifyAll(names) {
			if c.Token == "" || strings.ContainsAny(c.Token, "#:\r\n") {
				return nil, say.PolicyNoName.With(word)
			}
			if !crawler.IsPurpose(word) || !slices.ContainsFunc(outranking, c.Is) {
				chosen = append(chosen, c)
			}
		}
	}
	return chosen, nil
}

// Apply gives the file with the choice written in, once it is proved that nothing changes for any other crawler.
func (p PolicyChoice) Apply(ctx context.Context, f *robots.File) (*robots.File, error) {
	f, err := ParseForRules(f.String())
	if err == nil && p.Allow != nil {
		f, err = amend.Admit(ctx, f, p.Allow)
	}
	if err == nil && p.Block != nil {
		f, err = amend.Ban(ctx, f, p.Block)
	}
	return f, err
}

// ParseForRules reads a text that rules are to be written into. It is judged as if served, whatever
// outage there was. The error is for a file that cannot safely take rules.
func ParseForRules(text string) (*robots.File, error) {
	f := robots.Parse(text)
	switch {
	case f.IsUTF16():
		return nil, say.LintUTF16
	case lint.ReadTemplate(f).BuildsRules:
		return nil, say.RecipeTemplate
	}
	return f, nil
}
