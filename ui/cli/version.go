package cli

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"
)

// release is set by the linker when packages are built.
var release string

// stampedVersion gives the tag or the commit that the build has recorded, or "". Each command's flags ask for it at the start.
var stampedVersion = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "(devel)" {
		return release
	}
	return cmp.Or(release, info.Main.Version)
})

// Version gives the tag or the commit that the program was built from.
func Version() string {
	if stamped := stampedVersion(); stamped != "" {
		return stamped
	}
	return cmp.Or(checkoutVersion(), "unknown")
}

// checkoutVersion is for "go run" and -buildvcs=false, which record nothing. It asks git where
// the checkout stood when this program was written, since the checkout may have moved on.
func checkoutVersion() string {
	_, source, _, _ := runtime.Caller(0)
	program, _ := os.Executable()
	info, err := os.Stat(program)
	if err != nil || !filepath.IsAbs(source) {
		return ""
	}
	then := "HEAD@{" + info.ModTime().Format(time.RFC3339) + "}"
	checkout := filepath.Join(filepath.Dir(source), "..", "..", ".git") // and not some repository further up
	described, _ := exec.CommandContext(context.Background(), "git", "--git-dir", checkout, "describe", "--tags", "--always", then).Output()
	return strings.TrimSpace(string(described))
}
