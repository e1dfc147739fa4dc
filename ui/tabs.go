package ui

import (
	"crawlpad/ui/course"
	"crawlpad/ui/panel"
)

// tabTable lists the tabs, in the order of the tab bar.
func tabTable(lessons *course.Model) []panel.Tab {
	return []panel.Tab{
		lessons,
		panel.Why{},
		&panel.Crawlers{},
		&panel.Problems{},
		&panel.Changes{},
		panel.Pins{},
		&panel.Page{},
		&panel.URLs{},
		&panel.History{},
	}
}
