package cli

// This file writes lint's problems in each format but SARIF.

import (
	"fmt"
	"path/filepath"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const formatGitHub, formatSARIF = "github", "sarif"

// A problemWriter is told of each source in turn, and then of its problems or its failure.
type problemWriter interface {
	begin(name string, isLocalFile bool)
	problems(*robots.File, []diag.Diagnostic)
	fail(error) // which has gone to standard error too
	end() error
}

func (a *app) problemWriter(format string, hasSeveral bool) problemWriter {
	plain := plainWriter{app: a}
	switch format {
	case formatText:
		return &problemText{plainWriter: plain, hasSeveral: hasSeveral}
	case formatGitHub:
		return &annotations{plain}
	case formatSARIF:
		return &sarifWriter{plainWriter: plain}
	}
	return &problemRows{plain, a.table(format, "code", "severity", "line", "column", "message", "agent", "url", "fix", "fix_class", "source")}
}

// A plainWriter is what the writers have in common.
type plainWriter struct {
	*app
	source      string
	isLocalFile bool
}

func (w *plainWriter) begin(name string, isLocalFile bool) {
	w.source, w.isLocalFile = name, isLocalFile
}
func (*plainWriter) fail(error) {}
func (*plainWriter) end() error { return nil }

// path gives the source as a code host knows it.
func (w *plainWriter) path() string { return filepath.ToSlash(filepath.Clean(w.source)) }

// withFix gives a problem's message, and what would mend it.
func (w *plainWriter) withFix(p diag.Diagnostic) string {
	if p.Fix == nil {
		return w.Text(p.Message)
	}
	return w.Text(p.Message) + "\n" + w.Text(text.ProblemsFix.With(p.Fix.Title))
}

// problemText writes for a person, under each source's name if there are several.
type problemText struct {
	plainWriter
	hasSeveral bool
}

func (w *problemText) begin(name string, isLocalFile bool) {
	if w.hasSeveral {
		d := w.display(w.stdout)
		if w.source != "" {
			d.row(nil)
		}
		d.print(report.Para(fact.Of("== "+name), themes.Title))
	}
	w.plainWriter.begin(name, isLocalFile)
}

func (w *problemText) problems(f *robots.File, problems []diag.Diagnostic) {
	w.display(w.stdout).print(report.ProblemList{File: f, Printed: true}.Blocks(lint.Result{Problems: problems})...)
}

// problemRows writes JSON or CSV.
type problemRows struct {
	plainWriter
	rows *table
}

func (w *problemRows) problems(_ *robots.File, problems []diag.Diagnostic) {
	for _, p := range problems {
		fix, class := "", ""
		if p.Fix != nil {
			fix, class = w.Text(p.Fix.Title), p.Fix.Class.String()
		}
		w.rows.text(p.Code).text(p.Severity.String()).number(p.Line).number(p.Column).text(w.Text(p.Message))
		w.rows.text(p.Example.Agent).text(p.Example.Path).text(fix).text(class).text(w.source).end()
	}
}

// annotations writes the workflow commands by which GitHub Actions marks lines of a pull request.
type annotations struct{ plainWriter }

// With these, no text from a file can end its command or begin another.
var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C").Replace
)

func (w *annotations) problems(_ *robots.File, problems []diag.Diagnostic) {
	for _, p := range problems {
		level := [...]string{diag.Error: "error", diag.Warning: "warning", diag.Note: "notice"}[p.Severity]
		place, message := "", fmt.Sprintf("%s:%d: %s", w.Visible(w.source), p.Line, w.withFix(p))
		if w.isLocalFile {
			place, message = fmt.Sprintf("file=%s,line=%d,col=%d,", escapeProperty(w.Visible(w.path())), p.Line, p.Column), w.withFix(p)
		}
		_, _ = fmt.Fprintf(w.out, "::%s %stitle=%s::%s\n", level, place, p.Code, escapeMessage(message)) // Run reports a failure
	}
}

func (w *annotations) fail(err error) {
	_, _ = fmt.Fprintf(w.out, "::error title=crawlpad::%s\n", escapeMessage(w.Text(err)))
}
