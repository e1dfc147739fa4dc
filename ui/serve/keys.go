package serve

import (
	"cmp"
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

// readKeys lists the usable keys of an authorized_keys file by fingerprint, and says what is wrong with the rest.
func readKeys(path string) (members map[string]*member, refused []error) {
	data, _ := store.ReadFile(path, robots.MaxFileSize) // an unreadable file admits nobody
	members, restricted, n := map[string]*member{}, []string{}, 0
	for line := range robots.SplitLines(store.Text(data)) {
		n++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if _, isCertificate := key.(*gossh.Certificate); err != nil || isCertificate {
			refused = append(refused, say.ErrorAt.With(path, n, fact.CauseOf(text.ServeBadKey)))
			continue
		}
		fingerprint := gossh.FingerprintSHA256(key)
		members[fingerprint] = &member{key, fingerprint, cmp.Or(comment, fingerprint)}
		if len(options) > 0 {
			restricted = append(restricted, fingerprint)
			refused = append(refused, say.ErrorAt.With(path, n, fact.CauseOf(text.ServeKeyOptions)))
		}
	}
	for _, fingerprint := range restricted {
		delete(members, fingerprint)
	}
	return members, refused
}

// member gives the holder of a key, or nil. It reads the file each time, so a removed key stops at once.
func (s *Server) member(key ssh.PublicKey) *member {
	if key == nil {
		return nil
	}
	members, _ := readKeys(s.Keys)
	return members[gossh.FingerprintSHA256(key)]
}
