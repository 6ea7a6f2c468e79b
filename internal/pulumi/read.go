// Package pulumi reads Pulumi's previews, and holds all that trueplan knows of
// how that engine behaves.
package pulumi

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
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
	// fromDocument is set once `preview --json`'s document is read, and
	// eventsEnded by an event stream's last event.
	fromDocument, hasEvents, eventsEnded bool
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
			return p.in.List(p.readStep)
		case key == "deployment" || key == "checkpoint":
			return errors.New("is a stack's state, not a preview; pass it with --state, beside the output of `pulumi preview --json`")
		}
		v, err := p.in.Value()
		switch {
		case err != nil:
		case key == "changeSummary":
			p.fromDocument, p.totals = p.fromDocument || v.Kind() == value.Object, v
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

func (p *Preview) readStep() error {
	v, err := p.in.Value()
	if err != nil {
		return err
	}
	return p.add(step{
		op: v.Get("op").Text(), urn: urn(v.Get("urn").Text()), old: v.Get("oldState"), wanted: v.Get("newState"),
		diffs: v.Get("diffReasons").Strings(), keys: v.Get("replaceReasons").Strings(), detailedDiff: v.Get("detailedDiff"),
	}, false)
}

func (p *Preview) takeEvent(kind string, event value.Value, afterDocument bool) error {
	p.hasEvents = true
	switch kind {
	case "preludeEvent":
		if p.eventsEnded && !afterDocument {
			return value.ErrTrailingText
		}
	case "resourcePreEvent", "resOutputsEvent":
		if m := event.Get("metadata"); !afterDocument {
			return p.add(step{
				op: m.Get("op").Text(), urn: urn(m.Get("urn").Text()), old: m.Get("old"), wanted: m.Get("new"),
				diffs: m.Get("diffs").Strings(), keys: m.Get("keys").Strings(), detailedDiff: m.Get("detailedDiff"),
			}, kind == "resOutputsEvent")
		} else if len(p.order) > 0 && urn(m.Get("urn").Text()).stack() != p.order[0].urn.stack() {
			return value.ErrTrailingText // another stack's events, which would be lost
		}
	case "diagnosticEvent":
		p.noteDiagnostic(event)
	case "resOpFailedEvent":
		p.fail(urn(event.Get("metadata", "urn").Text()))
	case "policyEvent":
		if event.Get("enforcementLevel").Text() == "mandatory" {
			p.plan.Notify(report.FailedCheck, "The policy "+event.Get("policyName").Text()+" is violated.")
		}
	case "summaryEvent":
		if p.eventsEnded = true; !afterDocument {
			p.totals = event.Get("resourceChanges")
		}
		if result := event.Get("result").Text(); result != "" && result != "succeeded" {
			p.fail("")
		}
	}
	return nil
}

// noteDiagnostic leaves the message out: a program may print anything.
func (p *Preview) noteDiagnostic(diagnostic value.Value) {
	if diagnostic.Get("severity").Text() == "error" {
		p.fail(urn(diagnostic.Get("urn").Text()))
	}
}

func (p *Preview) hasFailed() bool {
	return slices.ContainsFunc(p.plan.Notices, func(notice report.Notice) bool { return notice.Kind == report.Errored })
}

func (p *Preview) fail(at urn) {
	if p.hasFailed() {
		return
	}
	place := ""
	if at.name() != "" && !at.isStack() {
		place = " at " + at.name()
	}
	p.plan.Notify(report.Errored, "The run failed"+place+", so its steps may be partial. Mend the error that Pulumi printed, and preview again.")
}
