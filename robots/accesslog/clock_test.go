package accesslog_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"crawlpad/robots/accesslog"
)

func TestAClockAgreesWithParsingEveryStamp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, layout := range []string{"02/Jan/2006:15:04:05 -0700", time.RFC3339, time.RFC3339Nano, time.DateTime, "seconds"} {
		var clock accesslog.Clock
		now := time.Date(2020, 12, 31, 20, 20, 20, 0, time.FixedZone("", 8*3600))
		for range 3000 {
			now = now.Add(time.Duration(random.IntN(30_000)-5000) * time.Millisecond)
			record := &accesslog.Record{Stamp: now.Format(layout)}
			if layout == "seconds" {
				record.Stamp = strconv.FormatInt(now.Unix(), 10)
			}
			want, _ := record.Time()
			if got := clock.Time(record); !got.Equal(want.Truncate(time.Second)) || clock.Day() != want.Format(time.DateOnly) {
				t.Fatalf("%s: got %v on %s", record.Stamp, got, clock.Day())
			}
		}
		if !clock.Time(&accesslog.Record{}).IsZero() || clock.Day() != "" {
			t.Error("a record with no stamp has a time")
		}
	}
}
