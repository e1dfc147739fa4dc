package serve

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/text"
)

// A member is the holder of a listed key.
type member struct {
	key         ssh.PublicKey
	fingerprint string
	name        string // the key's comment, or else its fingerprint
}

// A keyFile is what an authorized_keys file holds.
type keyFile struct {
	members map[string]*member // by fingerprint
	refused []error            // what is wrong with each line that admits nobody
	// untrusted says why no key in it counts, if someone else could have put one there.
	untrusted error
}

func readKeys(path string) keyFile {
	keys := keyFile{members: map[string]*member{}}
	data, err := store.ReadFile(path, robots.MaxFileSize)
	if err != nil || data == "" {
		return keys // an unreadable file admits nobody
	}
	if open := openToOthers(path); open != "" {
		keys.untrusted = text.ServeKeysWritable.With(path, open)
		return keys
	}
	var restricted []string
	for i, line := range slices.Collect(robots.SplitLines(store.Text(data))) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		listed, err := parseKey(line)
		if err == nil {
			keys.members[listed.fingerprint] = &listed
			continue
		}
		keys.refused = append(keys.refused, say.ErrorAt.With(path, i+1, fact.CauseOf(err)))
		restricted = append(restricted, listed.fingerprint)
	}
	for _, fingerprint := range restricted { // even if another line lists the key without a limit
		delete(keys.members, fingerprint)
	}
	return keys
}

// parseKey reads one line. With an error comes the key that is refused, if there is one.
func parseKey(line string) (member, error) {
	key, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if _, isCertificate := key.(*gossh.Certificate); err != nil || isCertificate {
		return member{}, text.ServeBadKey
	}
	fingerprint := gossh.FingerprintSHA256(key)
	listed := member{key, fingerprint, cmp.Or(comment, fingerprint)}
	if key.Type() == "ssh-dss" {
		return listed, text.ServeKeyWeak
	}
	if option := barringOption(options); option != "" {
		return listed, text.ServeKeyOption.With(option)
	}
	return listed, nil
}

// harmlessOptions allow or forbid only what this server never offers.
var harmlessOptions = []string{
	"no-port-forwarding", "no-agent-forwarding", "no-x11-forwarding", "no-user-rc",
	"port-forwarding", "agent-forwarding", "x11-forwarding", "user-rc",
	"permitopen", "permitlisten", "tunnel", "environment",
}

// barringOption names an option that forbids a terminal, or sets a limit that is not enforced here. It gives "" if there is none.
func barringOption(options []string) string {
	forbidsTerminal := ""
	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		switch {
		case name == "restrict" || name == "no-pty":
			forbidsTerminal = name
		case name == "pty": // as in OpenSSH, the later option wins
			forbidsTerminal = ""
		case !slices.Contains(harmlessOptions, name):
			return name
		}
	}
	return forbidsTerminal
}

// member gives the holder of a key. It reads the file each time, so a removed key stops at once.
func (s *Server) member(key ssh.PublicKey) (*member, error) {
	keys := readKeys(s.Keys)
	wasUntrusted := s.keysUntrusted.Swap(keys.untrusted != nil)
	if keys.untrusted != nil {
		if !wasUntrusted {
			s.log.Error("keys refused", "error", s.Printer.Text(keys.untrusted))
		}
		return nil, keys.untrusted
	}
	listed := keys.members[gossh.FingerprintSHA256(key)]
	if listed == nil {
		return nil, text.ServeKeyRemoved
	}
	return listed, nil
}

// checkKeys reports what is wrong with the key file at the start, and counts its members.
func (s *Server) checkKeys() (int, error) {
	keys := readKeys(s.Keys)
	s.keysUntrusted.Store(keys.untrusted != nil)
	for _, problem := range keys.refused {
		s.warn(problem)
	}
	switch {
	case len(keys.members) > 0:
	case !s.Guests:
		return 0, cmp.Or(keys.untrusted, error(text.ServeNoKeys.With(s.Keys)))
	case keys.untrusted != nil:
		s.warn(keys.untrusted)
	case s.File != "":
		s.warn(text.ServeNobodyEdits.With(s.File, s.Keys))
	}
	return len(keys.members), nil
}

// secureConfig leaves out the library's older algorithms, such as signatures with SHA-1.
func secureConfig(ssh.Context) *gossh.ServerConfig {
	secure := gossh.SupportedAlgorithms()
	return &gossh.ServerConfig{
		Config:                  gossh.Config{KeyExchanges: secure.KeyExchanges, Ciphers: secure.Ciphers, MACs: secure.MACs},
		PublicKeyAuthAlgorithms: secure.PublicKeyAuths,
		MaxAuthTries:            20, // an agent may offer many keys first
	}
}
