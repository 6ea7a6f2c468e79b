package judge

// Remedy is what the user can do about a difference.
type Remedy struct {
	// Text comes from a rule or a reader, or names an edit to the configuration.
	Text string
	// Next is something to do with trueplan itself. Its commands are not the judge's to name.
	Next NextStep
	// Advice is the rule to add, with AddRule or ObserveOrAddRule.
	Advice Advice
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

// Advice is a rule that would settle a suspicion, for the difference's type and
// path. It is empty where none can be named, as inside a secret.
type Advice struct {
	Relation string
}

func inWords(text string) Remedy { return Remedy{Text: text} }

// adviseRule returns the remedy for a suspicion that a rule with this relation would settle.
func (c *comparison) adviseRule(n *node, relationName string) Remedy {
	// A rule may be there already, and lack what the text hides.
	if c.change.Limits.FromText {
		return inWords(c.plan.Engine.BetterInput)
	}
	if n.masked {
		return Remedy{Next: AddRule}
	}
	return Remedy{Next: AddRule, Advice: Advice{Relation: relationName}}
}
