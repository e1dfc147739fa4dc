package fact

// This file turns a fact into words.

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"syscall"
)

// A Language is one that crawlpad speaks.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese
)

func (l Language) String() string { return [...]string{"en", "zh"}[l] }

// A Part is a run of a sentence that is shown in one way.
type Part struct {
	Text  string
	Style Style
	// Outside is set on text that came from a file, a URL or another program, and so may hold anything.
	Outside bool
}

// A Style says what a part of a sentence is.
type Style uint8

// The styles.
const (
	Prose Style = iota
	Code
	Allowed // the word for that verdict
	Blocked
)

// The words that sentences are put together with.
var (
	wordAllowed = Fact{En: "allowed", Zh: "允许抓取"}
	wordBlocked = Fact{En: "blocked", Zh: "禁止抓取"}
	listComma   = Fact{En: ", ", Zh: "、"}
	listAnd     = Fact{En: " and ", Zh: "、"}
	listMore    = Msg1[int]{En: " and {0} more", Zh: " 及另外 {0} 个"}
)

// In says where a failure happened: in a file, or at an address.
var In = Msg2[string, Cause]{En: "{0}: {1}", Zh: "{0}：{1}"}

// Cancelled is what a cancelled context's error is said as.
var Cancelled = Fact{En: "Cancelled.", Zh: "已取消。"}

// systemErrors are the failures from outside crawlpad that have a sentence.
var systemErrors = []struct {
	err  error
	said Fact
}{
	{fs.ErrNotExist, Fact{En: "no such file or folder", Zh: "文件或目录不存在"}},
	{fs.ErrPermission, Fact{En: "permission denied", Zh: "没有权限"}},
	{syscall.ENOSPC, Fact{En: "the disk is full", Zh: "磁盘已满"}},
	{syscall.EISDIR, Fact{En: "it is a folder", Zh: "这是一个目录"}},
	{syscall.ECONNREFUSED, Fact{En: "connection refused", Zh: "连接被拒绝"}},
	{context.Canceled, Cancelled},
}

// Say hands write each part of what a fact, or any other error, says.
func Say(err error, language Language, write func(Part)) {
	speaker{language, write}.sayError(err, Prose)
}

// A speaker says facts in one language, a part at a time.
type speaker struct {
	language Language
	write    func(Part)
}

func (s speaker) sayError(err error, style Style) {
	f, known := factFor(err)
	if known {
		s.sayFact(f, style)
	} else {
		s.write(Part{err.Error(), style, true})
	}
}

// factFor finds the sentence for an error, if it has one.
func factFor(err error) (Fact, bool) {
	if f, found := errors.AsType[Fact](err); found {
		return f, true
	}
	if failure, found := errors.AsType[*fs.PathError](err); found {
		return In.With(failure.Path, CauseOf(failure.Err)), true
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return known.said, true
		}
	}
	return Fact{}, false
}

func (s speaker) sayFact(f Fact, style Style) {
	template, current := f.En, style
	if s.language == Chinese {
		template = f.Zh
	}
	for template != "" {
		at := strings.IndexAny(template, "{`")
		if at < 0 {
			s.write(Part{Text: template, Style: current})
			return
		}
		s.write(Part{Text: template[:at], Style: current})
		mark := template[at]
		template = template[at+1:]
		switch {
		case mark == '`' && current == style:
			current = Code
		case mark == '`':
			current = style
		default:
			var slot string
			slot, template, _ = strings.Cut(template, "}")
			s.saySlot(f, slot, current, style)
		}
	}
}

// saySlot says "0" or "0|one|many". The words that join a list take the style of the prose around it.
func (s speaker) saySlot(f Fact, slot string, style, prose Style) {
	if f.args == nil {
		s.write(Part{Text: "...", Style: style}) // a Kind has no arguments
		return
	}
	arg := (*f.args)[slot[0]-'0']
	if one, many, chooses := strings.Cut(strings.TrimPrefix(slot[1:], "|"), "|"); chooses {
		if countOf(arg) != 1 {
			one = many
		}
		s.write(Part{Text: one, Style: style})
		return
	}
	// A list shows this many items, or one fewer and a count of the rest.
	const mostLines, mostNames = 5, 3
	switch arg := arg.(type) {
	case Fact:
		s.sayFact(arg, style)
	case Cause:
		s.sayError(arg.err, style)
	case Verdict:
		s.sayVerdict(arg)
	case string:
		s.write(Part{arg, style, true})
	case Size:
		s.write(Part{Text: arg.String(), Style: style})
	case int:
		s.write(Part{Text: strconv.Itoa(arg), Style: style})
	case Lines:
		s.sayList(len(arg), mostLines, prose, func(i int) Part { return Part{Text: strconv.Itoa(arg[i]), Style: style} })
	case Names:
		s.sayList(len(arg), mostNames, prose, func(i int) Part { return Part{arg[i], style, true} })
	}
}

func countOf(arg any) int {
	switch arg := arg.(type) {
	case int:
		return arg
	case Lines:
		return len(arg)
	case Names:
		return len(arg)
	}
	return 1
}

func (s speaker) sayVerdict(allowed Verdict) {
	if allowed {
		s.sayFact(wordAllowed, Allowed)
	} else {
		s.sayFact(wordBlocked, Blocked)
	}
}

func (s speaker) sayList(count, most int, prose Style, item func(i int) Part) {
	for i := range count {
		switch {
		case i == most-1 && count > most:
			s.sayFact(listMore.With(count-i), prose)
			return
		case i > 0 && i == count-1:
			s.sayFact(listAnd, prose)
		case i > 0:
			s.sayFact(listComma, prose)
		}
		s.write(item(i))
	}
}

// Join gives facts as one list, such as "a, b and c". There must be at least one.
func Join(facts ...Fact) Fact {
	pair := Msg3[Fact, Fact, Fact]{En: "{0}{1}{2}", Zh: "{0}{1}{2}"}
	joined := facts[0]
	for i, next := range facts[1:] {
		between := listComma
		if i == len(facts)-2 {
			between = listAnd
		}
		joined = pair.With(joined, between, next)
	}
	return joined
}

func (n Size) String() string {
	unit, scaled := "B", float64(n)
	for _, next := range []string{"KiB", "MiB"} {
		if scaled >= 1024 {
			unit, scaled = next, scaled/1024
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", scaled), ".0") + " " + unit
}
