package stakes

import (
	"maps"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// source is one way in which a resource gives access. Every kind of grant is read as a policy.
type source struct {
	kind report.AccessKind
	// attribute has the names of the attribute that holds the grants, where one does.
	attribute []string
	read      func(side) policy.Policy
	// endsWithResource is set if nobody is left to gain by a Deny that is deleted with the resource.
	endsWithResource bool
	// namesHolder is set if the statements say whose they are, so that they mean the same in another resource.
	namesHolder bool
}

// sourceFinder returns the sources of one change to a resource. It is nil for a type that gives no access.
type sourceFinder func(*edit) []source

// typeSources are the sources of some types.
type typeSources struct {
	types string
	find  sourceFinder
}

// always is the finder of types whose sources do not depend on their values.
func always(sources ...source) sourceFinder { return func(*edit) []source { return sources } }

// finderOf returns that of the first entry which names the type.
func finderOf(t plan.Type) sourceFinder {
	names := rules.NamesOf(t)
	entries, globs := allSources()
	at := slices.IndexFunc(globs, func(types rules.TypeGlobs) bool { return types.Match(names) })
	if at < 0 {
		return nil
	}
	return entries[at].find
}

// allSources returns every entry, and beside each the types that it names.
var allSources = sync.OnceValues(func() (entries []typeSources, globs []rules.TypeGlobs) {
	entries = slices.Concat(awsSources(), azureSources(), googleSources(), kubernetesSources())
	for _, entry := range entries {
		globs = append(globs, rules.NewTypeGlobs(entry.types))
	}
	return entries, globs
})

// comparison is what one change does to one source.
type comparison struct {
	source
	*edit
	policy.Difference
	// held is the policy before the change, and wanted the one after it.
	held, wanted policy.Policy
	// doubt is set if the change may do more than the Difference says.
	doubt       Doubt
	isPredicted bool
}

// compareAccess compares each source of a resource that the change bears on.
func (a *Assessor) compareAccess(judged *judge.Judgement) []*comparison {
	t := judged.Change.Type
	find := remembered(a.sources, t, func() sourceFinder { return finderOf(t) })
	if find == nil || editsOnlyTags(judged) {
		return nil
	}
	e := newEdit(judged)
	if e == nil {
		return nil
	}

	var comparisons []*comparison
	for _, s := range find(e) {
		if c := e.compare(s); c != nil {
			comparisons = append(comparisons, c)
		}
	}
	if doubt := e.doubts[""]; doubt != NoDoubt && len(comparisons) > 0 {
		comparisons[0].doubt = doubt // once is enough
	}
	return comparisons
}

// editsOnlyTags spares the commonest edit the reading of its policies.
func editsOnlyTags(judged *judge.Judgement) bool {
	isOtherEdit := func(d judge.Difference) bool {
		return isOpen(d) && !slices.Contains([]string{"tags", "tags_all", "tagsAll", "Tags"}, d.Path.Attribute())
	}
	hasDifferences := judged.Change.Action == plan.Update && len(judged.Differences) > 0
	return hasDifferences && !slices.ContainsFunc(judged.Differences, isOtherEdit)
}

// compare returns nil if none of the attributes that the source reads may differ.
func (e *edit) compare(s source) *comparison {
	asked := map[string]bool{}
	read := func(values value.Value) policy.Policy {
		if values.IsUnset() {
			return policy.Policy{}
		}
		return s.read(side{edit: e, values: values, asked: asked})
	}
	c := &comparison{source: s, edit: e, held: read(e.before), wanted: read(e.after)}

	mayDiffer := e.before.IsUnset() || e.after.IsUnset() || e.doubts[""] != NoDoubt
	for _, attribute := range slices.Sorted(maps.Keys(asked)) {
		mayDiffer = mayDiffer || e.open[attribute] != ""
		c.doubt = max(c.doubt, e.doubts[attribute])
		if e.after.Holds(value.Predicted) && field(e.after, attribute).Holds(value.Predicted) {
			c.isPredicted = true
		}
	}
	if !mayDiffer {
		return nil
	}
	// A text that leaves out what stays would make a statement of the parts that are left.
	if c.doubt != Abridged {
		c.Difference = policy.Compare(c.held, c.wanted)
	}
	return c
}
