package intercept

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// outputPinner puts old values in place of a preview's unknown outputs that will come back the same.
type outputPinner struct {
	decider *cure.Decider
	id      string
	change  *plan.Change
	// olds are the outputs in the state, sent the last inputs, and wanted the new ones.
	olds, sent, wanted value.Value
	// live reads the resource, to see that the state is not stale.
	live func() value.Value

	pinned  pinnedOutputs
	reasons []cure.Reason
	// foundDrift is set if an output was left unknown because the read did not confirm it.
	foundDrift bool
}

// pinOutputs changes the answer to a previewed update, and returns what it did.
func (in *Interceptor) pinOutputs(ctx context.Context, u *update, answer *pulumirpc.UpdateResponse) *outputPinner {
	if in.Pins.isBroken(u.GetUrn()) {
		return &outputPinner{}
	}

	p := &outputPinner{
		decider: in.Decider,
		id:      u.GetId(),
		change:  u.toJudge(),
		olds:    pulumi.Properties(u.GetOlds()),
		sent:    pulumi.Properties(u.GetOldInputs()),
		wanted:  pulumi.Properties(u.GetNews()),
		live: sync.OnceValue(func() value.Value {
			return pulumi.Properties(in.read(ctx, u, u.GetOlds(), u.GetOldInputs()).GetProperties())
		}),
	}
	old := structpb.NewStructValue(u.GetOlds())
	previewed := structpb.NewStructValue(answer.GetProperties())
	answer.Properties = p.pinMembers(nil, old, previewed).GetStructValue()
	return p
}

// pin returns the value to show at one path. An output that a preview leaves out is as good as unknown.
func (p *outputPinner) pin(path value.Path, old, previewed *structpb.Value) *structpb.Value {
	if stored := p.olds.At(path); stored.IsEmpty() || !stored.IsVisible() {
		return previewed
	}
	if previewed != nil && !pulumi.IsUnknown(previewed) {
		return p.pinMembers(path, old, previewed)
	}

	reason, isStable := p.decider.IsStable(p.change, path, p.generalEvidence(path))
	if isStable && !p.isMadeOfEdit(path) {
		return p.pinWhole(path, reason, old, previewed)
	}
	return p.pinParts(path, old, previewed)
}

// pinWhole returns the old value of a stable output, if a read confirms it.
func (p *outputPinner) pinWhole(path value.Path, reason cure.Reason, old, previewed *structpb.Value) *structpb.Value {
	made := pinOf(p.olds, path, false)
	if !made.holdsIn(p.live()) {
		p.foundDrift = true
		return previewed
	}

	p.pinned = append(p.pinned, made)
	if !slices.Contains(p.reasons, reason) {
		p.reasons = append(p.reasons, reason)
	}

	// A provider that is sent no marks may still set them.
	isSecretNow := pulumi.IsSigned(previewed) || p.live().At(path).Holds(value.Sensitive)
	if isSecretNow && !pulumi.IsSigned(old) {
		return pulumi.Secret(old)
	}
	return old
}

// pinParts pins the stable parts of an unknown object or list. They need the
// outline of the whole, so that is pinned too.
func (p *outputPinner) pinParts(path value.Path, old, previewed *structpb.Value) *structpb.Value {
	isEdited := value.Compare(p.sent.At(path), p.wanted.At(path)) != 0
	if isEdited || pulumi.IsSigned(previewed) {
		return previewed
	}

	before := len(p.pinned)
	outlined := p.pinMembers(path, old, outlineOf(old))
	if len(p.pinned) == before {
		return previewed
	}
	p.pinned = append(p.pinned, pinOf(p.olds, path, true))
	return outlined
}

// pinMembers pins inside an object or a list whose outline is known.
func (p *outputPinner) pinMembers(path value.Path, old, previewed *structpb.Value) *structpb.Value {
	if pulumi.IsSigned(old) || pulumi.IsSigned(previewed) {
		return previewed
	}
	if _, isObject := previewed.GetKind().(*structpb.Value_StructValue); isObject {
		return p.pinFields(path, old.GetStructValue(), previewed.GetStructValue())
	}

	oldItems := old.GetListValue().GetValues()
	items := previewed.GetListValue().GetValues()
	if len(items) != len(oldItems) {
		return previewed
	}
	for i := range items {
		items[i] = p.pin(path.Then(value.Element(i)), oldItems[i], items[i])
	}
	return previewed
}

func (p *outputPinner) pinFields(path value.Path, old, previewed *structpb.Struct) *structpb.Value {
	shown := overrides{}
	for _, key := range slices.Sorted(maps.Keys(old.GetFields())) {
		isProvidersOwn := strings.HasPrefix(key, "__")
		if !isProvidersOwn {
			shown[key] = p.pin(path.Then(value.Key(key)), old.GetFields()[key], previewed.GetFields()[key])
		}
	}
	return structpb.NewStructValue(shown.applyTo(previewed))
}

// generalEvidence says why an output is stable with no rule for it, or returns "".
func (p *outputPinner) generalEvidence(path value.Path) string {
	old := p.olds.At(path)
	if value.Equal(old, p.sent.At(path)) && value.Equal(old, p.wanted.At(path)) {
		return "The output repeats an input that is not edited."
	}
	if len(path) == 1 && path[0].Key == "id" && old.Text() == p.id {
		return "A resource keeps its id through an update in place."
	}
	return ""
}

// isMadeOfEdit reports whether an output has the old text of an edited input in it, as an
// ARN or an id has the name. A rule may not foresee that input, and some providers rename in place.
func (p *outputPinner) isMadeOfEdit(path value.Path) bool {
	output := p.olds.At(path)
	if value.Equal(output, p.wanted.At(path)) {
		return false
	}

	for key := range value.UnionKeys(p.sent, p.wanted) {
		// After drift, the object's own value is the one that the update replaces.
		for _, old := range []value.Value{p.sent.Get(key), p.olds.Get(key)} {
			isEdited := old.Kind() == value.String && !value.Equal(old, p.wanted.Get(key))
			if isEdited && holdsWords(output, old.Text()) {
				return true
			}
		}
	}
	return false
}

// holdsWords reports whether any text in v has this part, in any case, other than inside a longer word.
func holdsWords(v value.Value, part string) bool {
	if v.Kind() != value.String {
		return slices.ContainsFunc(v.Items(), func(item value.Value) bool { return holdsWords(item, part) })
	}

	words := spacedWords(part)
	if strings.TrimSpace(words) == "" { // such as the path "/"
		return part != "" && strings.Contains(v.Text(), part)
	}
	return strings.Contains(spacedWords(v.Text()), words)
}

// spacedWords returns the words of a text in lower case, each between two spaces.
func spacedWords(text string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isSeparator), " ") + " "
}

// outlineOf returns an object or a list like this one, with every member unknown.
func outlineOf(like *structpb.Value) *structpb.Value {
	if list := like.GetListValue(); list != nil {
		unknowns := slices.Repeat([]*structpb.Value{pulumi.Unknown()}, len(list.GetValues()))
		return structpb.NewListValue(&structpb.ListValue{Values: unknowns})
	}

	fields := map[string]*structpb.Value{}
	for key := range like.GetStructValue().GetFields() {
		fields[key] = pulumi.Unknown()
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: fields})
}
