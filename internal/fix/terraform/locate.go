package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// request is a respelling, with the changes of text that make it.
type request struct {
	*fix.Respelling
	rewrites []*rewrite
}

// refusal says in a clause why an edit is not made, and where the user can make it.
type refusal struct {
	at     hcl.Range
	reason string
}

// notWritten is for a value that the provider makes, such as tags_all. There is nothing to tell the user.
var notWritten = &refusal{}

// Reasons that several places give.
const (
	inJSON     = "trueplan does not edit files in JSON"
	isComputed = "the value is computed there"
)

// locator follows the edits of one resource instance into its block.
type locator struct {
	*tracer
	change *plan.Change
}

func (t *tracer) locate(r *fix.Respelling) (*request, *refusal) {
	change := r.Judged.Change
	body := t.bodies[change.Address]
	if body == nil {
		return nil, &refusal{reason: "its block is not at hand; run trueplan beside it, or give --source"}
	}
	l := locator{t, change}
	asked := &request{Respelling: r}
	for _, edit := range r.Edits {
		rewrites, refused := l.follow(body, change.After, edit.Path, edit)
		if refused != nil {
			return nil, refused
		}
		asked.rewrites = append(asked.rewrites, rewrites...)
	}
	return asked, nil
}

// follow goes down a written value and the planned one side by side, along the rest of an edit's path.
func (l locator) follow(written *node, planned value.Value, rest value.Path, edit fix.Edit) ([]*rewrite, *refusal) {
	if len(rest) == 0 {
		return l.arrive(written, edit)
	}
	step := rest[0]
	isLoneBlock := written.kind == list && len(written.items) == 1 && planned.Kind() == value.Object
	switch {
	case isLoneBlock:
		return l.follow(written.items[0], planned, rest, edit)
	case step.IsElement && written.kind == list:
		item := l.elementOf(written, planned, step.Index)
		if item == nil {
			return nil, &refusal{written.at, "trueplan cannot tell which element there it is"}
		}
		return l.follow(item, planned.Child(step), rest[1:], edit)
	case step.IsElement || written.kind != object:
		return nil, refusalAt(written)
	}

	field := written.field(step.Key)
	switch {
	case field == nil && len(rest) == 1:
		return l.one(l.addField(written, planned, edit))
	case field == nil:
		return nil, notWritten
	case len(rest) == 1 && edit.To.IsUnset():
		return l.one(l.removeField(written, planned, edit))
	}
	return l.follow(field, planned.Child(step), rest[1:], edit)
}

// arrive makes an edit to the value that is written for its path.
func (l locator) arrive(written *node, edit fix.Edit) ([]*rewrite, *refusal) {
	switch {
	case written.encodes != nil && edit.Relist == nil:
		return l.followDocument(written, edit)
	case written.site == nil:
		return nil, refusalAt(written)
	case edit.Relist != nil:
		return l.one(l.relist(written, edit))
	case written.kind == scalar && edit.To.IsScalar() && written.plain().Text() == edit.To.Text():
		return nil, nil // an earlier run has made it
	case !fits(written, edit.From):
		return nil, &refusal{written.at, "what is written there is not what was planned"}
	}
	return l.one(l.replace(written, edit))
}

// followDocument edits the argument of jsonencode, until it is the document that the service has.
func (l locator) followDocument(call *node, edit fix.Edit) ([]*rewrite, *refusal) {
	planned, plannedErr := value.ParseJSON([]byte(edit.From.Text()))
	returned, returnedErr := value.ParseJSON([]byte(edit.To.Text()))
	if plannedErr != nil || returnedErr != nil {
		return nil, refusalAt(call)
	}
	inner := fix.EditsBetween(nil, planned, returned)
	if len(inner) == 0 {
		return nil, &refusal{call.at, "jsonencode cannot lay the text out as the service does"}
	}
	var all []*rewrite
	for _, part := range inner {
		rewrites, refused := l.follow(call.encodes, planned, part.Path, part)
		if refused != nil {
			return nil, refused
		}
		for _, made := range rewrites {
			made.names = slices.Concat(fix.Names(edit.Path), made.names)
		}
		all = append(all, rewrites...)
	}
	return all, nil
}

// one checks that a rewrite is in a file that may be edited.
func (l locator) one(made *rewrite, refused *refusal) ([]*rewrite, *refusal) {
	switch {
	case refused != nil:
		return nil, refused
	case made.site.isInstalled || isCopy(made.site.file):
		return nil, &refusal{made.at, "that is a downloaded module; tell its authors"}
	case strings.HasSuffix(made.at.Filename, ".json"):
		return nil, &refusal{made.at, inJSON}
	}
	return []*rewrite{made}, nil
}

func refusalAt(n *node) *refusal {
	if n.origin == "" && strings.HasSuffix(n.at.Filename, ".json") {
		return &refusal{n.at, inJSON}
	}
	return &refusal{n.at, cmp.Or(n.origin, isComputed)}
}

// elementOf finds the written element that a planned one comes from, or nil if that is in doubt.
// The plan sorts a set, so it goes by the values.
func (l locator) elementOf(written *node, planned value.Value, i int) *node {
	if len(written.items) == 1 && planned.Len() == 1 {
		return written.items[0]
	}
	if !l.spend(len(written.items)) {
		return nil
	}
	var best []*node
	bestScore := -1
	for _, item := range written.items {
		if !fits(item, planned.Index(i)) {
			continue
		}
		score := knownIn(item)
		if score > bestScore {
			best = nil
			bestScore = score
		}
		if score == bestScore {
			best = append(best, item)
		}
	}
	if len(best) != 1 {
		return nil
	}
	return best[0]
}

// fits reports whether all that is known of a written value is in a planned one.
func fits(written *node, planned value.Value) bool {
	switch {
	case !planned.IsVisible() && !planned.IsComposite():
		return true
	case written.kind == scalar && written.isNull():
		return true // the provider may put a default in
	case written.kind == scalar:
		isBlank := written.plain().IsZero() && planned.IsUnset()
		return isBlank || (planned.IsScalar() && written.plain().Text() == planned.Text())
	case written.kind == list:
		return fitsList(written.items, planned.Elements())
	}
	for _, name := range written.names() {
		if !fits(written.field(name), planned.Get(name)) {
			return false
		}
	}
	return true
}

func fitsList(written []*node, planned []value.Value) bool {
	texts := map[string]bool{}
	for _, item := range planned {
		texts[item.Text()] = item.IsScalar()
	}
	isComplete := true
	for _, item := range written {
		isComplete = isComplete && item.kind != opaque
		isListed := item.plain().IsScalar() && texts[item.plain().Text()]
		fitsIt := func(v value.Value) bool { return fits(item, v) }
		if !isListed && item.kind != opaque && !slices.ContainsFunc(planned, fitsIt) {
			return false
		}
	}
	return !isComplete || len(written) >= len(planned)
}

// knownIn counts the scalars of a value. Of two that fit, the one that says more is the likelier.
func knownIn(n *node) int {
	if n.kind == scalar && !n.isNull() {
		return 1
	}
	count := 0
	for _, part := range n.parts() {
		count += knownIn(part)
	}
	return count
}
