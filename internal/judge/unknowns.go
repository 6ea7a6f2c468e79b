package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// prospect is what will become of one source of unknown values.
type prospect struct {
	// best and worst are the extremes over the source's changes.
	best, worst rules.Stability
	allKeep     bool
	// ground is the weakest ground on which it keeps, or the one on which it moves.
	ground ruling
	// subject names the output that decided the worst outlook.
	subject  string
	deferred bool // it comes from a deferred read
	links    []link
}

// followUnknowns judges each unknown value by the changes that it comes from.
func (j *judge) followUnknowns(d *judgement) {
	for i := range d.findings {
		if f := &d.findings[i]; f.pending {
			j.follow(d, f)
		}
	}
	for _, trigger := range d.change.Replacement.Triggers {
		d.findings = append(d.findings, j.weighTrigger(d, j.judge(trigger.Change), trigger.Unchanged))
	}
}

// trail is all that the feeds of one finding say together.
type trail struct {
	prospect
	sources int
	exact   bool
	// certain is set if a reference that was followed leads to a new value.
	certain bool
	// stirred is set if any value that flows in may be new.
	stirred bool
	feed    plan.Dependency
}

func (j *judge) follow(d *judgement, f *finding) {
	t := trail{prospect: prospect{allKeep: true}, exact: true}
	for _, feed := range d.change.Dependencies {
		if !feed.Path.Overlaps(f.path) {
			continue
		}
		if t.exact = t.exact && feed.Exact; t.feed.Detail == "" {
			t.feed = feed
		}
		for _, source := range feed.Upstreams {
			if len(source.Changes) == 0 {
				continue
			}
			p := j.prospectOf(source)
			d.addLinks(p.links)
			t.add(p, source, len(feed.Path) == 0 && d.change.Action == plan.Read, j.isSteady(d.change))
		}
	}
	if t.deferred || d.change.Action == plan.Read {
		f.cause = verdict.DeferredRead
	} else if !f.predicted || f.cleared() {
		f.cause = verdict.StableOutput
	}
	if f.predicted {
		f.explainPrediction(t.feed)
		// With nothing new flowing in, the expression itself was edited.
		f.pending = f.cleared() || t.stirred
	} else {
		f.ruling = t.ruling(f, d, j.plan.Engine)
	}
}

// add takes in one source. One that merely defers a read does not flow into
// its result, so it can at most withdraw the suspicion.
func (t *trail) add(p *prospect, source *plan.Upstream, onlyDefers, steady bool) {
	outlook := p.worst
	if source.Guessed {
		outlook = p.best
	}
	if onlyDefers && steady {
		outlook = rules.Unknown
	}
	t.certain = t.certain || p.best == rules.Changes && !source.Guessed && !onlyDefers
	if t.sources++; t.sources == 1 || outlook > t.worst {
		t.worst, t.subject = outlook, p.subject
		if outlook > rules.Stable {
			t.ground = p.ground
		}
	}
	if t.allKeep = t.allKeep && p.allKeep; t.allKeep {
		t.ground.weaken(p.ground)
	}
	t.deferred, t.stirred = t.deferred || p.deferred, t.stirred || !p.allKeep && !onlyDefers
}

func (r *ruling) weaken(other ruling) {
	before := r.basis
	if r.restOn(other.basis, other.rule); r.basis != before {
		r.evidence = other.evidence
	}
}

func (t *trail) ruling(f *finding, d *judgement, engine plan.Engine) ruling {
	r := ruling{verdict: verdict.Unproven, cause: f.cause}
	switch {
	case t.certain:
		r = ruling{verdict: verdict.Real, basis: t.ground.basis, rule: t.ground.rule}
		r.evidence = sentences("It uses "+t.subject+", which gets a new value.", t.ground.evidence)
	case t.exact && t.sources > 0 && t.allKeep:
		r.verdict, r.basis, r.rule = verdict.Cascade, t.ground.basis, t.ground.rule
		r.evidence = sentences("The expression is unchanged, and "+t.subject+" keeps its value.", t.ground.evidence)
	case t.feed.Volatile:
		r.cause = verdict.UnknownValue
	case t.worst > rules.Stable:
		r.cause, r.evidence = verdict.UnknownValue, "It may use "+t.subject+", which is likely to get a new value."
	case f.before.IsUnset() && t.sources > 0 && !d.change.Before.IsUnset():
		r.cause, r.evidence = verdict.UnknownValue, "It has no value today, and the new one is not known yet."
	case t.sources == 0:
		r.evidence = "The value is not known yet, and the input does not show where it comes from."
		r = r.suspecting(verdict.Cascade, engine.SettleUnknown)
	default:
		r.evidence = "It is unknown only because " + t.subject + " is. If that comes back the same and the expression was not edited, nothing changes here."
		if d.change.Action == plan.Read {
			r.evidence = "The read waits for " + t.subject + ". It may return what it did before."
		}
		if t.allKeep {
			r.evidence = sentences(r.evidence, t.ground.evidence)
		}
		r = r.suspecting(verdict.Cascade, engine.SettleUnknown)
	}
	if r.verdict == verdict.Unproven && t.feed.Detail != "" {
		r.evidence = sentences(r.evidence, t.feed.Detail)
	}
	return r
}

func (f *finding) explainPrediction(feed plan.Dependency) {
	if f.verdict != verdict.Cascade {
		f.evidence = sentences(feed.Detail, f.evidence)
		return
	}
	f.restOn(feed.Basis, feed.Rule)
	outcome := "The value comes back the same."
	if !value.Equal(f.before, f.after) {
		outcome = "The value comes back with the same meaning."
	}
	f.evidence, f.remedy = sentences(outcome, feed.Detail), feed.Remedy
}

func sentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

// isSteady reports whether a read depends on its arguments alone.
func (j *judge) isSteady(change *plan.Change) bool {
	return change.Action == plan.Read && slices.ContainsFunc(change.After.Keys(), func(key string) bool {
		return len(j.rules.OutputRules(change, value.PathOf(key))) > 0
	})
}

func (j *judge) prospectOf(source *plan.Upstream) *prospect {
	if p, seen := j.prospects[source]; seen {
		return p
	}
	// In a cycle, this answers for the source until it is worked out.
	j.prospects[source] = &prospect{subject: "another change"}
	p := &prospect{allKeep: len(source.Changes) > 0}
	for i, change := range source.Changes {
		upstream := j.judge(change)
		outlook, ground := j.forecast(upstream, source.Output)
		if i == 0 || outlook > p.worst {
			p.worst, p.subject = outlook, subject(change, source.Output)
			if outlook > rules.Stable {
				p.ground = ground
			}
		}
		if i == 0 || outlook < p.best {
			p.best = outlook
		}
		if p.allKeep = p.allKeep && outlook == rules.Stable; p.allKeep {
			p.ground.weaken(ground)
		}
		p.deferred = p.deferred || change.Action == plan.Read
		p.links = addLinks(p.links, upstream.linksThrough(source.Output))
	}
	j.prospects[source] = p
	return p
}

func subject(change *plan.Change, output value.Path) string {
	if len(output) == 0 {
		return displayName(change)
	}
	return displayName(change) + "." + output.String()
}

func displayName(change *plan.Change) string {
	if change.Name != "" {
		return change.Name
	}
	return change.Address
}

func (j *judge) forecast(upstream *judgement, output value.Path) (rules.Stability, ruling) {
	change := upstream.change
	passesOn := func(f finding) bool {
		return (f.pending || f.predicted) && f.verdict == verdict.Real && f.path.Overlaps(output)
	}
	calledOff := j.plan.Engine.RechecksReplacements && (verdict.Cleared(upstream.verdict) || upstream.suspected == verdict.Cascade)
	switch {
	case upstream.verdict == verdict.Cascade && (change.Action != plan.Replace || calledOff):
		return rules.Stable, upstream.weakestGround()
	case (len(output) > 0 || change.Action == plan.Read) && slices.ContainsFunc(upstream.findings, passesOn):
		return rules.Changes, ruling{}
	}
	outlook, rule := j.rules.StabilityOf(change, output, calledOff)
	// A replacement that is only suspected to be called off proves nothing.
	if outlook == rules.Stable && slices.ContainsFunc(upstream.findings, func(f finding) bool { return f.forces && f.verdict != verdict.Cascade }) {
		return rules.Unknown, ruling{}
	}
	if rule == nil {
		return outlook, ruling{}
	}
	return outlook, byRule("", rule)
}

func (d *judgement) weakestGround() ruling {
	ground := ruling{basis: verdict.Structural}
	for _, f := range d.findings {
		ground.restOn(f.basis, f.rule)
	}
	return ground
}

// weighTrigger judges a replacement that another change sets off by happening.
func (j *judge) weighTrigger(d, trigger *judgement, unmoved *plan.Dependency) finding {
	d.addLinks(trigger.linksThrough(nil))
	f := finding{ruling: edit, forces: true, pending: true}
	f.evidence = "The change to " + displayName(trigger.change) + " triggers the replacement."
	if verdict.Cleared(trigger.verdict) {
		f.ruling = trigger.findings[0].ruling
		f.verdict, f.onApply = trigger.verdict, ""
		f.evidence = "The " + string(trigger.verdict) + " change to " + displayName(trigger.change) + " triggers the replacement."
	} else if unmoved != nil {
		f.ruling = ruling{verdict: verdict.Cascade, cause: verdict.StableOutput, basis: unmoved.Basis, rule: unmoved.Rule, remedy: unmoved.Remedy}
		f.evidence = sentences(displayName(trigger.change)+" triggers the replacement only because "+unmoved.Path.String()+" is unknown, and that will come back the same.", unmoved.Detail)
	}
	if f.cleared() {
		evidence := sentences(f.evidence, "But a plan does not record whether the replacement was also asked for by name.")
		f.ruling = unproven(f.cause, evidence).suspecting(f.verdict, f.remedy)
	}
	return f
}
