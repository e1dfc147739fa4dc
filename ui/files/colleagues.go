package files

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/ui/part"
)

// Colleagues tells the screen who else has its file open.
type Colleagues []string

// Do implements part.Action.
func (names Colleagues) Do(c *part.Context) tea.Msg {
	c.Own().Colleagues = names
	return nil
}
