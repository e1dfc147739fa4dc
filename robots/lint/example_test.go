package lint_test

import (
	"context"
	"fmt"

	"crawlpad/robots"
	"crawlpad/robots/lint"
)

func ExampleRun() {
	file := robots.Parse("User-agent: *\nDisallow: tmp/\n")
	for _, problem := range lint.Run(context.Background(), file, lint.Options{}).Problems {
		fmt.Printf("%d:%d %s %s\n", problem.Line, problem.Column, problem.Severity, problem.Code)
		fmt.Print(problem.Fix.Apply(file))
	}
	// Output:
	// 2:11 error no-leading-slash
	// User-agent: *
	// Disallow: /tmp/
}
