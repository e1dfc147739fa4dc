package serve

// This file lets members see who else has the file open.

import (
	"slices"

	"crawlpad/ui/files"
)

// tellOfCompany has each member's screen look again at who is there, after a client has come or gone. The caller holds the mutex.
func (s *Server) tellOfCompany(cameOrWent *client) {
	if !cameOrWent.edits {
		return
	}
	for c := range s.clients {
		if !c.edits {
			continue
		}
		select {
		case c.company <- struct{}{}:
		default: // it has yet to look
		}
	}
}

// colleagues names the other members who are editing. A member's second window counts too, since it can save.
func (c *client) colleagues() files.Colleagues {
	c.server.mutex.Lock()
	defer c.server.mutex.Unlock()
	var names files.Colleagues
	for other := range c.server.clients {
		if other != c && other.edits {
			names = append(names, other.member.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
