package report

import (
	"slices"

	"crawlpad/model/watch"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Watched tells what there is to know about a site. It gives nothing for one that is as it was.
func Watched(r watch.Result) []Block {
	var about []Block
	add := func(applies bool, f error) {
		if applies {
			about = append(about, Para(f, themes.Plain))
		}
	}
	head := text.WatchLook
	switch {
	case r.Unreachable != nil:
		head = text.WatchUnreachable
		add(true, r.Unreachable)
	case r.Changed && r.Accepted:
		head = text.WatchChangeAccepted
	case r.Changed:
		head = text.WatchChanged
	case r.Accepted && r.WasStatus == 0:
		head = text.WatchFirst
	case !r.IsFinding():
		return nil
	}
	isNewStatus := r.Unreachable == nil && r.Status != r.WasStatus
	add(isNewStatus && r.WasStatus != 0, text.WatchStatus.With(r.Status, r.WasStatus))
	add(isNewStatus && !r.Meaning.IsZero(), r.Meaning)
	add(r.Unaccepted != nil, r.Unaccepted)
	if r.Changed && r.Unreachable == nil {
		about = append(about, Changes(r.Changes)...)
	}
	about = slices.AppendSeq(about, Pins(r.Broken))
	return []Block{Tree{Paragraph{Mark: Sign(!r.IsFinding()), Text: Say(head.With(r.Site), themes.Title)}, about}}
}

// WatchCount ends a run.
func WatchCount(sites, findings int, mayAccept bool) fact.Fact {
	switch count := text.WatchCount.With(sites, findings); {
	case findings == 0:
		return text.WatchAllWell.With(sites)
	case mayAccept:
		return text.WatchHowToAccept.With(count)
	default:
		return count
	}
}
