package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A change is cleared only on a complete account: besides the differences,
// everything that the plan does not show must be known to hold. This file finds
// the gaps in that account.

// gap is a part of an object that nothing shows to hold through the apply.
type gap struct {
	path             value.Path
	evidence, remedy string
	// comesWithNewObject is set if the gap is only what any replacement risks. A
	// needless replacement then names it, and stays needless.
	comesWithNewObject bool
	// cause takes the place of the usual one.
	cause verdict.Cause
}

// recomputed is a value that no argument sets, and that the plan shows as unknown.
type recomputed struct {
	path value.Path
	// gap is nil if that is a mere consequence of the change.
	gap *gap
}

// NewObjectNote begins the note that names what a replacement may change unseen.
const NewObjectNote = "The new object may differ in what the plan does not show: "

const pinTheValue = "If you removed the argument, this is an edit. Otherwise set it to the value that it has."

// gapInUnknown returns nil if an unknown that no argument sets hides no edit.
func (c *comparison) gapInUnknown(n *node, before value.Value) *gap {
	isReplaced := c.change.Action == plan.Replace
	found := &gap{path: withoutLabels(n.path), comesWithNewObject: isReplaced}
	if rule := n.first(rules.Derived); rule != nil {
		inputsAreShown := n.showsInputsOf(rule)
		if inputsAreShown && before.IsEmpty() {
			return nil
		}
		found.evidence, found.remedy = rule.Evidence, rule.Remedy
		found.comesWithNewObject = isReplaced && inputsAreShown
		return found
	}
	facts := n.schema.Facts()
	if isReplaced && facts.ReadOnly && facts.Sensitive && !before.IsEmpty() { // a generated password or key
		return found
	}
	if n.isNeverSet() || n.leftOutGives(before) {
		return nil
	}
	if outlook, _ := c.rules.StabilityOf(c.change, n.path, false); outlook == rules.Stable {
		return nil
	}
	found.evidence, found.remedy = "No argument sets this, and it turns unknown. If one was removed, the apply may reset the value.", pinTheValue
	if n.schema == nil {
		found.remedy = "If only the provider sets it, pass the saved plan or --schema. " + pinTheValue
	}
	if n.hasDefault() && !before.IsZero() {
		found.evidence = "No argument sets this, and it does not have its default, so the apply is likely to reset it."
		found.comesWithNewObject = false
	}
	return found
}

// showsInputsOf reports whether the plan has every argument that a derived value is made from.
func (n *node) showsInputsOf(derived *rules.Rule) bool {
	return !slices.ContainsFunc(derived.From, func(name string) bool {
		input := n.cursor.Naming.Field(n.parents[wanted], name)
		return !input.IsVisible() || input.Holds(value.Predicted)
	})
}

// isNeverSet reports whether no configuration can have set the value.
func (n *node) isNeverSet() bool {
	isOwnID := len(n.path) == 1 && n.path.Attribute() == "id"
	return isOwnID || n.schema.Facts().ReadOnly || n.first(rules.Status) != nil
}

// leftOutGives reports whether the old value is what leaving the argument out stands for.
func (n *node) leftOutGives(before value.Value) bool {
	if before.IsUnset() {
		return true
	}
	if !before.IsVisible() {
		return false
	}
	// A provider's convention on zero values says how it stores "unset", not what
	// the service then chooses. Only for text is that taken to be nothing.
	isEmptyText := before.Kind() == value.String && before.IsEmpty()
	_, same := n.bothMissing(before, value.NewNull(), isEmptyText)
	return same
}

// gaps returns all that the account of a change lacks.
func (j *judge) gaps(d *judgement) []gap {
	var gaps []gap
	for _, unknown := range d.recomputed {
		if unknown.gap != nil {
			gaps = append(gaps, *unknown.gap)
		}
	}
	isReplaced := d.change.Action == plan.Replace
	for _, remark := range d.change.ReportedDiffs {
		switch remark.Kind {
		case plan.Caveat:
			gaps = append(gaps, gap{path: remark.Path, evidence: remark.Evidence, remedy: remark.Remedy, cause: verdict.UnknownValue})
		case plan.SentUnseen:
			gaps = append(gaps, gap{path: remark.Path, evidence: remark.Evidence, remedy: remark.Remedy, comesWithNewObject: isReplaced})
		}
	}
	if holdsMask(d.change.After) {
		gaps = append(gaps, gap{
			evidence: "A value holds a mask in place of a secret, so an edit to it would not show.",
			remedy:   "Explain the plan's own file, and not a log or a cleaned copy of it.",
			cause:    verdict.HiddenValue,
		})
	}
	if d.change.Limits.FromText && !isReplaced && j.maySendUnseen(d.change) {
		gaps = append(gaps, gap{
			evidence: "The text leaves out unchanged arguments, and one of this type may be write-only or name a file that an update sends again.",
			remedy:   j.plan.Engine.BetterInput,
		})
	}
	if d.callsProvider() {
		gaps = slices.Concat(gaps, j.filesReadAgain(d.change), j.driftWrittenBack(d))
	}
	return gaps
}

// maySendUnseen reports whether an update of this type can send what no plan shows.
func (j *judge) maySendUnseen(change *plan.Change) bool {
	for _, field := range change.Schema.Facts().Fields {
		if field.WriteOnly {
			return true
		}
	}
	return j.rules.ReadsFilesOnUpdate(change.Type)
}

// callsProvider reports whether applying a cleared change would do anything. An
// update whose unknowns come back exactly as they were is planned again, and skipped.
func (d *judgement) callsProvider() bool {
	isRespelled := func(f finding) bool { return f.predicted && !value.Equal(f.before, f.after) }
	return d.change.Action == plan.Replace || d.verdict == verdict.Phantom || slices.ContainsFunc(d.findings, isRespelled)
}

// closeAccount withdraws a clearing that has a gap, and notes what a needless
// replacement may lose.
func (j *judge) closeAccount(d *judgement) {
	mayBeNeedless := d.change.Action == plan.Replace && (d.suspected != "" || d.forcedOnlyByNoise())
	if d.change.Action == plan.NoOp || (!verdict.Cleared(d.verdict) && !mayBeNeedless) {
		return
	}
	cleared := d.verdict
	for _, g := range j.gaps(d) {
		if g.comesWithNewObject {
			d.mayDiffer = append(d.mayDiffer, g.path)
			continue
		}
		if !verdict.Cleared(cleared) {
			continue
		}
		doubt := unproven(cmp.Or(g.cause, verdict.Unaccounted), g.evidence).suspecting(cleared, g.remedy)
		d.findings = append(d.findings, j.findingAt(d.change, g.path, doubt))
		d.verdict, d.suspected = verdict.Unproven, cleared
	}
}

// findingAt shows a gap. It gives the old value only of an attribute that turns unknown.
func (j *judge) findingAt(change *plan.Change, path value.Path, r ruling) finding {
	if len(path) == 0 || change.After.At(path).Kind() != value.Unknown {
		return finding{path: path, ruling: r}
	}
	f := finding{path: path, after: value.NewUnknown(), ruling: r}
	// Inside a list, the old value at this index may be another element's.
	if len(path) == 1 {
		c := j.newComparison(change, change.Before, change.After)
		f.before = c.markSecrets(c.root(), change.Before).At(path)
	}
	return f
}

// filesReadAgain finds the arguments that name a file whose content the apply would send.
func (j *judge) filesReadAgain(change *plan.Change) []gap {
	var gaps []gap
	isReplaced := change.Action == plan.Replace
	c := j.newComparison(change, change.Before, change.After)
	var visit func(position, value.Value)
	visit = func(at position, v value.Value) {
		if v.Kind() == value.String && !v.IsEmpty() {
			n := c.nodeAt(at)
			for _, rule := range n.rules {
				if rule.Role == rules.ReadAgain && (isReplaced || rule.OnUpdate) {
					gaps = append(gaps, gap{path: at.path, evidence: rule.Evidence, remedy: rule.Remedy, comesWithNewObject: isReplaced})
					return
				}
			}
		}
		for key, field := range v.Fields() {
			visit(at.field(key, v, v), field)
		}
		for i := 0; v.Kind() == value.List && i < v.Len(); i++ {
			visit(at.member(value.Element(i)), v.Index(i))
		}
	}
	if isReplaced || j.rules.ReadsFilesOnUpdate(change.Type) {
		visit(c.root(), change.After)
	}
	return gaps
}

// driftWrittenBack finds changes made outside that the plan does not show as
// undone, and that applying it may undo all the same.
func (j *judge) driftWrittenBack(d *judgement) []gap {
	drift := j.drifted[d.change.Address]
	if drift == nil || drift.change.Action != plan.Update {
		return nil
	}
	var gaps []gap
	for _, f := range drift.findings {
		isJudged := len(f.path) > 0 && anyOverlaps(d.findings, value.PathOf(f.path.Attribute())) && d.comparesAllOf(f.path)
		if f.suspected != "" || isJudged || j.keepsDrift(d.change, f.path) {
			continue
		}
		path := value.PathOf(f.path.Attribute())
		if !slices.ContainsFunc(gaps, func(g gap) bool { return g.path.Overlaps(path) }) {
			gaps = append(gaps, gap{
				path:     path,
				evidence: "This was changed outside the engine, and applying may write over that change.",
				remedy:   "Review the drift. If it is as you want it, put it in the configuration.",
			})
		}
	}
	return gaps
}

// comparesAllOf reports whether the plan's new value at a path is known, so that the judge has seen it.
func (d *judgement) comparesAllOf(path value.Path) bool {
	return !slices.ContainsFunc(d.recomputed, func(unknown recomputed) bool { return unknown.path.Overlaps(path) })
}

// keepsDrift reports whether the apply leaves a drifted value as it was found:
// the service only reports it, or it is an argument that is planned as found.
func (j *judge) keepsDrift(change *plan.Change, path value.Path) bool {
	c := j.newComparison(change, change.Before, change.After)
	at, isArgument := c.root(), change.Schema.Facts().Complete
	for _, step := range path {
		if step.IsElement {
			at = at.member(step)
			continue
		}
		n := c.nodeAt(at.field(step.Key, value.Value{}, value.Value{}))
		if n.first(rules.Status) != nil {
			return true
		}
		at, isArgument = n.position, isArgument && !n.schema.Facts().ReadOnly
	}
	isDescribed := change.Schema.Field(path.Attribute()) != nil
	return isArgument && isDescribed && change.After.At(path).IsVisible()
}

// masks are what CI systems and cleaning tools put in place of a secret, in lower case.
var masks = []string{"***", "[masked]", "[secret]", "[redacted]", "<redacted>", "<sensitive>", "(sensitive value)"}

// serviceMask, as a whole value, is what some services return for a secret. Rules say where.
const serviceMask = "****"

// holdsMask reports whether a part of some text or key was hidden before trueplan saw it.
func holdsMask(v value.Value) bool {
	if v.Kind() == value.String {
		return v.Text() != serviceMask && isMasked(v.Text())
	}
	return slices.ContainsFunc(v.Keys(), isMasked) || slices.ContainsFunc(v.Items(), holdsMask)
}

func isMasked(text string) bool {
	lower := strings.ToLower(text)
	return strings.Contains(text, "REDACTED") || slices.ContainsFunc(masks, func(mask string) bool { return strings.Contains(lower, mask) })
}
