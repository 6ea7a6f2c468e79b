package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// finding is one judged difference, with its values still in clear.
type finding struct {
	path          value.Path
	before, after value.Value
	ruling
	// pending is set if the plan shows the new value as unknown.
	pending   bool
	predicted bool
	forces    bool
	// isLeftOut is set for a configured value that is not in the plan, and so is no reason for its action.
	isLeftOut bool
	// revertsDrift is set if the same value was sent before and is no longer there.
	revertsDrift bool
}

// ruling is a verdict and its grounds. Its texts never quote a value.
type ruling struct {
	verdict, suspected verdict.Verdict
	cause              verdict.Cause
	basis              verdict.Basis
	rule               string
	evidence, remedy   string
	onApply            verdict.OnApply
	hunch              hunch
}

var edit = ruling{verdict: verdict.Real}

func (r ruling) cleared() bool { return verdict.Cleared(r.verdict) }

// byRule is the verdict that a rule gives.
func byRule(verdict verdict.Verdict, rule *rules.Rule) ruling {
	return ruling{
		verdict: verdict, cause: rule.Cause, basis: rule.Basis, rule: rule.ID,
		evidence: rule.Evidence, remedy: rule.Remedy, onApply: rule.OnApply,
	}
}

func phantom(cause verdict.Cause, basis verdict.Basis, evidence string) ruling {
	return ruling{verdict: verdict.Phantom, cause: cause, basis: basis, evidence: evidence}
}

func unproven(cause verdict.Cause, evidence string) ruling {
	return ruling{verdict: verdict.Unproven, cause: cause, evidence: evidence}
}

func (r ruling) suspecting(verdict verdict.Verdict, remedy string) ruling {
	r.suspected, r.remedy = verdict, remedy
	return r
}

func allCleared(findings []finding) bool {
	return !slices.ContainsFunc(findings, func(f finding) bool { return !f.cleared() })
}

func anyOverlaps(findings []finding, path value.Path) bool {
	return slices.ContainsFunc(findings, func(f finding) bool { return f.path.Overlaps(path) })
}
