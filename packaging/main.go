// Packaging builds a release into a folder: a static archive for each system, deb and rpm packages
// for Linux, and their checksums. Run it from the top of a git checkout:
//
//	go run ./packaging dist
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A target is a system to build for.
type target struct{ os, arch string }

var targets = []target{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}}

// A release is one run.
type release struct {
	version string // the tag, or else the commit
	out     string
	// extras is a folder with what goes beside every binary: man pages, completions and the manual.
	extras string
	files  []string // made so far, in out
}

func main() {
	err := errors.New("usage: go run ./packaging FOLDER")
	if len(os.Args) == 2 {
		err = build(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func build(out string) error {
	work, err := os.MkdirTemp("", "crawlpad-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	r := &release{out: out, extras: filepath.Join(work, "extras")}
	r.version, err = run(nil, "git", "describe", "--tags", "--always", "--dirty")
	if err != nil {
		return err
	}
	err = errors.Join(os.MkdirAll(out, 0o755), writeExtras(r.extras, r.version))
	if err != nil {
		return err
	}
	for _, t := range targets {
		err = r.buildFor(t, filepath.Join(work, t.os+"_"+t.arch))
		if err != nil {
			return err
		}
	}
	return r.writeChecksums()
}

func (r *release) buildFor(t target, work string) error {
	name := fmt.Sprintf("crawlpad_%s_%s_%s", strings.ReplaceAll(r.version, "/", "-"), t.os, t.arch)
	folder := filepath.Join(work, name)
	err := os.CopyFS(folder, os.DirFS(r.extras))
	if err != nil {
		return err
	}
	_, err = run([]string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch},
		"go", "build", "-trimpath", "-ldflags", "-s -w -X crawlpad/ui/cli.release="+r.version, "-o", folder+string(filepath.Separator), ".")
	switch {
	case err != nil:
		return err
	case t.os == "windows":
		return writeZip(r.add(name+".zip"), os.DirFS(work))
	case t.os == "linux":
		err = r.writePackages(t, folder, name)
	}
	return errors.Join(err, writeTarball(r.add(name+".tar.gz"), os.DirFS(work)))
}

// add notes a file of the release, and gives its path.
func (r *release) add(name string) string {
	r.files = append(r.files, name)
	fmt.Println(name)
	return filepath.Join(r.out, name)
}

// writeChecksums writes what "sha256sum --check" reads.
func (r *release) writeChecksums() error {
	var sums []byte
	for _, name := range r.files {
		data, err := os.ReadFile(filepath.Join(r.out, name))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(r.add("SHA256SUMS"), sums, 0o644)
}

// run runs a program with some more variables, and gives what it prints.
func run(variables []string, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), variables...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
