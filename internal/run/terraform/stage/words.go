package stage

import (
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// mostNamed is how many addresses one line names.
const mostNamed = 8

// Lines describes the stages and what each should avoid, for the user to approve.
func (s *Schedule) Lines() []string {
	if len(s.Stages) == 0 {
		return slices.Concat([]string{"trueplan: one stage, since no more would avoid a replacement."}, s.warnings())
	}

	lines := []string{fmt.Sprintf("trueplan: %d stages, which should avoid %s.",
		len(s.Stages)+1, counted(len(s.avoiding), "replacement"))}
	for i, stage := range s.Stages {
		lines = append(lines, fmt.Sprintf("  Stage %d: %s", i+1, stage.Describe()))
		for _, settled := range stage.settles {
			lines = append(lines, "      "+settled.shown.Address+": "+outlookOf(settled))
		}
	}
	lines = append(lines,
		fmt.Sprintf("  Stage %d: what remains", len(s.Stages)+1),
		"  Each stage is planned again, and may do only what the plan above shows.")
	return append(lines, s.warnings()...)
}

// Describe says what a stage applies.
func (s Stage) Describe() string {
	var addresses []string
	for _, staged := range s.steps {
		if !staged.isRead() {
			addresses = append(addresses, staged.shown.Address)
		}
	}
	listed := plan.Listed(slices.Compact(addresses), mostNamed)
	if s.OnlyMoves {
		return "only the moves, to " + listed
	}
	return listed
}

func outlookOf(s *step) string {
	outcome := "then not replaced"
	if s.hasOwnEdit() {
		outcome = "then updated in place"
	}
	if s.isProved() {
		return outcome + " (proved)"
	}
	return outcome + ", if its unknown comes back the same"
}

// warnings has a line for each replacement that cannot be avoided.
func (s *Schedule) warnings() []string {
	var lines []string
	for _, o := range s.unavoidable {
		why := "which may come back the same"
		if o.replaced.isProved() {
			why = "which will come back the same"
		}
		lines = append(lines, fmt.Sprintf("trueplan: warning: %s will be destroyed and recreated over an unknown value, %s. "+
			"No stage can avoid that: it waits for %s.", o.replaced.shown.Address, why, o.describe()))
	}
	return lines
}

// describe names the cause, and says why it cannot go first.
func (o obstacle) describe() string {
	cause := o.cause.shown.Address
	switch {
	case o.needed == o.replaced:
		return cause + ", which the engine cannot apply without it"
	case o.needed == o.cause && o.cause.isVolatile():
		return cause + ", which changes on every apply"
	case o.needed == o.cause:
		return cause + ", which is replaced too"
	case o.needed.isVolatile():
		return cause + ", which needs " + o.needed.shown.Address + ", and that changes on every apply"
	}
	return cause + ", which the engine cannot apply without replacing " + o.needed.shown.Address
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
