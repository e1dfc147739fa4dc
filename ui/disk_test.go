package ui

// These tests have a disk that answers only when the test lets it.

import (
	"context"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
)

// A watchedDisk fails the test if the screen waits for it. Every scenario's file and pins are behind one.
type watchedDisk struct {
	model.Disk
	user *user
}

func (d watchedDisk) check() {
	if d.user.inUpdate {
		d.user.t.Error("Update waits for the disk")
	}
}

func (d watchedDisk) Load(ctx context.Context) (store.Content, error) {
	d.check()
	return d.Disk.Load(ctx)
}

func (d watchedDisk) Save(ctx context.Context, data string, loaded store.Hash) error {
	d.check()
	return d.Disk.Save(ctx, data, loaded)
}

// A watchedFile is the same for the file itself.
type watchedFile struct {
	watchedDisk
	file model.WatchedDisk
}

func (f watchedFile) Stamp(ctx context.Context) (store.Stamp, error) {
	f.check()
	return f.file.Stamp(ctx)
}

var saveKey = tea.KeyPressMsg{Code: 's', Mod: tea.ModCtrl}

func TestKeysTypedAheadOfASaveActInOrder(t *testing.T) {
	u := opens(t, shop).types("#\n")
	u.hurried = true
	_, save := u.m.Update(saveKey)
	u.presses("ctrl+q").seesNo("Unsaved changes").sends(save()).findsOnDisk("#\n" + shop)
	if !u.quit {
		t.Error("did not quit")
	}
}

func TestTypingGoesOnDuringASlowSaveAndIsNotTakenForSaved(t *testing.T) {
	u := opens(t, shop).types("#\n")
	finish := u.startsSlowWork(saveKey)
	u.sees("Saving").types("# more\n").sees("# more")
	finish().findsOnDisk("#\n"+shop).sees("Saved", "(modified)")
	u.starts().picks("Recover").hasText("#\n# more\n" + shop)
}

func TestASecondSaveFollowsASlowOne(t *testing.T) {
	u := opens(t, shop).types("#\n")
	finish := u.startsSlowWork(saveKey)
	u.types("# more\n").does("save")
	finish().findsOnDisk("#\n# more\n" + shop).seesNo("(modified)")
}

func TestASlowRefusalTakesNoKey(t *testing.T) {
	u := opens(t, shop).presses("ctrl+end").types("Disallow: /\n#")
	u.startsSlowWork(saveKey)().sees("has not been saved").types("y").findsOnDisk(shop)
	u.presses("ctrl+o").picks("Save anyway").findsOnDisk(shop + "Disallow: /\n#y").seesNo("has not been saved")
}

func TestEscapeCancelsASaveThatHasNotBegun(t *testing.T) {
	u := opens(t, shop).types("#\n")
	finish := u.startsSlowWork(saveKey)
	u.presses("esc")
	finish().findsOnDisk(shop).sees("was not saved", "(modified)")
}

func TestSomeoneWhoTypesOnAfterSaveAndQuitStays(t *testing.T) {
	u := opens(t, shop).types("#\n").does("quit")
	finish := u.confirmsSlowWork()
	u.types("# more\n")
	if finish().findsOnDisk("#\n" + shop).sees("(modified)").quit {
		t.Error("quit with unsaved text")
	}
}

func TestASaveUnderWayIsFinishedWhenTheScreenIsClosed(t *testing.T) {
	u := opens(t, shop).types("#\n")
	u.startsSlowWork(saveKey)
	must(t, u.m.Close())
	u.hurried = false
	u.findsOnDisk("#\n" + shop).someoneSaves(theirs).starts().seesNo("draft")
}

func TestASlowReloadNeverReplacesWhatWasTypedMeanwhile(t *testing.T) {
	u := opens(t, shop).someoneSaves(theirs).presses("ctrl+e").types("reload")
	finish := u.confirmsSlowWork()
	u.types("#\n")
	finish().hasText("#\n" + shop)
}

func TestQuittingDuringASlowSaveWaitsForIt(t *testing.T) {
	u := opens(t, shop).types("#\n")
	finish := u.startsSlowWork(saveKey)
	u.does("quit").seesNo("Unsaved changes")
	if u.quit || !finish().findsOnDisk("#\n"+shop).quit {
		t.Error("did not quit just after the save")
	}
}
