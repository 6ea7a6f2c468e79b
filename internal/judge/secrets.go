package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// secrets lets copies of marked values be masked too.
type secrets struct {
	shared    *secret.Known
	byAddress map[string]*secret.Known
}

func gatherSecrets(plans []*plan.Plan) *secrets {
	s := &secrets{&secret.Known{}, map[string]*secret.Known{}}
	for _, p := range plans {
		for _, text := range p.Secrets {
			s.shared.Add(text)
		}
		for _, change := range slices.Concat(p.Changes, p.Drift) {
			s.remember(change, change.Before, change.After, change.PriorInputs)
		}
	}
	return s
}

// remember passes over an output that is a collection: one secret marks a whole
// resource there, and its region would be masked all over the report.
func (s *secrets) remember(change *plan.Change, values ...value.Value) {
	for _, v := range values {
		if !v.Holds(value.Sensitive) || change.ExactBytes && !v.IsScalar() {
			continue
		}
		if s.byAddress[change.Address] == nil {
			s.byAddress[change.Address] = s.shared.Local()
		}
		s.byAddress[change.Address].AddMarked(v)
	}
}

// of returns all that is secret in one change.
func (s *secrets) of(change *plan.Change) *secret.Known {
	if local := s.byAddress[change.Address]; local != nil {
		return local
	}
	return s.shared
}
