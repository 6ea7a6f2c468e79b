package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/verdict"
)

const writeAgain = "write it again with `trueplan explain --format json`"

// Parse reads a JSON report. Its errors begin with a verb, and quote no value.
func Parse(text []byte) (*Report, error) {
	// Compacting first gives each value the form that it was written from.
	var compact bytes.Buffer
	r := &Report{}
	err := json.Compact(&compact, text)
	if err == nil {
		err = json.Unmarshal(compact.Bytes(), r)
	}
	if r.FormatVersion > FormatVersion {
		return nil, fmt.Errorf("is a report of format_version %d, and this trueplan reads %d; upgrade trueplan",
			r.FormatVersion, FormatVersion)
	}
	if err != nil || r.FormatVersion != FormatVersion || r.Changes == nil {
		return nil, errors.New("is neither a plan nor a whole report; " + writeAgain)
	}
	if err := checkChanges(r); err != nil {
		return nil, err
	}
	return r, nil
}

// checkChanges refuses a report from which changes or their verdicts were taken out.
func checkChanges(r *Report) error {
	verdicts := []verdict.Verdict{
		verdict.Real, verdict.Needless, verdict.Dropped, verdict.Unproven, verdict.Phantom, verdict.Cascade,
	}
	var counted Summary
	for i, change := range r.Changes {
		if change.Address == "" || !slices.Contains(verdicts, change.Verdict) {
			return fmt.Errorf("is a damaged report: changes[%d] has no address or no verdict; %s", i, writeAgain)
		}
		Count(&counted, change.Verdict)
	}
	if counted != r.Summary {
		return errors.New("is a report whose summary does not count the changes that it lists; " +
			writeAgain + ", without --address or a filter")
	}
	return nil
}
