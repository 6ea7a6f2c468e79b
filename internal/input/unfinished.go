package input

import (
	"fmt"
)

// A plan prints its progress long before its first change, and that is where a slow job times out.
// So each unit of a log is followed from the first sign of a plan until the plan itself is printed.
// From there on, the readers hold it to its totals.

// stage is how far a unit has come.
type stage uint8

const (
	idle      stage = iota
	preparing       // it has done what comes before a plan, and before other commands too
	planning        // it has begun a plan, and not printed it
	printing        // it is between a plan's heading and its totals
	applying
)

// initializing matches what `init` prints at each of its steps, but for modules.
const initializing = `Initializing (?:the backend|provider plugins|HCP Terraform|Terraform Cloud)\.\.\.`

// The lines by which a stage is told.
var (
	preparation    = lineStarting(initializing, `Initializing modules\.\.\.`, `Acquiring state lock\.`)
	preparationEnd = lineStarting(`Success! The configuration is valid`, `Releasing state lock\.`, `Outputs:$`)

	// readProgress is a sign of a plan only outside an apply, to which reads may be deferred.
	readProgress = lineStarting(
		`[\w-]+\.\S.*: (?:Reading\.\.\.|Still reading\.\.\.|Read complete after |Opening\.\.\.)`,
	)
	planProgress = lineStarting(
		`[\w-]+\.\S.*: (?:Refreshing state|Still refreshing|Preparing import)\.\.\.`,
		`Refreshing Terraform state in-memory`,
		`Running plan in `,
		`Preparing the remote plan`,
		`\S+ used the selected providers to generate`,
		`An execution plan has been generated`,
		`Resource actions are indicated with`,
	)
	planHeading = lineStarting(`\S+ (?:will perform|planned) the following actions`)
	planEnd     = lineStarting(
		`Plan: \d+ to `,
		`No changes\. `,
		`Changes to Outputs:$`,
		`This is a refresh-only plan`,
		`(?:Apply|Destroy) complete!`,
		`Import successful!`,
		`Previewing \w+ \(`,
		`Resources:$`,
	)
	applyProgress = lineStarting(`[\w-]+\.\S.*: (?:Creating|Modifying|Destroying|Importing)\.\.\.`)

	interruption = lineStarting(
		`Interrupt received`,
		`Two interrupts received`,
		`Stopping operation\.\.\.`,
		`##\[error\]`,
		`(?:Killed|Terminated)(?:: \d+)?$`,
		`panic: `,
		`!+ \w+ CRASH !+`,
	)
	// nextCommand is never printed in the middle of a plan.
	nextCommand = lineStarting(initializing, `Acquiring state lock\.`, `Previewing \w+ \(`)
)

// unitStage is one unit's stage, and the line at which it reached that.
type unitStage struct {
	stage stage
	since int
}

// unitProgress follows each unit, by its label.
type unitProgress map[string]unitStage

// follow takes in a unit's next lines. It fails if they break off a plan.
func (all unitProgress) follow(u unit) error {
	current := all[u.label]
	for _, line := range u.lines {
		if current.stage == planning && breaksOffPlan(line) {
			return current.unfinished()
		}
		if next := current.stage.after(line); next != current.stage {
			current = unitStage{stage: next, since: line.Number}
		}
	}
	all[u.label] = current
	return nil
}

func breaksOffPlan(line Line) bool {
	return interruption().MatchString(line.Text) || nextCommand().MatchString(line.Text)
}

// after returns the stage that a line leads to.
func (s stage) after(line Line) stage {
	text := line.Text
	switch {
	case planEnd().MatchString(text) || line.IsFailure(): // a failure is reported as such
		return idle
	case planHeading().MatchString(text):
		return printing
	case s == printing: // a value may say anything
		return s
	case applyProgress().MatchString(text):
		return applying
	case planProgress().MatchString(text), s != applying && readProgress().MatchString(text):
		return planning
	case s != planning && (preparation().MatchString(text) || unitHeading().MatchString(text)):
		return preparing
	case s == preparing && preparationEnd().MatchString(text):
		return idle
	}
	return s
}

// check fails on the first plan that has not come by the end of the input. Preparing counts only
// among plans in text: in other logs, it may be for `show -json`, or for no plan at all.
func (all unitProgress) check(amongText bool) error {
	var first unitStage
	for _, u := range all {
		isUnfinished := u.stage == planning || (u.stage == preparing && amongText)
		if isUnfinished && (first.stage == idle || u.since < first.since) {
			first = u
		}
	}
	if first.stage == idle {
		return nil
	}
	return first.unfinished()
}

func (u unitStage) unfinished() error {
	return fmt.Errorf("is cut short: a plan begins at line %d and never ends; run it again, to its end", u.since)
}
