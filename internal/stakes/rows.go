package stakes

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// Access is one row of who gains or loses what. Its statement is empty where only a doubt is known.
type Access struct {
	Direction report.AccessDirection
	Kind      report.AccessKind
	policy.Statement
	// Attribute is the one that holds the grants, where one does.
	Attribute   string
	IsPredicted bool
	// Doubt says why the direction is unknown.
	Doubt Doubt
}

// Doubt is a reason why it is not known whether access widens.
type Doubt uint8

// The doubts. Of several, the last is told.
const (
	NoDoubt  Doubt = iota
	NotKnown       // the apply decides a value
	Masked         // a value is a secret
	NotRead        // a value is outside the grammar, or of a kind that is not read
	TooLarge       // the statements are past policy.MaxAtoms
	Awaited        // an expression stays, and what it refers to may not
	NotShown       // the input has a difference, and not its values
	Abridged       // the input is text that leaves values out
)

// rows returns the gains, then what is unknown, then the losses and what is left of those.
func (c *comparison) rows() []Access {
	gained, unknown, lost := c.sortAtoms()
	rows := slices.Concat(c.rowsOf(report.Gained, gained), c.rowsOf(report.UnknownAccess, unknown))
	if doubt := c.doubtOfWhole(); doubt != NoDoubt {
		row := c.row(report.UnknownAccess, policy.Statement{})
		row.Doubt = doubt
		rows = append(rows, row)
	}
	return slices.Concat(rows, c.rowsOf(report.Lost, lost), c.rowsOf(report.Kept, c.remainderOf(lost)))
}

// remainderOf returns what is still allowed of the access that is lost.
func (c *comparison) remainderOf(lost []policy.Atom) []policy.Atom {
	allowed := slices.DeleteFunc(slices.Clone(lost), func(a policy.Atom) bool { return a.Effect != policy.Allow })
	if len(allowed) == 0 {
		return nil
	}
	isSecret := func(a policy.Atom) bool { return slices.ContainsFunc(a.Terms(), isMasked) }
	return slices.DeleteFunc(policy.Remainder(allowed, c.held, c.wanted), isSecret)
}

// sortAtoms says of each atom that differs which way it moves access.
func (c *comparison) sortAtoms() (gained, unknown, lost []policy.Atom) {
	for _, a := range c.Added {
		switch {
		case a.Effect == policy.Deny:
			lost = append(lost, a)
		case a.IsKnown() || c.change.Action == plan.Create:
			gained = append(gained, a)
		default: // it may come back as it was
			unknown = append(unknown, a)
		}
	}
	mayStayUnseen := slices.ContainsFunc(c.wanted.Opaque, isOutOfView)
	if mayStayUnseen && len(c.Opaque) > 0 { // the doubt about those covers all that seems removed
		return gained, unknown, lost
	}

	isGone := c.surelyRemoved()
	for _, a := range c.Removed {
		switch {
		case a.Effect == policy.Allow && isGone[a.Key()]:
			lost = append(lost, a)
		case a.Effect == policy.Allow, c.endsHere():
		case isGone[a.Key()]:
			gained = append(gained, a)
		default:
			unknown = append(unknown, a)
		}
	}
	return gained, unknown, lost
}

func isOutOfView(v value.Value) bool { return !v.IsVisible() || isSecret(v) }

// endsHere reports whether the change deletes the resource along with all that its statements limit.
func (c *comparison) endsHere() bool { return c.endsWithResource && c.change.Action == plan.Delete }

// surelyRemoved has the keys of the removed atoms that no unknown in the new policy may turn out to cover.
func (c *comparison) surelyRemoved() map[string]bool {
	atoms := c.Removed
	if slices.ContainsFunc(c.wanted.Statements, func(s policy.Statement) bool { return !s.IsKnown() }) {
		atoms = policy.Compare(policy.Policy{Statements: policy.Gather(atoms)}, c.wanted.AtMost()).Removed
	}
	keys := make(map[string]bool, len(atoms))
	for _, a := range atoms {
		keys[a.Key()] = true
	}
	return keys
}

// doubtOfWhole returns the doubt that belongs to no one statement, if there is one.
func (c *comparison) doubtOfWhole() Doubt {
	if c.endsHere() {
		return NoDoubt
	}
	doubt := c.doubt
	if c.IsTooLarge {
		doubt = max(doubt, TooLarge)
	}
	for _, opaque := range c.Opaque {
		doubt = max(doubt, cmp.Or(doubtAbout(opaque), NotRead))
	}
	return doubt
}

func doubtAbout(v value.Value) Doubt {
	switch {
	case v.HoldsUnknown():
		return NotKnown
	case isOutOfView(v):
		return Masked
	}
	return NoDoubt
}

// rowsOf gathers atoms into rows. One with a part that cannot be shown is unknown, whichever way it goes.
func (c *comparison) rowsOf(direction report.AccessDirection, atoms []policy.Atom) []Access {
	var rows []Access
	for _, statement := range policy.Gather(atoms) {
		row := c.row(direction, statement)
		if slices.ContainsFunc(statement.Terms(), isMasked) && !c.endsHere() {
			row.Direction = report.UnknownAccess
			row.Doubt = Masked
		} else if direction == report.UnknownAccess {
			row.Doubt = NotKnown
		}
		rows = append(rows, row)
	}
	return rows
}

func isMasked(t policy.Term) bool {
	return doubtAbout(t.Value) == Masked || slices.ContainsFunc(t.Except, isMasked)
}

func (c *comparison) row(direction report.AccessDirection, statement policy.Statement) Access {
	row := Access{Direction: direction, Kind: c.kind, Statement: statement, IsPredicted: c.isPredicted}
	for _, name := range c.attribute {
		listed := c.open[plan.NormalizeName(name)]
		row.Attribute = cmp.Or(row.Attribute, keyOf(c.after, name), keyOf(c.before, name), listed)
	}
	return row
}
