package main

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawlpad/robots/fact"
	"crawlpad/ui/cli"
)

func TestPackageVersions(t *testing.T) {
	for described, want := range map[string]string{
		"v1.2.3": "1.2.3", "1.2": "1.2", "v1.2.3-4-gabc1234": "1.2.3+4.gabc1234", "v1.2.3-dirty": "1.2.3+dirty",
		"v1.2.3-rc.1": "1.2.3~rc.1", "v1.2.3-rc1-2-gabc-dirty": "1.2.3~rc1+2.gabc.dirty",
		"abc1234": "0.0.0+77.abc1234", "1234567-dirty": "0.0.0+77.1234567.dirty",
	} {
		if got := packageVersion(described, "77"); got != want {
			t.Errorf("%s gives %s, want %s", described, got, want)
		}
	}
}

func TestEachCommandHasAManPageWithItsFlags(t *testing.T) {
	t.Chdir("..")
	folder := t.TempDir()
	if err := writeExtras(folder, "v1"); err != nil {
		t.Fatal(err)
	}
	for _, cmd := range cli.Commands(fact.English).Commands() {
		file, err := os.Open(filepath.Join(folder, "man", "man1", "crawlpad-"+cmd.Name()+".1.gz"))
		if err != nil {
			t.Fatal(err)
		}
		unpacked, _ := gzip.NewReader(file)
		page, _ := io.ReadAll(unpacked)
		_ = file.Close()
		if !strings.Contains(string(page), ".TP\n\\fB--lang") || cmd.Flags().Lookup("format") != nil && !strings.Contains(string(page), "--format") {
			t.Errorf("the page for %s is %s", cmd.Name(), page)
		}
	}
}
