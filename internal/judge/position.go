package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// side indexes the two versions of a value.
type side int

const (
	old side = iota
	wanted
)

// position is a place in both sides of a change, with all that is known of it.
type position struct {
	path   value.Path
	cursor *rules.Cursor
	schema *plan.Schema
	// parents has the nearest enclosing object on each side.
	parents [2]value.Value
	// atDocumentRoot is set in a document until a field is entered. The path is still that of the text.
	atDocumentRoot bool
	nesting
	inherited
}

// nesting says what directly holds a value.
type nesting struct {
	element   bool // it is a member of a list
	attribute bool // it is a field of the resource or of a block, and no key of a map
}

// inherited is what holds for a value and for everything inside it.
type inherited struct {
	document  bool // it lies in parsed text
	masked    bool // it lies in a secret
	predicted bool // the wanted side was computed from the source
	guessed   bool // a rule here or above may or may not hold, for all that the input shows
	sets      bool // no list has an order
	exact     bool // every byte matters
	// exactBy is the rule that says that every byte matters, if a rule does.
	exactBy *rules.Rule
}

// field returns the position of a field of the objects here.
func (p position) field(key string, before, after value.Value) position {
	if p.schema != nil && p.schema.FreeForm {
		p = p.inside(p.cursor.Document())
	}
	// The keys of a map are the user's, so no convention on names holds.
	if p.schema.Facts().Shape == plan.MapShape {
		p.cursor = p.cursor.Document()
	}
	p.nesting = nesting{attribute: !p.document && (len(p.path) == 0 || p.element)}
	p.path = p.path.Then(value.Key(key))
	p.cursor = p.cursor.Enter(key)
	p.schema = p.schema.Field(key)
	p.parents = [2]value.Value{before, after}
	p.atDocumentRoot = false
	return p
}

// member returns the position of an element of the lists here.
func (p position) member(step value.Step) position {
	p.path = p.path.Then(step)
	p.nesting = nesting{element: true}
	return p
}

// inside returns the position at the root of the document embedded here.
func (p position) inside(cursor *rules.Cursor) position {
	p.cursor = cursor
	p.schema = nil
	p.document = true
	p.atDocumentRoot = true
	p.nesting = nesting{}
	return p
}

// node is a position with the rules that apply there.
type node struct {
	position
	rules []*rules.Rule
	// contexts is what the rules see of each side. It is nil where no rule's path matches.
	contexts *[2]rules.MatchContext
	// nameless is set for a value whose name, which may tell a secret, is not shown.
	nameless bool
}

// nodeAt tests the conditions of the rules whose paths match a position.
func (c *comparison) nodeAt(at position) node {
	n := node{position: at, nameless: c.hidesNameOf(at)}
	if len(at.cursor.Rules) == 0 {
		return n
	}
	n.contexts = &[2]rules.MatchContext{c.matchContext(at, old), c.matchContext(at, wanted)}
	for _, rule := range at.cursor.Rules {
		isGuess := c.change.IsFromText() && n.mayRestOnHidden(rule)
		n.guessed = n.guessed || isGuess
		// What may be a secret is treated as one.
		if n.meetsConditionsOf(rule) || (isGuess && rule.Role == rules.Secret) {
			n.rules = append(n.rules, rule)
		}
	}
	if rule := n.first(rules.Exact); rule != nil && !n.exact {
		n.exact = true
		n.exactBy = rule
	}
	return n
}

func (c *comparison) matchContext(at position, s side) rules.MatchContext {
	isReplaced := c.change.Action == plan.Replace
	return rules.MatchContext{
		Naming:        rules.Naming{CamelCase: c.change.Type.CamelCase},
		Resource:      c.sides[s],
		Parent:        at.parents[s],
		Live:          c.change.Before,
		Unchanged:     c.aliases,
		Field:         at.path.Name(),
		Old:           s == old,
		Element:       at.element,
		Attribute:     at.attribute,
		InReplacement: isReplaced && !slices.ContainsFunc(c.change.Replacement().Paths, at.path.Overlaps),
	}
}

// meetsConditionsOf asks both sides. A rule that only ever keeps a difference real, or hidden, needs just one.
func (n *node) meetsConditionsOf(rule *rules.Rule) bool {
	onOld := rule.Holds(&n.contexts[old])
	onWanted := rule.Holds(&n.contexts[wanted])
	if rule.HoldsOnOneSide {
		return onOld || onWanted
	}
	return onOld && onWanted
}

func (n *node) mayRestOnHidden(rule *rules.Rule) bool {
	return rule.MayRestOnHidden(&n.contexts[old]) || rule.MayRestOnHidden(&n.contexts[wanted])
}

// first returns the first rule with a role, or nil.
func (n *node) first(role rules.Role) *rules.Rule {
	for _, rule := range n.rules {
		if rule.Role == role {
			return rule
		}
	}
	return nil
}

// isUnordered reports whether a rule or the schema says that the list here has no order.
func (n *node) isUnordered() bool {
	return n.first(rules.Unordered) != nil || n.schema.Facts().Unordered
}

// comesOrGoes reports whether the values are an element that is added to its list, or removed.
func (n *node) comesOrGoes(before, after value.Value) bool {
	return n.element && (before.Kind() == value.Absent || after.Kind() == value.Absent)
}
