package cli

// This file writes problems as SARIF 2.1.0, which code scanning services read.

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
)

// These are the parts of SARIF that are used, under its own names.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name    string      `json:"name"`
				Version string      `json:"version"`
				Rules   []sarifRule `json:"rules,omitempty"`
			} `json:"driver"`
		} `json:"tool"`
		Invocations [1]struct {
			Successful    bool          `json:"executionSuccessful"`
			Notifications []sarifResult `json:"toolExecutionNotifications,omitempty"`
		} `json:"invocations"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID string `json:"id"`
	}
	sarifResult struct {
		RuleID  string `json:"ruleId,omitempty"`
		Level   string `json:"level"`
		Message struct {
			Text string `json:"text"`
		} `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		Line      int `json:"startLine"`
		Column    int `json:"startColumn,omitempty"`
		EndLine   int `json:"endLine,omitempty"`
		EndColumn int `json:"endColumn,omitempty"`
	}
)

// A sarifWriter gathers one run, and writes it at the end.
type sarifWriter struct {
	plainWriter
	run sarifRun
}

func (w *sarifWriter) uri() string {
	switch {
	case robots.IsWebAddress(w.source):
		return robots.Origin(w.source, "") + (&url.URL{Path: robots.Readable(robots.CleanPath(w.source))}).EscapedPath()
	case filepath.IsAbs(w.source):
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(w.path(), "/")}).String()
	}
	return (&url.URL{Path: w.path()}).String()
}

func sarifResultOf(level, message string) (r sarifResult) {
	// In a message, square brackets would make a link.
	r.Level, r.Message.Text = level, strings.NewReplacer("[", `\[`, "]", `\]`).Replace(message)
	return r
}

func (w *sarifWriter) problems(_ *robots.File, problems []diag.Diagnostic) {
	driver := &w.run.Tool.Driver
	for _, p := range problems {
		if !slices.Contains(driver.Rules, sarifRule{p.Code}) {
			driver.Rules = append(driver.Rules, sarifRule{p.Code})
		}
		var at sarifLocation
		at.Physical.Artifact.URI, at.Physical.Region = w.uri(), sarifRegion(p.Range)
		result := sarifResultOf(p.Severity.String(), w.withFix(p))
		result.RuleID, result.Locations = p.Code, []sarifLocation{at}
		w.run.Results = append(w.run.Results, result)
	}
}

func (w *sarifWriter) fail(err error) {
	invocation := &w.run.Invocations[0]
	invocation.Notifications = append(invocation.Notifications, sarifResultOf("error", w.Text(err)))
}

func (w *sarifWriter) end() error {
	run := w.run
	run.Tool.Driver.Name, run.Tool.Driver.Version, run.ColumnKind = "crawlpad", Version(), "unicodeCodePoints"
	run.Invocations[0].Successful = len(run.Invocations[0].Notifications) == 0
	run.Results = append([]sarifResult{}, run.Results...) // with none it must be an empty list, and not null
	encoder := json.NewEncoder(w.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}
