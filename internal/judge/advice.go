package judge

import "github.com/trueplan/trueplan/internal/rules"

// Remedy is what the user can do about a difference.
type Remedy struct {
	// Text comes from a rule or a reader, or names an edit to the configuration.
	Text string
	// Next is something to do with trueplan itself. Its commands are not the judge's to name.
	Next NextStep
	// Advice goes with AddRule and ObserveOrAddRule. It is nil where no rule can be named, as inside a secret.
	Advice *Advice
}

// NextStep is a way to give trueplan more evidence, or to take some back.
type NextStep uint8

// The next steps.
const (
	NoStep           NextStep = iota
	AddRule                   // say in a rule that the values are equal
	ObserveOrAddRule          // or let the ledger see one apply
	GiveSchema                // the provider's schema would tell who sets the value
	Accept                    // record that exactly these values do not matter
	CureOrForget              // an accepted difference can be cured, or taken back
)

// Advice is what to add to the user's rules to settle a suspicion. It has been tried on the two values, and
// clears them. Its arguments come from those values, and are not masked.
type Advice struct {
	// Rules has one rule, after one for each document that must be parsed to reach the values.
	Rules []rules.Draft
}

func inWords(text string) Remedy { return Remedy{Text: text} }
