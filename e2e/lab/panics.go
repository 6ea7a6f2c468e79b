package lab

import (
	"bytes"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/value"
)

// WithPanickingRules runs a proxy in this process, with the workspace's rules
// made to panic when the judge asks them about a spelling.
func (w *Workspace) WithPanickingRules(proxy func(*run.Run) (int, error), program string, args ...string) Result {
	w.T.Helper()
	faulty, err := rules.Parse(".trueplan.yaml", []byte(Read(w.T, w.Path(".trueplan.yaml"))))
	Must(w.T, err)
	for _, rule := range faulty {
		if rule.Role == rules.Normalizes {
			rule.Operation = rules.Normalizer(func(_, _ value.Value, _ *rules.MatchContext) value.Value {
				panic("injected")
			})
		}
	}
	var output bytes.Buffer
	r := &run.Run{
		Command: process.Command{
			Program: program, Args: args, Dir: w.Dir, Env: w.Env, Stdout: &output, Stderr: &output,
		},
		Supervisor: process.Supervise(),
		Knowledge:  &pipeline.Knowledge{Rules: rules.NewSet(faulty...)},
		Ledger:     &ledger.Ledger{},
		Log:        &cure.Log{},
	}
	defer r.Supervisor.Close()
	status, err := proxy(r)
	Must(w.T, err)
	return Result{w.T, program, status, output.String(), strings.Join(r.Summary(), "\n")}
}
