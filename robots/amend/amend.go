// Package amend adds rules to a file without disturbing it. Given a goal, it writes
// what a person would, and then proves by the exact diff that the goal is met
// and that nothing else has changed for any crawler.
package amend

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

// A Goal is a verdict that some crawlers must get on some URLs.
//
// Blocking is complete: every URL of the patterns is blocked, whatever exceptions the file had.
// Allowing is modest: it lifts the rules that cover a whole pattern, and leaves narrower ones, such as a ban on one page inside.
type Goal struct {
	Allow    bool
	Patterns []string
	// Except lists patterns inside those of a block that a later goal is to allow. In the end, nothing in them is newly blocked.
	Except []string
	// Strangers are more crawlers to give a role, which neither the table nor the file need have.
	Strangers []crawler.Crawler
	// Role says what the goal means for a crawler, which has this policy before any goal is met.
	Role func(crawler.Crawler, robots.Policy) Role
}

// A Role is a crawler's part in a goal.
type Role uint8

// The roles.
const (
	Outsider  Role = iota // nothing may change for it
	Bystander             // it needs no rule, but may come under one that is added to a group that it shares
	Target                // it must get the goal's verdict
)

// maxRounds bounds meet. One round adds the goal's rules, the next deals with those that outrank them, and a few more with what that uncovers.
const maxRounds = 12

// Apply gives the file with each goal met in turn. The error names a URL that could not be got right.
func Apply(ctx context.Context, original *robots.File, goals ...Goal) (*robots.File, error) {
	f := original
	for _, goal := range goals {
		c := assignRoles(original, goal)
		after := c.meet(ctx, f)
		err := c.prove(ctx, f, after, c.wrongVerdicts)
		if err != nil {
			return nil, err
		}
		f = after
	}
	for _, goal := range goals {
		c := assignRoles(original, goal)
		err := c.prove(ctx, original, f, c.lostException)
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

// meet writes the rules that the goal calls for, as far as it can.
func (c roleList) meet(ctx context.Context, f *robots.File) *robots.File {
	f = c.leaveSharedGroups(f)
	for range maxRounds {
		edits := newDraft(ctx, f, c).edits()
		if len(edits) == 0 || f.Size() > robots.MaxFileSize {
			break
		}
		f = f.Apply(edits...)
	}
	return f
}

// A roleList is a goal with the role of every crawler.
type roleList struct {
	Goal
	crawlers []crawler.Crawler
	roles    []Role
}

func assignRoles(f *robots.File, goal Goal) roleList {
	c := roleList{Goal: goal, crawlers: crawler.Everyone(f)}
	for _, stranger := range goal.Strangers {
		if !slices.ContainsFunc(c.crawlers, stranger.Is) {
			c.crawlers = append(c.crawlers, stranger)
		}
	}
	for i, policy := range crawler.Policies(f, c.crawlers) {
		role := Outsider // no rule can reach a crawler that does not read them
		if policy.Basis != robots.FileIgnored && policy.Basis != robots.TooLarge {
			role = goal.Role(c.crawlers[i], policy)
		}
		c.roles = append(c.roles, role)
	}
	return c
}

// isBan reports whether the goal is to close the whole site.
func (g Goal) isBan() bool { return !g.Allow && len(g.Except) == 0 && slices.Contains(g.Patterns, "/") }
