package intercept

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// decisionsVersion is the version of the file beside a saved plan.
const decisionsVersion = 1

// decisionsFile is the file beside a saved plan.
type decisionsFile struct {
	FormatVersion int `json:"format_version"`
	// Plan is a digest of the saved plan's bytes.
	Plan      digest    `json:"plan"`
	Decisions Decisions `json:"decisions"`
}

// ErrOtherPlan is the error for decisions that were made for another plan of the same name.
var ErrOtherPlan = errors.New("belongs to another plan")

// DecisionsPath returns the path of the file beside a saved plan.
func DecisionsPath(planPath string) string { return planPath + ".trueplan" }

// Save stores the decisions beside a saved plan. With none, it only removes an earlier file.
func (ds Decisions) Save(planPath string) error {
	path := DecisionsPath(planPath)
	err := os.Remove(path)
	isGone := err == nil || errors.Is(err, fs.ErrNotExist)
	if isGone && len(ds) == 0 {
		return nil
	}
	if ds.NeedProxy() {
		if err := markPlan(planPath); err != nil {
			return err
		}
	}

	savedPlan, err := os.ReadFile(planPath)
	if err != nil {
		return err
	}
	file := decisionsFile{FormatVersion: decisionsVersion, Plan: digestOf(savedPlan), Decisions: ds}
	text, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}

	err = os.WriteFile(path, append(text, '\n'), 0o600)
	if err != nil {
		_ = os.Remove(path) // half a file would refuse the plan
	}
	return err
}

// LoadDecisions reads the decisions beside a saved plan. It returns none if there is no such file,
// unless the plan needs them: its apply would then stop half way.
func LoadDecisions(planPath string) (Decisions, error) {
	saved, err := decisionsBeside(planPath)
	areMissing := (saved == nil && err == nil) || errors.Is(err, ErrOtherPlan)
	if areMissing && isMarked(planPath) {
		return nil, fmt.Errorf("%s needs the cures that were stored with it, and %s is missing or is another plan's, "+
			"so nothing was applied; put that file beside the plan, or plan again", planPath, DecisionsPath(planPath))
	}
	return saved, err
}

func decisionsBeside(planPath string) (Decisions, error) {
	path := DecisionsPath(planPath)
	file, err := readDecisionsFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case file.FormatVersion > decisionsVersion:
		return nil, fmt.Errorf("%s has format_version %d, and this trueplan reads %d; upgrade trueplan",
			path, file.FormatVersion, decisionsVersion)
	case err != nil:
		return nil, fmt.Errorf("%s cannot be read (%w), so nothing was applied; make the plan again", path, err)
	}

	savedPlan, err := os.ReadFile(planPath)
	if err != nil || digestOf(savedPlan) != file.Plan {
		return nil, fmt.Errorf("%s %w", path, ErrOtherPlan)
	}
	return file.Decisions, nil
}

// readDecisionsFile returns as much as it could read even with an error, since the version may explain that.
func readDecisionsFile(path string) (decisionsFile, error) {
	var file decisionsFile
	text, err := os.ReadFile(path)
	if err != nil {
		return file, err
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return file, err
	}
	return file, file.validate()
}

func (f decisionsFile) validate() error {
	if f.FormatVersion < 1 || f.Plan == "" {
		return errors.New("it has no format_version or no plan")
	}
	for _, all := range f.Decisions {
		for _, d := range all {
			if err := d.validate(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *decision) validate() error {
	errUnknownKind := errors.New("a decision is of no known kind")
	if d == nil {
		return errUnknownKind
	}
	_, isKnown := planCures[d.Kind]
	if d.Kind != "" && !isKnown {
		return errUnknownKind
	}

	for _, output := range d.Pinned {
		if len(output) == 0 {
			return errors.New("a promise names no output")
		}
	}
	return nil
}
