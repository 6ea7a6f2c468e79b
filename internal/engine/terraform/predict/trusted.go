package predict

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
)

//go:embed trusted.txt
var trustedText string

// Outcome is what a signature says that the engine does.
type Outcome string

// The outcomes, which trusted.txt explains.
const (
	Gives            Outcome = "value"
	Fails            Outcome = "error"
	GivesUnlessError Outcome = "unless-error"
)

// Signature is one operation on operands of one kind each.
type Signature struct {
	Operation string
	Operands  []Kind
	// Repeats is set if the last operand stands among others that its row allows.
	Repeats bool
	Outcome Outcome
}

func (s Signature) String() string {
	words := []string{s.Operation}
	for _, kind := range s.Operands {
		words = append(words, string(kind))
	}
	if s.Repeats {
		words[len(words)-1] += "..."
	}
	return strings.Join(append(words, "->", string(s.Outcome)), " ")
}

// row is a line of the table.
type row struct {
	operation string
	// operands has the kinds that each operand may be of. If repeats is set, the last may come many times.
	operands [][]Kind
	repeats  bool
	outcomes []Outcome
	// anyVersion is set if the row also holds for an engine that is not tested.
	anyVersion bool
}

// table has the rows of each operation.
var table = sync.OnceValue(func() map[string][]*row {
	rows := map[string][]*row{}
	aliases := map[string][]Kind{}
	for line := range strings.Lines(trustedText) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}

		name := words[0]
		if words[1] == "=" {
			aliases[name] = parseKinds(words[2], aliases)
		} else {
			rows[name] = append(rows[name], parseRow(words, aliases))
		}
	}
	return rows
})

// parseRow reads the words of `OPERATION OPERAND... -> OUTCOME...`.
func parseRow(words []string, aliases map[string][]Kind) *row {
	r := &row{operation: words[0]}
	arrow := slices.Index(words, "->")
	for _, operand := range words[1:arrow] {
		operand, r.repeats = strings.CutSuffix(operand, "...")
		r.operands = append(r.operands, parseKinds(operand, aliases))
	}

	for _, word := range words[arrow+1:] {
		if word == "any-version" {
			r.anyVersion = true
		} else {
			r.outcomes = append(r.outcomes, Outcome(word))
		}
	}
	return r
}

// parseKinds reads `a
// b(c)`. An alias gives each of its kinds, with the same members.
func parseKinds(text string, aliases map[string][]Kind) []Kind {
	var kinds []Kind
	for choice := range strings.SplitSeq(text, "|") {
		name, _, _ := strings.Cut(choice, "(")
		if aliases[name] == nil {
			kinds = append(kinds, Kind(choice))
		}
		for _, kind := range aliases[name] {
			kinds = append(kinds, kind+Kind(choice[len(name):]))
		}
	}
	return kinds
}

// kindsOf returns the first kind that the row allows for each operand, or nil if one has none.
func (r *row) kindsOf(operands []cty.Value) []Kind {
	if len(operands) < len(r.operands) || (len(operands) > len(r.operands) && !r.repeats) {
		return nil
	}
	kinds := make([]Kind, len(operands))
	for i, operand := range operands {
		allowed := r.operands[min(i, len(r.operands)-1)]
		found := slices.IndexFunc(allowed, func(kind Kind) bool { return kind.has(operand) })
		if found < 0 {
			return nil
		}
		kinds[i] = allowed[found]
	}
	return kinds
}

// signaturesOf returns the signatures that a use of the row rests on.
func (r *row) signaturesOf(kinds []Kind, outcome Outcome) []Signature {
	var signatures []Signature
	fixed := len(r.operands) - 1
	for _, last := range kinds[fixed:] {
		operands := append(slices.Clone(kinds[:fixed]), last)
		signatures = append(signatures, Signature{r.operation, operands, r.repeats, outcome})
	}
	return signatures
}

// Trusted returns every signature in the table, in a stable order.
func Trusted() []Signature {
	var all []Signature
	for _, rows := range table() {
		for _, r := range rows {
			for _, kinds := range combinations(r.operands) {
				for _, outcome := range r.outcomes {
					all = append(all, Signature{r.operation, kinds, r.repeats, outcome})
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b Signature) int { return strings.Compare(a.String(), b.String()) })
	return slices.CompactFunc(all, func(a, b Signature) bool { return a.String() == b.String() })
}

// combinations returns every way to take one kind from each choice.
func combinations(choices [][]Kind) [][]Kind {
	if len(choices) == 0 {
		return [][]Kind{nil}
	}
	var all [][]Kind
	for _, first := range choices[0] {
		for _, rest := range combinations(choices[1:]) {
			all = append(all, append([]Kind{first}, rest...))
		}
	}
	return all
}
