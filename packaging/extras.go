package main

// This file makes the man pages and the completions, from the commands themselves.

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"crawlpad/robots/fact"
	"crawlpad/ui/cli"
)

func writeExtras(folder, version string) error {
	root, completions := cli.Commands(fact.English), filepath.Join(folder, "completions")
	err := os.MkdirAll(completions, 0o755)
	if err != nil {
		return err
	}
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(completions, "crawlpad.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_crawlpad")),
		root.GenFishCompletionFile(filepath.Join(completions, "crawlpad.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "crawlpad.ps1")),
		writeManPages(filepath.Join(folder, "man", "man1"), cli.Commands(fact.English), version),
		writeManPages(filepath.Join(folder, "man", "zh_CN", "man1"), cli.Commands(fact.Chinese), version),
		copyManual(filepath.Join(folder, "doc")),
	)
}

// asMarkdown keeps the library, which reads help texts as Markdown, from taking a * or a < for markup.
var asMarkdown = strings.NewReplacer("*", `\*`, "_", `\_`, "<", `\<`, "`", "").Replace

func writeManPages(folder string, root *cobra.Command, version string) error {
	err := os.MkdirAll(folder, 0o755)
	root.PersistentFlags().VisitAll(func(f *pflag.Flag) { f.Usage = asMarkdown(f.Usage) })
	for _, cmd := range append(root.Commands(), root) {
		cmd.Long, cmd.DisableAutoGenTag = asMarkdown(cmd.Long), true
		cmd.LocalNonPersistentFlags().VisitAll(func(f *pflag.Flag) { f.Usage = asMarkdown(f.Usage) })
		err = errors.Join(err, writeManPage(folder, cmd, version))
	}
	return err
}

// An option is a flag and its text as the library sets them, on one line. A man page has the text under the flag.
var option = regexp.MustCompile(`(?m)^(?:\.PP\n)?(\\fB-.*)\n\t`)

func writeManPage(folder string, cmd *cobra.Command, version string) error {
	var page, packed bytes.Buffer
	err := doc.GenMan(cmd, &doc.GenManHeader{Section: "1", Source: "crawlpad " + version, Manual: "crawlpad"}, &page)
	if err != nil {
		return err
	}
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(option.ReplaceAll(page.Bytes(), []byte(".TP\n$1\n")))
	err = errors.Join(err, packer.Close())
	name := strings.ReplaceAll(cmd.CommandPath(), " ", "-") + ".1.gz"
	return errors.Join(err, os.WriteFile(filepath.Join(folder, name), packed.Bytes(), 0o644))
}

func copyManual(folder string) error {
	pages, _ := filepath.Glob("docs/*.md") // the patterns are well formed
	pictures, _ := filepath.Glob("docs/*.svg")
	err := os.MkdirAll(filepath.Join(folder, "docs"), 0o755)
	for _, name := range slices.Concat([]string{"README.md", "CHANGELOG.md", "LICENSE"}, pages, pictures) {
		data, unread := os.ReadFile(name)
		err = errors.Join(err, unread, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}
