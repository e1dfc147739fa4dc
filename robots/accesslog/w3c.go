package accesslog

// This file reads the W3C extended format, which IIS and CloudFront write. A "#Fields:" line names its columns.

import (
	"slices"
	"strings"

	"crawlpad/robots"
)

const fieldsMark = "#Fields:"

// A field is a column that a record needs.
type field uint8

const (
	unused field = iota
	dateField
	timeField
	clientField
	methodField
	stemField
	queryField
	agentField
	statusField
	hostField
	schemeField
	fieldCount
)

var w3cFields = map[string]field{
	"date": dateField, "time": timeField, "c-ip": clientField, "cs-method": methodField, "cs-uri-stem": stemField, "cs-uri": stemField,
	"cs-uri-query": queryField, "cs(user-agent)": agentField, "sc-status": statusField,
	"cs-host": hostField, "cs(host)": hostField, "x-host-header": hostField, "cs-protocol": schemeField,
}

// A w3cLog is one log, with the columns of its latest "#Fields:" line.
type w3cLog struct {
	isCloudFront bool
	columns      []field // up to the last that is needed
}

func w3cReader(isCloudFront bool) func(line string) Reader {
	return func(line string) Reader {
		if !strings.HasPrefix(line, fieldsMark) || strings.Contains(line, "x-edge-") != isCloudFront {
			return nil
		}
		return (&w3cLog{isCloudFront: isCloudFront}).read
	}
}

func (l *w3cLog) setColumns(names string) {
	l.columns = nil
	for name := range strings.FieldsSeq(strings.ToLower(names)) {
		if name == "cs(host)" && l.isCloudFront { // that is the distribution, and not the site
			name = ""
		}
		l.columns = append(l.columns, w3cFields[name])
	}
	for len(l.columns) > 0 && l.columns[len(l.columns)-1] == unused {
		l.columns = l.columns[:len(l.columns)-1]
	}
	if !slices.Contains(l.columns, stemField) {
		l.columns = nil
	}
}

func (l *w3cLog) read(line string, r *Record) Kind {
	if names, isFields := strings.CutPrefix(line, fieldsMark); isFields {
		l.setColumns(names)
	}
	if strings.HasPrefix(line, "#") {
		return Comment
	}
	var values [fieldCount]string
	isWhole := l.split(line, &values)
	if code := values[statusField]; !isWhole || status(code) == 0 && strings.Trim(code, "0") != "" {
		return Malformed
	}
	target, agent := values[stemField], values[agentField]
	if query := values[queryField]; query != "" && !strings.Contains(target, "?") {
		target += "?" + query
	}
	if l.isCloudFront { // it encodes every field once more, and in older logs the header twice
		target, agent = robots.Decode(target), robots.Decode(robots.Decode(agent))
	} else {
		target, agent = strings.ReplaceAll(target, "#", "%23"), strings.ReplaceAll(agent, "+", " ")
	}
	*r = Record{Agent: agent, Address: values[clientField], Status: status(values[statusField]), Scheme: values[schemeField]}
	if values[dateField] != "" {
		r.Stamp = values[dateField] + " " + values[timeField]
	}
	r.setHost(values[hostField])
	if values[methodField] == "CONNECT" {
		return NoURL
	}
	return r.setTarget(target)
}

// split takes a line's values. It reports whether the line has every column.
func (l *w3cLog) split(line string, values *[fieldCount]string) bool {
	separator := " "
	if strings.Contains(line, "\t") {
		separator = "\t"
	}
	more := len(l.columns) > 0
	for _, column := range l.columns {
		if !more {
			return false
		}
		var cell string
		if strings.HasPrefix(line, `"`) {
			cell, line, _ = nextQuoted(line)
			line, more = strings.CutPrefix(line, separator)
		} else {
			cell, line, more = strings.Cut(line, separator)
		}
		values[column] = value(cell)
	}
	return len(l.columns) > 0
}
