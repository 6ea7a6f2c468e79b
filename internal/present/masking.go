package present

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// wordMasker masks the secrets in a report's addresses, and in the sentences and
// commands that quote those.
type wordMasker struct {
	known *secret.Known
	// sentences has the shown form of each sentence so far, since most recur.
	sentences map[string]string
	// addresses has the shown form of each address that holds a secret.
	addresses map[string]string
	// alike counts the addresses that were masked to one form.
	alike map[string]int
}

func newWordMasker(known *secret.Known) wordMasker {
	return wordMasker{
		known:     known,
		sentences: map[string]string{},
		addresses: map[string]string{},
		alike:     map[string]int{},
	}
}

func maskWording(r *report.Report, known *secret.Known) {
	masker := newWordMasker(known)
	for i := range r.Changes {
		masker.maskChange(&r.Changes[i])
	}
	for i := range r.Drift {
		masker.maskChange(&r.Drift[i])
	}
	for i := range r.Renames {
		masker.maskRename(&r.Renames[i])
	}
	for i := range r.RootCauses {
		masker.maskRootCause(&r.RootCauses[i])
	}
}

func (m wordMasker) maskChange(change *report.Change) {
	change.Address = m.address(change.Address)
	change.PreviousAddress = m.address(change.PreviousAddress)
	change.RenamedTo = m.address(change.RenamedTo)
	change.RenamedFrom = m.address(change.RenamedFrom)
	for i, root := range change.Roots {
		change.Roots[i] = m.address(root)
	}
	change.Name = m.sentence(change.Name)
	change.Reason = m.sentence(change.Reason)
	change.Remedy = m.sentence(change.Remedy)
	for i := range change.Differences {
		d := &change.Differences[i]
		d.Evidence = m.sentence(d.Evidence)
		d.Remedy = m.sentence(d.Remedy)
	}
}

func (m wordMasker) maskRootCause(cause *report.RootCause) {
	cause.Address = m.address(cause.Address)
	cause.Edit = m.sentence(cause.Edit)
	for i, carrier := range cause.Carriers {
		cause.Carriers[i] = m.address(carrier)
	}
	for i := range cause.Effects {
		effect := &cause.Effects[i]
		effect.Address = m.address(effect.Address)
		effect.Parent = m.address(effect.Parent)
	}
}

func (m wordMasker) sentence(text string) string {
	shown, seen := m.sentences[text]
	if !seen {
		shown = m.known.ScrubWords(text)
		m.sentences[text] = shown
	}
	return shown
}

// address numbers the masks where two addresses would become one, since a report's parts are joined by them.
func (m wordMasker) address(address string) string {
	if shown, seen := m.addresses[address]; seen {
		return shown
	}
	shown := m.known.ScrubWords(address)
	if shown == address {
		return address
	}
	m.alike[shown]++
	if count := m.alike[shown]; count > 1 {
		numbered := strings.TrimSuffix(value.HiddenText, ")") + " " + strconv.Itoa(count) + ")"
		shown = strings.Replace(shown, value.HiddenText, numbered, 1)
	}
	m.addresses[address] = shown
	return shown
}
