package trueplan

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// The report's types are plain structs that marshal to the JSON report with
// encoding/json. docs/report.md describes each field.
type (
	// Report is the judgement of one or more plans.
	Report = report.Report
	// Summary counts the changes by verdict.
	Summary = report.Summary
	// Change is the judgement of one resource, data source, output or parameter.
	Change = report.Change
	// Difference is the judgement of one value inside a change.
	Difference = report.Difference
	// RootCause is an edit and the changes that it sets off.
	RootCause = report.RootCause
	// Effect is a change that uses an unknown value of its parent.
	Effect = report.Effect
	// Rename is a refactoring that the engine takes for destroying objects and creating others.
	Rename = report.Rename
	// Patch is what `trueplan fix` would change in the code of one stack.
	Patch = report.Patch
	// RenamedObject is one object of a Rename, with its old address and its new one.
	RenamedObject = report.RenamedObject
	// Repeat is one difference that several changes have.
	Repeat = report.Repeat
	// Place says which change of a report is meant.
	Place = report.Place
	// DataRisk is what a change may do to stored data.
	DataRisk = report.DataRisk
	// Protection is a setting that stands between a destroy and the loss of data.
	Protection = report.Protection
	// AccessChange is one row of the table of who gains or loses what.
	AccessChange = report.AccessChange
	// Notice is something to know about a plan as a whole.
	Notice = report.Notice

	// Verdict says whether a change or a difference matters.
	Verdict = verdict.Verdict
	// Action is what the engine will do, such as "update" or "replace".
	Action = plan.Action
	// Cause says why a difference shows, such as "set-order".
	Cause = verdict.Cause
	// Basis is the kind of evidence behind a verdict, such as "rule".
	Basis = verdict.Basis
	// OnApply is what happens if a phantom is applied, such as "settles".
	OnApply = verdict.OnApply
	// RenameKind sorts renames, such as "shifted".
	RenameKind = report.RenameKind
	// Origin says whether something was planned before the change under review: "new" or "standing".
	Origin = report.Origin
	// DataLoss says whether an object that holds data is destroyed, such as "possible".
	DataLoss = report.DataLoss
	// ProtectionKind says what a protection does, such as "final-snapshot".
	ProtectionKind = report.ProtectionKind
	// AccessDirection says whether access widens or narrows: "gained", "lost" or "unknown".
	AccessDirection = report.AccessDirection
	// AccessKind says how access is given, such as "trust".
	AccessKind = report.AccessKind
	// NoticeKind sorts notices, such as "errored".
	NoticeKind = plan.NoticeKind
)

// The verdicts. All but Phantom and Cascade need review.
const (
	Real     = verdict.Real     // asks for something new
	Needless = verdict.Needless // will be destroyed and recreated, though only noise asked for that
	Dropped  = verdict.Dropped  // a real edit that the engine will not apply
	Unproven = verdict.Unproven // the evidence does not decide
	Phantom  = verdict.Phantom  // the same meaning in another spelling, or bookkeeping
	Cascade  = verdict.Cascade  // shown only for an unknown that will come back the same
)
