package input

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// unit is the part of a log that one stack printed: a unit of Terragrunt, or a project of Atlantis.
type unit struct {
	// label is empty for the lines that name no stack.
	label string
	lines []Line
	// hadPrefix is set if one was taken off the lines.
	hadPrefix bool
}

var (
	// unitPrefix matches the name that Terragrunt puts on each line: in its usual format,
	// in its older one, and with --log-format key-value.
	unitPrefix = LazyRegexp(`^` + anyOf(
		`(?:STDOUT|STDERR) +(?:\[([^\]]+)\] )?[\w./-]+:(?: |$)`,
		`\[([\w./@-]+)\](?: |$)`,
		`time=\S+ level=(?:stdout|stderr|info) (?:prefix=([^=]+) )?tf-path=\S+ msg=`,
	))
	// unitHeading matches the heading that Atlantis puts above each project.
	unitHeading = LazyRegexp("^#+ \\d+\\. (?:project: `([^`]+)` )?dir: `([^`]+)` workspace: `([^`]+)`")

	// Atlantis counts its projects above a comment and below it, and may hide those with no changes.
	projectsAnnounced = LazyRegexp(`^Ran Plan for (\d+) projects`)
	projectsSummed    = LazyRegexp(`^\d+ projects, \d+ with changes, (\d+) with no changes`)
)

// splitByUnit sorts lines by the stack that printed them, since stacks that run at
// once take turns. It takes off the prefixes.
func splitByUnit(lines []Line) []unit {
	var units []unit
	indexByLabel := map[string]int{}
	heading := ""
	for _, line := range lines {
		if match := unitHeading().FindStringSubmatch(line.Text); match != nil {
			heading = projectLabel(match[1], match[2], match[3])
		}
		label := heading
		match := unitPrefix().FindStringSubmatch(line.Text)
		if match != nil {
			label = strings.Join(match[1:], "") // only one of them is set
			line.Text = line.Text[len(match[0]):]
		}

		i, seen := indexByLabel[label]
		if !seen {
			i = len(units)
			indexByLabel[label] = i
			units = append(units, unit{label: label})
		}
		units[i].lines = append(units[i].lines, line)
		units[i].hadPrefix = units[i].hadPrefix || match != nil
	}
	return units
}

// projectLabel names a project of Atlantis, by its folder and workspace if it has no name.
func projectLabel(name, folder, workspace string) string {
	return cmp.Or(name, strings.TrimSuffix(folder+"/"+workspace, "/default"))
}

// checkProjects fails if an Atlantis comment has fewer projects than it announces.
func checkProjects(lines []Line) error {
	missing := 0
	announcedAt := 0
	for _, line := range lines {
		if match := projectsAnnounced().FindStringSubmatch(line.Text); match != nil {
			if missing > 0 { // of the comment before
				break
			}
			missing, _ = strconv.Atoi(match[1])
			announcedAt = line.Number
		} else if match := projectsSummed().FindStringSubmatch(line.Text); match != nil {
			mayBeHidden, _ := strconv.Atoi(match[1])
			missing -= min(mayBeHidden, max(missing, 0))
		} else if unitHeading().MatchString(line.Text) {
			missing--
		}
	}
	if missing > 0 {
		return fmt.Errorf("is cut short: it lacks %d of the projects that line %d announces; "+
			"add the comments that continue it", missing, announcedAt)
	}
	return nil
}
