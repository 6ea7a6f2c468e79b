package terraform

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/rename"
)

// Propose returns the fixes for the respellings and the renames, and notes on those that cannot be made.
func (f *Folder) Propose(respellings []*fix.Respelling, renames []*rename.Rename) fix.Proposal {
	var proposal fix.Proposal
	concerning := map[string]int{}
	for _, r := range renames {
		for _, resource := range resourcesOf(r) {
			concerning[resource]++
		}
	}
	proposed := f.proposedMovesOf(renames)
	for _, r := range renames {
		resources := resourcesOf(r)
		hasOneResourceToItself := len(resources) == 1 && concerning[resources[0]] == 1
		proposal.Add(f.keep(r, proposed, hasOneResourceToItself))
	}
	if len(respellings) > 0 {
		proposal.Add(f.respell(respellings))
	}
	checked := fix.Proposal{Notes: proposal.Notes, Made: proposal.Made}
	admit(proposal.Fixes, &checked)
	return checked
}

// admit adds the fixes with which the files still parse, so that a layout that was not foreseen breaks no patch.
func admit(fixes []*fix.Fix, to *fix.Proposal) {
	switch {
	case stillParses(slices.Concat(to.Fixes, fixes)):
		to.Fixes = append(to.Fixes, fixes...)
	case len(fixes) == 1:
		const text = "trueplan cannot fit that into the layout there."
		to.Notes = append(to.Notes, fix.Note{Place: fixes[0].Place, Subject: fixes[0].Summary, Text: text})
	default:
		admit(fixes[:len(fixes)/2], to)
		admit(fixes[len(fixes)/2:], to)
	}
}

func stillParses(fixes []*fix.Fix) bool {
	return !slices.ContainsFunc(patch.Apply(fix.SplicesOf(fixes)), func(file patch.Edited) bool {
		_, diagnostics := hclsyntax.ParseConfig(file.New, file.Path, hcl.InitialPos)
		return diagnostics.HasErrors()
	})
}

func (f *Folder) respell(respellings []*fix.Respelling) fix.Proposal {
	t := trace(f)
	var proposal fix.Proposal
	var requests []*request
	for _, r := range respellings {
		asked, refused := t.locate(r)
		switch {
		case !t.spend(0):
			proposal.Notes = append(proposal.Notes, r.InWords("", "The configuration is too large to follow."))
		case refused != nil:
			proposal.Notes = append(proposal.Notes, f.noteOn(r, refused)...)
		case len(asked.rewrites) > 0:
			requests = append(requests, asked)
		default:
			proposal.Made = append(proposal.Made, r)
		}
	}

	granted, refusals := f.grant(requests)
	for _, asked := range requests {
		if refused := refusals[asked]; refused != nil {
			proposal.Notes = append(proposal.Notes, f.noteOn(asked.Respelling, refused)...)
		}
	}
	proposal.Fixes = f.fixesOf(granted)
	return proposal
}

func (f *Folder) noteOn(r *fix.Respelling, refused *refusal) []fix.Note {
	if refused == notWritten {
		return nil
	}
	return []fix.Note{r.InWords(f.place(refused.at), "It is not edited, since "+refused.reason+".")}
}
