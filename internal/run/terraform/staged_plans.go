package terraform

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/run/terraform/stage"
)

// planWhatRemains plans everything again, and returns the next stage of that.
func (s *staging) planWhatRemains() (nextStage, error) {
	s.command = s.withArguments(s.args) // the dry runs of an earlier state are void
	p, err := s.planStage(s.command)
	if err != nil {
		return nextStage{}, err
	}
	if err := s.judge(p); err != nil {
		return nextStage{}, err
	}
	if err := s.hold(p); err != nil {
		return nextStage{}, err
	}

	whole, err := s.forStaging(p)
	if err != nil {
		return nextStage{}, err
	}
	next, err := s.planFirstStage(p, whole)
	if err != nil || next.Plan == nil {
		return next, err
	}
	return next, s.keepPromises(next.savedPlan)
}

// planFirstStage returns the first stage of a whole plan, which is that plan if it needs only one.
//
// The state does not say what a new block depends on. If a target pulls in more than it may,
// the engine is asked about each, and the schedule is made again.
func (s *staging) planFirstStage(p *savedPlan, whole *stage.Plan) (nextStage, error) {
	for {
		schedule := whole.Schedule()
		if len(schedule.Stages) == 0 || s.wasTried(schedule.Stages[0]) {
			schedule.Stages = nil
			return nextStage{p, schedule}, nil
		}

		first := schedule.Stages[0]
		if first.OnlyMoves {
			s.tried[onlyMoves] = true
			refreshOnly := s.args.without("refresh", "replace").with("refresh-only", "true")
			moves, err := s.planStage(s.withArguments(refreshOnly))
			return nextStage{moves, schedule}, err
		}

		targeted, err := s.planTargets(first.Targets())
		if err != nil {
			return nextStage{}, err
		}
		if schedule.Admits(targeted.Result) {
			s.markTried(first)
			return nextStage{targeted, schedule}, s.hold(targeted)
		}
		if err := s.askAbout(schedule, whole); err != nil {
			return nextStage{}, err
		}
	}
}

// onlyMoves stands among the tried targets for the stage that has none.
const onlyMoves = ""

// wasTried reports whether a stage has nothing but what an earlier one applied, and that has come back.
func (s *staging) wasTried(first stage.Stage) bool {
	if first.OnlyMoves {
		return s.tried[onlyMoves]
	}
	return !slices.ContainsFunc(first.Targets(), func(target string) bool { return !s.tried[target] })
}

func (s *staging) markTried(first stage.Stage) {
	for _, target := range first.Targets() {
		s.tried[target] = true
	}
}

// askAbout has the engine plan each doubtful target alone, to learn what it pulls in.
func (s *staging) askAbout(schedule *stage.Schedule, whole *stage.Plan) error {
	doubtful := schedule.Doubtful()
	if len(doubtful) == 0 {
		return errors.New("the engine's plan for the next stage holds more than its targets need; " +
			"apply without --staged, or with a -target of your own")
	}
	for _, target := range doubtful {
		alone, err := s.planTargets(append(whole.Moves(), target))
		if err != nil {
			return err
		}
		whole.Learn(target, alone.Result)
	}
	return nil
}

// planTargets plans and judges a part of the whole. The user's own targets led to all that is in it.
func (s *staging) planTargets(targets []string) (*savedPlan, error) {
	part := s.withArguments(s.args.without(selecting...).with("target", targets...))
	part.trial = s.trial // a cure must harm nothing outside the part either
	p, err := s.planStage(part)
	if err != nil {
		return nil, err
	}
	return p, s.judge(p)
}

// planStage has the engine save a plan out of the user's sight, from the configuration that was approved.
func (s *staging) planStage(c *command) (*savedPlan, error) {
	in := c.hiddenInterceptor()
	in.WholePlan = c.wholePlan()
	// A pin costs a plan, and spares nothing that the approved plan had left in.
	if !s.first.decisions.NeedProxy() {
		in = withoutPins(in)
	}

	path, err := c.newPlanPath()
	if err == nil {
		_, err = c.runHidden(in, c.typesIn(s.first), c.args.hiddenPlan(path))
	}
	if err != nil {
		return nil, fmt.Errorf("the next stage could not be planned (%w)", err)
	}
	for _, entry := range in.Log.MaskedEntries() {
		if entry.Kind.IsCure() {
			c.Log.Add(entry)
		}
	}

	p := openPlan(path, in.Decisions())
	return p, s.checkOrigin(p)
}

var errEdited = errors.New("the configuration is no longer the one that the plan was made from; plan again")

// checkOrigin refuses a plan of another configuration or state than the approved one's. No plan
// shows an edit to a provisioner or a provider, so comparing the changes would not do.
func (s *staging) checkOrigin(p *savedPlan) error {
	if s.first.outline == nil || p.outline == nil {
		if s.isEdited() {
			return errEdited
		}
		return nil
	}

	approved, now := s.first.outline, p.outline
	hasWritten := s.record.Stages() > 0 || s.progress.wasBegun
	switch {
	case now.Configuration != approved.Configuration:
		return errEdited
	case now.State.Lineage != approved.State.Lineage:
		return errors.New("the plan was made from another state than the one in this folder's backend; plan again")
	case now.State != approved.State && !hasWritten:
		return errors.New("the plan is stale, since another operation has changed the state; plan again")
	}
	return nil
}
