package suggest

// This file lists the rules that a person might write for a URL.

import (
	"iter"
	"path"
	"strings"
)

// A candidate is a pattern, with its twin if it is for a parameter. Either may come first in a query, so "?k=" needs "&k=".
type candidate struct{ pattern, twin string }

func (c candidate) patterns() []string {
	if c.twin == "" {
		return []string{c.pattern}
	}
	return []string{c.pattern, c.twin}
}

func exactly(path string) candidate { return candidate{pattern: path + "$"} }

const (
	// A wildcard rule is limited to at most scopeDepth folders, and a folder rule to folderDepth.
	scopeDepth, folderDepth = 2, 6
	// maxParameters is how many of a URL's parameters are tried.
	maxParameters = 12
)

// candidatesFor yields the rules that would close a path along with others like it.
func candidatesFor(full string) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		page, query, hasQuery := strings.Cut(full, "?")
		if strings.ContainsAny(page, "*$") {
			return
		}
		var all []candidate
		if hasQuery {
			// A URL with a query is no sign that its folder's plain pages are unwanted.
			all = append(parameterRules(page, query), candidate{pattern: page + "?"})
		} else {
			all = pageRules(page)
		}
		for _, c := range all {
			if !yield(c) {
				return
			}
		}
	}
}

// foldersOf gives "/" and the folders below it that hold a page, to some depth.
func foldersOf(page string, depth int) (folders []string) {
	for i := 0; i < len(page) && len(folders) <= depth; i++ {
		if page[i] == '/' {
			folders = append(folders, page[:i+1])
		}
	}
	return folders
}

func parameterRules(page, query string) (rules []candidate) {
	pairs := strings.SplitN(query, "&", maxParameters+1)
	for _, pair := range pairs[:min(len(pairs), maxParameters)] {
		name, value, hasValue := strings.Cut(pair, "=")
		if name == "" || strings.ContainsAny(pair, "*$") {
			continue
		}
		texts := []string{name}
		if hasValue {
			texts[0] += "="
		}
		if value != "" && strings.Trim(value, "0123456789") != "" { // a word, as in view=print
			texts = append(texts, pair)
		}
		for _, scope := range foldersOf(page, scopeDepth) {
			for _, text := range texts {
				rules = append(rules, candidate{scope + "*?" + text, scope + "*&" + text})
			}
		}
	}
	return rules
}

func pageRules(page string) (rules []candidate) {
	folders := foldersOf(page, folderDepth)
	for _, folder := range folders[1:] {
		rules = append(rules, candidate{pattern: folder})
	}
	last := page[strings.LastIndexByte(page, '/'):]
	for _, scope := range foldersOf(page, scopeDepth) {
		if extension := path.Ext(last); len(extension) > 1 {
			rules = append(rules, candidate{pattern: scope + "*" + extension + "$"})
		}
		if last != "/" && len(scope)+len(last) <= len(page) {
			rules = append(rules, candidate{pattern: scope + "*" + last + "$"})
		}
		for _, folder := range folders { // a folder's name at any depth, as in /*/feed/
			if name := "/" + path.Base(folder) + "/"; len(scope)+len(name) <= len(folder) {
				rules = append(rules, candidate{pattern: scope + "*" + name})
			}
		}
	}
	return rules
}
