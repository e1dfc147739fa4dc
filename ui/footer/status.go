// Package footer is the screen's last two rows: the status line and the key bar.
package footer

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// Height is the rows that the footer always has.
const Height = 2

// A Model is the footer.
type Model struct {
	message error // until the next key
	role    themes.Role
	bar     keyBar
}

// Tell shows a fact, or clears the message if it is empty.
func (m *Model) Tell(f fact.Fact) {
	m.message, m.role = f, themes.Plain
	if f.IsZero() {
		m.message = nil
	}
}

// Warn shows an error, if there is one.
func (m *Model) Warn(err error) {
	if err != nil {
		m.message, m.role = err, themes.Error
	}
}

// Message gives what was last told or warned of, or nil.
func (m *Model) Message(p text.Printer) text.Row {
	if m.message == nil {
		return nil
	}
	return p.Styled(m.message, m.role)
}

// Status draws the status line: the message, or else the work that is running, or else a tip.
// It takes two rows if it needs them and may wrap.
func (m *Model) Status(c *part.Context, tip text.Row, width int, mayWrap bool) []text.Row {
	status := tip
	switch label, count := c.Jobs.Progress(); {
	case m.message != nil:
		status = m.Message(c.Printer)
	case count > 0:
		status = c.Styled(text.StatusCounting.With(label, count), themes.Accent)
	case !label.IsZero():
		status = c.Styled(text.StatusWorking.With(label), themes.Accent)
	}
	var alarm text.Row
	if broken := model.CountBroken(c.Review.Result().Pins); broken > 0 {
		alarm = append(c.Styled(text.StatusPins.With(broken), themes.Blocked), text.Spaces(1))
	}
	rows := []text.Row{status}
	if mayWrap {
		rows = c.Wrap(status, width-2-c.RowWidth(alarm))
	}
	if len(rows) > 2 { // the second row is then cut short, with a sign that says so
		rows = []text.Row{rows[0], slices.Concat(rows[1], rows[2].Indented())}
	}
	for i := range rows {
		rows[i] = rows[i].Indented()
	}
	rows[len(rows)-1] = c.Spread(rows[len(rows)-1], alarm, width)
	return rows
}
