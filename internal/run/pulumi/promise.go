package pulumi

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"maps"
	"os"
	"path/filepath"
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

// saltVariable holds what keeps a value from being guessed by its digest. It is in no file.
const saltVariable = "TRUEPLAN_RUN_SALT"

// promise is what a preview was told of the outputs that an update will leave.
type promise []pin

type pin struct {
	Path value.Path
	// Outline is set if only the keys, or the length, are promised.
	Outline bool
	Digest  []byte
}

func pinOf(outputs value.Value, path value.Path, outline bool) pin {
	v := outputs.At(path)
	if outline {
		v = v.Map(func(value.Step, value.Value) value.Value { return value.NewBool(true) })
	}
	digest := hmac.New(sha256.New, []byte(os.Getenv(saltVariable)))
	digest.Write([]byte(v.Fingerprint()))
	return pin{path, outline, digest.Sum(nil)}
}

func (p pin) holdsIn(outputs value.Value) bool {
	return hmac.Equal(p.Digest, pinOf(outputs, p.Path, p.Outline).Digest)
}

// broken returns the properties that did not come back as promised.
func (p promise) broken(outputs *structpb.Struct) (keys []string) {
	actual := pulumi.Properties(outputs)
	for _, pin := range p {
		if !pin.holdsIn(actual) && !slices.Contains(keys, pin.Path.Attribute()) {
			keys = append(keys, pin.Path.Attribute())
		}
	}
	return keys
}

// brokenPath names an empty file that outlasts the run. After a failed update the
// engine keeps the old inputs and asks again, which must not fail the same way.
func (in *instance) brokenPath(urn string) string {
	return filepath.Join(in.Home, overlayPrefix+"broken-promises", nameFor(urn))
}

func (in *instance) setBroken(urn string, isBroken bool) {
	path := in.brokenPath(urn)
	if _ = os.Remove(path); isBroken && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, nil, 0o600) // the error says what to do without it
	}
}

// filling puts old values in place of the unknown outputs that will come back the same.
type filling struct {
	examiner           *cure.Decider
	id                 string
	change             *plan.Change
	olds, sent, wanted value.Value
	// fresh reads the resource, to see that the state is not stale.
	fresh func() value.Value

	promise    promise
	grounds    []cure.Reason
	hasDrifted bool
}

// fill changes the answer to a previewed update.
func (in *instance) fill(ctx context.Context, u *update, answer *pulumirpc.UpdateResponse) *filling {
	if _, err := os.Stat(in.brokenPath(u.GetUrn())); err == nil {
		return &filling{}
	}
	f := &filling{
		examiner: in.examiner, id: u.GetId(), change: u.change(),
		olds: pulumi.Properties(u.GetOlds()), sent: pulumi.Properties(u.GetOldInputs()), wanted: pulumi.Properties(u.GetNews()),
	}
	f.fresh = sync.OnceValue(func() value.Value {
		return pulumi.Properties(in.read(ctx, u.UpdateRequest, u.GetOlds(), u.GetOldInputs()).GetProperties())
	})
	answer.Properties = f.inside(nil, structpb.NewStructValue(u.GetOlds()), structpb.NewStructValue(answer.GetProperties())).GetStructValue()
	return f
}

// read returns nil for a resource that is gone, or cannot be read.
func (in *instance) read(ctx context.Context, u *pulumirpc.UpdateRequest, outputs, inputs *structpb.Struct) *pulumirpc.ReadResponse {
	found, err := in.client().Read(ctx, &pulumirpc.ReadRequest{
		Id: u.GetId(), Urn: u.GetUrn(), Name: u.GetName(), Type: u.GetType(), Properties: outputs, Inputs: inputs,
	})
	if err != nil || found.GetId() != u.GetId() {
		return nil
	}
	return found
}

// at returns the value for one path. An output that a preview leaves out is as good as unknown.
func (f *filling) at(path value.Path, old, now *structpb.Value) *structpb.Value {
	if was := f.olds.At(path); was.IsEmpty() || !was.IsVisible() {
		return now
	} else if now != nil && !pulumi.IsUnknown(now) {
		return f.inside(path, old, now)
	}
	if ground, keeps := f.examiner.Keeps(f.change, path, f.generalEvidence(path)); keeps && !f.isMadeOfEdit(path) {
		if !f.confirm(pinOf(f.olds, path, false)) {
			return now
		} else if !slices.Contains(f.grounds, ground) {
			f.grounds = append(f.grounds, ground)
		}
		// A provider that is sent no marks may still set them.
		if !pulumi.IsSigned(old) && (pulumi.IsSigned(now) || f.fresh().At(path).Holds(value.Sensitive)) {
			return pulumi.Secret(old)
		}
		return old
	}
	// A stable part of an unknown whole needs the whole's outline, which is a promise too.
	if pins := len(f.promise); !pulumi.IsSigned(now) && value.Compare(f.sent.At(path), f.wanted.At(path)) == 0 {
		if outlined := f.inside(path, old, outline(old)); len(f.promise) > pins {
			f.promise = append(f.promise, pinOf(f.olds, path, true))
			return outlined
		}
	}
	return now
}

func (f *filling) confirm(p pin) bool {
	if !p.holdsIn(f.fresh()) {
		f.hasDrifted = true
		return false
	}
	f.promise = append(f.promise, p)
	return true
}

// isMadeOfEdit reports whether an output has the old text of an edited input in it, as an ARN or an id has
// the name. A rule may not foresee that input, and some providers rename in place.
func (f *filling) isMadeOfEdit(path value.Path) bool {
	output := f.olds.At(path)
	if value.Equal(output, f.wanted.At(path)) {
		return false
	}
	for key := range value.UnionKeys(f.sent, f.wanted) {
		// After drift, the object's own value is the one that the update replaces.
		for _, old := range []value.Value{f.sent.Get(key), f.olds.Get(key)} {
			isEdited := old.Kind() == value.String && !value.Equal(old, f.wanted.Get(key))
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
	words := func(text string) string {
		isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isSeparator), " ") + " "
	}
	if strings.TrimSpace(words(part)) == "" { // such as the path "/"
		return part != "" && strings.Contains(v.Text(), part)
	}
	return strings.Contains(words(v.Text()), words(part))
}

func (f *filling) generalEvidence(path value.Path) string {
	switch old := f.olds.At(path); {
	case value.Equal(old, f.sent.At(path)) && value.Equal(old, f.wanted.At(path)):
		return "The output repeats an input that is not edited."
	case len(path) == 1 && path[0].Key == "id" && old.Text() == f.id:
		return "A resource keeps its id through an update in place."
	}
	return ""
}

// inside fills the members of an object or a list whose outline is known.
func (f *filling) inside(path value.Path, old, now *structpb.Value) *structpb.Value {
	_, isObject := now.GetKind().(*structpb.Value_StructValue)
	switch items := now.GetListValue().GetValues(); {
	case pulumi.IsSigned(old) || pulumi.IsSigned(now):
	case isObject:
		filled := map[string]*structpb.Value{}
		for _, key := range slices.Sorted(maps.Keys(old.GetStructValue().GetFields())) {
			if !strings.HasPrefix(key, "__") {
				filled[key] = f.at(path.Then(value.Key(key)), old.GetStructValue().GetFields()[key], now.GetStructValue().GetFields()[key])
			}
		}
		return structpb.NewStructValue(respell(now.GetStructValue(), filled))
	case len(items) == len(old.GetListValue().GetValues()):
		for i := range items {
			items[i] = f.at(path.Then(value.Element(i)), old.GetListValue().GetValues()[i], items[i])
		}
	}
	return now
}

// outline returns an object or a list like this one, with every member unknown.
func outline(like *structpb.Value) *structpb.Value {
	if list := like.GetListValue(); list != nil {
		return structpb.NewListValue(&structpb.ListValue{Values: slices.Repeat([]*structpb.Value{pulumi.Unknown()}, len(list.GetValues()))})
	}
	fields := map[string]*structpb.Value{}
	for key := range like.GetStructValue().GetFields() {
		fields[key] = pulumi.Unknown()
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: fields})
}
