package fact

// This file has a message type for each number of arguments.

// Msg1 is a message with one argument.
type Msg1[A Arg] struct{ En, Zh string }

// With fills in the message.
func (m Msg1[A]) With(a A) Fact { return Fact{m.En, m.Zh, &[]any{a}} }

// Kind gives a target for errors.Is that matches this message with any arguments.
func (m Msg1[A]) Kind() Fact { return Fact{En: m.En, Zh: m.Zh} }

// Msg2 is a message with two arguments.
type Msg2[A, B Arg] struct{ En, Zh string }

// With fills in the message.
func (m Msg2[A, B]) With(a A, b B) Fact { return Fact{m.En, m.Zh, &[]any{a, b}} }

// Kind gives a target for errors.Is that matches this message with any arguments.
func (m Msg2[A, B]) Kind() Fact { return Fact{En: m.En, Zh: m.Zh} }

// Msg3 is a message with three arguments.
type Msg3[A, B, C Arg] struct{ En, Zh string }

// With fills in the message.
func (m Msg3[A, B, C]) With(a A, b B, c C) Fact { return Fact{m.En, m.Zh, &[]any{a, b, c}} }

// Kind gives a target for errors.Is that matches this message with any arguments.
func (m Msg3[A, B, C]) Kind() Fact { return Fact{En: m.En, Zh: m.Zh} }

// Msg4 is a message with four arguments.
type Msg4[A, B, C, D Arg] struct{ En, Zh string }

// With fills in the message.
func (m Msg4[A, B, C, D]) With(a A, b B, c C, d D) Fact { return Fact{m.En, m.Zh, &[]any{a, b, c, d}} }

// Msg5 is a message with five arguments.
type Msg5[A, B, C, D, E Arg] struct{ En, Zh string }

// With fills in the message.
func (m Msg5[A, B, C, D, E]) With(a A, b B, c C, d D, e E) Fact {
	return Fact{m.En, m.Zh, &[]any{a, b, c, d, e}}
}
