package origin

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// stack is the part of a report that is about one plan. Its changes are the report's own.
type stack struct {
	Stack
	changes, drift []*report.Change
	// drifted has the drift by address.
	drifted map[string]*report.Change
	// isPartial is set if the plan errored, or was not wholly read.
	isPartial bool
}

// split returns the side's stacks, in order.
func (side Side) split() []*stack {
	var stacks []*stack
	byName := map[string]*stack{}
	named := func(name string) *stack {
		if byName[name] == nil {
			byName[name] = &stack{Stack: Stack{Name: name}, drifted: map[string]*report.Change{}}
			stacks = append(stacks, byName[name])
		}
		return byName[name]
	}

	for _, given := range side.Stacks {
		named(given.Name).Stack = given
	}
	r := side.Report
	for i := range r.Changes {
		s := named(r.Changes[i].Stack)
		s.changes = append(s.changes, &r.Changes[i])
	}
	for i := range r.Drift {
		s := named(r.Drift[i].Stack)
		s.drift = append(s.drift, &r.Drift[i])
		s.drifted[r.Drift[i].Address] = &r.Drift[i]
	}
	for _, notice := range r.Notices {
		if notice.Kind == plan.Errored || notice.Kind == plan.Incomplete {
			named(notice.Stack).isPartial = true
		}
	}
	return stacks
}

// pairStacks gives each current stack the baseline's that has its name, or its file's.
func pairStacks(current, baseline []*stack) map[*stack]*stack {
	areLone := len(current) == 1 && len(baseline) == 1
	if areLone && (current[0].Name == "" || baseline[0].Name == "") {
		return map[*stack]*stack{current[0]: baseline[0]}
	}

	pairs := map[*stack]*stack{}
	ours, theirs := placesOf(current), placesOf(baseline)
	deepest := 0
	for _, p := range ours {
		deepest = max(deepest, len(p.steps))
	}
	for depth := deepest; depth > 0; depth-- {
		candidates := byEnding(theirs, depth)
		for ending, places := range byEnding(ours, depth) {
			if len(places) != 1 || len(candidates[ending]) != 1 {
				continue
			}
			our, their := places[0], candidates[ending][0]
			if depth >= min(our.ownSteps, their.ownSteps) {
				pairs[our.stack] = their.stack
				our.isPaired = true
				their.isPaired = true
			}
		}
	}
	return pairs
}

// place is a stack's name as a path. Two folders of plans have other names, so only the end need agree.
type place struct {
	*stack
	steps []string
	// ownSteps counts the steps at the end that must agree: those below the folder that holds all the side's files.
	ownSteps int
	isPaired bool
}

// fileEnding matches the ending of a file's name, before the number of a plan within that file.
var fileEnding = regexp.MustCompile(`(?i)(\.(json|jsonl|ndjson|tfplan|plan|out|bin|txt|log|gz))+( #\d+)?$`)

func placesOf(stacks []*stack) []*place {
	var places, files []*place
	for _, s := range stacks {
		name := path.Clean(cmp.Or(s.Name, s.File))
		steps := strings.Split(fileEnding.ReplaceAllString(name, "$3"), "/")
		p := &place{stack: s, steps: steps, ownSteps: len(steps)}
		places = append(places, p)
		if fileEnding.MatchString(name) || strings.HasSuffix(name, "plan") {
			files = append(files, p)
		}
	}

	shared := sharedFolders(files)
	for _, p := range files {
		p.ownSteps -= shared
	}
	return places
}

// sharedFolders counts the folders that all the places begin with.
func sharedFolders(places []*place) int {
	for count := 0; len(places) > 0; count++ {
		parts := func(p *place) bool { return count >= len(p.steps)-1 || p.steps[count] != places[0].steps[count] }
		if slices.ContainsFunc(places, parts) {
			return count
		}
	}
	return 0
}

// byEnding groups the places that are not paired yet by their last steps.
func byEnding(places []*place, depth int) map[string][]*place {
	groups := map[string][]*place{}
	for _, p := range places {
		if !p.isPaired && len(p.steps) >= depth {
			ending := strings.Join(p.steps[len(p.steps)-depth:], "/")
			groups[ending] = append(groups[ending], p)
		}
	}
	return groups
}
