package jobs_test

import (
	"context"
	"slices"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/jobs"
)

// A bench is a Runner whose timers and goroutines act only when the test says so.
type bench struct {
	*jobs.Runner
	timers []tea.Msg
}

func newBench() *bench {
	b := &bench{Runner: jobs.NewRunner(nil)}
	b.After = func(_ time.Duration, msg tea.Msg) tea.Cmd {
		b.timers = append(b.timers, msg)
		return nil
	}
	return b
}

// timePasses fires the timers. Work that was due to start before them never does.
func (b *bench) timePasses() {
	b.Cmd()
	timers := b.timers
	b.timers = nil
	for _, timer := range timers {
		b.deliver(timer)
	}
}

func (b *bench) deliver(msg tea.Msg) tea.Msg {
	event, _ := msg.(jobs.Event)
	return b.Update(event)
}

func exclaim(text string) func() func(context.Context) string {
	return func() func(context.Context) string { return func(context.Context) string { return text + "!" } }
}

func TestALateResultForOldTextIsDropped(t *testing.T) {
	var a jobs.Analysis[string, string]
	b := newBench()
	b.Schedule([]jobs.Need{a.Want("old", exclaim("old"))}, false)
	b.timePasses()
	late := b.Cmd()
	b.Schedule([]jobs.Need{a.Want("new", exclaim("new"))}, false)
	b.deliver(late())
	if a.Has() {
		t.Fatalf("%q was taken during the pause", a.Result())
	}
	b.timePasses()
	fresh := b.Cmd()
	b.deliver(late())
	if a.Has() {
		t.Fatalf("%q was taken for the next run's", a.Result())
	}
	b.deliver(fresh())
	if !a.Current() || a.Result() != "new!" {
		t.Errorf("the result is %q", a.Result())
	}
}

func TestOnlyTheLastPauseStartsAnAnalysis(t *testing.T) {
	var a jobs.Analysis[string, string]
	b := newBench()
	b.Schedule([]jobs.Need{a.Want("a", exclaim("a"))}, true)
	b.Schedule([]jobs.Need{a.Want("ab", exclaim("ab"))}, true)
	b.Cmd()
	b.deliver(b.timers[0])
	if b.Cmd() != nil || !b.Updating() {
		t.Error("work began while the user was typing, or the screen does not say that it is behind")
	}
}

func TestANewTaskTakesThePlaceOfTheOld(t *testing.T) {
	b := newBench()
	work := func(ctx context.Context, _ func(int)) jobs.Outcome { return jobs.Outcome{Msg: ctx.Err()} }
	b.Start(fact.Of("first"), work)
	first := b.Cmd()
	b.Start(fact.Of("second"), work)
	b.Interrupt()
	if got := b.deliver(first()); got != nil {
		t.Errorf("the first gave %v", got)
	}
	if got := b.deliver(b.Cmd()()); got != (jobs.Finished{Interrupted: true}) || b.Busy() {
		t.Errorf("the second gave %v", got)
	}
}

func TestDiskWorkIsDoneOnceAndInOrderEvenIfTheScreenCloses(t *testing.T) {
	b := newBench()
	var done []int
	for i := range 3 {
		b.OnDisk(func(context.Context) tea.Msg {
			done = append(done, i)
			return nil
		})
	}
	b.deliver(b.Cmd()())
	b.Cmd()() // the second is done, but its message never comes
	if results := slices.Collect(b.Drain); len(results) != 2 {
		t.Errorf("the results are %v", results)
	}
	if !slices.Equal(done, []int{0, 1, 2}) {
		t.Errorf("did %v", done)
	}
}

func TestInputWaitsForTheDiskOnlyAMoment(t *testing.T) {
	b := newBench()
	b.AwaitDisk(fact.Of("Saving"), func(context.Context) jobs.Outcome { return jobs.Outcome{} })
	b.Receive("q")
	b.timePasses()
	if keys := slices.Collect(b.Input); len(keys) > 0 {
		t.Fatal("a key overtook the save")
	}
	b.timePasses()
	b.Receive("r")
	if keys := slices.Collect(b.Input); !slices.Equal(keys, []tea.Msg{"q", "r"}) {
		t.Errorf("on a slow disk, the keys that come through are %v", keys)
	}
	if label, _ := b.Progress(); label.Error() != "Saving" {
		t.Errorf("the status is %q", label)
	}
}
