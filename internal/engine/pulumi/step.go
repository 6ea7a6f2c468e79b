package pulumi

import (
	"slices"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// step is one operation, from a preview's steps or from an event.
type step struct {
	op  string
	urn urn
	// old and wanted are the resource's states, each with its inputs, outputs and options.
	old, wanted value.Value
	// diffKeys are the top-level keys that differ, and replaceKeys those that force a replacement.
	diffKeys, replaceKeys []string
	// detailedDiff is keyed by the paths that differ.
	detailedDiff value.Value
}

// stepOfDocument reads one of the steps of `preview --json`.
func stepOfDocument(v value.Value) step {
	return step{
		op:           v.Get("op").Text(),
		urn:          urn(v.Get("urn").Text()),
		old:          v.Get("oldState"),
		wanted:       v.Get("newState"),
		diffKeys:     v.Get("diffReasons").Strings(),
		replaceKeys:  v.Get("replaceReasons").Strings(),
		detailedDiff: v.Get("detailedDiff"),
	}
}

// stepOfEvent reads the metadata of an event, which has the same under other names.
func stepOfEvent(metadata value.Value) step {
	return step{
		op:           metadata.Get("op").Text(),
		urn:          urn(metadata.Get("urn").Text()),
		old:          metadata.Get("old"),
		wanted:       metadata.Get("new"),
		diffKeys:     metadata.Get("diffs").Strings(),
		replaceKeys:  metadata.Get("keys").Strings(),
		detailedDiff: metadata.Get("detailedDiff"),
	}
}

// check refuses a step that cannot be given to a resource.
func (s step) check() error {
	if s.op == "" || (s.urn.name() == "" && s.urn.token() == "") {
		return input.Malformed("a step has no op or no URN")
	}
	return nil
}

// hasBothStates is false for a creation, a deletion, and a step that has lost a side.
func (s step) hasBothStates() bool { return !s.old.IsUnset() && !s.wanted.IsUnset() }

// wasManaged tells an existing object of the stack's own from one that is only read.
func (s step) wasManaged() bool { return !s.old.IsUnset() && !s.old.Get("external").IsTrue() }

// operation is an op of the engine's, with what it means.
type operation struct {
	op     string
	action plan.Action
}

// operations are all that trueplan knows. Of a resource's several, the first here wins.
var operations = []operation{
	{"import-replacement", plan.Import},
	{"import", plan.Import},
	{"read-replacement", plan.Forget},
	{"replace", plan.Replace},
	{"create-replacement", plan.Replace},
	{"create", plan.Create},
	{"delete", plan.Delete},
	{"delete-replaced", plan.Delete},
	{"update", plan.Update},
	{"discard", plan.Forget},
	{"discard-replaced", plan.Forget},
	{"remove-pending-replace", plan.Forget},
	{"read", plan.Read},
	{"same", plan.NoOp},
}

// rankOf returns an op's place in operations, or -1.
func rankOf(op string) int {
	return slices.IndexFunc(operations, func(known operation) bool { return known.op == op })
}
