// Package pulumi reads Pulumi's previews, and holds all that trueplan knows of
// how that engine behaves.
package pulumi

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// step is one operation, from a preview's steps or from an event.
type step struct {
	op           string
	urn          urn
	old, wanted  value.Value // states
	diffs, keys  []string    // top-level keys that differ, and that replace
	detailedDiff value.Value
}

// Preview is the steps of one run, gathered by resource.
type Preview struct {
	in        *input.JSON
	resources map[resourceKey]*resource
	order     []*resource
	plan      plan.Plan

	// totals is the engine's own count of steps, by operation.
	totals value.Value
	// config is the stack's configuration for this run.
	config value.Value
	// fromDocument is set once `preview --json`'s document is read.
	fromDocument bool
	// eventsBegan is set by an event stream's prelude, and eventsEnded by its summary.
	hasEvents, eventsBegan, eventsEnded bool
	outcome
	// deploys is set if any step is not a refresh.
	deploys bool
}

// Read reads `preview --json`, an event stream as lines or as a list, or the
// output of `up --json`, which is the first and then the second.
func Read(source io.Reader) (*Preview, error) {
	p := &Preview{in: input.NewJSON(source), resources: map[resourceKey]*resource{}}
	for {
		more, err := p.in.More()
		if err == nil && !more {
			p.weighComplaints()
			return p, p.checkIsWhole()
		}
		if err == nil && p.in.Peek() == '[' {
			err = p.in.List(p.readObject)
		} else if err == nil {
			err = p.readObject()
		}
		if err != nil {
			return nil, p.in.Explain(err)
		}
	}
}

func (p *Preview) checkIsWhole() error {
	switch {
	case p.hasEvents && !p.eventsEnded && !p.fromDocument:
		return errors.New("is cut short: the events end before their summary; run the preview again, to its end")
	case !p.hasEvents && !p.fromDocument && !p.hasFailed():
		return errors.New("has no steps and no events; give it the output of `pulumi preview --json`")
	}
	return nil
}

func (p *Preview) readObject() error {
	// After the document, `up --json` tells how the same steps went.
	afterDocument := p.fromDocument
	return p.in.Object(func(key string) error {
		isDocument := key == "steps" || key == "changeSummary"
		switch {
		case isDocument && (afterDocument || p.hasEvents):
			return value.ErrTrailingText
		case key == "steps":
			p.fromDocument = p.fromDocument || p.in.Peek() == '['
			return p.readSteps()
		case key == "deployment" || key == "checkpoint":
			return errors.New("is a stack's state, not a preview; pass it with --state, beside the output of `pulumi preview --json`")
		}
		v, err := p.in.Value()
		switch {
		case err != nil:
		case key == "changeSummary":
			p.fromDocument, p.totals = p.fromDocument || v.Kind() == value.Object, v
		case key == "config":
			p.config = v
		case key == "maybeCorrupt" && v.IsTrue():
			p.fail("")
		case key == "diagnostics":
			for _, diagnostic := range v.Items() {
				p.noteDiagnostic(diagnostic)
			}
		case strings.HasSuffix(key, "Event"):
			err = p.takeEvent(key, v, afterDocument)
		}
		return err
	})
}

func (p *Preview) readSteps() error {
	var steps []step
	err := p.in.List(func() error {
		v, err := p.in.Value()
		if err != nil {
			return err
		}
		s := step{
			op: v.Get("op").Text(), urn: urn(v.Get("urn").Text()), old: v.Get("oldState"), wanted: v.Get("newState"),
			diffs: v.Get("diffReasons").Strings(), keys: v.Get("replaceReasons").Strings(), detailedDiff: v.Get("detailedDiff"),
		}
		steps = append(steps, s)
		return s.check()
	})
	if err != nil {
		return err
	}
	onlyRefreshes := isRefreshOnly(steps)
	for _, s := range steps {
		isFinding := onlyRefreshes && s.op != "refresh"
		if isFinding { // put back the step that it has overwritten
			p.add(step{op: "refresh", urn: s.urn, old: s.old}, false)
		}
		p.add(s, isFinding)
	}
	return nil
}

func (s step) check() error {
	if s.op == "" || (s.urn.name() == "" && s.urn.token() == "") {
		return input.Malformed("a step has no op or no URN")
	}
	return nil
}

func (p *Preview) takeEvent(kind string, event value.Value, afterDocument bool) error {
	p.hasEvents = true
	switch kind {
	case "preludeEvent":
		if p.eventsBegan && !p.eventsEnded { // another run begins
			return input.Malformed("a run begins before the one above has ended; run that preview again, to its end")
		}
		if p.eventsEnded && !afterDocument {
			return value.ErrTrailingText
		}
		p.eventsBegan, p.eventsEnded = true, false
		p.config = event.Get("config")
	case "resourcePreEvent", "resOutputsEvent":
		return p.takeStepEvent(event.Get("metadata"), kind == "resOutputsEvent", afterDocument)
	case "diagnosticEvent":
		p.noteDiagnostic(event)
	case "resOpFailedEvent":
		p.fail(urn(event.Get("metadata", "urn").Text()))
	case "errorEvent":
		p.fail("")
	case "policyEvent":
		p.notePolicy(event)
	case "summaryEvent":
		p.eventsEnded = true
		if !afterDocument {
			p.totals = event.Get("resourceChanges")
		}
		p.noteSummary(event)
	default:
		if !event.Get("metadata").IsUnset() {
			p.plan.Notify(plan.Incomplete, fmt.Sprintf("A step comes in an event that trueplan does not know, %.40q.", kind))
		}
	}
	return nil
}

func (p *Preview) takeStepEvent(metadata value.Value, isResult, afterDocument bool) error {
	s := step{
		op: metadata.Get("op").Text(), urn: urn(metadata.Get("urn").Text()), old: metadata.Get("old"), wanted: metadata.Get("new"),
		diffs: metadata.Get("diffs").Strings(), keys: metadata.Get("keys").Strings(), detailedDiff: metadata.Get("detailedDiff"),
	}
	p.eventsEnded = false
	if afterDocument {
		if len(p.order) > 0 && s.urn.stack() != p.order[0].urn.stack() {
			return value.ErrTrailingText // another stack's events, which would be lost
		}
		return nil
	}
	if err := s.check(); err != nil {
		return err
	}
	p.add(s, isResult)
	return nil
}
