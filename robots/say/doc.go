// Package say holds the sentences of the engine and of package model, in English and Chinese.
// Package fact tells how a sentence is written, and package ui/text holds those of the screen
// and the commands.
//
// A sentence that tells of a failure is also the target for errors.Is:
//
//	errors.Is(err, say.LimitURL.Kind())
package say
