package terraform

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/judge"
)

// asPlanned returns a command that plans as a plan was planned: with its variables, targets,
// replacements and workspace, whatever has become of the files and the prompts that gave those.
func (c *command) asPlanned(p *savedPlan, requested []string) (*command, error) {
	if p.outline == nil && c.args.savedPlan() != "" {
		return nil, errors.New("--staged must know the targets and the state that a saved plan was made from, " +
			"and " + c.args.savedPlan() + " is encrypted or of an unknown layout; give `apply` no saved plan")
	}
	if c.args.value("state-out") != "" {
		return nil, errors.New("each stage plans from the state that the one before has written, " +
			"and -state-out writes that elsewhere; leave it out")
	}
	variables, err := c.writeVariables(p)
	if err != nil {
		return nil, err
	}

	// The user's own variables stay, for those that no plan keeps. The later file wins.
	args := c.args.withoutPipes(c.dir).with("replace", requested...)
	if p.outline != nil {
		args = args.without(selecting...).with("target", p.outline.Targets...).with("exclude", p.outline.Excludes...)
	}

	planned := c.withArguments(args.with("var-file", variables))
	if p.outline != nil {
		planned.workspaceName = p.outline.Workspace
	}
	if !c.NoCure {
		planned.written = &written{}
	}
	return planned, nil
}

// writeVariables stores a plan's variables in the private folder, and returns the file's path.
func (c *command) writeVariables(p *savedPlan) (string, error) {
	var shown struct {
		Variables map[string]struct{ Value json.RawMessage }
	}
	if err := json.Unmarshal(p.json, &shown); err != nil {
		return "", err
	}

	values := map[string]json.RawMessage{}
	for name, variable := range shown.Variables {
		if variable.Value != nil {
			values[name] = variable.Value
		}
	}
	text, err := json.Marshal(values)
	if err != nil {
		return "", err
	}
	path := filepath.Join(c.private, "approved.tfvars.json")
	return path, os.WriteFile(path, text, 0o600)
}

// forgetReplacements drops each -replace that a stage has carried out.
func (s *staging) forgetReplacements(applied []*judge.Judgement) {
	isApplied := map[string]bool{}
	for _, judged := range applied {
		isApplied[judged.Change.Address] = true
	}
	isDone := func(o option) bool { return o.name == "replace" && isApplied[addr.Parse(o.value).Instance()] }
	s.args.options = slices.DeleteFunc(slices.Clone(s.args.options), isDone)
}
