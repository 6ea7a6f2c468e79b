package cloudformation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// ChangeSet is what the service says of one stack's update. Several
// descriptions of it are joined, since the view with property values leaves
// out changes that the plain one lists.
type ChangeSet struct {
	// Overridden names the parameters that the user gave values, where that is known.
	Overridden []string

	ids                []string
	stackID, stackName string
	// empty is the service's explicit answer that there is nothing to deploy.
	empty bool
	// plainView is set if any description was made without property values.
	plainView  bool
	tagged     bool // the stack has tags of its own
	warning    string
	parameters map[string]value.Value
	entries    map[string]*entry
	used       bool
}

// entry is one resource of a change set.
type entry struct {
	action, resourceType, replacement, policy string
	childID                                   string // of a nested stack's own change set
	details                                   []detail
	before, after                             value.Value // the resource, in the view with values
	// isDisputed is set if two descriptions give different values.
	isDisputed bool
}

type detail struct {
	attribute, name       string
	recreation            string
	source, cause         string
	dynamic, revertsDrift bool
	before, after         value.Value
}

// property returns the property that a detail is about, or "".
func (d detail) property() string {
	switch d.attribute {
	case "Properties":
		return d.name
	case "Tags":
		return "Tags"
	}
	return ""
}

// The service's two ways to say that a change set is empty.
var noChanges = []string{"The submitted information didn't contain changes", "No updates are to be performed"}

// IsNoChanges reports whether a change set failed only for being empty. Other
// reasons may quote these words, so they must come first.
func IsNoChanges(reason string) bool {
	return slices.ContainsFunc(noChanges, func(answer string) bool { return strings.HasPrefix(reason, answer) })
}

// IsEmpty reports whether the service has answered that there is nothing to deploy.
func (c *ChangeSet) IsEmpty() bool { return c.empty }

// ReadChangeSet reads the output of `describe-change-set`.
func ReadChangeSet(source io.Reader) (*ChangeSet, error) {
	document, err := input.Whole(source)
	if err != nil {
		return nil, err
	}
	set := &ChangeSet{
		ids: []string{document.Get("ChangeSetId").Text()}, stackID: document.Get("StackId").Text(), stackName: document.Get("StackName").Text(),
		plainView: true, tagged: document.Get("Tags").Len() > 0, parameters: map[string]value.Value{}, entries: map[string]*entry{},
	}
	if err := set.readStatus(document); err != nil {
		return nil, err
	}
	for _, parameter := range document.Get("Parameters").Items() {
		set.parameters[parameter.Get("ParameterKey").Text()] = parameter
	}
	for i, change := range document.Get("Changes").Items() {
		written := change.Get("ResourceChange")
		id, e := written.Get("LogicalResourceId").Text(), entryOf(written)
		if id == "" || e.action == "" {
			return nil, fmt.Errorf("is damaged at Changes[%d]: it has no LogicalResourceId or no Action; describe the change set again, unfiltered", i)
		}
		hasValues := func(d detail) bool { return !d.before.IsUnset() || !d.after.IsUnset() }
		set.plainView = set.plainView && e.before.IsUnset() && e.after.IsUnset() && !slices.ContainsFunc(e.details, hasValues)
		set.add(id, e)
	}
	// With no entries, nothing tells the views apart.
	set.plainView = set.plainView && set.warning == "" && (len(set.entries) > 0 || set.empty)
	return set, nil
}

func (c *ChangeSet) readStatus(document value.Value) error {
	status, reason := document.Get("Status").Text(), document.Get("StatusReason").Text()
	switch {
	case status == "" || document.Get("Changes").IsScalar():
		return errors.New("is not a whole change set: it has no Status; write it with `aws cloudformation describe-change-set`, unfiltered")
	case !document.Get("NextToken").IsEmpty():
		return errors.New("is one page of a longer change set; describe it with the AWS CLI, which joins the pages, and without --max-items or --no-paginate")
	case status == "FAILED" && IsNoChanges(reason):
		c.empty = document.Get("Changes").Len() == 0
	case status == "FAILED":
		// The rest of the reason may quote a parameter.
		start, _, _ := strings.Cut(strings.NewReplacer(":", "'", "[", "'", `"`, "'").Replace(reason), "'")
		return fmt.Errorf("is a change set that failed (%.80s…); read its StatusReason, mend that, and create it again", strings.TrimSpace(start))
	case status != "CREATE_COMPLETE":
		return fmt.Errorf("is a change set in the state %.30s; wait with `aws cloudformation wait change-set-create-complete`, and describe it again", status)
	case strings.HasPrefix(reason, "[WARN]"):
		c.warning = "The service warns that this description of the change set may be incomplete."
	}
	return nil
}

func entryOf(written value.Value) *entry {
	context := func(key string) value.Value {
		if document, ok := relation.JSON(written.Get(key)); ok {
			return document
		}
		return value.Value{}
	}
	e := &entry{
		action: written.Get("Action").Text(), resourceType: written.Get("ResourceType").Text(), replacement: written.Get("Replacement").Text(),
		policy: written.Get("PolicyAction").Text(), childID: written.Get("ChangeSetId").Text(),
		before: context("BeforeContext"), after: context("AfterContext"),
	}
	for _, d := range written.Get("Details").Items() {
		target := d.Get("Target")
		e.details = append(e.details, detail{
			attribute: target.Get("Attribute").Text(), name: target.Get("Name").Text(), recreation: target.Get("RequiresRecreation").Text(),
			source: d.Get("ChangeSource").Text(), cause: d.Get("CausingEntity").Text(), dynamic: d.Get("Evaluation").Text() == "Dynamic",
			revertsDrift: target.Get("BeforeValueFrom").Text() == "ACTUAL_STATE" && !target.Get("Drift").IsUnset() || d.Get("ChangeSource").Text() == "NoModification",
			before:       target.Get("BeforeValue"), after: target.Get("AfterValue"),
		})
	}
	return e
}

var replacementOrder = []string{"", "False", "Conditional", "True"}

func (c *ChangeSet) add(id string, e *entry) {
	known := c.entries[id]
	if known == nil {
		c.entries[id] = e
		return
	}
	known.details = append(known.details, e.details...)
	if slices.Index(replacementOrder, e.replacement) > slices.Index(replacementOrder, known.replacement) {
		known.replacement = e.replacement
	}
	if known.action != e.action { // as a Remove and an Add of one id
		known.action, known.replacement = "Modify", "True"
	}
	if known.before.IsUnset() && known.after.IsUnset() {
		known.before, known.after = e.before, e.after
	}
	if contradict(known.before, e.before) || contradict(known.after, e.after) {
		known.isDisputed = true
	}
	known.childID = max(known.childID, e.childID)
}

func contradict(a, b value.Value) bool {
	return !a.IsUnset() && !b.IsUnset() && value.Compare(a, b) != 0
}

// joinViews returns one change set for each stack.
func joinViews(descriptions []*ChangeSet) []*ChangeSet {
	var sets []*ChangeSet
	for _, next := range descriptions {
		i := slices.IndexFunc(sets, next.isOfSameStack)
		if i < 0 {
			sets = append(sets, next)
			continue
		}
		set := sets[i]
		set.ids = append(set.ids, next.ids...)
		set.empty, set.plainView = set.empty && next.empty, set.plainView || next.plainView
		for name, parameter := range next.parameters {
			if contradict(set.parameters[name], parameter) {
				set.parameters[name] = object("ParameterValue", value.NewString(Mask)) // neither is believed
			}
		}
		for id, e := range next.entries {
			set.add(id, e)
		}
	}
	return sets
}

func (c *ChangeSet) entry(id string) *entry {
	if c == nil {
		return nil
	}
	return c.entries[id]
}

// lists reports whether the change set names a property or an attribute of a resource.
func (e *entry) lists(property string) bool {
	return e != nil && (len(e.details) == 0 || slices.ContainsFunc(e.details, func(d detail) bool {
		return cmp.Or(d.property(), d.attribute) == property
	}))
}
