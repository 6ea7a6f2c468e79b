package cure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/verdict"
)

// scriptedProtocol gives set answers, and notes what it was asked.
type scriptedProtocol struct {
	remainder           Remainder
	declines, objection string
	asked               []string
}

func (p *scriptedProtocol) Replan(attributes []string, goal Kind) (Remainder, string) {
	p.asked = append(p.asked, fmt.Sprint("replan ", goal, attributes))
	return p.remainder, p.declines
}

func (p *scriptedProtocol) Objection(kind Kind, attributes []string) string {
	p.asked = append(p.asked, fmt.Sprint("check ", kind, attributes))
	return p.objection
}

// proposalOf reads words. One is an attribute that differs: by noise if it begins with "noise"
// or "mask", and forcing a replacement if it ends in "!". The word "all" says that the judge
// clears the whole change, "gap" that it has a gap, and "?" that something is unknown.
func proposalOf(words string) Proposal {
	var p Proposal
	for word := range strings.FieldsSeq(words) {
		switch word {
		case "all":
			p.IsAllNoise = true
		case "gap":
			p.Gap = "a gap"
		case "?":
			p.HasUnknowns = true
		default:
			addAttribute(&p, word)
		}
	}
	return p
}

func addAttribute(p *Proposal, word string) {
	name, forces := strings.CutSuffix(word, "!")
	p.Differing = append(p.Differing, name)
	if forces {
		p.Forcing = append(p.Forcing, name)
	}
	if strings.HasPrefix(name, "noise") {
		p.Reasons = append(p.Reasons, Reason{Attribute: name})
	}
	if name == "mask" {
		p.Reasons = append(p.Reasons, Reason{Attribute: name, Cause: verdict.NotReadBack})
	}
}

func TestDecide(t *testing.T) {
	nothing := scriptedProtocol{remainder: NothingRemains}
	update := scriptedProtocol{remainder: UpdateRemains}
	const (
		phantom = "replan phantom[noise]; check phantom[noise]"
		inPlace = "replan in-place[noise]; check in-place[noise]"
	)
	for _, c := range []struct {
		proposal    string
		protocol    scriptedProtocol
		kind        Kind
		note, asked string
	}{
		{"edit", nothing, "", "", ""},
		{"noise edit", nothing, "", "", ""},
		{"noise! edit!", nothing, "", "", ""},
		{"all output", nothing, "", "", ""},
		{"gap output", nothing, "", "", ""},
		{"gap noise", nothing, Uncured, "a gap", ""},
		{"gap noise! edit", nothing, Uncured, "a gap", ""},

		{"all noise", update, Phantom, "", "check phantom[noise]"},
		{"all mask", update, Phantom, "", "check phantom[mask]"},
		{"all noise", scriptedProtocol{objection: "no"}, Uncured, "no", "check phantom[noise]"},
		{"all noise ?", nothing, Phantom, "", phantom},
		{"all noise output", nothing, Phantom, "", phantom},
		{"all noise!", nothing, Phantom, "", phantom},
		{"all noise!", scriptedProtocol{}, Uncured, StillPlanned, "replan phantom[noise]"},
		{"all noise output", update, Uncured, StillPlanned, "replan phantom[noise]"},
		{"all noise! output", update, InPlace, "", "replan phantom[noise]; check in-place[noise]"},

		{"noise! noise2 edit", update, InPlace, "", inPlace},
		{"noise! mask edit", update, InPlace, "", inPlace},
		{"noise! edit", nothing, Phantom, "", "replan in-place[noise]; check phantom[noise]"},
		{"noise! edit", scriptedProtocol{}, Uncured, StillPlanned, "replan in-place[noise]"},
		{"mask! edit", update, Uncured, StillPlanned, "replan in-place[mask]"},
		{
			"noise! edit", scriptedProtocol{remainder: UpdateRemains, declines: "no"}, Uncured, "no",
			"replan in-place[noise]",
		},
		{"noise! edit", scriptedProtocol{remainder: UpdateRemains, objection: "no"}, Uncured, "no", inPlace},
	} {
		proposal := proposalOf(c.proposal)
		got := Decide(proposal, &c.protocol)
		asked := strings.Join(c.protocol.asked, "; ")
		if got.Kind != c.kind || got.Note != c.note || asked != c.asked {
			t.Errorf("%s: got %+v, having asked %q", c.proposal, got, asked)
		}
		if proposal.MayBeCured() != (asked != "") {
			t.Errorf("%s: MayBeCured does not agree with Decide", c.proposal)
		}
	}
}

func TestNoiseInEachAttributeIsNotEnoughUnlessTheJudgeClearsTheChange(t *testing.T) {
	if proposalOf("noise").IsOnlyNoise() {
		t.Error("it was taken as only noise")
	}
}
