package terraform

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
)

// rehearsal is a saved plan with its JSON, or why there is none.
type rehearsal struct {
	path string
	json []byte
	err  error
}

// aside runs the engine out of the user's sight.
func (r *command) aside(ps *pass, words []string) ([]byte, error) {
	s, err := openSession(r.private, r.providers, r.own, ps)
	if err != nil {
		return nil, err
	}
	defer s.close()
	return r.Supervisor.Output(quietly(r.through(s), words))
}

func quietly(command process.Command, words []string) process.Command {
	command.Args = words
	command.Env = slices.DeleteFunc(slices.Clone(command.Env), func(entry string) bool { return strings.HasPrefix(entry, "TF_CLI_ARGS") })
	return command
}

// rehearse makes the user's plan into a file of its own.
func (r *command) rehearse(ps *pass) rehearsal {
	if pipe := r.readOnce(r.dir); pipe != "" {
		return rehearsal{err: fmt.Errorf("%s can be read only once; use a plain file", pipe)}
	}
	folder, err := os.MkdirTemp(r.private, "")
	if err == nil {
		_, err = r.aside(ps, r.rehearsal(filepath.Join(folder, "plan")))
	}
	if err != nil {
		return rehearsal{err: fmt.Errorf("a plan in the background failed (%w); variables must not need a prompt", err)}
	}
	return r.rehearsed(filepath.Join(folder, "plan"))
}

func (r *command) rehearsed(path string) rehearsal {
	path, _ = filepath.Abs(path) // the working folder was there a moment ago
	show := func(variables []string) ([]byte, error) {
		return r.aside(r.newPass(&cure.Log{}, nil), r.another(slices.Concat([]string{"show", "-json", "-no-color"}, variables, []string{path})...))
	}
	shown, err := show(nil)
	if err != nil && len(r.variables()) > 0 && r.readOnce(r.dir) == "" {
		shown, err = show(r.variables())
	}
	if err != nil {
		err = fmt.Errorf("the plan could not be shown (%w)", err)
	}
	return rehearsal{path, shown, err}
}

// scout plans with every promise made, to learn which of them are safe.
func (r *command) scout() *forecast {
	log := &cure.Log{}
	f := &forecast{rehearsal: r.rehearse(r.newPass(log, nil))}
	for _, entry := range log.Entries() {
		if entry.Kind == cure.Promise {
			f.promised = append(f.promised, entry.Resource)
		}
	}
	if f.err == nil {
		f.err = f.weigh()
	}
	return f
}

// reportAhead reports the plan that the user's command is about to make or apply.
func (r *command) reportAhead(ps *pass) {
	if ps.replays {
		r.report(r.rehearsed(process.Within(r.dir, r.savedPlan())))
	} else if f := ps.forecast(); f.err != nil || len(f.hazards) == 0 {
		r.report(f.rehearsal)
	} else {
		r.report(r.rehearse(r.newPass(&cure.Log{}, ps.forecast)))
	}
}

func (r *command) report(plan rehearsal) {
	var options pipeline.Options
	options.Source = plan.path
	r.WriteReport(pipeline.Input{Name: "the plan", Reader: bytes.NewReader(plan.json)}, options, plan.err)
}
