package cfnstandin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

const nestedType = "AWS::CloudFormation::Stack"

// differ lists what a submission would do to a stack.
type differ struct {
	*Service
	set *changeSet
	// next lacks the resources that will be replaced.
	next     scope
	modified map[string]bool
}

func (s *Service) listChanges(set *changeSet) *fault {
	old := set.stack
	d := differ{s, set, scope{submission: set.submission, stackName: old.name, resources: map[string]*resource{}}, map[string]bool{}}
	maps.Copy(d.next.resources, old.resources)
	wanted := d.next.order()
	for _, id := range wanted {
		change, refusal := d.compare(id)
		if refusal != nil {
			return refusal
		} else if change.Action == "Add" || len(change.Details) > 0 {
			set.changes, d.modified[id] = append(set.changes, change), true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(old.resources)) {
		if made := old.resources[id]; !slices.Contains(wanted, id) {
			policy := cmp.Or(made.attributes.Get("DeletionPolicy").Text(), "Delete")
			set.changes = append(set.changes, Change{Type: "Resource", Action: "Remove", LogicalID: id, PhysicalID: made.physicalID, ResourceType: made.typeName, PolicyAction: policy})
		}
	}
	set.empty = len(set.changes) == 0 && value.Equal(old.outputs, d.next.outputs())
	return nil
}

func (d differ) compare(id string) (Change, *fault) {
	made, shown := d.set.stack.resources[id], d.next
	shown.masks = true
	change := Change{Type: "Resource", Action: "Add", LogicalID: id, ResourceType: d.set.document.Get("Resources", id, "Type").Text()}
	change.AfterContext = string(shown.attributes(id).AppendJSON(nil))
	if made != nil {
		before := scope{submission: d.set.stack.submission, stackName: d.set.stack.name, resources: d.set.stack.resources, masks: true}.attributes(id)
		change.Action, change.PhysicalID, change.Replacement = "Modify", made.physicalID, "False"
		change.BeforeContext = string(before.AppendJSON(nil))
		change.Details = d.details(id, made, before, shown.attributes(id))
	}
	if change.ResourceType == nestedType {
		if refusal := d.descend(&change, made); refusal != nil {
			return change, refusal
		}
	}
	for _, detail := range change.Details {
		if !slices.Contains(change.Scope, detail.Attribute) {
			change.Scope = append(change.Scope, detail.Attribute)
		}
		if detail.RequiresRecreation == "Always" && detail.Evaluation == "Static" {
			change.Replacement, change.PolicyAction = "True", "ReplaceAndDelete"
			delete(d.next.resources, id)
		} else if change.Replacement == "False" && (detail.RequiresRecreation == "Always" || change.ResourceType == "AWS::CDK::Metadata") {
			change.Replacement = "Conditional"
		}
	}
	return change, nil
}

// details has no word for DependsOn, UpdatePolicy or CreationPolicy: those are dropped.
func (d differ) details(id string, made *resource, shownBefore, shownAfter value.Value) []Detail {
	var details []Detail
	before, after, written := made.attributes, d.next.attributes(id), d.set.document.Get("Resources", id)
	for name := range value.UnionKeys(before.Get("Properties"), after.Get("Properties")) {
		target := Detail{Attribute: "Properties", Name: name, RequiresRecreation: "Never", Path: "/Properties/" + name}
		if name == "Name" || strings.HasSuffix(name, "Name") && name != "DisplayName" {
			target.RequiresRecreation = "Always"
		}
		target = target.between(shownBefore.Get("Properties", name), shownAfter.Get("Properties", name))
		differs := !value.Equal(before.Get("Properties", name), after.Get("Properties", name))
		details = append(details, d.causes(target, written.Get("Properties", name), differs)...)
	}
	listed := []string{"Metadata", "DeletionPolicy", "UpdateReplacePolicy"}
	if d.behaviour.OldPolicies {
		listed = listed[:1]
	}
	for _, attribute := range listed {
		if value.Compare(before.Get(attribute), after.Get(attribute)) != 0 {
			target := Detail{Attribute: attribute, RequiresRecreation: "Never", Path: "/" + attribute}
			details = append(details, target.between(shownBefore.Get(attribute), shownAfter.Get(attribute)).from("DirectModification", "Static", ""))
		}
	}
	if !slices.Equal(d.set.tags, d.set.stack.tags) && made.typeName != "AWS::CDK::Metadata" && !strings.Contains(made.typeName, "WaitCondition") {
		details = append(details, Detail{Attribute: "Tags", RequiresRecreation: "Never"}.from("DirectModification", "Static", ""))
	}
	return details
}

func (d differ) causes(target Detail, written value.Value, differs bool) []Detail {
	var details []Detail
	byParameter := false
	for _, reference := range d.next.references(written) {
		id, attribute, _ := strings.Cut(reference, ".")
		now, isParameter := d.set.parameter(reference)
		then, wasParameter := d.set.stack.parameter(reference)
		isReplaced := d.set.stack.resources[id] != nil && d.next.resources[id] == nil
		switch {
		case isParameter && wasParameter && now != then && differs:
			details, byParameter = append(details, target.from("ParameterReference", "Static", reference)), true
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
	} else if differs && !slices.ContainsFunc(details, Detail.isStatic) {
		return append(details, target.from("DirectModification", "Static", ""))
	}
	return details
}

func (d Detail) isStatic() bool { return d.Evaluation == "Static" }

func (d Detail) from(source, evaluation, cause string) Detail {
	d.ChangeSource, d.Evaluation, d.CausingEntity = source, evaluation, cause
	return d
}

func (d Detail) between(before, after value.Value) Detail {
	text := func(v value.Value) string {
		if v.IsComposite() {
			return string(v.AppendJSON(nil))
		}
		return v.Text()
	}
	if d.BeforeValue, d.AfterValue, d.ChangeType = text(before), text(after), "Modify"; before.IsUnset() {
		d.ChangeType = "Add"
	} else if after.IsUnset() {
		d.ChangeType = "Remove"
	}
	return d
}

// descend makes the change set of a nested stack. The service lists one that it
// has not looked into, and one in which something changes.
func (d differ) descend(change *Change, made *resource) *fault {
	properties := d.next.attributes(change.LogicalID).Get("Properties")
	child := &changeSet{name: d.set.name + "-" + change.LogicalID, includesNested: d.set.includesNested}
	child.id, child.tags = arnPrefix+"changeSet/"+child.name+"/"+d.newID(), d.set.tags
	given := map[string]string{}
	for key, text := range properties.Get("Parameters").Fields() {
		given[key] = text.Text()
	}
	if refusal := cmp.Or(d.read(&child.submission, properties.Get("TemplateURL").Text()), d.fillParameters(&child.submission, given)); refusal != nil {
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
	if d.set.nested = append(d.set.nested, nestedSet{change.LogicalID, child}); d.set.includesNested {
		change.ChangeSetID = child.id
	}
	if made != nil && (!child.empty || !d.set.includesNested) {
		change.Details = append(change.Details, Detail{Attribute: "Properties", RequiresRecreation: "Never"}.from("Automatic", "Dynamic", ""))
	}
	return nil
}

// inView returns the changes as they are described with property values, or without.
func inView(changes []Change, withValues bool) []Change {
	var shown []Change
	for _, change := range changes {
		var details []Detail
		for _, d := range change.Details {
			switch {
			case !withValues:
				d.Path, d.BeforeValue, d.AfterValue, d.ChangeType = "", "", "", ""
				details = append(details, d)
			case d.CausingEntity != "" && d.isStatic(): // here each such cause comes after a twin
				details = append(details, d.from("DirectModification", "Dynamic", ""), d)
			case d.isStatic() || d.ChangeSource == "Automatic":
				details = append(details, d)
			}
		}
		if change.Details = details; !withValues {
			change.BeforeContext, change.AfterContext = "", ""
		}
		if change.Action != "Modify" || len(details) > 0 {
			shown = append(shown, change)
		}
	}
	return shown
}
