package page

// This file reads the date of unavailable_after, which may be in any common form.

import (
	"strings"
	"time"
)

var (
	dateLayouts = []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 Jan 06", "2-Jan-2006", "2-Jan-06", "2 January 2006", "Jan 2 2006", "January 2 2006", "20060102"}
	timeLayouts = []string{"", " 15:04:05", " 15:04", "T15:04:05", "T15:04", "T150405"}
	zoneLayouts = []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " Z07", " MST"}
	// zoneOffsets has the zones of RFC 822. The time package would take them all for UTC.
	zoneOffsets = strings.NewReplacer("GMT+", "+", "GMT-", "-", "UTC+", "+", "UTC-", "-", "UTC", "Z", "UT", "Z",
		"EST", "-0500", "EDT", "-0400", "CST", "-0600", "CDT", "-0500", "MST", "-0700", "MDT", "-0600", "PST", "-0800", "PDT", "-0700")
)

func parseDate(written string) (time.Time, bool) {
	const longest = 60
	words := strings.Fields(strings.ReplaceAll(strings.ToUpper(strings.Trim(written, `"'[]; `)), ",", " "))
	if len(words) == 0 || len(written) > longest {
		return time.Time{}, false
	}
	if isWeekday(words[0]) {
		words = words[1:]
	}
	text := zoneOffsets.Replace(strings.Join(words, " "))
	for _, date := range dateLayouts {
		for _, clock := range timeLayouts {
			for _, zone := range zoneLayouts {
				t, err := time.Parse(date+clock+zone, text)
				if err == nil {
					return t, true
				}
			}
		}
	}
	return time.Time{}, false
}

func isWeekday(word string) bool {
	for day := range time.Weekday(7) {
		if len(word) >= len("Mon") && strings.HasPrefix(strings.ToUpper(day.String()), word) {
			return true
		}
	}
	return false
}
