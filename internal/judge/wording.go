package judge

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// wording masks the secrets in a report's addresses, and in the sentences and
// commands that quote those. Values and paths are masked as they are presented.
type wording struct {
	known *secret.Known
	// scrubbed saves work, since most sentences recur.
	scrubbed map[string]string
	// addresses has the shown form of each address that holds a secret, and alike counts those with one form.
	addresses map[string]string
	alike     map[string]int
}

func maskWording(r *report.Report, known *secret.Known) {
	w := wording{known, map[string]string{}, map[string]string{}, map[string]int{}}
	for _, changes := range [][]report.Change{r.Changes, r.Drift} {
		for i := range changes {
			w.maskChange(&changes[i])
		}
	}
	for i := range r.RootCauses {
		cause := &r.RootCauses[i]
		w.maskAddresses(&cause.Address)
		for e := range cause.Effects {
			w.maskAddresses(&cause.Effects[e].Address, &cause.Effects[e].Parent)
		}
	}
}

func (w wording) maskChange(change *report.Change) {
	w.maskAddresses(&change.Address, &change.PreviousAddress)
	for i := range change.Roots {
		w.maskAddresses(&change.Roots[i])
	}
	w.maskSentences(&change.Name, &change.Reason, &change.Remedy)
	for i := range change.Differences {
		w.maskSentences(&change.Differences[i].Evidence, &change.Differences[i].Remedy)
	}
}

func (w wording) maskSentences(texts ...*string) {
	for _, text := range texts {
		shown, seen := w.scrubbed[*text]
		if !seen {
			shown = w.known.ScrubWords(*text)
			w.scrubbed[*text] = shown
		}
		*text = shown
	}
}

// maskAddresses numbers the masks where two addresses would become one, since a report's parts are joined by them.
func (w wording) maskAddresses(addresses ...*string) {
	for _, address := range addresses {
		shown, seen := w.addresses[*address]
		if !seen {
			shown = w.known.ScrubWords(*address)
		}
		if !seen && shown != *address {
			shown = w.numbered(shown)
			w.addresses[*address] = shown
		}
		*address = shown
	}
}

func (w wording) numbered(address string) string {
	w.alike[address]++
	if w.alike[address] == 1 {
		return address
	}
	mask := strings.TrimSuffix(value.HiddenText, ")") + " " + strconv.Itoa(w.alike[address]) + ")"
	return strings.Replace(address, value.HiddenText, mask, 1)
}
