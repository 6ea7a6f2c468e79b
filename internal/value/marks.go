package value

// Mark is a set of facts that travel with a value and do not affect equality.
type Mark uint8

// The marks.
const (
	// Sensitive values must not be shown, nor the keys inside them.
	Sensitive Mark = 1 << iota
	// Unconfigured values were chosen by the provider, not by the user.
	Unconfigured
	// Predicted values are unknown in the plan and were computed from the source.
	Predicted
	// Assumed values were not planned: a reader carried them over, for rules to ask about.
	Assumed
	// Unvetted values come from the source, and nothing says whether the provider
	// marks them. They are not shown, but unlike a secret's, their copies are.
	Unvetted

	// These two are kept beside the marks, so that no walk is needed to find such a value.
	holdsUnknown
	holdsHidden
)

// Marked returns v and everything below it with m added.
func (v Value) Marked(m Mark) Value {
	if v.kind == Absent || m == 0 {
		return v
	}
	return v.Map(func(_ Step, item Value) Value { return item.Marked(m) }).markNode(m)
}

// markNode marks v, and nothing below it.
func (v Value) markNode(m Mark) Value {
	v.marks |= m
	v.holds |= m
	return v
}

// Marks returns the marks on v itself.
func (v Value) Marks() Mark { return v.marks }

// Is reports whether v itself has the mark.
func (v Value) Is(m Mark) bool { return v.marks&m != 0 }

// Holds reports whether v or anything below it has the mark.
func (v Value) Holds(m Mark) bool { return v.holds&m != 0 }

// HoldsUnknown reports whether v or anything below it is unknown.
func (v Value) HoldsUnknown() bool { return v.Holds(holdsUnknown) }

// IsVisible reports whether nothing in v is unknown or hidden.
func (v Value) IsVisible() bool { return !v.Holds(holdsUnknown | holdsHidden) }
