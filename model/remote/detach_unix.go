//go:build unix

package remote

import (
	"os/exec"
	"syscall"
)

// detach takes the terminal away from a command, so that not even the ssh for a jump host can prompt over the screen.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
