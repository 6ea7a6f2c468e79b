package cfnstandin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

const (
	nestedType      = "AWS::CloudFormation::Stack"
	cdkMetadataType = "AWS::CDK::Metadata"
)

// differ lists what a submission would do to a stack.
type differ struct {
	*Service
	set *changeSet
	// next lacks the resources that will be replaced.
	next scope
	// modified has the logical ids that are listed so far.
	modified map[string]bool
}

// listChanges fills in the changes of a new change set.
func (s *Service) listChanges(set *changeSet) *fault {
	old := set.stack
	d := differ{Service: s, set: set, next: set.nextScope(), modified: map[string]bool{}}
	wanted := d.next.order()
	for _, id := range wanted {
		change, refusal := d.compare(id)
		if refusal != nil {
			return refusal
		}
		if change.Action == "Add" || len(change.Details) > 0 {
			set.changes = append(set.changes, change)
			d.modified[id] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(old.resources)) {
		if !slices.Contains(wanted, id) {
			set.changes = append(set.changes, removalOf(id, old.resources[id]))
		}
	}
	set.empty = len(set.changes) == 0 && value.Equal(old.outputs, d.next.outputs())
	return nil
}

func removalOf(id string, made *resource) Change {
	return Change{
		Type:         "Resource",
		Action:       "Remove",
		LogicalID:    id,
		PhysicalID:   made.physicalID,
		ResourceType: made.typeName,
		PolicyAction: cmp.Or(made.attributes.Get("DeletionPolicy").Text(), "Delete"),
	}
}

// compare returns the change to a resource of the new template. It has no details if nothing differs.
func (d differ) compare(id string) (Change, *fault) {
	old := d.set.stack
	made := old.resources[id]
	after := d.next.masked().attributes(id)
	change := Change{
		Type:         "Resource",
		Action:       "Add",
		LogicalID:    id,
		ResourceType: d.set.document.Get("Resources", id, "Type").Text(),
		AfterContext: string(after.AppendJSON(nil)),
	}

	if made != nil {
		deployed := scope{submission: old.submission, stackName: old.name, resources: old.resources}
		before := deployed.masked().attributes(id)
		change.Action = "Modify"
		change.PhysicalID = made.physicalID
		change.Replacement = "False"
		change.BeforeContext = string(before.AppendJSON(nil))
		change.Details = d.details(id, made, before, after)
	}
	if change.ResourceType == nestedType {
		if refusal := d.descend(&change, made); refusal != nil {
			return change, refusal
		}
	}

	change.summarizeDetails()
	if change.Replacement == "True" {
		delete(d.next.resources, id)
	}
	return change, nil
}

// summarizeDetails sets the scope, and whether the resource is replaced.
func (c *Change) summarizeDetails() {
	for _, detail := range c.Details {
		if !slices.Contains(c.Scope, detail.Attribute) {
			c.Scope = append(c.Scope, detail.Attribute)
		}
		recreates := detail.RequiresRecreation == "Always"
		if recreates && detail.isStatic() {
			c.Replacement = "True"
			c.PolicyAction = "ReplaceAndDelete"
		} else if c.Replacement == "False" && (recreates || c.ResourceType == cdkMetadataType) {
			c.Replacement = "Conditional"
		}
	}
}

// details has no word for DependsOn, UpdatePolicy or CreationPolicy: those are dropped.
func (d differ) details(id string, made *resource, shownBefore, shownAfter value.Value) []Detail {
	before, after := made.attributes, d.next.attributes(id)
	written := d.set.document.Get("Resources", id)

	var details []Detail
	for name := range value.UnionKeys(before.Get("Properties"), after.Get("Properties")) {
		target := propertyDetail(name).between(shownBefore.Get("Properties", name), shownAfter.Get("Properties", name))
		differs := !value.Equal(before.Get("Properties", name), after.Get("Properties", name))
		details = append(details, d.causes(target, written.Get("Properties", name), differs)...)
	}

	listed := []string{"Metadata", "DeletionPolicy", "UpdateReplacePolicy"}
	if d.behaviour.OldPolicies {
		listed = []string{"Metadata"}
	}
	for _, attribute := range listed {
		if value.Compare(before.Get(attribute), after.Get(attribute)) == 0 {
			continue
		}
		target := Detail{Attribute: attribute, RequiresRecreation: "Never", Path: "/" + attribute}
		target = target.between(shownBefore.Get(attribute), shownAfter.Get(attribute))
		details = append(details, target.from("DirectModification", "Static", ""))
	}

	takesTags := made.typeName != cdkMetadataType && !strings.Contains(made.typeName, "WaitCondition")
	if takesTags && !slices.Equal(d.set.tags, d.set.stack.tags) {
		target := Detail{Attribute: "Tags", RequiresRecreation: "Never"}
		details = append(details, target.from("DirectModification", "Static", ""))
	}
	return details
}

// propertyDetail takes every name but a display name to force a replacement.
func propertyDetail(name string) Detail {
	detail := Detail{Attribute: "Properties", Name: name, RequiresRecreation: "Never", Path: "/Properties/" + name}
	if strings.HasSuffix(name, "Name") && name != "DisplayName" {
		detail.RequiresRecreation = "Always"
	}
	return detail
}

// causes returns a copy of a property's detail for each thing that changes the property.
func (d differ) causes(target Detail, written value.Value, differs bool) []Detail {
	var details []Detail
	byParameter := false
	for _, reference := range d.next.references(written) {
		id, attribute, _ := strings.Cut(reference, ".")
		now, isParameter := d.set.parameter(reference)
		then, wasParameter := d.set.stack.parameter(reference)
		isEditedParameter := isParameter && wasParameter && now != then
		isReplaced := d.set.stack.resources[id] != nil && d.next.resources[id] == nil
		switch {
		case isEditedParameter && differs:
			details = append(details, target.from("ParameterReference", "Static", reference))
			byParameter = true
		case isReplaced && attribute == "":
			details = append(details, target.from("ResourceReference", "Static", reference))
		case isReplaced:
			details = append(details, target.from("ResourceAttribute", "Static", reference))
		case d.modified[id] && attribute != "":
			details = append(details, target.from("ResourceAttribute", "Dynamic", reference))
		}
	}
	if byParameter {
		return append(details, target.from("DirectModification", "Dynamic", ""))
	}
	if differs && !slices.ContainsFunc(details, Detail.isStatic) {
		return append(details, target.from("DirectModification", "Static", ""))
	}
	return details
}

func (d Detail) isStatic() bool { return d.Evaluation == "Static" }

// from returns the detail with its cause.
func (d Detail) from(source, evaluation, cause string) Detail {
	d.ChangeSource = source
	d.Evaluation = evaluation
	d.CausingEntity = cause
	return d
}

// between returns the detail with its values.
func (d Detail) between(before, after value.Value) Detail {
	d.BeforeValue, d.AfterValue = textOf(before), textOf(after)
	switch {
	case before.IsUnset():
		d.ChangeType = "Add"
	case after.IsUnset():
		d.ChangeType = "Remove"
	default:
		d.ChangeType = "Modify"
	}
	return d
}

func textOf(v value.Value) string {
	if v.IsComposite() {
		return string(v.AppendJSON(nil))
	}
	return v.Text()
}

// descend makes the change set of a nested stack. The service lists one that it
// has not looked into, and one in which something changes.
func (d differ) descend(change *Change, made *resource) *fault {
	properties := d.next.attributes(change.LogicalID).Get("Properties")
	child := &changeSet{name: d.set.name + "-" + change.LogicalID, includesNested: d.set.includesNested}
	child.id = d.newChangeSetID(child.name)
	child.tags = d.set.tags

	if refusal := d.read(&child.submission, properties.Get("TemplateURL").Text()); refusal != nil {
		return refusal
	}
	given := map[string]string{}
	for key, text := range properties.Get("Parameters").Fields() {
		given[key] = text.Text()
	}
	if refusal := d.fillParameters(&child.submission, given); refusal != nil {
		return refusal
	}

	if made == nil {
		child.stack = d.newStack(d.set.stack.name + "-" + change.LogicalID + "-" + strconv.Itoa(d.serial))
	} else {
		child.stack = made.nested
	}
	if refusal := d.listChanges(child); refusal != nil {
		return refusal
	}

	d.set.nested = append(d.set.nested, nestedSet{change.LogicalID, child})
	if d.set.includesNested {
		change.ChangeSetID = child.id
	}
	if made != nil && (!child.empty || !d.set.includesNested) {
		target := Detail{Attribute: "Properties", RequiresRecreation: "Never"}
		change.Details = append(change.Details, target.from("Automatic", "Dynamic", ""))
	}
	return nil
}

// inView returns the changes as they are described with property values, or without.
func inView(changes []Change, withValues bool) []Change {
	var shown []Change
	for _, change := range changes {
		if withValues {
			change.Details = detailsWithValues(change.Details)
		} else {
			change.Details = detailsWithoutValues(change.Details)
			change.BeforeContext, change.AfterContext = "", ""
		}
		if change.Action != "Modify" || len(change.Details) > 0 {
			shown = append(shown, change)
		}
	}
	return shown
}

// detailsWithValues leaves out what only may change.
func detailsWithValues(details []Detail) []Detail {
	var shown []Detail
	for _, d := range details {
		if d.CausingEntity != "" && d.isStatic() {
			// In this view each such cause comes after a copy that names none.
			shown = append(shown, d.from("DirectModification", "Dynamic", ""))
		}
		if d.isStatic() || d.ChangeSource == "Automatic" {
			shown = append(shown, d)
		}
	}
	return shown
}

func detailsWithoutValues(details []Detail) []Detail {
	var shown []Detail
	for _, d := range details {
		d.Path = ""
		d.BeforeValue = ""
		d.AfterValue = ""
		d.ChangeType = ""
		shown = append(shown, d)
	}
	return shown
}
