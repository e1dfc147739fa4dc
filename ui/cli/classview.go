package cli

import (
	"errors"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/class"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A classScreen is the trainer's live view. It reads the class's folder again every second.
type classScreen struct {
	display
	dir                 string
	view                class.View
	failure             error // of the latest reading; the one before still shows
	columns, lines, top int
}

// A reading is the folder as it was read again.
type reading struct {
	view class.View
	err  error
}

func (a *app) showClass(dir string, view class.View) error {
	_, err := tea.NewProgram(&classScreen{display: a.display(a.stdout), dir: dir, view: view}, tea.WithOutput(a.stdout)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// Init implements tea.Model.
func (s *classScreen) Init() tea.Cmd {
	return tea.Tick(time.Second, func(time.Time) tea.Msg {
		view, err := class.Read(s.dir)
		return reading{view, err}
	})
}

// Update implements tea.Model.
func (s *classScreen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case reading:
		s.failure = msg.err
		if msg.err == nil {
			s.view = msg.view
		}
		return s, s.Init()
	case tea.WindowSizeMsg:
		s.columns, s.lines = msg.Width, max(msg.Height-1, 0)
	case tea.KeyPressMsg:
		switch name := msg.String(); name {
		case "q", "esc", "ctrl+q", "ctrl+c":
			return s, tea.Quit
		default:
			s.top += map[string]int{"up": -1, "down": 1, "pgup": -s.lines, "pgdown": s.lines}[name]
			s.top = max(min(s.top, len(s.rows())-s.lines), 0)
		}
	}
	return s, nil
}

func (s *classScreen) rows() []text.Row {
	blocks := report.Class(s.view, s.Printer)
	if s.failure != nil {
		blocks = append([]report.Block{report.Para(s.failure, themes.Error)}, blocks...)
	}
	return s.Rows(blocks, max(s.columns, 1))
}

// View implements tea.Model.
func (s *classScreen) View() tea.View {
	rows := s.rows()
	rows = rows[min(s.top, len(rows)):]
	keys := text.ClassKeys
	if len(rows) > s.lines || s.top > 0 {
		keys = text.ClassKeysMore
	}
	shown := make([]text.Row, s.lines)
	copy(shown, rows)
	var out strings.Builder
	for _, row := range append(shown, s.Styled(keys, themes.Dim)) {
		s.Fit(row, s.columns).Paint(&out, s.theme)
		out.WriteByte('\n')
	}
	return tea.View{Content: strings.TrimSuffix(out.String(), "\n"), AltScreen: true}
}
