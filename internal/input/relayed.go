package input

import (
	"context"
	"fmt"
	"strings"
)

// JSON is read where it stands in the input, which a prefix on each line rules out. So the
// lines behind such a prefix are gathered, and then searched as an input of their own.

// The lines by which JSON of several lines is known: a stream's message, an event, or the second of an indented plan.
const (
	streamMessage = `\{"@level":.*"@module":"(?:tofu|terraform)\.ui"`
	eventMessage  = `\{"sequence":\d+,.*Event":`
	planVersion   = `"format_version": "\d+\.\d+",$`
)

var (
	relayedMessage = LazyRegexp(`^ {0,3}` + anyOf(streamMessage, eventMessage))
	relayedVersion = lineStarting(planVersion)
)

// hasJSON reports whether a unit has such JSON, now that its prefix is taken off.
func (u unit) hasJSON() bool {
	for i, line := range u.lines {
		isPlan := i > 0 && u.lines[i-1].Text == "{" && relayedVersion().MatchString(line.Text)
		if u.hadPrefix && (isPlan || relayedMessage().MatchString(line.Text)) {
			return true
		}
	}
	return false
}

// takeRelayed makes a document of each unit that has JSON, and returns the other units.
func (in *Input) takeRelayed(units []unit) (others []unit) {
	for _, u := range units {
		if in.isRelayed || !u.hasJSON() {
			others = append(others, u)
			continue
		}
		in.textPlans = append(in.textPlans, Document{Kind: Relayed, Label: u.label, Lines: u.lines})
		in.hasJSON = true
	}
	return others
}

// Open returns the lines of a Relayed document as an input.
func (d Document) Open(ctx context.Context) (*Input, error) {
	var text strings.Builder
	for _, line := range d.Lines {
		text.WriteString(line.Text + "\n")
	}
	in, err := New(ctx, strings.NewReader(text.String()))
	if err != nil {
		return nil, err
	}
	in.isRelayed = true
	return in, nil
}

// Locate adds to an error about a Relayed document where that stands.
func (d Document) Locate(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (among the lines with the prefix of line %d, counted by themselves)", err, d.Lines[0].Number)
}
