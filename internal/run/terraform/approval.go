package terraform

import (
	"fmt"
	"strings"
	"time"

	"github.com/trueplan/trueplan/internal/process"
)

// askForApproval asks as the engine would, in its words and on its standard output, since
// people and programs wait for those. Unless the answer is yes, it returns the engine's status for that.
func (c *command) askForApproval(p *savedPlan) (int, error) {
	question := "Do you want to perform these actions"
	cancelled := "Apply cancelled."
	if c.args.destroys() {
		question = "Do you really want to destroy all resources"
		cancelled = "Destroy cancelled."
	}
	if p.outline != nil && p.outline.Workspace != "default" {
		question += fmt.Sprintf(" in workspace %q", p.outline.Workspace)
	}
	const prompt = "\n%s?\n  Only 'yes' will be accepted to approve.\n\n  Enter a value: "
	if _, err := fmt.Fprintf(c.Command.Stdout, prompt, question); err != nil {
		return 0, err
	}

	answer, err := c.awaitAnswer()
	_, _ = fmt.Fprintln(c.Command.Stdout) // the answer counts all the same
	if err != nil || strings.TrimSpace(answer) == "yes" {
		return 0, err
	}
	_, _ = fmt.Fprintln(c.Command.Stdout, cancelled)
	return 1, nil
}

// awaitAnswer returns a line of standard input, or the error of a signal that comes first.
func (c *command) awaitAnswer() (string, error) {
	answers := make(chan string, 1)
	go func() { answers <- process.ReadLine(c.Command.Stdin) }()

	ticks := time.NewTicker(50 * time.Millisecond)
	defer ticks.Stop()
	for {
		select {
		case answer := <-answers:
			return answer, c.Supervisor.Err()
		case <-ticks.C:
			if err := c.Supervisor.Err(); err != nil {
				return "", err
			}
		}
	}
}
