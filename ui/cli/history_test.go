package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"crawlpad/model"
	"crawlpad/model/store"
)

// saveForEver saves one new version after another, until it is killed.
func saveForEver() {
	env := model.Env{Home: store.Home{State: os.Args[2]}}
	for n := 0; ; n++ {
		source, err := env.OpenFile(context.Background(), os.Args[1])
		if err == nil {
			data := source.Content.Data + fmt.Sprintf("# %d %d\n", os.Getpid(), n)
			_, err = model.Save(context.Background(), model.SaveRequest{Target: source, Data: data})
		}
		if err != nil && !errors.Is(err, store.ErrChanged) {
			panic(err)
		}
	}
}

// Each save adds a line, so the file's own lines tell every version that has ever reached the disk.
func TestHistoryHoldsEveryVersionThatReachedTheDiskDespiteKills(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 0))
	file, home := writeFile(t, "robots.txt", "# first\n"), store.Home{State: t.TempDir()}
	size := func() int64 {
		info, _ := os.Stat(file)
		return info.Size()
	}
	for range 40 {
		before := size()
		savers := []*exec.Cmd{exec.CommandContext(t.Context(), "save-for-ever", file, home.State), exec.CommandContext(t.Context(), "save-for-ever", file, home.State)}
		for _, saver := range savers {
			if err := saver.Start(); err != nil {
				t.Fatal(err)
			}
		}
		for deadline := time.Now().Add(time.Minute); size() == before && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		for _, saver := range savers {
			time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
			_ = saver.Process.Kill()
			_ = saver.Wait()
		}
		source, err := model.Env{Home: home}.OpenFile(t.Context(), file)
		lines, versions := slices.Collect(strings.Lines(source.Content.Data)), source.Versions(source.Content)
		if err != nil || len(versions) != len(lines) || size() == before {
			t.Fatalf("%d versions reached the disk, and history has %d: %v", len(lines), len(versions), err)
		}
		for _, v := range versions {
			if data, _ := v.Data(); data != strings.Join(lines[:v.Number], "") || v.Unkept {
				t.Fatalf("version %d is wrong: %+v", v.Number, v)
			}
		}
	}
}
