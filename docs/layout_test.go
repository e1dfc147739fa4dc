package docs

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. Each may import only those before it.
var layers = []string{
	"robots", "robots/fact", "robots/say", "robots/diag", "robots/robotstest", "robots/crawler", "robots/diff", "robots/lint", "robots/amend", "robots/suggest", "robots/explain", "robots/page", "robots/accesslog", "robots/urls", "robots/traffic", "robots/fetch",
	"model/merge", "model/buffer", "model/store", "model/remote/remotetest", "model/remote", "model", "model/quiz", "model/lesson", "model/class", "model/watch",
	"themes", "ui/text", "ui/report", "ui/render", "ui/jobs", "ui/editor", "ui/field", "ui/part", "ui/part/parttest", "ui/dialog",
	"ui/appearance", "ui/files", "ui/fixes", "ui/help", "ui/footer", "ui/pane", "ui/panel", "ui/course",
	"ui", "ui/serve", "ui/cli", "ui/uitest", "packaging", "docs", "crawlpad",
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{if .Doc}}documented{{else}}bare{{end}} {{join .Imports " "}}`, "../...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.ReplaceAll(string(out), "crawlpad/", "")) {
		fields := strings.Fields(line)
		name, layer := fields[0], slices.Index(layers, fields[0])
		if layer < 0 || fields[1] != "documented" {
			t.Errorf("%s has no place among the layers, or no doc comment", name)
		}
		for _, imported := range fields[2:] {
			terminal := strings.Contains(imported, "charm") && layer < slices.Index(layers, "themes")
			opens := slices.Contains([]string{"os", "net", "net/http"}, imported) && layer < slices.Index(layers, "robots/fetch") && name != "robots/robotstest"
			if slices.Index(layers, imported) >= layer || terminal || opens || name == "themes" && slices.Contains(layers, imported) {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
	}
}
