package cloudformation

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// Entry is what a change set says of one resource. Where there is no entry, a nil one lists nothing.
type Entry struct {
	Action       ChangeAction
	ResourceType string
	Details      []Detail

	replacement replacement
	// policy is what becomes of the object if it is removed.
	policy string
	// childID is that of a nested stack's own change set.
	childID string
	// before and after are the resource, in the view with values.
	before, after value.Value
	// isDisputed is set if two descriptions give different values.
	isDisputed bool
}

// Detail is one reason for which a resource is listed.
type Detail struct {
	// Attribute is the part of the resource, such as "Properties" or "Metadata", and Name the property in it.
	Attribute, Name string
	Source          ChangeSource

	// cause is the parameter, resource or attribute that the change comes from.
	cause      string
	recreation recreation
	// dynamic is set if the service will know only while it deploys whether the value is new.
	dynamic      bool
	revertsDrift bool
	// onlySyncs is set if the resource has the template's value already, and only the service's record moves.
	onlySyncs     bool
	before, after value.Value
}

// ChangeAction is what the service will do to a resource.
type ChangeAction string

// The actions.
const (
	ActionModify ChangeAction = "Modify"

	actionAdd            ChangeAction = "Add"
	actionImport         ChangeAction = "Import"
	actionRemove         ChangeAction = "Remove"
	actionSyncWithActual ChangeAction = "SyncWithActual"
	actionDynamic        ChangeAction = "Dynamic" // the service cannot tell which action it will take
)

// ChangeSource is the kind of thing that a detail comes from.
type ChangeSource string

// The sources.
const (
	SourceAutomatic ChangeSource = "Automatic" // a nested stack, which is listed on every update

	sourceDirectEdit        ChangeSource = "DirectModification"
	sourceParameter         ChangeSource = "ParameterReference"
	sourceResourceRef       ChangeSource = "ResourceReference"
	sourceResourceAttribute ChangeSource = "ResourceAttribute"
	sourceNoModification    ChangeSource = "NoModification"
)

// replacement is the service's answer to whether it replaces a resource.
type replacement string

const (
	replacementFalse       replacement = "False"
	replacementConditional replacement = "Conditional"
	replacementTrue        replacement = "True"
)

// replacementOrder goes from the mildest answer to the gravest.
var replacementOrder = []replacement{"", replacementFalse, replacementConditional, replacementTrue}

// recreation is its answer to whether a new value of one property does.
type recreation string

const (
	recreationAlways        recreation = "Always"
	recreationConditionally recreation = "Conditionally"
)

// entryOf reads a ResourceChange.
func entryOf(written value.Value) *Entry {
	embedded := func(key string) value.Value {
		if document, ok := relation.JSON(written.Get(key)); ok {
			return document
		}
		return value.Value{}
	}
	e := &Entry{
		Action:       ChangeAction(written.Get("Action").Text()),
		ResourceType: written.Get("ResourceType").Text(),
		replacement:  replacement(written.Get("Replacement").Text()),
		policy:       written.Get("PolicyAction").Text(),
		childID:      written.Get("ChangeSetId").Text(),
		before:       embedded("BeforeContext"),
		after:        embedded("AfterContext"),
	}
	for _, detail := range written.Get("Details").Items() {
		e.Details = append(e.Details, detailOf(detail))
	}
	return e
}

// detailOf reads a ResourceChangeDetail.
func detailOf(written value.Value) Detail {
	target := written.Get("Target")
	source := ChangeSource(written.Get("ChangeSource").Text())
	hasDrifted := target.Get("BeforeValueFrom").Text() == "ACTUAL_STATE" && !target.Get("Drift").IsUnset()
	return Detail{
		Attribute:    target.Get("Attribute").Text(),
		Name:         target.Get("Name").Text(),
		Source:       source,
		cause:        written.Get("CausingEntity").Text(),
		recreation:   recreation(target.Get("RequiresRecreation").Text()),
		dynamic:      written.Get("Evaluation").Text() == "Dynamic",
		revertsDrift: hasDrifted || source == sourceNoModification,
		onlySyncs:    target.Get("AttributeChangeType").Text() == string(actionSyncWithActual),
		before:       target.Get("BeforeValue"),
		after:        target.Get("AfterValue"),
	}
}

// merge takes in another entry on the same resource, and keeps the graver of what they say.
func (e *Entry) merge(other *Entry) {
	e.Details = append(e.Details, other.Details...)
	if slices.Index(replacementOrder, other.replacement) > slices.Index(replacementOrder, e.replacement) {
		e.replacement = other.replacement
	}
	if e.Action != other.Action { // as a Remove and an Add of one id
		e.Action = ActionModify
		e.replacement = replacementTrue
	}

	if e.before.IsUnset() && e.after.IsUnset() {
		e.before = other.before
		e.after = other.after
	}
	if contradict(e.before, other.before) || contradict(e.after, other.after) {
		e.isDisputed = true
	}
	e.childID = max(e.childID, other.childID)
}

// MayReplace reports whether the service does not rule out a replacement.
func (e *Entry) MayReplace() bool {
	return e.replacement == replacementTrue || e.replacement == replacementConditional
}

// IsParentOf reports whether the entry is of the nested stack that has this change set.
func (e *Entry) IsParentOf(child *ChangeSet) bool {
	return e != nil && e.childID != "" && slices.Contains(child.ids, e.childID)
}

// hasValues tells an entry of the view with property values.
func (e *Entry) hasValues() bool {
	if !e.before.IsUnset() || !e.after.IsUnset() {
		return true
	}
	return e.hasDetail(func(d Detail) bool { return !d.before.IsUnset() || !d.after.IsUnset() })
}

func (e *Entry) hasDetail(matches func(Detail) bool) bool {
	return e != nil && slices.ContainsFunc(e.Details, matches)
}

// lists reports whether the change set names a property or an attribute of a
// resource. An entry with no details may be about any.
func (e *Entry) lists(key string) bool {
	if e != nil && len(e.Details) == 0 {
		return true
	}
	return e.hasDetail(func(d Detail) bool { return d.Subject() == key })
}

// hasDirectEdit reports whether a property is listed for an edit to its own expression.
func (e *Entry) hasDirectEdit(property string) bool {
	return e.hasDetail(func(d Detail) bool { return d.Source == sourceDirectEdit && d.property() == property })
}

// blames reports whether the change set says that a parameter's new value changes the resource.
func (e *Entry) blames(parameter string) bool {
	return e.hasDetail(func(d Detail) bool { return d.Source == sourceParameter && d.cause == parameter })
}

// property returns the property that a detail is about, or "".
func (d Detail) property() string {
	switch d.Attribute {
	case "Properties":
		return d.Name
	case "Tags":
		return "Tags"
	}
	return ""
}

// Subject returns the property that a detail is about, or else the attribute.
func (d Detail) Subject() string { return cmp.Or(d.property(), d.Attribute) }

// isFromResource tells a detail that comes from a Ref to another resource, or a GetAtt.
func (d Detail) isFromResource() bool {
	return d.Source == sourceResourceRef || d.Source == sourceResourceAttribute
}
