package accesslog

import (
	"strings"
	"time"
)

// A Clock reads the times of a log's records. It is quick where a record is in the same minute as the one before. The zero value is ready.
type Clock struct {
	before, after string // the last stamp that was parsed, around its seconds
	minute        time.Time
	day           string
}

// Time gives a record's time to the second, or the zero time if it has none.
func (c *Clock) Time(r *Record) time.Time {
	const digits = 2
	at := len(c.before)
	if at > 0 && len(r.Stamp) == at+digits+len(c.after) && r.Stamp[:at] == c.before && r.Stamp[at+digits:] == c.after {
		if tens, ones := r.Stamp[at]-'0', r.Stamp[at+1]-'0'; tens < 6 && ones < 10 {
			return c.minute.Add(time.Duration(10*tens+ones) * time.Second)
		}
	}
	t, isTime := r.Time()
	*c = Clock{}
	if !isTime {
		return time.Time{}
	}
	t = t.Truncate(time.Second)
	c.minute = t.Add(-time.Duration(t.Second()) * time.Second)
	if start := strings.LastIndex(r.Stamp, t.Format(time.TimeOnly)); start > 0 {
		at = start + len("15:04:")
		c.before, c.after = strings.Clone(r.Stamp[:at]), strings.Clone(r.Stamp[at+digits:])
	}
	return t
}

// Day gives the date of the last record that Time read, in the log's own zone, or "" if it had none.
func (c *Clock) Day() string {
	if c.day == "" && !c.minute.IsZero() {
		c.day = c.minute.Format(time.DateOnly)
	}
	return c.day
}
