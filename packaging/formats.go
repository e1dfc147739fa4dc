package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"strings"
)

func writeTarball(path string, files fs.FS) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	packed := gzip.NewWriter(file)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close(), file.Close())
}

func writeZip(path string, files fs.FS) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(files), archive.Close(), file.Close())
}

// nfpm is run by its version, which keeps it out of go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

func (r *release) writePackages(t target, folder, name string) error {
	commits, err := run(nil, "git", "rev-list", "--count", "HEAD")
	if err != nil {
		return err
	}
	variables := []string{"ARCH=" + t.arch, "FOLDER=" + folder, "VERSION=" + packageVersion(r.version, commits)}
	for _, format := range []string{"deb", "rpm"} {
		_, err = run(variables, "go", "run", nfpm, "package", "--config", "packaging/nfpm.yaml", "--packager", format, "--target", r.add(name+"."+format))
		if err != nil {
			return err
		}
	}
	return nil
}

var tagged = regexp.MustCompile(`^v?(\d+\.\d+[\d.]*)(?:-([a-z][a-z\d.]*))??(?:-(\d+-g[\da-f]+))?(-dirty)?$`)

// packageVersion respells what "git describe" gives so that package managers take it, and put it in the right order.
func packageVersion(described, commits string) string {
	parts := tagged.FindStringSubmatch(described)
	if parts == nil {
		return "0.0.0+" + commits + "." + regexp.MustCompile(`[^A-Za-z0-9]+`).ReplaceAllString(described, ".")
	}
	version, preRelease, since := parts[1], parts[2], strings.Trim(parts[3]+parts[4], "-")
	if preRelease != "" {
		version += "~" + preRelease
	}
	if since != "" {
		version += "+" + strings.ReplaceAll(since, "-", ".")
	}
	return version
}
