package pulumi

import (
	"fmt"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// takeEvent keeps what one event says. After the document, only failures and the stream's ends count.
func (p *Preview) takeEvent(kind string, event value.Value, afterDocument bool) error {
	p.hasEvents = true
	switch kind {
	case "preludeEvent":
		return p.takePrelude(event, afterDocument)
	case "resourcePreEvent", "resOutputsEvent":
		return p.takeStepEvent(stepOfEvent(event.Get("metadata")), kind == "resOutputsEvent", afterDocument)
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
			message := fmt.Sprintf("A step comes in an event that trueplan does not know, %.40q.", kind)
			p.plan.Notify(plan.Incomplete, message)
		}
	}
	return nil
}

// takePrelude begins a run.
func (p *Preview) takePrelude(event value.Value, afterDocument bool) error {
	if p.eventsBegan && !p.eventsEnded {
		return input.Malformed("a run begins before the one above has ended; run that preview again, to its end")
	}
	if p.eventsEnded && !afterDocument {
		return value.ErrTrailingText
	}
	p.eventsBegan = true
	p.eventsEnded = false
	p.config = event.Get("config")
	return nil
}

// takeStepEvent gives a step to its resource, unless the document has already listed the steps.
func (p *Preview) takeStepEvent(s step, isResult, afterDocument bool) error {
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
