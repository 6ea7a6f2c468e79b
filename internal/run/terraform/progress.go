package terraform

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"

	"github.com/trueplan/trueplan/internal/cure"
)

// progress is a file beside the user's saved plan, which says that its stages have begun. The
// plan is stale from then on, and only this tells it from one that another apply has made stale.
type progress struct {
	// path is "" if the user gave no saved plan.
	path    string
	content []byte
	// wasBegun is set if an earlier run left the file, for this very plan.
	wasBegun bool
}

// progressOf takes the copy of the user's saved plan, or a plan that trueplan had made.
func (c *command) progressOf(p *savedPlan) progress {
	content, err := os.ReadFile(p.path)
	if c.args.savedPlan() == "" || err != nil {
		return progress{}
	}
	return newProgress(c.path(c.args.savedPlan()), content)
}

func newProgress(planPath string, planContent []byte) progress {
	p := progress{
		path:    planPath + ".staged",
		content: fmt.Appendf(nil, `{"format_version": 1, "plan": "%x"}`+"\n", sha256.Sum256(planContent)),
	}
	found, err := os.ReadFile(p.path)
	p.wasBegun = err == nil && bytes.Equal(found, p.content)
	return p
}

func (p progress) begin(log *cure.Log) {
	if p.path == "" {
		return
	}
	if err := os.WriteFile(p.path, p.content, 0o600); err != nil {
		log.Note(fmt.Sprintf("The progress could not be noted (%v), "+
			"so only a new plan can finish a run that fails.", err))
	}
}

func (p progress) end() {
	if p.path != "" {
		_ = os.Remove(p.path) // left behind, it lets the plan be applied again, which then does nothing
	}
}
