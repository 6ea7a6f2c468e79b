package intercept

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Trial is what the cures do to everything else in the plan.
//
// A cure keeps an old value, and whatever reads that value gets the old one too.
// An old order gives an index another meaning, and an old spelling may be stored
// byte for byte. No provider is told who reads what, so the engine is asked: it
// plans once with no cure and once with all, and the two plans are compared.
type Trial struct {
	// Err is set if the plans could not be made.
	Err error
	// altered is an address that the cures give another value, or "".
	altered string
	// awaiting is an address with an argument that is unknown, and so cannot be compared, or "".
	awaiting string
	// provisioned is an address that is created or destroyed, and so may run a provisioner, or "".
	provisioned string
}

// objectionToKeeping returns why a cure may not keep the old value of these attributes, or "".
func (in *Interceptor) objectionToKeeping(object *planRequest, attributes []string) string {
	if in.Trial == nil || !in.MayRead(object.resourceType.Name, object.schema.Facts, attributes) {
		return ""
	}
	return in.Trial().objection()
}

// objection returns why a value that something may read cannot be kept as it was, or "".
func (t *Trial) objection() string {
	const (
		mayBeRead = "Something else may read this value"
		wayOut    = " Write the value as the state has it, or apply once."
	)
	switch {
	case t.Err != nil:
		return mayBeRead + ". Finding out takes a look at the whole plan, and " + t.Err.Error() + "."
	case t.altered != "":
		return mayBeRead + ": with the old one kept, " + t.altered +
			" would not get what the configuration asks for." + wayOut
	case t.awaiting != "":
		return mayBeRead + ": " + t.awaiting + " is not known yet, and the old one might alter it." + wayOut
	case t.provisioned != "":
		return mayBeRead + ": " + t.provisioned + " may run a provisioner, which no plan shows." + wayOut
	}
	return ""
}

// TrialPlans are the two plans of a trial, with what it takes to compare them.
type TrialPlans struct {
	// Uncured and Cured are as `show -json` prints them.
	Uncured, Cured []byte
	// HasProvisioners is set if the configuration may have any.
	HasProvisioners bool
	// Decider is the one that made the cures.
	Decider   *cure.Decider
	Providers []*Provider
}

// Compare returns the result of the trial.
func (p TrialPlans) Compare() *Trial {
	uncured, err := changesIn(p.Uncured)
	if err != nil {
		return &Trial{Err: err}
	}
	cured, err := changesIn(p.Cured)
	if err != nil {
		return &Trial{Err: err}
	}

	all := maps.Clone(uncured)
	maps.Copy(all, cured)
	trial := &Trial{}
	for _, address := range slices.Sorted(maps.Keys(all)) {
		if trial.awaiting == "" && (awaitsValue(uncured[address]) || awaitsValue(cured[address])) {
			trial.awaiting = address
		}
		if p.HasProvisioners && mayRunProvisioner(all[address]) {
			trial.provisioned = address
		}
		if trial.altered == "" && p.isAltered(uncured[address], cured[address]) {
			trial.altered = address
		}
	}
	return trial
}

// changesIn returns a plan's changes by address.
func changesIn(planJSON []byte) (map[string]*plan.Change, error) {
	document, err := terraform.Read(bytes.NewReader(planJSON), terraform.Options{})
	if err != nil {
		return nil, err
	}

	schemas := document.Schemas(context.Background(), terraform.SchemaSources{})
	changes := map[string]*plan.Change{}
	for _, change := range document.Plan(schemas).Changes {
		if change.Action != plan.NoOp && change.Deposed == "" {
			changes[change.Address] = change
		}
	}
	return changes, nil
}

// awaitsValue reports whether a change, which may be nil, has an argument or a result that is not known yet.
func awaitsValue(change *plan.Change) bool {
	return change != nil && (change.Action == plan.Read || terraform.IsAwaited(change.After))
}

func mayRunProvisioner(change *plan.Change) bool {
	return change.Action != plan.Update && change.Action != plan.Read && !change.ExactBytes
}

// isAltered reports whether the two plans give one address different known values.
// A plan that does not list it has nil, and leaves it as it is.
func (p TrialPlans) isAltered(uncured, cured *plan.Change) bool {
	listed := uncured
	if listed == nil {
		listed = cured
	}
	isInOnePlan := uncured == nil || cured == nil
	if listed.Action == plan.Read && isInOnePlan { // the other plan has read it already
		return false
	}

	valueIn := func(change *plan.Change) value.Value {
		if change == nil {
			return listed.Before
		}
		return change.After
	}
	wanted := knownInBoth(valueIn(uncured), valueIn(cured))
	given := knownInBoth(valueIn(cured), valueIn(uncured))
	if value.Compare(wanted, given) == 0 {
		return false
	}
	if listed.ExactBytes || wanted.IsUnset() || given.IsUnset() {
		return true
	}
	return !p.isNoise(listed, given, wanted)
}

// isNoise reports whether the resource of a listed change takes two values as the same.
func (p TrialPlans) isNoise(listed *plan.Change, given, wanted value.Value) bool {
	difference := &plan.Change{
		Identity: plan.Identity{Type: listed.Type},
		Values:   plan.Values{Schema: listed.Schema, Before: given, After: wanted},
		Action:   plan.Update,
	}
	if listed.Action == plan.Replace {
		difference.Action = plan.Replace
	}
	for _, provider := range p.Providers {
		if provider.resourceType(listed.Type.Name) == listed.Type {
			difference.ProviderVersion = provider.Version
		}
	}

	isAboutAValue := func(path value.Path) bool { return len(path) > 0 }
	return !slices.ContainsFunc(p.Decider.Diagnose(difference).OtherPaths, isAboutAValue)
}

// knownInBoth returns v with null wherever it or the other is unknown.
func knownInBoth(v, other value.Value) value.Value {
	if v.Kind() == value.Unknown || other.Kind() == value.Unknown {
		return value.NewNull()
	}
	if !v.HoldsUnknown() && !other.HoldsUnknown() {
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value { return knownInBoth(item, other.Child(step)) })
}
