package model

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
)

// An Audit is all that a report says of a file, and of the change to it from an older one.
type Audit struct {
	Source   Source
	File     *robots.File
	Lint     lint.Result
	Accesses []explain.Access
	Pins     []PinResult
	ShutOut  []crawler.Crawler // the major crawlers that may not fetch the home page

	Lists   []*List
	Summary ListSummary // of the main one, if there is one
	// Earning is the pages with clicks that the file blocks, as if it had replaced one with no rules.
	Earning Risks

	// The rest is set only if there is an older file.
	Old     *robots.File
	Changes diff.Summary
	Stakes  Stakes
	Risks   Risks
}

// Audit gives the work of auditing the text, against an older file unless that is nil.
func (w *Work) Audit(old *robots.File) func(context.Context) Audit {
	a, pins, loaded := Audit{Source: w.Source, File: w.Snapshot(), Old: old}, w.Pins, w.Traffic()
	var summarise func(context.Context) ListSummary
	if loaded.Main() != nil {
		a.Lists, summarise = loaded.Lists(), w.SummariseList()
	}
	return func(ctx context.Context) Audit {
		a.Accesses, a.Pins = explain.Accesses(ctx, a.File), pins.Check(a.File)
		if a.File.Outage == robots.NoOutage {
			a.Lint = lint.Run(ctx, a.File, a.Source.Place())
		}
		a.ShutOut = slices.DeleteFunc(crawler.Majors(), func(c crawler.Crawler) bool { return a.File.Policy(c.Agent).Check("/").Allowed })
		if summarise != nil {
			a.Summary = summarise(ctx)
			a.Earning = Traffic{Pages: loaded.Pages, Hosts: loaded.Hosts}.Stakes(ctx, robots.Parse(""), a.File).Risks()
		}
		if old != nil {
			a.Changes, a.Stakes = diff.Summarise(ctx, old, a.File), loaded.Stakes(ctx, old, a.File)
			a.Risks = append(FindRisks(old, a.File, pins), a.Stakes.Risks()...)
		}
		return a
	}
}

// A Grade says how urgently someone must act on an audit.
type Grade uint8

// The grades.
const (
	Sound  Grade = iota
	Doubt        // something may not be meant
	Faulty       // the file does not do what it says
	Harmful
)

// Count gives the number of problems of a severity.
func (a Audit) Count(severity diag.Severity) (count int) {
	for _, p := range a.Lint.Problems {
		if p.Severity == severity {
			count++
		}
	}
	return count
}

// ClosesForSearch gives the changes that newly block URLs for a major crawler.
func (a Audit) ClosesForSearch() []diff.Effect {
	return slices.DeleteFunc(slices.Clone(a.Changes.Effects), func(e diff.Effect) bool { return e.Allowed || !e.Crawlers[0].Major() })
}

// Grade judges the whole. Sites often shut out Baidu or Yandex on purpose, so only Google and Bing make that harmful.
func (a Audit) Grade() Grade {
	leavesSearch := slices.ContainsFunc(a.ShutOut, func(c crawler.Crawler) bool { return c.Token == "Googlebot" || c.Token == "bingbot" })
	switch {
	case leavesSearch || len(a.Risks) > 0 || CountBroken(a.Pins) > 0:
		return Harmful
	case a.Count(diag.Error) > 0:
		return Faulty
	case a.Count(diag.Warning)+len(a.ShutOut)+len(a.Earning)+len(a.ClosesForSearch()) > 0 || a.Lint.Undecided || a.Changes.Undecided:
		return Doubt
	}
	return Sound
}
