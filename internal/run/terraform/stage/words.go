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
			lines = append(lines, "      "+settled.shown.Address+": "+expectationOf(settled))
		}
		for _, late := range stage.outlasting {
			lines = append(lines, "      "+late.shown.Address+": replaced later, so its old object outlasts this stage")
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

func expectationOf(s *step) string {
	outcome := "then not replaced"
	if s.hasOwnEdit {
		outcome = "then updated in place"
	}
	if s.isProved() {
		return outcome + " (proved)"
	}
	return outcome + ", if its unknown comes back the same"
}

// Warnings is Lines for an apply in one go. Command is the one that would stage it.
func (s *Schedule) Warnings(command string) []string {
	var lines []string
	for _, planned := range s.plan.steps {
		if s.avoiding[planned] {
			lines = append(lines, warningOf(planned))
		}
	}
	if len(lines) > 0 {
		lines = append(lines, fmt.Sprintf("trueplan: `%s` applies the edits at the root first, and should avoid %s.",
			command, counted(len(lines), "replacement")))
	}
	return append(lines, s.warnings()...)
}

// warnings has a line for each replacement that may be needless, and that no stage can avoid.
func (s *Schedule) warnings() []string {
	obstacles := map[*step]obstacle{}
	for _, o := range s.unavoidable {
		obstacles[o.replaced] = o
	}

	var lines []string
	for _, planned := range s.plan.steps {
		if o, isBarred := obstacles[planned]; isBarred {
			lines = append(lines, warningOf(planned)+" --staged cannot avoid that: it waits for "+o.describe()+".")
		} else if planned.isProved() && !s.avoiding[planned] {
			lines = append(lines, plan.Sentences(warningOf(planned), planned.shown.Remedy))
		}
	}
	return lines
}

func warningOf(s *step) string {
	why := "only because a value is not known yet. That may come back the same."
	if s.isProved() {
		why = "though only noise asks for it."
	}
	return "trueplan: warning: " + s.shown.Address + " will be destroyed and recreated, " + why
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
