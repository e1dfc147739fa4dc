package merge

// A rule belongs to the User-agent lines above it. This file keeps a merge from handing it to others.

import (
	"slices"

	"crawlpad/robots"
)

// both gives the two sides' lines together. It reports whether each line is sure to stay with the crawlers that it was meant for.
func (c Clash) both() (raws []string, isSafe bool) {
	switch weName, theyName := hasName(c.Ours), hasName(c.Theirs); {
	case !weName && !theyName:
		return slices.Concat(c.Theirs, without(c.Ours, c.Theirs)), true
	case !weName:
		return slices.Concat(c.Ours, c.Theirs), true
	case !theyName:
		return slices.Concat(c.Theirs, c.Ours), true
	case onlyNames(c.Ours) && onlyNames(c.Theirs):
		return slices.Concat(c.Theirs, without(c.Ours, c.Theirs)), true
	case beginsGroup(c.Ours) && endsGroup(c.Theirs) && endsGroup(c.Ours):
		return slices.Concat(c.Theirs, c.Ours), true
	}
	return slices.Concat(c.Ours, c.Theirs), beginsGroup(c.Theirs) && endsGroup(c.Ours) && endsGroup(c.Theirs)
}

// without leaves out the lines that the other side has added too.
func without(raws, others []string) []string {
	has := map[string]bool{}
	for _, other := range others {
		has[robots.TrimEnd(other)] = true
	}
	return slices.DeleteFunc(slices.Clone(raws), func(raw string) bool { return has[robots.TrimEnd(raw)] })
}

// kinds gives the kinds of those lines that can belong to a group.
func kinds(lines []string) (found []robots.Kind) {
	for _, line := range lines {
		if kind := robots.ParseLine(line).Kind; kind != robots.Blank && kind != robots.Junk && kind != robots.Sitemap {
			found = append(found, kind)
		}
	}
	return found
}

func hasName(lines []string) bool { return slices.Contains(kinds(lines), robots.UserAgent) }

func onlyNames(lines []string) bool {
	return !slices.ContainsFunc(kinds(lines), func(kind robots.Kind) bool { return kind != robots.UserAgent })
}

// changesGroup reports whether an edit adds or removes a group with its rules.
func changesGroup(removed, put []string) bool {
	return hasName(removed) != hasName(put) && (endsGroup(removed) || endsGroup(put))
}

// beginsGroup is true of lines that add nothing to the group above them.
func beginsGroup(lines []string) bool {
	found := kinds(lines)
	return len(found) == 0 || found[0] == robots.UserAgent
}

// endsGroup is true of lines that a following User-agent line would not join.
func endsGroup(lines []string) bool {
	for _, kind := range slices.Backward(kinds(lines)) {
		if kind != robots.Other {
			return kind.IsRule()
		}
	}
	return false
}
