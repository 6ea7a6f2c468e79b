package cure

import (
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// secrets are those of the changes that a run has judged. An id or an address may hold a copy of one.
type secrets struct {
	mu    sync.Mutex
	known secret.Known
}

// Conceal keeps the secrets of a change out of the summary.
func (l *Log) Conceal(change *plan.Change) {
	l.secrets.mu.Lock()
	defer l.secrets.mu.Unlock()
	known := l.secrets.known.Local()
	for _, side := range []value.Value{change.Before, change.After} {
		known.AddMarked(withMarks(side, change.Schema))
	}
}

// withMarks marks what a schema or a name calls secret, since marks do not cross Terraform's protocol.
func withMarks(v value.Value, schema *plan.Schema) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return withMarks(item, schema)
		}
		field := schema.Field(step.Key)
		if field.Facts().Sensitive || secret.Named(v, step.Key) {
			return item.Marked(value.Sensitive)
		}
		return withMarks(item, field)
	})
}

// mask returns an entry as it may be shown.
func (s *secrets) mask(entry Entry) Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	entry.Resource.ID = s.known.Scrub(entry.Resource.ID)
	entry.Resource.Address = s.known.ScrubWords(entry.Resource.Address)
	entry.Note = s.known.ScrubWords(entry.Note)
	return entry
}
