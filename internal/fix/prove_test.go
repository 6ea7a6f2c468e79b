package fix_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
)

// bench is a file with a tier for each of four things, whose service has them in capitals, and an engine that plans it.
type bench struct {
	*testing.T
	plans int
	// meddle may change a plan of this text, or fail it.
	meddle func(text string, p *plan.Plan) error
}

const tiers = "a b c d"

func (b *bench) plan() (*plan.Plan, error) {
	b.plans++
	text := fixtest.Read(b, "tiers")
	p := &plan.Plan{Changes: []*plan.Change{fixtest.Update(b, "acme_thing.twin", `{"size":1}`, `{"size":2}`)}}
	for _, tier := range strings.Fields(text) {
		if capital := strings.ToUpper(tier); capital != tier {
			p.Changes = append(p.Changes,
				fixtest.Update(b, "acme_thing."+tier, fmt.Sprintf(`{"tier":%q}`, capital), fmt.Sprintf(`{"tier":%q}`, tier)))
		}
	}
	if b.meddle == nil {
		return p, nil
	}
	return p, b.meddle(text, p)
}

func prove(t *testing.T, meddle func(string, *plan.Plan) error) (*bench, fix.Proof, error) {
	t.Helper()
	fixtest.Enter(t, map[string]string{"tiers": tiers})
	b := &bench{T: t}
	first, _ := b.plan()
	stack := fixtest.Judge(t, first.Changes...)
	file := &patch.File{Path: patch.RealPath("tiers"), Text: []byte(tiers)}
	respellings, _ := fix.Respellings(stack, nil)
	var fixes []*fix.Fix
	for i, r := range respellings {
		splice := file.Replace(patch.Span{Start: 2 * i, End: 2*i + 1}, r.Edits[0].To.Text())
		fixes = append(fixes, &fix.Fix{Splices: []patch.Splice{splice}, Respellings: []*fix.Respelling{r}})
	}
	b.plans = 0
	b.meddle = meddle
	proof, err := fix.Prove(fixes, stack, &patch.Tree{}, b.plan)
	return b, proof, err
}

func TestFixesThatAllHoldTakeOnePlan(t *testing.T) {
	b, proof, err := prove(t, nil)
	if got := fixtest.Read(t, "tiers"); err != nil || got != "A B C D" || b.plans != 1 || len(proof.Kept) != 4 {
		t.Errorf("got %q after %d plans, %v", got, b.plans, err)
	}
}

func TestJustTheFixThatFailsIsTakenBack(t *testing.T) {
	add := func(address, before, after string) func(*plan.Plan) {
		return func(p *plan.Plan) {
			p.Changes = append(p.Changes, fixtest.Update(t, address, before, after))
		}
	}
	for reason, harm := range map[string]func(*plan.Plan){
		"would also update acme_thing.other": add("acme_thing.other", `{"size":1}`, `{"size":2}`),
		"would also change size":             add("acme_thing.c", `{"size":1}`, `{"size":2}`),
		"would also change tier":             add("acme_thing.c", `{"tier":"C"}`, `{"tier":"x"}`),
		"the difference stayed":              add("acme_thing.c", `{"tier":"C"}`, `{"tier":"c"}`),
		"could not plan (no)":                nil,
		"would lose the edit to size": func(p *plan.Plan) {
			p.Changes = p.Changes[1:]
		},
		"would also change size of acme_thing.twin": func(p *plan.Plan) {
			p.Changes[0].After = fixtest.Value(t, `{"size":3}`)
		},
		"would also replace acme_thing.twin": func(p *plan.Plan) {
			p.Changes[0].Action = plan.Replace
		},
		"the plan has errors": func(p *plan.Plan) {
			p.Notify(plan.Errored, "")
		},
	} {
		t.Run(reason, func(t *testing.T) {
			_, proof, err := prove(t, func(text string, p *plan.Plan) error {
				switch {
				case !strings.Contains(text, "C"):
				case harm == nil:
					return fix.NewPlanError(errors.New("no"))
				default:
					harm(p)
				}
				return nil
			})
			fixtest.Must(t, err)
			got := fixtest.Read(t, "tiers")
			if got != "A B c D" || len(proof.TakenBack) != 1 || !strings.Contains(proof.TakenBack[0].Reason, reason) {
				t.Errorf("got %q, and took back %+v", got, proof.TakenBack)
			}
		})
	}
}

func TestAnErrorLeavesNoEdit(t *testing.T) {
	for want, meddle := range map[string]func(string, *plan.Plan) error{
		"even with no edit the engine could not plan": func(string, *plan.Plan) error {
			return fix.NewPlanError(errors.New("no credentials"))
		},
		"even with no edit the plan would also update": func(_ string, p *plan.Plan) error { //nolint:unparam // the table's type
			p.Changes = append(p.Changes, fixtest.Update(t, "acme_thing.drifted", `{"size":1}`, `{"size":2}`))
			return nil
		},
		// The first half is kept by then.
		"interrupted": func(text string, _ *plan.Plan) error {
			if strings.HasSuffix(text, "C d") {
				return errors.New("interrupted")
			}
			if strings.HasSuffix(text, "D") {
				return fix.NewPlanError(errors.New("no"))
			}
			return nil
		},
	} {
		t.Run(want, func(t *testing.T) {
			_, proof, err := prove(t, meddle)
			got := fixtest.Read(t, "tiers")
			if err == nil || !strings.Contains(err.Error(), want) || got != tiers || proof.Kept != nil {
				t.Errorf("got %q and %v", got, err)
			}
		})
	}
}

func TestWhatTheUserWritesMeanwhileIsNotOverwritten(t *testing.T) {
	_, _, err := prove(t, func(string, *plan.Plan) error { return os.WriteFile("tiers", []byte("mine"), 0o644) })
	if got := fixtest.Read(t, "tiers"); got != "mine" || err == nil || !strings.Contains(err.Error(), "was changed") {
		t.Errorf("got %q and %v", got, err)
	}
}
