package model

import (
	"cmp"
	"context"

	"crawlpad/model/store"
)

// PinFiles are the files that hold one robots.txt's pins. Each holds all of them. Where
// two files disagree, the earlier is right.
type PinFiles []Disk

// PinFilesOf gives the places for a file's pins: under the path that the user gave, which
// outlasts a deploy that moves a link, and under the real path, which every link to the file shares.
func PinFilesOf(home store.Home, file store.File) PinFiles {
	return PinFiles{home.Pins(file.Path()), targetPins{home, file}}
}

// targetPins is the pins file of wherever a file's links lead at the moment.
type targetPins struct {
	home store.Home
	file store.File
}

func (t targetPins) Load(ctx context.Context) (store.Content, error) {
	return t.home.Pins(t.file.Target()).Load(ctx)
}

func (t targetPins) Save(ctx context.Context, data string, loaded store.Hash) error {
	return t.home.Pins(t.file.Target()).Save(ctx, data, loaded)
}

// Load reads the pins. With an error come those that could be read.
func (files PinFiles) Load(ctx context.Context) (all Pins, failure error) {
	for _, file := range files {
		pins, _, err := loadPins(ctx, file)
		failure = cmp.Or(failure, err)
		if all.text == "" {
			all = pins
		} else if pins.text != all.text {
			all = all.with(pins.notAskedBy(all)...)
		}
	}
	return all, failure
}

func loadPins(ctx context.Context, file Disk) (Pins, store.Hash, error) {
	content, err := file.Load(ctx)
	if err != nil {
		return Pins{}, "", err
	}
	pins, err := ParsePins(content.Data)
	return pins, content.Hash, err
}

// store writes the pins to each file that does not have them so.
func (files PinFiles) store(ctx context.Context, pins Pins) error {
	for _, file := range files {
		stored, hash, err := loadPins(ctx, file)
		if err == nil && stored.text != pins.text {
			err = file.Save(ctx, pins.text, hash)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
