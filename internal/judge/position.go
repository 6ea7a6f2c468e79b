package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

type side int

const (
	old side = iota
	wanted
)

// position is a place in both sides of a change, with all that is known of it.
type position struct {
	path    value.Path
	cursor  *rules.Cursor
	schema  *plan.Schema
	parents [2]value.Value // the nearest enclosing object on each side

	element   bool // a member of a list
	attribute bool // a field of the resource or of a block
	document  bool // inside parsed text
	masked    bool
	predicted bool
	guessed   bool // a rule here or above may or may not hold, for all that the input shows
	sets      bool // no list here or below has an order
	// exact is set where every byte matters; exactBy is the rule that says so, if any.
	exact   bool
	exactBy *rules.Rule
}

func (p position) field(key string, before, after value.Value) position {
	if p.schema != nil && p.schema.FreeForm {
		p = p.inside(p.cursor.Document())
	}
	if p.schema.Facts().Shape == plan.MapShape { // its keys are the user's, so no convention on names holds
		p.cursor = p.cursor.Document()
	}
	p.attribute = !p.document && (len(p.path) == 0 || p.element)
	p.path, p.element = p.path.Then(value.Key(key)), false
	p.cursor, p.schema = p.cursor.Enter(key), p.schema.Field(key)
	p.parents = [2]value.Value{before, after}
	return p
}

func (p position) member(step value.Step) position {
	p.path, p.element, p.attribute = p.path.Then(step), true, false
	return p
}

// inside returns the position at the root of the document embedded here.
func (p position) inside(cursor *rules.Cursor) position {
	p.cursor, p.schema = cursor, nil
	p.document, p.element, p.attribute = true, false, false
	return p
}

// node is a position with the rules whose conditions hold on both sides.
type node struct {
	position
	rules []*rules.Rule
	sites *[2]rules.MatchContext
	// nameless is set for a value whose name, which may tell a secret, is not shown.
	nameless bool
}

func (c *comparison) nodeAt(at position) node {
	n := node{position: at}
	if n.nameless = c.mayBeNamed(&n); len(at.cursor.Rules) == 0 {
		return n
	}
	n.sites = &[2]rules.MatchContext{}
	for s, resource := range c.sides {
		n.sites[s] = rules.MatchContext{
			Naming: rules.Naming{CamelCase: c.change.Type.CamelCase}, Resource: resource, Parent: at.parents[s], Live: c.change.Before,
			Unchanged: c.neighbours, Field: at.path.Name(), Old: side(s) == old, Element: at.element, Attribute: at.attribute,
			InReplacement: c.change.Action == plan.Replace && !slices.ContainsFunc(c.change.Replacement.Paths, at.path.Overlaps),
		}
	}
	for _, rule := range at.cursor.Rules {
		onOld, onWanted := rule.Holds(&n.sites[old]), rule.Holds(&n.sites[wanted])
		// A rule that only ever keeps a difference real, or hidden, needs one side.
		cautious := rule.Role == rules.Exact || rule.Role == rules.Ordered || rule.Role == rules.Secret
		guesses := c.change.Limits.FromText && (rule.MayRestOnHidden(&n.sites[old]) || rule.MayRestOnHidden(&n.sites[wanted]))
		if n.guessed = n.guessed || guesses; onOld && onWanted || cautious && (onOld || onWanted) || guesses && rule.Role == rules.Secret {
			n.rules = append(n.rules, rule)
		}
	}
	if rule := n.first(rules.Exact); rule != nil && !n.exact {
		n.exact, n.exactBy = true, rule
	}
	return n
}

func (n *node) first(role rules.Role) *rules.Rule {
	for _, rule := range n.rules {
		if rule.Role == role {
			return rule
		}
	}
	return nil
}

// isSecret reports whether knowledge, rather than a mark, hides this value.
func (n *node) isSecret() bool {
	name := n.path.Name()
	return n.nameless || n.schema.Facts().Sensitive || n.first(rules.Secret) != nil ||
		!n.element && (secret.Named(n.parents[old], name) || secret.Named(n.parents[wanted], name))
}

// markSecrets marks what rules and the schema hide inside a value that is
// shown whole.
func (c *comparison) markSecrets(at position, v value.Value) value.Value {
	if v.Is(value.Sensitive) {
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return c.markSecrets(at.member(step), item)
		}
		n := c.nodeAt(at.field(step.Key, v, v))
		if !n.isSecret() {
			return c.markSecrets(n.position, item)
		}
		item = item.Marked(value.Sensitive)
		c.secrets.remember(c.change, item)
		return item
	})
}
