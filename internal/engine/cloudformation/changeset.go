package cloudformation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// ChangeSet is what the service says of one stack's update. Several
// descriptions of it are joined, since the view with property values leaves
// out changes that the plain one lists.
type ChangeSet struct {
	StackName string
	// Entries are the resources that it lists, by logical id.
	Entries map[string]*Entry
	// Overridden names the parameters that the user gave values, where that is known.
	Overridden []string

	ids     []string // of each description
	stackID string
	// empty is the service's explicit answer that there is nothing to deploy.
	empty bool
	// plainView is set if any description was made without property values.
	plainView bool
	// tagged is set if the stack has tags of its own.
	tagged bool
	// warning is set if the service doubts its own description.
	warning string
	// parameters has the service's record of each, by name.
	parameters map[string]value.Value
	// used is set once a stack has been compared with it.
	used bool
}

// noChanges are the service's two ways to say that a change set is empty.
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
		StackName:  document.Get("StackName").Text(),
		Entries:    map[string]*Entry{},
		ids:        []string{document.Get("ChangeSetId").Text()},
		stackID:    document.Get("StackId").Text(),
		tagged:     document.Get("Tags").Len() > 0,
		parameters: map[string]value.Value{},
	}
	if err := set.readStatus(document); err != nil {
		return nil, err
	}
	for _, parameter := range document.Get("Parameters").Items() {
		set.parameters[parameter.Get("ParameterKey").Text()] = parameter
	}

	hasValues := false
	for i, change := range document.Get("Changes").Items() {
		written := change.Get("ResourceChange")
		id := written.Get("LogicalResourceId").Text()
		e := entryOf(written)
		if id == "" || e.Action == "" {
			return nil, fmt.Errorf("is damaged at Changes[%d]: it has no LogicalResourceId or no Action; "+
				"describe the change set again, unfiltered", i)
		}
		hasValues = hasValues || e.hasValues()
		set.add(id, e)
	}

	// With no entries, nothing tells the views apart.
	isViewKnown := len(set.Entries) > 0 || set.empty
	set.plainView = isViewKnown && !hasValues && set.warning == ""
	return set, nil
}

// readStatus refuses a description that is not all of a finished change set.
func (c *ChangeSet) readStatus(document value.Value) error {
	status := document.Get("Status").Text()
	reason := document.Get("StatusReason").Text()
	switch {
	case status == "" || document.Get("Changes").IsScalar():
		return errors.New("is not a whole change set: it has no Status; " +
			"write it with `aws cloudformation describe-change-set`, unfiltered")
	case !document.Get("NextToken").IsEmpty():
		return errors.New("is one page of a longer change set; " +
			"describe it with the AWS CLI, which joins the pages, and without --max-items or --no-paginate")
	case status == "FAILED" && IsNoChanges(reason):
		c.empty = document.Get("Changes").Len() == 0
	case status == "FAILED":
		return fmt.Errorf("is a change set that failed (%.80s…); read its StatusReason, fix that, and create it again",
			beforeAnyQuote(reason))
	case status != "CREATE_COMPLETE":
		return fmt.Errorf("is a change set in the state %.30s; "+
			"wait with `aws cloudformation wait change-set-create-complete`, and describe it again", status)
	case strings.HasPrefix(reason, "[WARN]"):
		c.warning = "The service warns that this description of the change set may be incomplete."
	}
	return nil
}

// beforeAnyQuote cuts a reason off where it may start to quote a parameter.
func beforeAnyQuote(reason string) string {
	if end := strings.IndexAny(reason, `:["'`); end >= 0 {
		reason = reason[:end]
	}
	return strings.TrimSpace(reason)
}

// add lists a resource, or adds to what is listed of it.
func (c *ChangeSet) add(id string, e *Entry) {
	if known := c.Entries[id]; known != nil {
		known.merge(e)
		return
	}
	c.Entries[id] = e
}

// contradict reports whether two descriptions both give a value, and not the same.
func contradict(a, b value.Value) bool {
	return !a.IsUnset() && !b.IsUnset() && value.Compare(a, b) != 0
}

// joinViews returns one change set for each stack.
func joinViews(descriptions []*ChangeSet) []*ChangeSet {
	var sets []*ChangeSet
	for _, next := range descriptions {
		if i := slices.IndexFunc(sets, next.isOfSameStack); i >= 0 {
			sets[i].merge(next)
		} else {
			sets = append(sets, next)
		}
	}
	return sets
}

// merge takes in another description of the same stack.
func (c *ChangeSet) merge(other *ChangeSet) {
	c.ids = append(c.ids, other.ids...)
	c.empty = c.empty && other.empty
	c.plainView = c.plainView || other.plainView
	for name, parameter := range other.parameters {
		if contradict(c.parameters[name], parameter) {
			c.parameters[name] = object("ParameterValue", value.NewString(Mask)) // neither is believed
		}
	}
	for id, e := range other.Entries {
		c.add(id, e)
	}
}

// entry returns nil if there is no change set, or it does not list the resource.
func (c *ChangeSet) entry(id string) *Entry {
	if c == nil {
		return nil
	}
	return c.Entries[id]
}

func (c *ChangeSet) isParentOf(child *ChangeSet) bool {
	for _, e := range c.Entries {
		if e.IsParentOf(child) {
			return true
		}
	}
	return false
}
