package terraform

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const betterInput = "Run `tofu plan -out=PLAN`, and explain `tofu show -json PLAN`."

const noValues = "The stream has no values."

// streamReader is the state of reading `plan -json`.
type streamReader struct {
	plan    plan.Plan
	summary value.Value
	// began is set by the first message, and ended while no plan is under way since the summary.
	began, ended, failed bool
	imports              int
}

// ReadStream reads the messages of `plan -json`. They have addresses and
// actions but no values, so no update can be cleared.
func ReadStream(source io.Reader) (*plan.Plan, error) {
	in, s := input.NewJSON(source), &streamReader{plan: plan.Plan{Engine: engine}}
	for {
		more, err := in.More()
		if err == nil && !more {
			return &s.plan, s.finish()
		}
		var message value.Value
		if err == nil {
			message, err = in.Value()
		}
		if err == nil {
			err = s.take(message)
		}
		if err != nil {
			return nil, in.Explain(err)
		}
	}
}

func (s *streamReader) take(message value.Value) error {
	switch kind := message.Get("type").Text(); kind {
	case "version":
		s.began = true
		if major, _, _ := strings.Cut(message.Get("ui").Text(), "."); major != "0" && major != "1" {
			return fmt.Errorf("is a stream of version %.12q, and this trueplan reads 0.x and 1.x; upgrade trueplan", message.Get("ui").Text())
		}
	case "refresh_start":
		s.ended = false
	case "planned_change", "resource_drift":
		s.ended = false
		return s.takeChange(kind, message.Get("change"))
	case "planned_action_invocation":
		s.plan.Changes = append(s.plan.Changes, &plan.Change{
			Identity: plan.Identity{Address: message.Get("invocation", "action_addr", "addr").Text()},
			Action:   plan.Invoke,
		})
	case "outputs":
		for name, output := range message.Get("outputs").Fields() {
			if action := output.Get("action").Text(); action != "" {
				s.add(&plan.Change{
					Identity: plan.Identity{Address: "output." + name},
					Action:   actionOf(action),
				})
			}
		}
	case "change_summary":
		s.ended = true
		if s.summary.IsUnset() { // an apply ends with a second
			s.summary = message.Get("changes")
		}
	case "diagnostic":
		// A diagnostic's detail may quote values; its summary does not.
		summary := message.Get("diagnostic", "summary").Text()
		if message.Get("diagnostic", "severity").Text() != "warning" {
			s.failed = true
			s.plan.Notify(plan.Errored, "The plan errored: "+summary+". Mend that, and plan again.")
		} else if strings.HasPrefix(summary, "Check block assertion failed") {
			s.plan.Notify(plan.FailedCheck, "A check fails.")
		}
	default:
		if !message.Get("change").IsEmpty() {
			s.plan.Notify(plan.Incomplete, fmt.Sprintf("The stream has a change of a kind that trueplan does not know, %.60q.", kind))
		}
	}
	return nil
}

func (s *streamReader) takeChange(kind string, written value.Value) error {
	resource, action := written.Get("resource"), written.Get("action").Text()
	change := &plan.Change{
		Identity: plan.Identity{
			Address:         resource.Get("addr").Text(),
			PreviousAddress: written.Get("previous_resource", "addr").Text(),
			Type:            plan.Type{Provider: resource.Get("implied_provider").Text(), Name: resource.Get("resource_type").Text()},
		},
		Action: actionOf(action),
	}
	switch {
	case change.Address == "" || action == "":
		return input.Malformed("a change has no address or no action")
	case kind == "resource_drift":
		s.addDrift(change)
	case action != "open":
		applyReason(change, written.Get("reason").Text())
		isImport := !written.Get("importing").IsUnset() || change.Action == plan.Import
		if isImport {
			s.imports++
		}
		applyMoveAndImport(change, isImport)
		s.add(change)
	}
	return nil
}

// addDrift keeps an update too: without values, it cannot be told from noise.
func (s *streamReader) addDrift(change *plan.Change) {
	if change.Action == plan.Update {
		change.ReportedDiffs = []plan.ReportedDiff{{Kind: plan.NoValues, Before: plan.NotShown(), After: plan.NotShown(), Evidence: noValues, Remedy: betterInput}}
	}
	if change.Action == plan.Update || change.Action == plan.Delete {
		s.plan.Drift = append(s.plan.Drift, change)
	}
}

func (s *streamReader) add(change *plan.Change) {
	switch change.Action {
	case plan.NoOp:
		return
	case plan.Update, plan.Replace, plan.Read:
		change.ReportedDiffs = []plan.ReportedDiff{{Kind: plan.NoValues, Evidence: noValues, Remedy: betterInput}}
	}
	s.plan.Changes = append(s.plan.Changes, change)
}

// finish checks the changes against the stream's own totals, so that lost
// lines never read as a smaller plan.
func (s *streamReader) finish() error {
	if !s.ended && !s.failed {
		return errors.New("is cut short: the stream ends before its summary; run the plan again, to its end")
	}
	if !s.began {
		s.plan.Notify(plan.Incomplete, "The stream has lost its start, and what came before was not judged.")
	}
	counted := map[string]int{"import": s.imports}
	for _, change := range s.plan.Changes {
		if strings.HasPrefix(change.Address, "output.") {
			continue
		}
		for total, action := range map[string]plan.Action{"add": plan.Create, "change": plan.Update, "remove": plan.Delete} {
			if change.Action == action || change.Action == plan.Replace && total != "change" {
				counted[total]++
			}
		}
	}
	for _, total := range []string{"add", "change", "remove", "import"} {
		if stated, _ := strconv.Atoi(s.summary.Get(total).Text()); stated > counted[total] {
			return fmt.Errorf("has lost lines: its summary has %d to %s, but it lists %d; run the plan again, and do not filter it", stated, total, counted[total])
		}
	}
	if len(s.plan.Changes) > 0 {
		s.plan.Notify(plan.Info, "This is the stream of `plan -json`, which has no values, so no noise can be told. "+betterInput)
	}
	return nil
}
