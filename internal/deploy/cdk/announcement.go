package cdk

import (
	"bytes"
	"io"
	"strings"
)

// announcement passes on a step's output, but for the lines in which the CDK says that a
// stack is deployed. It says so after preparing a change set too, and before anything is read back.
type announcement struct {
	out io.Writer
	// stack is the name by which the CDK calls it.
	stack string
	// isOfPreparing also holds back the line that begins a deployment, and the advice to execute by hand.
	isOfPreparing bool

	held, unfinished []byte
	isInSummary      bool
}

// Write takes the output in any pieces, and decides line by line.
func (a *announcement) Write(output []byte) (int, error) {
	a.unfinished = append(a.unfinished, output...)
	for {
		end := bytes.IndexByte(a.unfinished, '\n') + 1
		if end == 0 {
			return len(output), nil
		}
		line := a.unfinished[:end]
		a.unfinished = a.unfinished[end:]
		if a.holds(string(line)) {
			a.held = append(a.held, line...)
		} else if _, err := a.out.Write(line); err != nil {
			return 0, err
		}
	}
}

// holds follows the summary, which runs from the check mark to the total time. Notices may come after it.
func (a *announcement) holds(line string) bool {
	beginsDeployment := strings.Contains(line, a.stack) && strings.Contains(line, ": deploying... [")
	if strings.Contains(line, "✅  "+a.stack) || (a.isOfPreparing && beginsDeployment) {
		a.isInSummary = true
	}
	if a.isInSummary {
		a.isInSummary = !strings.Contains(line, "Total time:")
		return true
	}
	return a.isOfPreparing && strings.Contains(line, "waiting in review for manual execution")
}

// end passes on a last line that has no end. After a failure it passes on all, since the reason may be among it.
func (a *announcement) end(failure error) {
	if failure != nil {
		a.release()
	}
	_, _ = a.out.Write(a.unfinished) // there is nowhere else to say it
	a.unfinished = nil
}

// release prints what was held back, now that it is known to be true.
func (a *announcement) release() {
	_, _ = a.out.Write(a.held)
	a.held = nil
}
