package fact_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"crawlpad/robots/fact"
)

func Example() {
	onlyMatch := fact.Msg1[int]{En: "Line {0} is the only match.", Zh: "第 {0} 行是唯一的匹配。"}
	finding := onlyMatch.With(3)
	fmt.Println(finding.In(fact.English))
	fmt.Println(finding.In(fact.Chinese))
	// Output:
	// Line 3 is the only match.
	// 第 3 行是唯一的匹配。
}

func TestEachKindOfArgumentIsSaid(t *testing.T) {
	lines := fact.Msg1[fact.Lines]{En: "{0|line|lines} {0}", Zh: "第 {0} 行"}
	for want, f := range map[string]fact.Fact{
		"0 lines":                          fact.Msg1[int]{En: "{0} {0|line|lines}", Zh: "{0} 行"}.With(0),
		"line 4":                           lines.With(fact.Lines{4}),
		"lines 1, 2, 3, 4 and 5":           lines.With(fact.Lines{1, 2, 3, 4, 5}),
		"lines 1, 2, 3, 4 and 2 more":      lines.With(fact.Lines{1, 2, 3, 4, 5, 6}),
		"a, b and 2 more":                  fact.Of(fact.Names{"a", "b", "c", "d"}),
		"blocked":                          fact.Of(fact.Verdict(false)),
		"1.5 KiB":                          fact.Of(fact.Size(1536)),
		"{0} `x`":                          fact.Of("{0} `x`"),
		"1, 2 and 3":                       fact.Join(fact.Of(1), fact.Of(2), fact.Of(3)),
		"a.txt: no such file or folder":    fact.Of(fact.CauseOf(&fs.PathError{Op: "open", Path: "a.txt", Err: fs.ErrNotExist})),
		"a.txt: the library's own wording": fact.In.With("a.txt", fact.CauseOf(errors.New("the library's own wording"))),
	} {
		if got := f.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyArgumentsAreMarkedAsFromOutside(t *testing.T) {
	var parts []fact.Part
	fact.Say(fact.Msg1[string]{En: "Use `{0}`.", Zh: "用 `{0}`。"}.With("/a"), fact.English, func(p fact.Part) {
		if p.Text != "" {
			parts = append(parts, p)
		}
	})
	if want := []fact.Part{{Text: "Use "}, {Text: "/a", Style: fact.Code, Outside: true}, {Text: "."}}; !slices.Equal(parts, want) {
		t.Errorf("got %v", parts)
	}
}

func TestErrorsAreMatchedByMessageAndByCause(t *testing.T) {
	var err error = fact.In.With("a.txt", fact.CauseOf(fs.ErrNotExist))
	if !errors.Is(err, fact.In.Kind()) || !errors.Is(err, fs.ErrNotExist) || errors.Is(err, fact.Cancelled) {
		t.Errorf("%v is matched wrongly", err)
	}
}
