//go:build !unix

package remote

import "os/exec"

// detach leaves it to BatchMode to keep ssh from prompting.
func detach(*exec.Cmd) {}
