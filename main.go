// Crawlpad is a terminal editor and simulator for robots.txt.
package main

import (
	"os"

	"crawlpad/ui/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
