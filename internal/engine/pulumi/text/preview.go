// Package text parses what `pulumi preview` prints: the diff, the table, or the
// line for each step. It says what the text shows; package pulumi says what
// that means.
package text

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Preview is one run, or an excerpt of one.
type Preview struct {
	Steps []*Step
	// Outputs are the stack's.
	Outputs []Property
	// Totals has the counts under "Resources:" by their operation. It is nil if the text has none.
	Totals     map[string]int
	TotalsLine int
	// Unchanged is the count of resources that stay as they are.
	Unchanged int

	// Started is set if the text has the run's first line.
	Started bool
	// Previews is set if that line says that nothing is applied.
	Previews bool
	// OnlyRefreshes is set if that line is of `pulumi refresh`.
	OnlyRefreshes bool
	// HasGap is set if a mark such as "..." stands for lines that were left out.
	HasGap bool
	// Failed is set if the run reports an error, or was cancelled.
	Failed bool
	// Interrupted is set if an earlier update has left operations pending.
	Interrupted bool
}

// Step is one operation on one resource.
type Step struct {
	// Op is the engine's word for the operation, and Token the resource's type.
	Op, Token string
	// URN is empty in the table, and Name is set only there.
	URN, Name, ID string
	// Retained is set if the object outlives its deletion from the stack.
	Retained bool
	// Unprotects is set if the heading has an open lock.
	Unprotects bool
	// Providers are the old and the new one, where they differ.
	Providers  []string
	Properties []Property
	// Listed has the keys of the table's `[diff: ~rules]`.
	Listed []string
	// UnreadLine is the first line that was not understood, or at which the text is cut.
	UnreadLine int

	column int // of its heading
}

// Property is a field or an element, on both sides.
type Property struct {
	Key           string
	Before, After value.Value
	// Changes is set if a symbol says so, whatever the values are.
	Changes bool
}

// StackToken is the type of the resource that stands for the stack.
const StackToken = "pulumi:pulumi:Stack"

// hasEnded reports whether the totals, which close a run, have been read.
func (v *Preview) hasEnded() bool { return v.Totals != nil }

// lastStep returns nil if there is none yet.
func (v *Preview) lastStep() *Step {
	if len(v.Steps) == 0 {
		return nil
	}
	return v.Steps[len(v.Steps)-1]
}

// areResourceOutputs reports whether outputs at a column are a resource's, and not the stack's.
func (v *Preview) areResourceOutputs(column int) bool {
	stack := slices.IndexFunc(v.Steps, func(s *Step) bool { return s.Token == StackToken })
	if stack < 0 {
		return len(v.Steps) > 0 && column > v.lastStep().column
	}
	return column > v.Steps[stack].column+len("  ")
}

// dropDetailedRows leaves out a row of the table if the diff has the same resource.
func (v *Preview) dropDetailedRows() {
	// The table shortens a token, so only its last part can be compared.
	type resource struct{ typeName, name string }
	typeName := func(s *Step) string { return s.Token[strings.LastIndexByte(s.Token, ':')+1:] }

	detailed := map[resource]bool{}
	for _, s := range v.Steps {
		parts := strings.SplitN(s.URN, "::", 4)
		if len(parts) == 4 && s.Op != "same" {
			detailed[resource{typeName(s), parts[3]}] = true
		}
	}
	v.Steps = slices.DeleteFunc(v.Steps, func(s *Step) bool {
		return s.Name != "" && detailed[resource{typeName(s), s.Name}]
	})
}
