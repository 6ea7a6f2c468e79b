package pulumi

import (
	"errors"
	"io"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Preview is the steps of one run, gathered by resource.
type Preview struct {
	in        *input.JSON
	resources map[resourceKey]*resource
	// order has the resources as they first appear.
	order []*resource
	plan  plan.Plan
	outcome

	// totals is the engine's own count of steps, by operation.
	totals value.Value
	// config is the stack's configuration for this run.
	config value.Value
	// fromDocument is set once `preview --json`'s document is read.
	fromDocument bool
	// eventsBegan is set by an event stream's prelude, and eventsEnded by its summary.
	hasEvents, eventsBegan, eventsEnded bool
	// deploys is set if any step is not a refresh.
	deploys bool
}

// Read reads `preview --json`, an event stream as lines or as a list, or the
// output of `up --json`, which is the first and then the second.
func Read(source io.Reader) (*Preview, error) {
	p := &Preview{in: input.NewJSON(source), resources: map[resourceKey]*resource{}}
	if err := p.readAll(); err != nil {
		return nil, p.in.Explain(err)
	}
	p.judgeByStandardError()
	return p, p.checkIsWhole()
}

// readAll reads objects, and lists of them, to the end of the input.
func (p *Preview) readAll() error {
	for {
		more, err := p.in.More()
		if err != nil || !more {
			return err
		}
		if p.in.Peek() == '[' {
			err = p.in.List(p.readObject)
		} else {
			err = p.readObject()
		}
		if err != nil {
			return err
		}
	}
}

// checkIsWhole refuses an input that is no preview, or an event stream without its end.
func (p *Preview) checkIsWhole() error {
	switch {
	case p.hasEvents && !p.eventsEnded && !p.fromDocument:
		return errors.New("is cut short: the events end before their summary; run the preview again, to its end")
	case !p.hasEvents && !p.fromDocument && !p.hasFailed():
		return errors.New("has no steps and no events; give it the output of `pulumi preview --json`")
	}
	return nil
}

// readObject reads the document, or one event.
func (p *Preview) readObject() error {
	// After the document, `up --json` tells how the same steps went.
	afterDocument := p.fromDocument
	return p.in.Object(func(key string) error {
		isOfDocument := key == "steps" || key == "changeSummary"
		switch {
		case isOfDocument && (afterDocument || p.hasEvents):
			return value.ErrTrailingText
		case key == "steps":
			return p.readSteps()
		case key == "deployment" || key == "checkpoint":
			return errors.New("is a stack's state, not a preview; " +
				"pass it with --state, beside the output of `pulumi preview --json`")
		}

		v, err := p.in.Value()
		if err != nil {
			return err
		}
		if strings.HasSuffix(key, "Event") {
			return p.takeEvent(key, v, afterDocument)
		}
		p.takeMember(key, v)
		return nil
	})
}

// takeMember keeps what the document has beside its steps.
func (p *Preview) takeMember(key string, v value.Value) {
	switch key {
	case "changeSummary":
		p.totals = v
		if v.Kind() == value.Object {
			p.fromDocument = true
		}
	case "config":
		p.config = v
	case "maybeCorrupt":
		if v.IsTrue() {
			p.fail("")
		}
	case "diagnostics":
		for _, diagnostic := range v.Items() {
			p.noteDiagnostic(diagnostic)
		}
	}
}

// readSteps reads all the document's steps first, since only together do they show a refresh.
func (p *Preview) readSteps() error {
	if p.in.Peek() == '[' {
		p.fromDocument = true
	}
	var steps []step
	err := p.in.List(func() error {
		v, err := p.in.Value()
		if err != nil {
			return err
		}
		s := stepOfDocument(v)
		steps = append(steps, s)
		return s.check()
	})
	if err != nil {
		return err
	}

	onlyRefreshes := isRefreshOnly(steps)
	for _, s := range steps {
		isResult := onlyRefreshes && s.op != "refresh"
		if isResult { // put back the step that it has overwritten
			p.add(step{op: "refresh", urn: s.urn, old: s.old}, false)
		}
		p.add(s, isResult)
	}
	return nil
}
