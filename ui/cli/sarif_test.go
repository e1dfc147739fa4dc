package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"crawlpad/robots/lint"
)

// sarifRuns gives the output for no problem, for one of each kind, and for a source that is missing.
func sarifRuns(t *testing.T) (outputs []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	var examples []string
	for _, c := range lint.Checks() {
		examples = append(examples, c.Code+" #1 网站.txt")
		if err := os.WriteFile(examples[len(examples)-1], []byte(c.Example), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, sources := range [][]string{{writeFile(t, "robots.txt", rules)}, examples, {"missing.txt", writeFile(t, "Robots.txt", "")}} {
		_, out, _ := run("", append([]string{"lint", "--format", "sarif"}, sources...)...)
		outputs = append(outputs, out)
	}
	return outputs
}

func TestSARIFHasEachProblemWithItsPlace(t *testing.T) {
	var logs [3]sarifLog
	for i, out := range sarifRuns(t) {
		if err := json.Unmarshal([]byte(out), &logs[i]); err != nil {
			t.Fatal(err)
		}
	}
	clean, faulty, missing := logs[0].Runs[0], logs[1].Runs[0], logs[2].Runs[0]
	if clean.Results == nil || len(clean.Results) > 0 || !clean.Invocations[0].Successful || missing.Invocations[0].Successful {
		t.Errorf("the runs are %+v and %+v", clean, missing)
	}
	first := faulty.Results[0]
	if at := first.Locations[0].Physical; first.RuleID != "not-robots-txt" || at.Artifact.URI != "not-robots-txt%20%231%20%E7%BD%91%E7%AB%99.txt" || at.Region.Line != 1 {
		t.Errorf("the first result is %+v", first)
	}
}

func TestSARIFMeetsItsSchema(t *testing.T) {
	path := os.Getenv("CRAWLPAD_SARIF_SCHEMA")
	if path == "" {
		t.Skip("set CRAWLPAD_SARIF_SCHEMA to a copy of sarif-schema-2.1.0.json, as .ci/run does")
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, out := range sarifRuns(t) {
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(out))
		if err == nil {
			err = schema.Validate(log)
		}
		if err != nil {
			t.Error(err)
		}
	}
}
