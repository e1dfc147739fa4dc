package serve

import (
	"io"
	"time"

	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// input ends a screen whose client sends a paste, or any other sequence, without end.
type input struct{ *client }

func (in input) Read(p []byte) (int, error) {
	n, err := in.session.Read(p)
	// A paste somewhat too large gets as far as the buffer, which refuses it by name.
	if in.pending.Add(int64(n)) > int64(in.options.Limits.Size)+1<<20 {
		in.disconnect(text.ServeFlood.With(fact.Size(in.options.Limits.Size)))
		return 0, io.EOF
	}
	if err != nil {
		in.disconnect(fact.Fact{})
	}
	return n, err
}

// output cuts off a client that has stopped reading, whose screen would otherwise hang with its draft unstored.
type output struct{ *client }

func (out output) Write(p []byte) (int, error) {
	stalled := time.AfterFunc(out.server.Limits.Stall, func() { _ = connOf(out.session.Context()).Close() })
	defer stalled.Stop()
	return out.session.Write(p)
}
