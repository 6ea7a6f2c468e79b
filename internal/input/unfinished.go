package input

import (
	"fmt"
	"strconv"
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

var (
	preparation = LazyRegexp(`^\s*(?:Initializing (?:the backend|modules|provider plugins|HCP Terraform|Terraform Cloud)\.\.\.|` +
		`Acquiring state lock\.)`)
	preparationEnd = LazyRegexp(`^\s*(?:Success! The configuration is valid|Releasing state lock\.|Outputs:$)`)
	// Reads may also be deferred to an apply.
	reading  = LazyRegexp(`^\s*[\w-]+\.\S.*: (?:Reading\.\.\.|Still reading\.\.\.|Read complete after |Opening\.\.\.)`)
	progress = LazyRegexp(`^\s*(?:[\w-]+\.\S.*: (?:Refreshing state|Still refreshing|Preparing import)\.\.\.|` +
		`Refreshing Terraform state in-memory|Running plan in |Preparing the remote plan|` +
		`\S+ used the selected providers to generate|An execution plan has been generated|Resource actions are indicated with)`)
	planHeading = LazyRegexp(`^\s*\S+ (?:will perform|planned) the following actions`)
	planEnd     = LazyRegexp(`^\s*(?:Plan: \d+ to |No changes\. |Changes to Outputs:$|This is a refresh-only plan|` +
		`(?:Apply|Destroy) complete!|Import successful!|Previewing \w+ \(|Resources:$)`)
	applyProgress = LazyRegexp(`^\s*[\w-]+\.\S.*: (?:Creating|Modifying|Destroying|Importing)\.\.\.`)
	interruption  = LazyRegexp(`^\s*(?:Interrupt received|Two interrupts received|Stopping operation\.\.\.|##\[error\]|` +
		`(?:Killed|Terminated)(?:: \d+)?$|panic: |!+ \w+ CRASH !+)`)
	// nextCommand is never printed in the middle of a plan.
	nextCommand = LazyRegexp(`^\s*(?:Initializing (?:the backend|provider plugins|HCP Terraform|Terraform Cloud)\.\.\.|` +
		`Acquiring state lock\.|Previewing \w+ \()`)
	// Atlantis counts its projects above a comment and below it, and may hide those with no changes.
	projectsAnnounced = LazyRegexp(`^Ran Plan for (\d+) projects`)
	projectsSummed    = LazyRegexp(`^\d+ projects, \d+ with changes, (\d+) with no changes`)
)

// run is one unit's stage, and the line at which it reached that.
type run struct {
	stage stage
	since int
}

// runs follows each unit, by its label.
type runs map[string]run

// follow takes in a unit's next lines. It fails if they break off a plan.
func (all runs) follow(unit Document) error {
	r := all[unit.Label]
	for _, line := range unit.Lines {
		if r.stage == planning && (interruption().MatchString(line.Text) || nextCommand().MatchString(line.Text)) {
			return r.unfinished()
		}
		if next := r.stage.after(line); next != r.stage {
			r = run{next, line.Number}
		}
	}
	all[unit.Label] = r
	return nil
}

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
	case progress().MatchString(text), s != applying && reading().MatchString(text):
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
func (all runs) check(amongText bool) error {
	var first run
	for _, r := range all {
		isUnfinished := r.stage == planning || (r.stage == preparing && amongText)
		if isUnfinished && (first.stage == idle || r.since < first.since) {
			first = r
		}
	}
	if first.stage == idle {
		return nil
	}
	return first.unfinished()
}

func (r run) unfinished() error {
	return fmt.Errorf("is cut short: a plan begins at line %d and never ends; run it again, to its end", r.since)
}

// checkProjects fails if an Atlantis comment has fewer projects than it announces.
func checkProjects(lines []Line) error {
	missing, since := 0, 0
	for _, line := range lines {
		if match := projectsAnnounced().FindStringSubmatch(line.Text); match != nil {
			if missing > 0 {
				break
			}
			missing, _ = strconv.Atoi(match[1])
			since = line.Number
		} else if match := projectsSummed().FindStringSubmatch(line.Text); match != nil {
			mayBeHidden, _ := strconv.Atoi(match[1])
			missing -= min(mayBeHidden, max(missing, 0))
		} else if unitHeading().MatchString(line.Text) {
			missing--
		}
	}
	if missing > 0 {
		return fmt.Errorf("is cut short: it lacks %d of the projects that line %d announces; add the comments that continue it", missing, since)
	}
	return nil
}
