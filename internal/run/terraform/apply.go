package terraform

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// update is a request to apply a change to an object that exists.
type update struct {
	*subject
	planned cty.Value
	pinned  []output
	// asked is the provider's plan for it.
	asked *proposal
}

// caller returns the Call of a method, by its name.
type caller func(name string) relay.Call

// apply serves ApplyResourceChange.
func (ps *pass) apply(p *provider, encoded relay.Message, call caller) (relay.Message, error) {
	var u *update
	encoded = run.Guard(ps.log, encoded, func() relay.Message {
		if u = ps.updateOf(p, encoded); u == nil {
			return encoded
		} else if ps.learner.Withdraw(u.kind, valueOf(u.prior)); len(u.pinned) == 0 {
			return encoded
		}
		request := u.request.clone()
		u.pack(request, "planned_state", unpin(u.planned, u.pinned))
		return request.encode()
	})
	original, err := call("ApplyResourceChange")(encoded)
	if err != nil {
		return nil, err
	}
	answer, ok := p.protocol.decode("ApplyResourceChange.Response", original)
	if !ok {
		return original, nil
	} else if u == nil {
		run.Try(ps.log, func() { ps.noteCreation(p, encoded, answer) })
		return original, nil
	}
	foundNothing := false
	final := run.Guard(ps.log, original, func() relay.Message {
		if foundNothing = ps.weighNoUpdates(u, answer); foundNothing || ps.checkPromises(u, answer) {
			return answer.encode()
		}
		return original
	})
	run.Try(ps.log, func() { ps.learn(u, answer, foundNothing, call) })
	return final, nil
}

func (ps *pass) updateOf(p *provider, encoded relay.Message) *update {
	request, ok := p.protocol.decode("ApplyResourceChange.Request", encoded)
	if !ok {
		return nil
	}
	u := &update{subject: p.subjectOf(request)}
	if u.subject == nil {
		return nil
	} else if u.planned, ok = u.unpack(request, "planned_state"); !ok {
		return nil
	}
	ps.mu.Lock()
	defer ps.mu.Unlock()
	// The engine hands back the plan that it was given, unless it has put ignored values in.
	all := ps.answers[u.key()]
	if same := slices.DeleteFunc(slices.Clone(all), func(a answered) bool { return !a.planned.RawEquals(u.planned) }); len(same) > 0 {
		all, u.asked = same, same[len(same)-1].asked
	} else if len(all) > 0 && len(ps.decisions[u.key()]) == 1 {
		u.asked = all[len(all)-1].asked
	}
	for _, a := range all {
		u.pinned = append(u.pinned, a.pinned...)
	}
	return u
}

// checkPromises adds an error to an answer that breaks one. The engine then
// saves the true state and leaves the dependants alone. It would not notice by
// itself: it forgives providers on the old SDK any surprise.
func (ps *pass) checkPromises(u *update, answer message) (changed bool) {
	if len(u.pinned) == 0 || len(answer.errors()) > 0 {
		return false
	}
	applied, ok := u.unpack(answer, "new_state")
	if !ok {
		applied = cty.NullVal(u.implied)
	}
	attributes := broken(u.pinned, u.prior, applied)
	if len(attributes) == 0 {
		return false
	}
	note := cure.BrokenNote(attributes)
	answer.diagnose(failure, "trueplan kept an output known, and was wrong", note)
	ps.log.Add(cure.Entry{Kind: cure.BrokenPromise, Resource: u.resource(), Note: note})
	return true
}

// weighNoUpdates turns CloudFormation's "No updates are to be performed" into a
// warning, where it means that the stack is as wanted.
func (ps *pass) weighNoUpdates(u *update, answer message) (changed bool) {
	failures := answer.errors()
	if len(failures) == 0 || slices.ContainsFunc(failures, func(d message) bool { return !cure.IsNoUpdates(d.text("summary") + d.text("detail")) }) {
		return false
	}
	entry := cure.Entry{Kind: ps.examiner.NoUpdates(u.change(u.planned, nil)), Resource: u.resource()}
	if entry.Kind == "" {
		return false
	}
	if entry = entry.WithNote(ps.watches); entry.Kind != cure.AlreadyDeployed {
		ps.log.Add(entry)
		return false
	}
	// The stack was not touched, so whatever was to be computed is as it was.
	state := u.planned.AsValueMap()
	for name, planned := range state {
		if !planned.IsWhollyKnown() {
			state[name] = u.prior.GetAttr(name)
		}
	}
	u.pack(answer, "new_state", cty.ObjectVal(state))
	answer.take("new_identity", u.request, "planned_identity")
	for _, d := range failures {
		d.setSeverity(warning)
	}
	answer.diagnose(warning, "trueplan took \"No updates are to be performed\" as success", entry.Note)
	ps.log.Add(entry)
	return true
}
