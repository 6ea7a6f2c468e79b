package terraform

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// betterInput tells the user how to get an input that hides nothing.
const betterInput = "Run `tofu plan -out=PLAN`, and explain `tofu show -json PLAN`."

const noValues = "The stream has no values."

var errStreamCutShort = errors.New("is cut short: the stream ends before its summary; " +
	"run the plan again, to its end")

// readStreamIn reads the stream that an input has come to. Its messages name no stack, so
// those of plans that ran at once cannot be sorted, and a summary could vouch for the wrong ones.
func readStreamIn(in *input.Input) (*plan.Plan, error) {
	p, err := ReadStream(in)
	if line := in.NextStream(); line > 0 && errors.Is(err, errStreamCutShort) {
		return nil, fmt.Errorf("has a stream that begins at line %d, before the last has ended: "+
			"that one is cut short, or they ran at once, and their messages do not say whose they are; "+
			"write each to a file of its own, "+
			"or give Terragrunt `--json-out-dir DIR` and explain DIR, or `--parallelism 1`", line)
	}
	return p, err
}

// streamReader is the state of reading `plan -json`.
type streamReader struct {
	plan plan.Plan
	// summary has the totals that the stream states.
	summary value.Value
	imports int
	// began is set by the first message, and ended while no plan is under way since the summary.
	began, ended, failed bool
}

// ReadStream reads the messages of `plan -json`. They have addresses and
// actions but no values, so no update can be cleared.
func ReadStream(source io.Reader) (*plan.Plan, error) {
	messages := input.NewJSON(source)
	s := &streamReader{plan: plan.Plan{Engine: traits}}
	if err := s.takeAll(messages); err != nil {
		return nil, messages.Explain(err)
	}
	return &s.plan, s.finish()
}

func (s *streamReader) takeAll(messages *input.JSON) error {
	for {
		more, err := messages.More()
		if err != nil || !more {
			return err
		}
		message, err := messages.Value()
		if err != nil {
			return err
		}
		if err := s.take(message); err != nil {
			return err
		}
	}
}

// take reads one message. One of an unknown type is passed over, unless it tells of a change.
func (s *streamReader) take(message value.Value) error {
	switch kind := message.Get("type").Text(); kind {
	case "version":
		s.began = true
		return checkStreamVersion(message.Get("ui").Text())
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
		s.takeOutputs(message.Get("outputs"))
	case "change_summary":
		s.ended = true
		if s.summary.IsUnset() { // an apply ends with a second
			s.summary = message.Get("changes")
		}
	case "diagnostic":
		s.takeDiagnostic(message.Get("diagnostic"))
	default:
		if !message.Get("change").IsEmpty() {
			s.plan.Notify(plan.Incomplete,
				fmt.Sprintf("The stream has a change of a kind that trueplan does not know, %.60q.", kind))
		}
	}
	return nil
}

func checkStreamVersion(stated string) error {
	major, _, _ := strings.Cut(stated, ".")
	if major == "0" || major == "1" {
		return nil
	}
	return fmt.Errorf("is a stream of version %.12q, and this trueplan reads 0.x and 1.x; upgrade trueplan", stated)
}

func (s *streamReader) takeOutputs(outputs value.Value) {
	for name, output := range outputs.Fields() {
		if action := output.Get("action").Text(); action != "" {
			s.add(&plan.Change{Identity: plan.Identity{Address: addr.Output(name)}, Action: actionOf(action)})
		}
	}
}

// takeDiagnostic uses only the summary, since the detail may quote values.
func (s *streamReader) takeDiagnostic(diagnostic value.Value) {
	summary := diagnostic.Get("summary").Text()
	switch {
	case diagnostic.Get("severity").Text() != "warning":
		s.failed = true
		s.plan.Notify(plan.Errored, "The plan errored: "+summary+". Fix that, and plan again.")
	case strings.HasPrefix(summary, "Check block assertion failed"):
		s.plan.Notify(plan.FailedCheck, "A check fails.")
	}
}

// takeChange reads a planned change or a drift.
func (s *streamReader) takeChange(kind string, written value.Value) error {
	resource := written.Get("resource")
	action := written.Get("action").Text()
	change := &plan.Change{
		Identity: plan.Identity{
			Address:         resource.Get("addr").Text(),
			PreviousAddress: written.Get("previous_resource", "addr").Text(),
			Type: plan.Type{
				Provider: resource.Get("implied_provider").Text(),
				Name:     resource.Get("resource_type").Text(),
			},
		},
		Action: actionOf(action),
	}
	if change.Address == "" || action == "" {
		return input.Malformed("a change has no address or no action")
	}
	if kind == "resource_drift" {
		s.addDrift(change)
		return nil
	}
	if action == "open" { // an ephemeral resource, which changes nothing
		return nil
	}

	applyReason(change, written.Get("reason").Text())
	isImport := !written.Get("importing").IsUnset() || change.Action == plan.Import
	if isImport {
		s.imports++
	}
	applyMoveAndImport(change, isImport)
	s.add(change)
	return nil
}

// addDrift keeps an update too: without values, it cannot be told from noise.
func (s *streamReader) addDrift(change *plan.Change) {
	if change.Action == plan.Update {
		change.ReportedDiffs = []plan.ReportedDiff{{
			Kind:     plan.NoValues,
			Before:   plan.NotShown(),
			After:    plan.NotShown(),
			Evidence: noValues,
			Remedy:   betterInput,
		}}
	}
	if change.Action == plan.Update || change.Action == plan.Delete {
		s.plan.Drift = append(s.plan.Drift, change)
	}
}

// add lists a change. Where values would decide the verdict, it notes that there are none.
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
		return errStreamCutShort
	}
	if !s.began {
		s.plan.Notify(plan.Incomplete, "The stream has lost its start, and what came before was not judged.")
	}

	listed := s.listedTotals()
	for _, verb := range []string{"add", "change", "remove", "import"} {
		stated, _ := strconv.Atoi(s.summary.Get(verb).Text())
		if stated > listed[verb] {
			return fmt.Errorf("has lost lines: its summary has %d to %s, but it lists %d; "+
				"run the plan again, and do not filter it", stated, verb, listed[verb])
		}
	}

	if len(s.plan.Changes) > 0 {
		s.plan.Notify(plan.Info,
			"This is the stream of `plan -json`, which has no values, so no noise can be told. "+betterInput)
	}
	return nil
}

// listedTotals counts the changes as the summary does.
func (s *streamReader) listedTotals() map[string]int {
	totals := map[string]int{"import": s.imports}
	for _, change := range s.plan.Changes {
		if _, isOutput := addr.OutputName(change.Address); isOutput {
			continue
		}
		switch change.Action {
		case plan.Create:
			totals["add"]++
		case plan.Update:
			totals["change"]++
		case plan.Delete:
			totals["remove"]++
		case plan.Replace:
			totals["add"]++
			totals["remove"]++
		}
	}
	return totals
}
