package rules

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// Operation is the code that a relation runs, with a rule's arguments filled in. Its type goes with the
// relation's role, and a rule that is asked for another role's operation changes nothing.
type Operation interface{ serves(Role) bool }

// builder makes an operation from the arguments under `with`, and reports their mistakes.
type builder func(*arguments) Operation

type (
	// Normalizer is the operation behind Rule.Normalize.
	Normalizer func(v, other value.Value, at *MatchContext) value.Value
	// MissingTest is the operation behind Rule.Missing.
	MissingTest func(v, other value.Value, at *MatchContext) bool
	// Transformer is the operation behind Rule.Transform.
	Transformer func(before, after value.Value, naming Naming) (value.Value, value.Value, bool)
)

func (Normalizer) serves(role Role) bool  { return role == Normalizes }
func (MissingTest) serves(role Role) bool { return role == EqualsUnset || role == NotReadBack }
func (Transformer) serves(role Role) bool { return role == Transforms }

// Normalize returns the spelling that stands for v. The other side may be absent.
func (r *Rule) Normalize(v, other value.Value, at *MatchContext) value.Value {
	if normalize, ok := r.Operation.(Normalizer); ok {
		return normalize(v, other, at)
	}
	return v
}

// Missing reports whether v is as good as none. For the role NotReadBack, it reports whether v is what the
// service returns in place of other.
func (r *Rule) Missing(v, other value.Value, at *MatchContext) bool {
	isMissing, ok := r.Operation.(MissingTest)
	return ok && isMissing(v, other, at)
}

// Transform returns both sides in the form in which they are compared, or false if they have no such form.
func (r *Rule) Transform(before, after value.Value, naming Naming) (value.Value, value.Value, bool) {
	if transform, ok := r.Operation.(Transformer); ok {
		return transform(before, after, naming)
	}
	return before, after, false
}

// Operands are the arguments under `with` that the judge reads for itself. Each has the name of its key, and
// is empty if the rule does not give it.
type Operands struct {
	// Key names the fields that identify an element of a list.
	Key []string
	// Target names another attribute of the resource.
	Target string
	// Unless and Only name the inputs whose edits a rule about an output depends on.
	Unless, Only []string
	// From names the fields that a value comes from.
	From []string
	// OnUpdate is set if `on` includes update.
	OnUpdate bool
}

// arguments is the mapping under `with`.
type arguments struct {
	mapping
	// rule is the rule being read. It has its conditions, traits and operands.
	rule *Rule
}

// readOperands serves every relation, since `with` has been checked for keys that the relation lacks.
func readOperands(with mapping) Operands {
	return Operands{
		Key:      with.texts("key"),
		Target:   with.text("target"),
		Unless:   with.texts("unless"),
		Only:     with.texts("only"),
		From:     with.texts("from"),
		OnUpdate: slices.Contains(with.choices("on", []string{"replace", "update"}), "update"),
	}
}
