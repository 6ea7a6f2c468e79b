package pulumi

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/trueplan/trueplan/internal/run"
)

// The engine goes from its preview to its prompt and its update with no pause. So
// what must come before those is taken from a preview that trueplan makes first.

// lookAhead lists the cures of an update that is still to be approved, and returns an error unless the gates permit it.
func (c *command) lookAhead() error {
	if c.args.intent() != run.Applies || (!c.IsGated() && !c.asksToUpdate()) {
		return nil
	}
	c.Tell("trueplan: previewing first, to see what this would do.")
	p, err := c.preview()
	if interrupt := c.Supervisor.Err(); interrupt != nil {
		return interrupt
	}
	if err != nil && c.IsGated() {
		return run.CannotGate(err.Error())
	}
	if err != nil {
		c.Tell(fmt.Sprintf("trueplan: the cures will be listed only afterwards: %v.", err))
		return nil
	}

	c.TellSummary()
	c.WarnOfNeedless(p)
	c.wasForeseen = true
	c.SaveReport(p, nil)
	if !c.IsGated() {
		return nil
	}
	return c.Permit(p)
}

// asksToUpdate reports whether the engine will show a preview of `up` and then prompt.
func (c *command) asksToUpdate() bool {
	isUp := slices.Contains(upCommands, c.args.subcommand())
	isUnattended := slices.ContainsFunc(c.args, skipsPrompt) || c.args.has("--non-interactive") ||
		slices.ContainsFunc(promptVariables, func(variable string) bool { return isOn(c.Command.Env, variable) })
	return isUp && !isUnattended && isTerminal(c.Command.Stdin) && isTerminal(c.Command.Stdout)
}

// promptVariables each keep the engine from asking.
var promptVariables = []string{"PULUMI_SKIP_CONFIRMATIONS", "PULUMI_OPTION_YES", "PULUMI_OPTION_SKIP_PREVIEW"}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// preview previews the user's command out of sight, and records its cures. It
// learns nothing, and has an overlay of its own, so that the update sees none of its pins.
func (c *command) preview() (*run.Plan, error) {
	words, err := arguments(c.Command.Args).asPreview()
	if err != nil {
		return nil, err
	}
	options := c.Options
	options.JournalPath = ""
	o, err := c.openOverlay(options)
	if err != nil {
		return nil, err
	}
	defer o.close(c.Log)

	var printed bytes.Buffer
	hidden := c.within(o)
	hidden.Args = words
	hidden.Stdin = nil
	hidden.Stdout = &printed
	hidden.Stderr = &printed
	for _, variable := range promptVariables {
		hidden.Env = hidden.Env.With(variable, "")
	}

	events := ownEventLog(o)
	status, err := c.Supervisor.Run(events.enableIn(hidden))
	if err != nil {
		return nil, err
	}
	if status != 0 {
		if c.IsGated() { // the user's own command will not get to say what is wrong
			_, _ = printed.WriteTo(c.Command.Stderr)
		}
		return nil, errors.New("the preview failed; it must need no prompt for a stack or a passphrase")
	}
	o.exchange().collectEntries(c.Log)
	return events.judge(c.Run)
}
