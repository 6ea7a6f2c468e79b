// Package pulumi keeps Pulumi's renamed resources. It writes their aliases into a
// YAML program, and words them in the project's language otherwise.
package pulumi

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rename"
)

// Project is the project of one stack, as far as it was found.
type Project struct {
	stack string
	// folder and runtime are empty if there is no project of the stack's name at hand.
	folder, runtime string
	// program is nil unless that is in YAML.
	program *fix.YAMLFile
}

// Open looks for the project that a URN belongs to, in each folder and above it.
func Open(urn string, folders ...string) *Project {
	parts := append(strings.SplitN(strings.TrimPrefix(urn, "urn:pulumi:"), "::", 3), "")
	project := &Project{stack: parts[0]}
	for _, folder := range folders {
		settings := nearestSettings(patch.RealPath(folder))
		if settings == nil || fix.TextOf(settings.Root, "name") != parts[1] {
			continue
		}
		project.folder = filepath.Dir(settings.Path)
		runtime := fix.Member(settings.Root, "runtime")
		project.runtime = cmp.Or(fix.TextOf(runtime, "name"), fix.TextOf(settings.Root, "runtime"))
		if project.runtime == "yaml" && fix.Member(fix.Member(runtime, "options"), "compiler") == nil {
			main := filepath.Join(project.folder, fix.TextOf(settings.Root, "main"))
			project.program = cmp.Or(readYAML(filepath.Join(main, "Main.yaml")), settings)
		}
		break
	}
	return project
}

func nearestSettings(folder string) *fix.YAMLFile {
	for ; ; folder = filepath.Dir(folder) {
		for _, name := range []string{"Pulumi.yaml", "Pulumi.yml"} {
			if settings := readYAML(filepath.Join(folder, name)); settings != nil {
				return settings
			}
		}
		if folder == filepath.Dir(folder) {
			return nil
		}
	}
}

// readYAML returns nil for a file that is not there, or that cannot be edited.
func readYAML(path string) *fix.YAMLFile {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	if parsed, isMapping := fix.ParseYAML(&patch.File{Path: patch.RealPath(path), Text: text}); isMapping {
		return parsed
	}
	return nil
}

// Propose returns the aliases for the renames. Respellings are left to the user.
func (p *Project) Propose(respellings []*fix.Respelling, renames []*rename.Rename) fix.Proposal {
	var proposal fix.Proposal
	for _, r := range renames {
		if r.IsAmbiguous() {
			proposal.Notes = append(proposal.Notes, fix.NoteOnRename(r, ""))
		} else if len(r.Moves) > 0 {
			proposal.Add(p.keep(r, renames))
		}
	}
	for _, r := range respellings {
		proposal.Notes = append(proposal.Notes, r.InWords("", ""))
	}
	return proposal
}

func (p *Project) keep(r *rename.Rename, all []*rename.Rename) fix.Proposal {
	made := &fix.Fix{Summary: "keep " + r.From + " as " + r.To + " with an alias", Renames: []*rename.Rename{r}}
	for _, move := range r.Moves {
		splices, isWritten := p.write(move)
		if !isWritten {
			return p.inWords(r)
		}
		made.Splices = append(made.Splices, splices...)
	}
	if len(made.Splices) == 0 {
		return fix.Proposal{}
	}
	// A child with no alias of its own is kept by its parent's.
	for _, other := range all {
		if len(other.Moves) == 0 && !other.IsAmbiguous() {
			made.Follows = append(made.Follows, other)
		}
	}
	made.Place = fix.PlaceIn(p.program.File, made.Splices[0].Start)
	return fix.Proposal{Fixes: []*fix.Fix{made}}
}

func (p *Project) inWords(r *rename.Rename) fix.Proposal {
	var proposal fix.Proposal
	for _, move := range r.Moves {
		proposal.Notes = append(proposal.Notes, fix.Note{
			Subject: move.Object.To.Name,
			Text:    "Add this to its resource options, and preview again.",
			Code:    optionIn(p.runtime, move),
		})
	}
	return proposal
}

// CheckCurrent refuses a program that was written after the preview. The preview has no time of its
// own, so that of its file stands in. A checkout may write the two a moment apart.
func (p *Project) CheckCurrent(previewed time.Time) error {
	const checkoutTime = 2 * time.Second
	if p.program == nil || previewed.IsZero() {
		return nil
	}
	if info, err := os.Stat(p.program.Path); err != nil || info.ModTime().After(previewed.Add(checkoutTime)) {
		return fix.StaleError{File: p.program.Name()}
	}
	return nil
}

// Program returns the Pulumi CLI, or "" if that is not installed.
func (p *Project) Program() string {
	path, err := exec.LookPath("pulumi")
	if err != nil {
		return ""
	}
	return path
}

// Plan previews the stack, and returns the JSON.
func (p *Project) Plan(supervisor *process.Supervisor) ([]byte, error) {
	output, err := supervisor.Output(process.Command{
		Program: p.Program(),
		Args:    []string{"preview", "--json", "--non-interactive", "--stack=" + p.stack},
		Dir:     p.folder,
		Env:     process.Env(os.Environ()).With("PULUMI_SKIP_UPDATE_CHECK", "true"),
	})
	if err != nil {
		said := strings.TrimSuffix(err.Error(), ": ")
		return nil, cmp.Or(supervisor.Err(), fix.NewPlanError(errors.New("pulumi preview: "+said)))
	}
	return output, nil
}

// isPlain reports whether an alias can do without a URN, and so serve every stack.
func isPlain(alias plan.Alias) bool { return alias != (plan.Alias{}) && alias.Parent == "" }
