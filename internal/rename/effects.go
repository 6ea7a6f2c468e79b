package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// tracer finds the changes of one stack that would not be planned if the renamed objects were kept.
type tracer struct {
	*inventory
	stack      *judge.Stack
	judgements map[*plan.Change]*judge.Judgement
	// causes has the rename behind each change that was asked about, or nil.
	causes         map[*plan.Change]*Rename
	upstreamCauses map[*plan.Upstream]*Rename
}

// attachEffects lists each such change under one rename.
func (inv *inventory) attachEffects(renames []*Rename) {
	causes := map[*plan.Change]*Rename{}
	var stacks []*judge.Stack
	for _, r := range renames {
		for _, pair := range r.Pairs {
			causes[pair.From.Change] = nil
		}
		if !slices.Contains(stacks, r.Stack) {
			stacks = append(stacks, r.Stack)
		}
	}
	for _, r := range renames {
		for _, pair := range r.Pairs {
			causes[pair.To.Change] = nil
			if !slices.ContainsFunc(pair.Edits, mayChangeOutputs) {
				causes[pair.To.Change] = r
			}
		}
	}
	for _, stack := range stacks {
		t := tracer{inventory: inv, stack: stack, causes: causes, upstreamCauses: map[*plan.Upstream]*Rename{}}
		t.attach()
	}
}

func mayChangeOutputs(edit Edit) bool {
	if edit.MayBeDefault() {
		return false
	}
	return edit.Replaces != InPlace || !slices.Contains(tagMaps, plan.NormalizeName(edit.Path.Attribute()))
}

func (t *tracer) attach() {
	t.judgements = make(map[*plan.Change]*judge.Judgement, len(t.stack.Changes))
	for _, judged := range t.stack.Changes {
		t.judgements[judged.Change] = judged
	}
	for _, judged := range t.stack.Changes {
		if t.predecessor(judged.Change) != nil {
			continue
		}
		if r := t.causeOf(judged.Change); r != nil && r.Stack == t.stack {
			r.Effects = append(r.Effects, judged)
		}
	}
}

// causeOf returns a rename if every difference of a change that is not plain noise comes from one.
func (t *tracer) causeOf(change *plan.Change) *Rename {
	if cause, isSeen := t.causes[change]; isSeen {
		return cause
	}
	t.causes[change] = nil // ends a cycle
	judged := t.judgements[change]
	if judged == nil || change.Requested || (!staysInUse(change) && change.Action != plan.Read) {
		return nil
	}

	var cause *Rename
	for _, d := range judged.Differences {
		behind := t.causeOfDifference(change, d)
		if behind == nil && !d.IsCleared() {
			return nil
		}
		if cause == nil {
			cause = behind
		}
	}
	t.causes[change] = cause
	return cause
}

func (t *tracer) causeOfDifference(change *plan.Change, d judge.Difference) *Rename {
	isAwaited := (d.UnknownInPlan || d.FromUpstream) && (!d.Predicted || d.IsCleared())
	if !isAwaited {
		return t.causeOfRepointing(change, d.Path.Attribute())
	}

	var cause *Rename
	for _, dependency := range change.Dependencies {
		if !dependency.Path.Overlaps(d.Path) {
			continue
		}
		for _, upstream := range dependency.Upstreams {
			if cause = t.causeOfUpstream(upstream); cause == nil || !t.hadOldValue(change, d.Before, upstream) {
				return nil
			}
		}
	}
	return cause
}

// causeOfUpstream returns a rename if each change that a value may come from is renamed, or follows from that.
func (t *tracer) causeOfUpstream(upstream *plan.Upstream) *Rename {
	if cause, isSeen := t.upstreamCauses[upstream]; isSeen {
		return cause
	}
	t.upstreamCauses[upstream] = nil
	var cause *Rename
	for _, change := range upstream.Changes {
		if cause = t.causeOf(change); cause == nil {
			return nil
		}
	}
	t.upstreamCauses[upstream] = cause
	return cause
}

// hadOldValue tells a value that came from the same objects before from one that is pointed at them now.
// A lookup has no old value, and a template's expression is known to be the same.
func (t *tracer) hadOldValue(change *plan.Change, before value.Value, upstream *plan.Upstream) bool {
	if change.Action == plan.Read || t.stack.Plan.Engine.Moving.Repoint != nil {
		return true
	}
	leadsThere := func(holder *plan.Change) bool { return t.leadsTo(holder, use{upstream: upstream}) }
	return slices.ContainsFunc(t.mentions[t.stack]().in(before), leadsThere)
}

// causeOfRepointing returns a rename if an attribute's only edit is that it names renamed objects anew.
func (t *tracer) causeOfRepointing(change *plan.Change, name string) *Rename {
	before := change.Before.Get(name)
	after := change.After.Get(name)
	if value.Equal(before, after) || !value.Equal(t.repoint(t.stack, change, before), after) {
		return nil
	}
	var cause *Rename
	for _, holder := range t.mentions[t.stack]().in(before) {
		if now := t.successor(holder); now != nil {
			if cause = t.causes[now]; cause == nil {
				return nil
			}
		}
	}
	return cause
}
