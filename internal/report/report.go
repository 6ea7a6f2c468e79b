// Package report defines what trueplan says about a plan.
//
// A report holds only masked values, so whatever prints one cannot leak a
// secret. The root package exports these types: add fields, never rename or
// remove one, and give them no methods.
package report

import (
	"encoding/json"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// FormatVersion is the version of the JSON form of a Report.
const FormatVersion = 1

// Report is the judgement of one or more plans.
type Report struct {
	FormatVersion int     `json:"format_version"`
	Summary       Summary `json:"summary"`
	// KnowledgeDigest is a hash of the user's rules and ledger, if any were used. A
	// merged report has each of its parts' digests, between spaces.
	KnowledgeDigest string `json:"knowledge_digest,omitempty"`
	// StakesAssessed is set if each change has its Data and Access. An older report has neither.
	StakesAssessed bool `json:"stakes_assessed,omitzero"`
	// Notices concern a plan as a whole: it errored, a check fails, a section was not understood.
	Notices []Notice `json:"notices,omitempty"`
	// Changes has every item that is not a plain no-op, ordered by input, then address.
	Changes []Change `json:"changes"`
	// RootCauses are the edits that turn other values unknown, the widest first.
	RootCauses []RootCause `json:"root_causes,omitempty"`
	// Renames are the objects that the plan destroys or overwrites only because their addresses change.
	Renames []Rename `json:"renames,omitempty"`
	// Patches are what `trueplan fix` would change, for each stack whose code was at hand.
	Patches []Patch `json:"patches,omitempty"`
	// Repeats are the differences that several changes have, the rarest first.
	Repeats []Repeat `json:"repeats,omitempty"`
	// Drift is what changed outside the engine. It is not counted in Summary.
	Drift []Change `json:"drift,omitempty"`
	// NoLongerPlanned is what the baseline planned and this plan does not, each change with just
	// the differences that are gone. Where one reverted drift, this plan adopts that drift.
	// It is not counted in Summary.
	NoLongerPlanned []Change `json:"no_longer_planned,omitempty"`
}

// Summary counts the changes by verdict.
type Summary struct {
	Real     int `json:"real"`
	Needless int `json:"needless"`
	Dropped  int `json:"dropped"`
	Unproven int `json:"unproven"`
	Phantom  int `json:"phantom"`
	Cascade  int `json:"cascade"`
}

// Change is the judgement of one resource, data source, output or parameter.
type Change struct {
	// Stack names the input or stack, where a report has several or the engine has stacks.
	Stack   string `json:"stack,omitempty"`
	Address string `json:"address"`
	// Deposed tells an old object that awaits deletion from the current one at the same address.
	Deposed string `json:"deposed,omitempty"`
	// Name is what the user calls it, where that is not the address: a CDK construct path, a Pulumi name.
	Name            string      `json:"name,omitempty"`
	Type            string      `json:"type,omitempty"`
	PreviousAddress string      `json:"previous_address,omitempty"`
	Action          plan.Action `json:"action"`
	// RenamedTo is the new address of the object that is here now, and RenamedFrom the old
	// address of the one that is wanted here. Renames has the rest, such as another stack.
	RenamedTo   string `json:"renamed_to,omitempty"`
	RenamedFrom string `json:"renamed_from,omitempty"`
	// Reason is a phrase that says why the engine chose the action.
	Reason    string          `json:"reason,omitempty"`
	Verdict   verdict.Verdict `json:"verdict"`
	Suspected verdict.Verdict `json:"suspected,omitempty"`
	// Origin is standing only if all that the change does is. A new change may hold standing differences.
	Origin Origin `json:"origin,omitempty"`
	// RevertsDrift is set, beside an Origin, if the change undoes an edit or a deletion made outside the engine.
	RevertsDrift bool `json:"reverts_drift,omitzero"`
	// Fingerprint lets this report serve as a baseline. It is opaque, holds no secret, and is not for readers.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Remedy says how to avoid a needless replacement or settle a suspicion.
	Remedy      string       `json:"remedy,omitempty"`
	Differences []Difference `json:"differences"`
	// Data is set if the change destroys what may hold data, or takes a protection of that away.
	Data *DataRisk `json:"data,omitempty"`
	// Access says who gains or loses what by the change.
	Access []AccessChange `json:"access,omitempty"`
	// Recomputed lists unconfigured attributes that are unknown only because the resource changes.
	Recomputed []string `json:"recomputed,omitempty"`
	// Roots are the addresses of the edits that make this change's values unknown.
	Roots []string `json:"roots,omitempty"`
	Notes []string `json:"notes,omitempty"`
}

// Difference is the judgement of one value inside a change.
type Difference struct {
	// Path is empty where the difference concerns the whole change.
	Path      string          `json:"path"`
	Verdict   verdict.Verdict `json:"verdict"`
	Suspected verdict.Verdict `json:"suspected,omitempty"`
	Cause     verdict.Cause   `json:"cause,omitempty"`
	Origin    Origin          `json:"origin,omitempty"`
	// Before and After are JSON, and empty on a side that has no such value.
	// A secret reads "(sensitive)" and an unknown "(known after apply)".
	Before json.RawMessage `json:"before,omitzero"`
	After  json.RawMessage `json:"after,omitzero"`
	// Sensitive is set if anything in Before or After was masked.
	Sensitive bool `json:"sensitive,omitzero"`
	// Predicted is set if the plan has After as unknown and trueplan computed it.
	Predicted         bool `json:"predicted,omitzero"`
	ForcesReplacement bool `json:"forces_replacement,omitzero"`
	// MayForceReplacement is set if the engine decides that only while applying.
	MayForceReplacement bool `json:"may_force_replacement,omitzero"`
	// RevertsDrift is set if Before was changed outside the engine.
	RevertsDrift bool          `json:"reverts_drift,omitzero"`
	Basis        verdict.Basis `json:"basis,omitempty"`
	Rule         string        `json:"rule,omitempty"`
	Evidence     string        `json:"evidence,omitempty"`
	Remedy       string        `json:"remedy,omitempty"`
	// OnApply says what applying a phantom does, where that is known.
	OnApply verdict.OnApply `json:"on_apply,omitempty"`
}

// RootCause is an edit and the changes that it sets off.
type RootCause struct {
	Stack string `json:"stack,omitempty"`
	// Address is the resource that carries the edit, or the first of several.
	Address string `json:"address"`
	// Carriers are all the resources that carry the edit, where there are several.
	Carriers []string `json:"carriers,omitempty"`
	// Edit names what the user wrote at Location, where that is not an argument of the resource
	// itself: "default_tags", "local.tags", "tags of module.vpc".
	Edit string `json:"edit,omitempty"`
	// Paths are the edited attributes. They are empty for a new resource.
	Paths []string `json:"paths,omitempty"`
	// Location is the file and line, where the source was given.
	Location string `json:"location,omitempty"`
	// Effects form a tree, listed depth first. Those whose parent carries the edit are at its top.
	Effects []Effect `json:"effects"`
}

// Effect is a change that uses an unknown value of its parent.
type Effect struct {
	Address string `json:"address"`
	Parent  string `json:"parent"`
	// Output is the parent's attribute, where that is known.
	Output string `json:"output,omitempty"`
	// DependsOn is set if it uses no value of its parent, and waits for it only by the depends_on at Location.
	DependsOn bool   `json:"depends_on,omitzero"`
	Location  string `json:"location,omitempty"`
}

// Notice is something to know about a plan as a whole.
type Notice struct {
	Stack   string          `json:"stack,omitempty"`
	Kind    plan.NoticeKind `json:"kind"`
	Message string          `json:"message"`
}
