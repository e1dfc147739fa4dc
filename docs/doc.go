// Package docs is the manual. Its tests hold the manual, and the layout that it describes, against the program.
package docs
