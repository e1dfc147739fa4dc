// Package robots reads a robots.txt as crawlers do and decides whether a URL
// may be fetched.
//
// For one verdict, call crawler.Allowed in package crawlpad/robots/crawler.
//
// The work has three stages, with plain data between them:
//
//   - [Parse] turns any bytes into a [File]. It never fails and loses nothing.
//   - [File.Policy] chooses the groups that one [Agent] obeys, in its [Dialect].
//   - [Policy.Check] judges one path in a single pass. For many paths, build an
//     [Index] with [Policy.Index]; both use the same matcher.
//
// [CleanPath] turns a typed URL into the path that a crawler would request.
// Package crawlpad/robots/crawler supplies the Agent for a real crawler's name.
//
// Line numbers start at 1. Line 0 means that no line decided.
package robots
