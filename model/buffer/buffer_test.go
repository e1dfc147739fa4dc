package buffer_test

import (
	"reflect"
	"strings"
	"testing"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/robotstest"
)

func randomEdit(d robotstest.Dice, b *buffer.Buffer) {
	switch d.IntN(12) {
	case 0, 1:
		b.MoveTo(buffer.Pos{Line: d.IntN(b.Len()), Col: d.IntN(12)}, d.IntN(2) == 0)
	case 2, 3:
		_ = b.Type(d.Rough(1))
	case 4:
		_ = b.Insert(d.Rough(6))
	case 5:
		b.Erase(b.Before(b.Cursor()))
	case 6:
		b.Erase(b.WordAfter(b.Cursor()))
	case 7:
		b.CutLines()
	case 8:
		b.MoveLines(d.IntN(2) == 0)
	case 9:
		_ = b.ToggleComment()
	case 10:
		_, _ = b.ReplaceAll(d.Pick("a", "/", "中"), d.Pick("", "bb"))
	default:
		data := d.Pick(d.Rough(8), b.Data()+d.Rough(2), d.Rough(2)+b.Data())
		_ = b.SetData(data)
		if b.Data() != data {
			panic("SetData changed " + data)
		}
	}
}

func TestUndoRestoresAnyEdits(t *testing.T) {
	for seed := range 3000 {
		d := robotstest.NewDice(seed)
		original := d.Rough(15)
		b := buffer.New(original, buffer.DefaultLimits())
		for range d.IntN(25) {
			randomEdit(d, b)
			if want := robots.Parse(b.File().String()); !reflect.DeepEqual(b.File().Lines, want.Lines) {
				t.Fatalf("seed %d: the lines of %q are not what parsing it gives", seed, b.Data())
			}
		}
		edited := b.Data()
		for b.Undo() {
		}
		if b.Data() != original {
			t.Fatalf("seed %d: undo gives %q, not %q", seed, b.Data(), original)
		}
		for b.Redo() {
		}
		if b.Data() != edited {
			t.Fatalf("seed %d: redo gives %q, not %q", seed, b.Data(), edited)
		}
	}
}

func TestEditsChangeOnlyWhatWasEdited(t *testing.T) {
	enter := func(b *buffer.Buffer) { _ = b.Insert("\n") }
	backspace := func(b *buffer.Buffer) { b.Erase(b.Before(b.Cursor())) }
	utf16 := robots.UTF16LE.Encode
	for _, c := range []struct {
		text string
		at   buffer.Pos
		edit func(*buffer.Buffer)
		want string
	}{
		{"ab\r\nc\n", buffer.Pos{Col: 1}, enter, "a\r\nb\r\nc\n"},
		{"a\rb", buffer.Pos{Line: 1, Col: 1}, enter, "a\rb\r"},
		{"a\r\nb\n", buffer.Pos{Line: 1}, backspace, "ab\n"},
		{"a\rb\n", buffer.Pos{Line: 1, Col: 1}, backspace, "a\r\r\n"},
		{"👩‍👩‍👧a", buffer.Pos{Col: 18}, backspace, "a"},
		{"中\u200d", buffer.Pos{Col: 6}, backspace, "中"},
		{"\xb2\xfa", buffer.Pos{Col: 2}, backspace, "\xb2"},
		{robots.BOM + "a", buffer.Pos{}, func(b *buffer.Buffer) { _ = b.Type("x") }, robots.BOM + "xa"},
		{utf16(robots.BOM + "a\r\n"), buffer.Pos{Line: 1}, func(b *buffer.Buffer) { _ = b.Type("中") }, utf16(robots.BOM + "a\r\n中")},
		{"a\r\n", buffer.Pos{}, func(b *buffer.Buffer) { _ = b.Insert("1\r2\n") }, "1\r\n2\r\na\r\n"},
		{robots.BOM + "a\r\nb", buffer.Pos{}, func(b *buffer.Buffer) { b.MoveLines(true) }, robots.BOM + "b\r\na"},
		{"a\n", buffer.Pos{}, func(b *buffer.Buffer) { b.MoveLines(true) }, "a\n"},
		{" # a\r\n", buffer.Pos{}, func(b *buffer.Buffer) { _ = b.ToggleComment() }, " a\r\n"},
	} {
		b := buffer.New(c.text, buffer.DefaultLimits())
		b.MoveTo(c.at, false)
		c.edit(b)
		if b.Data() != c.want {
			t.Errorf("%q: got %q, want %q", c.text, b.Data(), c.want)
		}
	}
}

func TestTypingIsOneStepUntilTheCursorMoves(t *testing.T) {
	b := buffer.New("", buffer.DefaultLimits())
	for _, key := range "abc" {
		_ = b.Type(string(key))
	}
	b.MoveTo(buffer.Pos{}, false)
	_ = b.Type("x")
	for _, want := range []string{"abc", ""} {
		b.Undo()
		if b.Data() != want {
			t.Errorf("got %q, want %q", b.Data(), want)
		}
	}
}

func TestLinesHaveALimitToo(t *testing.T) {
	b := buffer.New(strings.Repeat("\n", robots.MaxLines-1), buffer.DefaultLimits())
	if b.Insert("\n") != nil || b.Insert("\n") == nil || b.Insert("a") != nil {
		t.Errorf("the limit left %d lines", len(b.File().Lines))
	}
}

func TestLimits(t *testing.T) {
	b := buffer.New("", buffer.Limits{Size: 100, History: 1000})
	if b.Insert(strings.Repeat("a", 100)) != nil || b.Type("a") == nil || b.Size() != 100 {
		t.Errorf("a limit of 100 left %d bytes", b.Size())
	}
	for range 50 {
		b.MoveTo(b.End(), false)
		b.Erase(b.Before(b.Cursor()))
	}
	steps := 0
	for ; b.Undo(); steps++ {
	}
	if steps == 0 || steps > 5 {
		t.Errorf("the history kept %d steps", steps)
	}
}
