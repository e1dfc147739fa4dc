package robots

import (
	"slices"
	"strings"
)

// A Group is a run of User-agent lines and everything down to the next run.
type Group struct {
	Start   int  // its first User-agent line
	Body    int  // the line after its last User-agent line
	End     int  // the line after the group
	HasRule bool // some Allow or Disallow line is in it
}

// Groups lists the file's groups as a dialect sees them.
func (f *File) Groups(d Dialect) (groups []Group) {
	t := &dialects[d]
	lines := f.Lines[:f.LastRead(d)]
	var g *Group
	open := false // a User-agent line here would join g
	for i := range lines {
		if !open && lines[i].Kind != UserAgent && lines[i].rare == nil && (g == nil || g.HasRule) {
			continue // nearly every line of a large file
		}
		switch _, kind := lines[i].readBy(t); {
		case kind.IsRule():
			open = false
			if g != nil {
				g.HasRule = true
			}
		case kind == UserAgent:
			if !open {
				if g != nil {
					g.End = i + 1
				}
				groups = append(groups, Group{Start: i + 1, End: len(lines) + 1})
				g, open = &groups[len(groups)-1], true
			}
			g.Body = i + 2
		case kind >= Other && t.anyKeyEndsAgents, kind == Blank && t.blankEndsAgents:
			open = false
		}
	}
	return groups
}

// GroupAt gives the index of the group that holds line n, or -1. The groups must be in the file's order.
func GroupAt(groups []Group, n int) int {
	at, _ := slices.BinarySearchFunc(groups, n, func(g Group, n int) int { return g.End - 1 - n })
	if at == len(groups) || groups[at].Start > n {
		return -1
	}
	return at
}

// LastRead gives the number of the last line that a dialect reads.
func (f *File) LastRead(d Dialect) int {
	if dialects[d].dropsTail && f.size > ReadLimit {
		room := ReadLimit
		for i := range f.Lines {
			l := &f.Lines[i]
			if len(l.Raw) > room && len(l.Text()) > room {
				return i
			}
			room -= len(l.Raw)
		}
	}
	return len(f.Lines)
}

// An Agent is a crawler as the file's reader needs to know it.
type Agent struct {
	Tokens      []string // the names it answers to; the first that has a group wins
	Version     string   // as in its header, where a group may name that too
	Dialect     Dialect
	SkipsStar   bool // it obeys only groups that name it
	IgnoresFile bool
	// WholeName makes it know its first token even in a dialect that would cut that name short.
	WholeName bool
}

// A Basis says why a policy has the groups that it has.
type Basis uint8

// The bases of a policy. Only Named and Star bring groups.
const (
	NoGroup     Basis = iota // no group names the agent, and there is no * group
	Named                    // groups name one of its tokens
	Star                     // none does, so the * groups apply
	StarSkipped              // none does, and it does not obey *
	FileIgnored              // it does not read robots.txt
	TooLarge                 // its dialect gives up on a file this large
	Unavailable              // the server failed, so it stays away
)

// A Policy is the part of a file that one agent obeys. It is valid until the file is spliced.
type Policy struct {
	File    *File
	Dialect Dialect
	Basis   Basis
	Token   string // the token that the groups name, or "*"
	Line    int    // the first User-agent line with that token
	Groups  []Group
}

// Policy chooses the groups that an agent obeys.
func (f *File) Policy(a Agent) Policy { return f.Policies([]Agent{a})[0] }

// Policies chooses groups for many agents, reading the file once for each dialect among them.
func (f *File) Policies(agents []Agent) []Policy {
	policies := make([]Policy, len(agents))
	var readings [len(dialects)]*reading
	for i, a := range agents {
		if readings[a.Dialect] == nil {
			readings[a.Dialect] = f.read(a.Dialect, agents[i:])
		}
		policies[i] = readings[a.Dialect].choose(a)
	}
	return policies
}

// A reading holds, for the names that were asked about, the groups that have each.
type reading struct {
	file  *File
	large bool
	named map[string]*pool // by lower-case name
	whole map[string]*pool // the same for agents with WholeName
	// family has every name in the file that begins with "Yandex", in a dialect that takes part of a name for the whole.
	family map[string]*pool
}

// A pool is all the groups of one name, which a crawler obeys together.
type pool struct {
	line   int
	groups []Group
}

func (f *File) read(d Dialect, agents []Agent) *reading {
	t := &dialects[d]
	r := &reading{file: f, large: t.largeOpens && f.Size() > ReadLimit, named: map[string]*pool{"*": {}}}
	var room [64]byte
	for _, a := range agents {
		for i, token := range a.Tokens {
			if a.Dialect != d || token == "" {
				continue
			}
			key := string(appendLower(room[:0], token))
			if i == 0 && a.WholeName {
				if r.whole == nil {
					r.whole = map[string]*pool{}
				}
				r.whole[key] = &pool{}
			} else if r.named[key] == nil {
				r.named[key] = &pool{}
			}
		}
	}
	for _, g := range f.Groups(d) {
		for n := g.Start; n < g.Body; n++ {
			if l, kind := f.Line(n).readBy(t); kind == UserAgent {
				r.named[string(appendLower(room[:0], d.Name(l.Value())))].add(n, g)
				if t.familyNames && isInFamily(l.Value()) {
					r.familyPool(strings.ToLower(l.Value())).add(n, g)
				}
				if r.whole != nil {
					r.whole[string(appendLower(room[:0], RFC9309.Name(l.Value())))].add(n, g)
				}
			}
		}
	}
	return r
}

func (r *reading) familyPool(name string) *pool {
	if r.family == nil {
		r.family = map[string]*pool{}
	}
	if r.family[name] == nil {
		r.family[name] = &pool{}
	}
	return r.family[name]
}

// inFamily finds the longest beginning of an agent's name and version that the file has groups for. Only an
// agent that falls back to the family's name takes less than the whole of its own.
func (r *reading) inFamily(a Agent) (name string, groups *pool) {
	if r.family == nil || len(a.Tokens) == 0 || !isInFamily(a.Tokens[0]) {
		return "", nil
	}
	full, shortest := a.Tokens[0]+"/"+a.Version, len(a.Tokens[len(a.Tokens)-1])
	for end := len(full); end >= shortest; end-- {
		if found := r.family[strings.ToLower(full[:end])]; found != nil {
			return full[:end], found
		}
	}
	return "", nil
}

func (p *pool) add(line int, g Group) {
	switch {
	case p == nil:
	case p.line == 0:
		p.line, p.groups = line, []Group{g}
	case p.groups[len(p.groups)-1] != g:
		p.groups = append(p.groups, g)
	}
}

func (r *reading) choose(a Agent) Policy {
	p := Policy{File: r.file, Dialect: a.Dialect}
	take := func(basis Basis, token string, from *pool) bool {
		if from == nil || from.line == 0 {
			return false
		}
		p.Basis, p.Token, p.Line, p.Groups = basis, token, from.line, slices.Clip(from.groups)
		return true
	}
	switch outage := r.file.Outage; {
	case a.IgnoresFile:
		p.Basis = FileIgnored
	case outage == ServerError || outage == RateLimited && dialects[a.Dialect].waitsOn429:
		p.Basis = Unavailable
	case r.large:
		p.Basis = TooLarge
	default:
		name, groups := r.inFamily(a)
		if groups != nil {
			take(Named, name, groups)
			return p
		}
		var room [64]byte
		for i, token := range a.Tokens {
			pools := r.named
			if i == 0 && a.WholeName {
				pools = r.whole
			}
			taken := take(Named, token, pools[string(appendLower(room[:0], token))])
			if taken {
				return p
			}
		}
		if a.SkipsStar {
			p.Basis = StarSkipped
		} else {
			take(Star, "*", r.named["*"])
		}
	}
	return p
}

// Covers reports whether line n lies in one of the policy's groups.
func (p Policy) Covers(n int) bool { return GroupAt(p.Groups, n) >= 0 }

// CrawlDelay gives the first Crawl-delay line in the policy's groups, or 0.
func (p Policy) CrawlDelay() int {
	for _, g := range p.Groups {
		for n := g.Start; n < g.End; n++ {
			if l := p.File.Line(n); l.Kind == Other && l.HasKey("crawl-delay") {
				return n
			}
		}
	}
	return 0
}
