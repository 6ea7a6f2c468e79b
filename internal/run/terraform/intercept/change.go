package intercept

import (
	"bytes"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// plannedChange is a provider's answer to a planRequest.
type plannedChange struct {
	*planRequest
	answer  protocol.Message
	planned cty.Value
	// differing has the top-level attributes that are not planned as they were.
	differing []string
	// replacePaths has the paths that make it a replacement.
	replacePaths []value.Path
}

// readAnswer returns nil for an answer that fails or is deferred.
func (r *planRequest) readAnswer(answer protocol.Message) *plannedChange {
	planned, ok := r.schema.Unpack(answer, "planned_state")
	if !ok || answer.HasErrors() || answer.Has("deferred") {
		return nil
	}

	change := &plannedChange{planRequest: r, answer: answer, planned: planned}
	for _, name := range slices.Sorted(maps.Keys(r.schema.Type.AttributeTypes())) {
		if !r.prior.GetAttr(name).RawEquals(planned.GetAttr(name)) {
			change.differing = append(change.differing, name)
		}
	}

	// As the engine does, pass over a listed path whose value stays, unless that is never stored.
	for listed := range answer.Children("requires_replace") {
		path := readPath(listed)
		if len(path) == 0 || change.differsAt(path) || isWriteOnly(r.schema.Block, path) {
			change.replacePaths = append(change.replacePaths, path)
		}
	}
	return change
}

// readPath reads an AttributePath.
func readPath(listed protocol.Message) value.Path {
	var path value.Path
	for step := range listed.Children("steps") {
		if step.Has("element_key_int") {
			path = append(path, value.Element(step.Int("element_key_int")))
		} else {
			path = append(path, value.Key(step.Text("attribute_name")+step.Text("element_key_string")))
		}
	}
	return path
}

// differsAt reports whether the value at a path may change. The path is not empty.
func (c *plannedChange) differsAt(path value.Path) bool {
	attribute := path.Attribute()
	if !slices.Contains(c.differing, attribute) {
		return false
	}
	before := ctyvalue.From(c.prior.GetAttr(attribute)).At(path[1:])
	after := ctyvalue.From(c.planned.GetAttr(attribute)).At(path[1:])
	return before.Kind() == value.Absent || !value.Equal(before, after)
}

func (c *plannedChange) isReplacement() bool { return len(c.replacePaths) > 0 }

// forcing returns the top-level attributes that force a replacement.
func (c *plannedChange) forcing() []string {
	var attributes []string
	for _, path := range c.replacePaths {
		attributes = append(attributes, path.Attribute())
	}
	return attributes
}

func (c *plannedChange) isForcedBy(attribute string) bool {
	return slices.Contains(c.forcing(), attribute)
}

// toJudge puts the change in the judge's terms.
func (c *plannedChange) toJudge() *plan.Change {
	change := c.asUpdate(c.planned)
	for _, path := range c.replacePaths {
		change.Action = plan.Replace
		change.AddForcing(withoutElements(path))
	}
	return change
}

// proposal puts the change in the terms of the cure decision.
func (c *plannedChange) proposal(diagnosis cure.Diagnosis) cure.Proposal {
	return cure.Proposal{
		Diagnosis:   diagnosis,
		Differing:   c.differing,
		Forcing:     c.forcing(),
		HasUnknowns: !c.planned.IsWhollyKnown(),
	}
}

// keepsIdentity reports whether the plan leaves the resource's identity as it is.
func (c *plannedChange) keepsIdentity() bool {
	before := c.request.Child("prior_identity").Packed("identity_data")
	after := c.answer.Child("planned_identity").Packed("identity_data")
	return len(before) == 0 || len(after) == 0 || bytes.Equal(before, after)
}

// asNoChange returns the change with the prior state as its plan.
func (c *plannedChange) asNoChange() *plannedChange {
	answer := c.answer.Clone()
	answer.CopyField("planned_state", c.request, "prior_state")
	answer.Clear("requires_replace")
	return c.readAnswer(answer)
}
