package terraform

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A cure keeps an old value, and whatever reads that value gets the old one too.
// An old order gives an index another meaning, and an old spelling may be stored
// byte for byte. No provider is told who reads what, so the engine is asked: it
// plans once with no cure and once with all, and the two plans are compared.

// trial is what the two plans show of the cures' effect on everything else.
type trial struct {
	err error
	// altered is an address that the cures give another value, or "".
	altered string
	// awaiting is an address with an argument that is unknown, and so cannot be compared, or "".
	awaiting string
	// provisioned is an address that is created or destroyed, and so may run a provisioner, or "".
	provisioned string
}

// objection returns why a value that something may read cannot be kept as it was, or "".
func (t *trial) objection() string {
	const mayBeRead, wayOut = "Something else may read this value", " Write the value as the state has it, or apply once."
	switch {
	case t.err != nil:
		return mayBeRead + ". Finding out takes a look at the whole plan, and " + t.err.Error() + "."
	case t.altered != "":
		return mayBeRead + ": with the old one kept, " + t.altered + " would not get what the configuration asks for." + wayOut
	case t.awaiting != "":
		return mayBeRead + ": " + t.awaiting + " is not known yet, and the old one might alter it." + wayOut
	case t.provisioned != "":
		return mayBeRead + ": " + t.provisioned + " may run a provisioner, which no plan shows." + wayOut
	}
	return ""
}

// tryCures makes the two plans.
func (r *command) tryCures() *trial {
	bare, curing := r.newPass(&cure.Log{}, nil), r.newPass(&cure.Log{}, nil)
	bare.watches = true
	curing.trial = nil
	curing.isWorthPromising = func(cure.Resource) bool { return false }
	var shown [][]byte
	for _, ps := range []*pass{bare, curing} {
		made := r.rehearse(ps)
		if made.err != nil {
			return &trial{err: made.err}
		}
		shown = append(shown, made.json)
	}
	return compareTrial(shown[0], shown[1], r.mentions("provisioner"), func(change *plan.Change) bool {
		for _, p := range r.providers {
			if p.typeOf("managed", change.Type.Name) == change.Type {
				change.ProviderVersion = p.version
			}
		}
		isAboutAValue := func(path value.Path) bool { return len(path) > 0 }
		return !slices.ContainsFunc(curing.examiner.Diagnose(change).Doubts, isAboutAValue)
	})
}

// compareTrial takes the JSON of both plans, and the test of whether a change's differences are all noise.
func compareTrial(bareJSON, curedJSON []byte, hasProvisioners bool, isNoise func(*plan.Change) bool) *trial {
	t := &trial{}
	var plans []map[string]*plan.Change
	for _, shown := range [][]byte{bareJSON, curedJSON} {
		changes, err := changesIn(shown)
		if err != nil {
			return &trial{err: err}
		}
		plans = append(plans, changes)
	}
	bare, cured := plans[0], plans[1]
	all := maps.Clone(bare)
	maps.Copy(all, cured)
	for _, address := range slices.Sorted(maps.Keys(all)) {
		if t.awaiting == "" && (awaits(bare[address]) || awaits(cured[address])) {
			t.awaiting = address
		}
		if action := all[address].Action; hasProvisioners && action != plan.Update && action != plan.Read && !all[address].ExactBytes {
			t.provisioned = address
		}
		if t.altered == "" && isAltered(bare[address], cured[address], isNoise) {
			t.altered = address
		}
	}
	return t
}

func changesIn(shown []byte) (map[string]*plan.Change, error) {
	document, err := terraform.Read(bytes.NewReader(shown), terraform.Options{})
	if err != nil {
		return nil, err
	}
	changes := map[string]*plan.Change{}
	for _, change := range document.Plan(document.Schemas(context.Background(), terraform.SchemaSources{})).Changes {
		if change.Action != plan.NoOp && change.Deposed == "" {
			changes[change.Address] = change
		}
	}
	return changes, nil
}

func awaits(change *plan.Change) bool {
	return change != nil && (change.Action == plan.Read || terraform.IsAwaited(change.After))
}

// isAltered reports whether the two plans give one address other known values.
// A plan that does not list it leaves it as it is.
func isAltered(bare, cured *plan.Change, isNoise func(*plan.Change) bool) bool {
	listed := bare
	if listed == nil {
		listed = cured
	}
	if listed.Action == plan.Read && (bare == nil || cured == nil) { // the other plan has read it already
		return false
	}
	valueIn := func(change *plan.Change) value.Value {
		if change == nil {
			return listed.Before
		}
		return change.After
	}
	wanted, given := knownInBoth(valueIn(bare), valueIn(cured))
	if value.Compare(wanted, given) == 0 {
		return false
	}
	if listed.ExactBytes || wanted.IsUnset() || given.IsUnset() {
		return true
	}
	difference := &plan.Change{
		Identity: plan.Identity{Type: listed.Type},
		Values:   plan.Values{Schema: listed.Schema, Before: given, After: wanted},
		Action:   plan.Update,
	}
	if listed.Action == plan.Replace {
		difference.Action = plan.Replace
	}
	return !isNoise(difference)
}

// knownInBoth returns two values with null wherever either is unknown.
func knownInBoth(a, b value.Value) (value.Value, value.Value) {
	return knownBeside(a, b), knownBeside(b, a)
}

func knownBeside(v, other value.Value) value.Value {
	if v.Kind() == value.Unknown || other.Kind() == value.Unknown {
		return value.NewNull()
	}
	if !v.HoldsUnknown() && !other.HoldsUnknown() {
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value { return knownBeside(item, other.Child(step)) })
}

// namedAttribute matches what follows a type in a reference that names one
// attribute, as in `.web.id` and `.web[each.key].id`.
var namedAttribute = input.LazyRegexp(`^\.[\w-]+(?:\[[\w.* ]*\]|\["[\w./:-]*"\]|\.\*|\.\d+)?\.([\w-]+)`)

// mayRead reports whether the configuration may read one of these attributes of
// a type. It only spares the trial: any reference but a plain one to another of
// the type's attributes counts.
func (w *workspace) mayRead(typeName string, schema *plan.Schema, attributes []string) bool {
	for _, text := range w.files() {
		for _, rest := range bytes.Split(text, []byte(typeName))[1:] {
			if !bytes.HasPrefix(bytes.TrimLeft(rest, " \t\r\n"), []byte(".")) {
				continue
			}
			named := namedAttribute().FindSubmatch(rest)
			if named == nil || schema.Field(string(named[1])) == nil || slices.Contains(attributes, string(named[1])) {
				return true
			}
		}
	}
	return false
}

// mentions reports whether a word stands anywhere in the configuration.
func (w *workspace) mentions(word string) bool {
	for _, text := range w.files() {
		if bytes.Contains(text, []byte(word)) {
			return true
		}
	}
	return false
}

// objectionToKeeping returns why a cure may not keep the old value of these attributes, or "".
func (ps *pass) objectionToKeeping(s *subject, attributes []string) string {
	if ps.trial == nil || !ps.mayRead(s.kind.Name, s.facts, attributes) {
		return ""
	}
	return ps.trial().objection()
}
