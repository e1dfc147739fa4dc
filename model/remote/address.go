// Package remote reads and saves files on other machines. It runs the user's own ssh and speaks SFTP over
// its pipes, so their config, agent, jump hosts and known hosts all apply, and nothing is installed there.
package remote

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"crawlpad/robots/say"
)

// An Address is a file on another machine, written [USER@]HOST:/PATH.
type Address struct {
	User, Host string
	Path       string // one that does not begin with / is under the user's home folder
}

// addressForm takes no "://", which begins a web address.
var addressForm = regexp.MustCompile(`(?s)^(?:([^/:]*)@)?(\[[^/\]]*\]|[^/:]+):(/|/[^/].*|~/.*)$`)

// A name must begin with a letter or a digit, so that ssh cannot take it for an option, and
// must hold nothing that a shell would act on, since a ProxyCommand may pass it to one. They are compiled only when needed, which is seldom.
const (
	hostForm = `^([\pL\pN_][\pL\pN_.+-]*|[0-9A-Fa-f]*:[0-9A-Fa-f:.]+(%\w+)?)$`
	userForm = `^([\pL\pN_][\pL\pN_.+@-]*)?$`
)

// IsAddress reports whether a name is written like an address. A local file of that very name wins, and so does a Windows drive.
func IsAddress(name string) bool {
	if !addressForm.MatchString(name) || filepath.VolumeName(name) != "" {
		return false
	}
	_, err := os.Lstat(name)
	return err != nil
}

// ParseAddress reads a name of which IsAddress is true.
func ParseAddress(name string) (Address, error) {
	parts := addressForm.FindStringSubmatch(name)
	if parts == nil {
		return Address{}, say.RemoteBadName.With(name)
	}
	a := Address{User: parts[1], Host: strings.Trim(parts[2], "[]"), Path: strings.TrimPrefix(parts[3], "~/")}
	if !regexp.MustCompile(hostForm).MatchString(a.Host) || !regexp.MustCompile(userForm).MatchString(a.User) {
		return Address{}, say.RemoteBadName.With(name)
	}
	return a, nil
}

// destination is the user and the host as ssh takes them.
func (a Address) destination() string {
	if a.User == "" {
		return a.Host
	}
	return a.User + "@" + a.Host
}

// Key is what the file's drafts, pins and history are kept under. It is the same for every user who names the same file.
func (a Address) Key() string {
	if path.IsAbs(a.Path) {
		return strings.ToLower(a.Host) + ":" + path.Clean(a.Path)
	}
	return a.destination() + ":~/" + path.Clean(a.Path)
}
