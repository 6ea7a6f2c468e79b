package ledger

import "github.com/trueplan/trueplan/internal/plan"

// WithdrawTypes is Withdraw for writes of which only the types are known. It returns how many entries it has ended.
func (j *Journal) WithdrawTypes(mayBeWritten func(plan.Type) bool) (count int, err error) {
	past := j.past()
	for _, e := range past.Entries() {
		isObservation := e.Kind == Observed && len(e.Attributes) > 0
		if !isObservation || !mayBeWritten(plan.Type{Provider: e.Provider, Name: e.Type}) {
			continue
		}
		markWrite(e.Object)
		if err := j.add(past.key, Entry{Object: e.Object, Kind: Observed}); err != nil {
			return count, err
		}
		count++
	}
	return count, nil
}
