package stakes

import (
	"path"
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// cancelMoves drops the atoms that leave one resource of a CloudFormation stack and come to another.
// Only there are two resources surely in one account, with one name for each thing.
func cancelMoves(all []*comparison, stack *judge.Stack) {
	type place struct {
		stack string
		kind  report.AccessKind
		atom  string
	}
	movable := slices.DeleteFunc(slices.Clone(all), func(c *comparison) bool { return !c.takesPartInMoves() })
	if len(movable) == 0 {
		return
	}

	shifting := shiftingNamesOf(stack)
	placeOf := func(c *comparison, a policy.Atom) place { return place{path.Dir(c.change.Address), c.kind, a.Key()} }
	added := map[place]bool{}
	removed := map[place]bool{}
	for _, c := range movable {
		for _, a := range c.Added {
			added[placeOf(c, a)] = canMove(a) && !shifting.reach(a, path.Dir(c.change.Address))
		}
		for _, a := range c.Removed {
			removed[placeOf(c, a)] = true
		}
	}
	for _, c := range movable {
		hasMoved := func(a policy.Atom) bool { return added[placeOf(c, a)] && removed[placeOf(c, a)] }
		c.Added = slices.DeleteFunc(c.Added, hasMoved)
		c.Removed = slices.DeleteFunc(c.Removed, hasMoved)
	}
}

func (c *comparison) takesPartInMoves() bool {
	isInStack := c.change.Type.Provider == "cloudformation"
	return isInStack && c.namesHolder && !c.change.Disposal().IsConditional && c.doubt == NoDoubt
}

// canMove is false for a Deny: deleting its old resource comes last, and may take a new one of the same name along.
func canMove(a policy.Atom) bool { return a.Effect == policy.Allow && a.IsKnown() }

// shiftingNames has the addresses to which a reference may give something else after the update.
type shiftingNames map[string]bool

// shiftingNamesOf finds what may be replaced, edited parameters, and what gives values that no schema fixes.
func shiftingNamesOf(stack *judge.Stack) shiftingNames {
	shifting := shiftingNames{}
	for _, judged := range stack.Changes {
		change := judged.Change
		mayBeReplaced := lossBy(judged, stack.Plan.Engine) != ""
		hasFreeOutputs := change.Schema == nil || change.Disposal().IsContainer
		shifting[change.Address] = mayBeReplaced || hasFreeOutputs

		isArgument := func(d judge.Difference) bool { return isOpen(d) && d.Path.Attribute() == "Parameters" }
		if slices.ContainsFunc(judged.Differences, isArgument) {
			shifting[path.Join(change.Address, anyParameter)] = true
		}
	}
	return shifting
}

// anyParameter ends the address that stands for all the parameters of a nested stack.
const anyParameter = "Parameters.*"

// reach reports whether an atom of a stack refers to one of the names.
func (s shiftingNames) reach(a policy.Atom, stack string) bool {
	for _, term := range a.Terms() {
		for _, id := range logicalIDsOfTerm(term) {
			names := []string{id, "Parameters." + id, anyParameter}
			if slices.ContainsFunc(names, func(name string) bool { return s[path.Join(stack, name)] }) {
				return true
			}
		}
	}
	return false
}

func logicalIDsOfTerm(term policy.Term) []string {
	ids := logicalIDsIn(term.Value)
	for _, excepted := range term.Except {
		ids = append(ids, logicalIDsOfTerm(excepted)...)
	}
	return ids
}

// substituted matches a variable of an Fn::Sub, and captures it less its attribute.
var substituted = regexp.MustCompile(`\$\{\s*(\w+)`)

// logicalIDsIn returns the resources and parameters that a value of a template refers to.
func logicalIDsIn(v value.Value) []string {
	var ids []string
	v.Walk(func(_ value.Path, node value.Value) bool {
		for _, id := range []value.Value{node.Get("Ref"), node.Get("Fn::GetAtt").Index(0)} {
			if id.IsScalar() {
				ids = append(ids, id.Text())
			}
		}
		for _, argument := range node.Get("Fn::Sub").Elements() {
			for _, match := range substituted.FindAllStringSubmatch(argument.Text(), -1) {
				ids = append(ids, match[1])
			}
		}
		return true
	})
	return ids
}
