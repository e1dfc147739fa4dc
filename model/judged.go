package model

// This file keeps each loaded URL's verdict, so that after an edit only those that it touches are judged anew.

import (
	"cmp"
	"context"
	"iter"
	"sync/atomic"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/urls"
)

// A judgement is the verdicts that one version of the file gave a list's rows. It never changes once it is whole.
type judgement struct {
	list     *List
	host     string
	indexes  []*robots.Index // by the place of a row's agent
	verdicts []packedVerdict
}

// A packedVerdict is twice a verdict's line, and one more if it allows. A million of them take 4 MB.
type packedVerdict int32

func pack(v robots.Verdict) packedVerdict {
	if v.Allowed {
		return packedVerdict(2*v.Line + 1)
	}
	return packedVerdict(2 * v.Line)
}

func (p packedVerdict) unpack() robots.Verdict {
	return robots.Verdict{Allowed: p%2 == 1, Line: int(p / 2)}
}

// A verdictMemory has the latest whole judgement of the log and of the pages. Any goroutine may use it.
type verdictMemory struct{ log, pages atomic.Pointer[judgement] }

// judge gives a list's verdicts, or nil if it was cancelled. Rows on other hosts have none.
func (m *verdictMemory) judge(ctx context.Context, f *robots.File, q explain.Question, list *List, host string) *judgement {
	slot := &m.pages
	if list.IsLog {
		slot = &m.log
	}
	now := &judgement{list: list, host: host, verdicts: make([]packedVerdict, len(list.rows))}
	old := slot.Load()
	if old == nil || old.list != list || old.host != host {
		old = &judgement{indexes: make([]*robots.Index, len(list.agents)), verdicts: now.verdicts}
	}
	judge, revisions := urls.NewJudge(f, q.Dialect), make([]*urls.Revision, len(list.agents))
	shared := map[[2]*robots.Index]*urls.Revision{} // most crawlers have the same rules
	for i, agent := range list.agents {
		now.indexes = append(now.indexes, judge.Matcher(cmp.Or(agent, q.Agent)).Index)
		pair := [2]*robots.Index{old.indexes[i], now.indexes[i]}
		if shared[pair] == nil {
			shared[pair] = urls.NewRevision(pair[0], pair[1])
		}
		revisions[i] = shared[pair]
	}
	for i, row := range list.rowsOn(ctx, host) {
		verdict := robots.Verdict{Allowed: true}
		if !list.IsLog || !urls.IsRobotsTxt(row.path) {
			verdict = revisions[row.agent].Check(row.path, old.verdicts[i].unpack())
		}
		now.verdicts[i] = pack(verdict)
	}
	if ctx.Err() != nil {
		return nil
	}
	slot.Store(now)
	return now
}

// rows yields the judged rows with their verdicts. A nil judgement has none.
func (j *judgement) rows(ctx context.Context) iter.Seq2[*listed, robots.Verdict] {
	return func(yield func(*listed, robots.Verdict) bool) {
		if j == nil {
			return
		}
		for i, row := range j.list.rowsOn(ctx, j.host) {
			if !yield(row, j.verdicts[i].unpack()) {
				return
			}
		}
	}
}

// rowsOn yields the rows that are on a host, or all for "", with their places. The list may be nil.
func (l *List) rowsOn(ctx context.Context, host string) iter.Seq2[int, *listed] {
	return func(yield func(int, *listed) bool) {
		if l == nil {
			return
		}
		isOn := make([]bool, len(l.sites))
		for i := range l.sites {
			isOn[i] = l.sites[i].isOn(host)
		}
		for i := range l.rows {
			if i%4096 == 0 && ctx.Err() != nil || isOn[l.rows[i].site] && !yield(i, &l.rows[i]) {
				return
			}
		}
	}
}
