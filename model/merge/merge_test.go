package merge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
)

// file spells out a table's shorthand, in which | ends a line.
var file = strings.NewReplacer("|", "\n", "U:", "User-agent: ", "D:", "Disallow: ").Replace

func TestChangesThatMerge(t *testing.T) {
	for name, c := range map[string]struct{ base, ours, theirs, want string }{
		"distant lines":       {"a|b|c|", "A|b|c|", "a|b|C|", "A|b|C|"},
		"neighbouring lines":  {"a|b|", "A|b|", "a|B|", "A|B|"},
		"the same change":     {"a|b|c|", "A|b|c|", "A|B|c|", "A|B|c|"},
		"added beside edited": {"a|b|", "a|x|b|", "A|B|", "A|x|B|"},
		"added and removed":   {"a|b|c|", "a|c|", "a|b|x|c|", "a|x|c|"},
		"rules at one place":  {"U:*|", "U:*|D:/a|D:/b|", "U:*|D:/b|D:/c|", "U:*|D:/b|D:/c|D:/a|"},
		"our rule, new group": {"U:*|D:/a|", "U:*|D:/a|D:/b|", "U:*|D:/a||U:x|D:/|", "U:*|D:/a|D:/b||U:x|D:/|"},
		"new group, a rule":   {"U:*|D:/a|", "U:*|D:/a||U:x|D:/|", "U:*|D:/a|D:/b|", "U:*|D:/a|D:/b||U:x|D:/|"},
		"two new groups":      {"", "U:x|D:/|", "U:y|D:/|", "U:y|D:/|U:x|D:/|"},
		"two new names":       {"U:a|D:/|", "U:a|U:x|D:/|", "U:a|U:y|D:/|", "U:a|U:y|U:x|D:/|"},
		"repeated lines":      {"U:a|D:/||U:b|D:/|", "U:a|D:/x||U:b|D:/|", "U:a|D:/||U:c|D:/||U:b|D:/|", "U:a|D:/x||U:c|D:/||U:b|D:/|"},
		"no last line end":    {"a", "a|x", "a|y", "a|y|x"},
		"converted line ends": {"a|b|", "a|x|b|", "a\r|b\r|", "a\r|x\r|b\r|"},
		"a byte order mark":   {"a|b|", "x|a|b|", robots.BOM + "a|B|", robots.BOM + "x|a|B|"},
	} {
		m := New(file(c.base), file(c.ours), file(c.theirs))
		if len(m.Clashes) > 0 || m.Text() != file(c.want) {
			t.Errorf("%s: got %q with the clashes %#v", name, m.Text(make([]Choice, len(m.Clashes))...), m.Clashes)
		}
	}
}

func TestUTF16Merges(t *testing.T) {
	encoding := robots.EncodingOf("\xff\xfea\x00")
	wide := func(text string) string { return encoding.Encode(file(text)) }
	if got := New(wide("a|b|"), wide("A|b|"), wide("a|B|")).Text(); got != wide("A|B|") || got == file("A|B|") {
		t.Errorf("got %q", got)
	}
}

func TestClashes(t *testing.T) {
	for name, c := range map[string]struct{ base, ours, theirs, keepOurs, takeTheirs, keepBoth string }{
		"one line":           {"a|b|c|", "A|x|c|", "a|y|C|", "A|x|C|", "A|y|C|", "A|y|x|C|"},
		"neighbouring lines": {"a|b|", "x|y|", "p|q|", "x|y|", "p|q|", "p|q|x|y|"},
		"edited and removed": {"a|b|", "a|x|", "a|", "a|x|", "a|", "a|x|"},
		"a rule for a group that is gone": {
			"U:*|D:/a|U:x|D:/b|", "U:*|D:/a|U:x|D:/b|D:/|", "U:*|D:/a|", "U:*|D:/a|U:x|D:/b|D:/|", "U:*|D:/a|", "U:*|D:/a|U:x|D:/b|D:/|",
		},
		"a rule below a new group": {
			"U:*|D:/a|", "U:*|D:/a|D:/b|", "U:*|D:/A|U:x|D:/|", "U:*|D:/a|D:/b|", "U:*|D:/A|U:x|D:/|", "U:*|D:/a|D:/b|D:/A|U:x|D:/|",
		},
		"groups that would run together": {"", "U:x|D:/|", "U:y|Crawl-delay: 5|", "U:x|D:/|", "U:y|Crawl-delay: 5|", "U:x|D:/|U:y|Crawl-delay: 5|"},
	} {
		m := New(file(c.base), file(c.ours), file(c.theirs))
		if len(m.Clashes) != 1 {
			t.Errorf("%s: the clashes are %#v", name, m.Clashes)
			continue
		}
		for choice, want := range []string{c.keepOurs, c.takeTheirs, c.keepBoth} {
			if got := m.Text(Choice(choice)); got != file(want) {
				t.Errorf("%s: choice %d gives %q", name, choice, got)
			}
		}
	}
}

// edited changes some lines at random. Each line that it adds is unique, and bears a mark.
func edited(random *rand.Rand, lines []string, mark string) []string {
	lines = slices.Clone(lines)
	for i := range random.IntN(5) {
		at, key := random.IntN(len(lines)+1), []string{"D:/", "D:/", "U:"}[random.IntN(3)]
		lines = slices.Delete(lines, at, min(at+random.IntN(3), len(lines)))
		for j := range random.IntN(3) {
			lines = slices.Insert(lines, at, fmt.Sprint(key, mark, i, "-", j, "|"))
		}
	}
	return lines
}

func TestAMergeNeverLosesEitherSidesLine(t *testing.T) {
	for seed := range uint64(20000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var base []string
		for i := range random.IntN(12) {
			base = append(base, []string{"|", "D:/|", fmt.Sprint("U:", i, "|"), fmt.Sprint("D:/", i, "|")}[random.IntN(4)])
		}
		ours, theirs := edited(random, base, "ours"), edited(random, base, "theirs")
		whole := func(lines []string) string { return file(strings.Join(lines, "")) }
		m := New(whole(base), whole(ours), whole(theirs))
		for choice, kept := range [][]string{KeepOurs: ours, TakeTheirs: theirs, KeepBoth: slices.Concat(ours, theirs)} {
			merged := slices.Collect(strings.Lines(m.Text(slices.Repeat([]Choice{Choice(choice)}, len(m.Clashes))...)))
			for _, line := range slices.Concat(base, ours, theirs) {
				inBoth := slices.Contains(ours, line) && slices.Contains(theirs, line)
				added := !slices.Contains(base, line) && (len(m.Clashes) == 0 || slices.Contains(kept, line))
				removed := slices.Contains(base, line) && !inBoth && len(m.Clashes) == 0
				isUnique, has := len(line) > len("D:/|") || line[0] == 'U', slices.Contains(merged, file(line))
				if isUnique && (!has && (added || inBoth) || has && removed) {
					t.Fatalf("seed %d, choice %d, line %q: %q, %q and %q give %q", seed, choice, line, base, ours, theirs, merged)
				}
			}
		}
		for _, one := range []*Merge{New(whole(base), whole(ours), whole(base)), New(whole(base), whole(base), whole(ours)), New(whole(base), whole(ours), whole(ours))} {
			if len(one.Clashes) > 0 || one.Text() != whole(ours) {
				t.Fatalf("seed %d: one side's change alone does not come through", seed)
			}
		}
	}
}

func TestHundredsOfChangesStillMerge(t *testing.T) {
	var base, ours, theirs, want strings.Builder
	for i := range 5000 {
		line := fmt.Sprintf("Disallow: /%d\n", i)
		ourLine, theirLine := strings.Repeat("# ours\n", i%1000/999), strings.Repeat(fmt.Sprintf("# theirs %d\n", i), i%7/6)
		base.WriteString(line)
		ours.WriteString(ourLine + line)
		theirs.WriteString(theirLine + line)
		want.WriteString(theirLine + ourLine + line)
	}
	if m := New(base.String(), ours.String(), theirs.String()); len(m.Clashes) > 0 || m.Text() != want.String() {
		t.Errorf("there are %d clashes, or the text is wrong", len(m.Clashes))
	}
}

func TestFollow(t *testing.T) {
	for _, c := range []struct {
		before, after string
		line, want    int
	}{
		{"a b", "x y a b", 1, 3}, {"a b c", "c", 2, 0}, {"a b c", "a c", 1, 1}, {"a b c", "a b c x", 2, 2},
		{"a b c d", "b c d a", 0, 3}, {"a /shop c", "a new /shop/ c", 1, 2},
	} {
		if got := Follow(strings.Fields(c.before), strings.Fields(c.after))(c.line); got != c.want {
			t.Errorf("line %d of %q is at %d in %q, want %d", c.line, c.before, got, c.after, c.want)
		}
	}
}
