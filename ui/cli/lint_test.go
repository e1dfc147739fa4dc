package cli

import (
	"fmt"
	"strings"
	"testing"
)

func TestALintThatCannotFinishDoesNotExitZero(t *testing.T) {
	// Each name has a group of its own and shares a long one, which takes the product of the two to judge.
	var names, rules, own strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&names, "User-agent: bot%d\n", i)
		fmt.Fprintf(&rules, "Disallow: /a%d/\n", i)
		fmt.Fprintf(&own, "User-agent: bot%d\nDisallow: /b/\n", i)
	}
	for _, format := range []string{formatText, formatJSON} {
		var out strings.Builder
		status := Run([]string{"lint", "-", "--format", format, "--lang", "en"}, strings.NewReader(names.String()+rules.String()+own.String()), &out, &out)
		if said := out.String(); status != failed || strings.Count(said, "could not be finished") != 1 || strings.Contains(said, "No problems") {
			t.Errorf("%s: exit %d, %.300s", format, status, said)
		}
	}
}
