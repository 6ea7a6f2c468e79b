package cure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

func TestTheLogShowsNoCopyOfASecret(t *testing.T) {
	for name, attributes := range map[string]string{
		"by the schema": "code: CANARY-0001",
		"in a block":    "users: [{code: CANARY-0001}]",
		"by its name":   "logins: [{password: CANARY-0001}]",
	} {
		var copied []Entry
		log := &Log{Copy: func(entry Entry) error {
			copied = append(copied, entry)
			return nil
		}}
		decider := newDecider(t, nil, false)
		decider.Saw = log.Conceal
		change := updateOf(t, attributes, attributes)
		code := &plan.Schema{Sensitive: true}
		users := &plan.Schema{Fields: map[string]*plan.Schema{"code": code}}
		change.Schema = &plan.Schema{Fields: map[string]*plan.Schema{"code": code, "users": users}}
		decider.Diagnose(change)

		log.Add(Entry{Kind: Phantom, Resource: Resource{Type: "x_y", ID: "user/CANARY-0001"}})
		log.Add(Entry{Kind: Phantom, Resource: Resource{Address: `x_y.a["CANARY-0001"]`}})
		log.Note(`x_y.a["CANARY-0001"] is destroyed.`)
		for _, shown := range []string{fmt.Sprint(log.MaskedEntries()), fmt.Sprint(copied)} {
			if strings.Contains(shown, "CANARY") || strings.Count(shown, value.HiddenText) != 3 {
				t.Errorf("%s: %s", name, shown)
			}
		}
	}
}
