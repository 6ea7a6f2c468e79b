package render

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// accessAcrossRenames returns the rows to show for the halves of renames. What the old object
// loses and the new one gains in the same words is one row, which is kept.
func (p *part) accessAcrossRenames() map[*report.Change][]report.AccessChange {
	halves := map[place]*report.Change{}
	newIDs := map[place]string{}
	for _, r := range p.renames {
		for _, c := range r.halves {
			halves[place{c.Stack, c.Address}] = c
		}
		for _, object := range r.Objects {
			newIDs[place{r.Stack, object.From}] = path.Base(object.To)
		}
	}

	shown := map[*report.Change][]report.AccessChange{}
	for _, r := range p.renames {
		for _, object := range r.Objects {
			old := halves[place{r.Stack, object.From}]
			renamed := halves[place{r.Stack, object.To}]
			if old == nil || renamed == nil || old.RenamedTo != renamed.Address || r.newStack() != r.Stack {
				continue
			}
			if old.Action == plan.Delete && renamed.Action == plan.Create {
				shown[old], shown[renamed] = withKeptAccess(old, renamed, newIDs)
			}
		}
	}
	return shown
}

// logicalID matches a reference to a resource of a template, as a row words it.
var logicalID = regexp.MustCompile(`\$\{\w+`)

// withKeptAccess leaves alone the limits and the rows in doubt.
func withKeptAccess(old, renamed *report.Change, newIDs map[place]string) (lost, gained []report.AccessChange) {
	readdressed := func(words string) string {
		if strings.Contains(old.Address, ".") {
			return strings.ReplaceAll(words, old.Address, renamed.Address)
		}
		return logicalID.ReplaceAllStringFunc(words, func(reference string) string {
			address := path.Join(path.Dir(old.Address), strings.TrimPrefix(reference, "${"))
			if id, isRenamed := newIDs[place{old.Stack, address}]; isRenamed {
				return "${" + id
			}
			return reference
		})
	}

	gained = slices.Clone(renamed.Access)
	gains := map[string]*report.AccessChange{}
	for i, access := range gained {
		if isGrant(access, report.Gained) {
			gains[wordsOfGrant(access)] = &gained[i]
		}
	}
	for _, access := range old.Access {
		gain := gains[readdressed(wordsOfGrant(access))]
		if gain == nil || !isGrant(access, report.Lost) {
			lost = append(lost, access)
			continue
		}
		gain.Direction = report.Kept
		gain.Detail = "It is the same as before the rename."
	}
	return lost, gained
}

func isGrant(access report.AccessChange, direction report.AccessDirection) bool {
	return access.Direction == direction && !access.Deny && access.Kind != report.Boundary && access.Detail == ""
}

func wordsOfGrant(access report.AccessChange) string {
	row := rowOf(access)
	return strings.Join([]string{string(access.Kind), row.who, row.what, row.on, row.condition}, "\x00")
}
