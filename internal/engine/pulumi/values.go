package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// The marks by which Pulumi's JSON tells special values.
const (
	signatureKey       = "4dabf18193072939515e22adb298388d"
	secretSignature    = "1b47061264138c4ac30d75fd1eb44270"
	assetSignature     = "c44067f5952c0a294b673a41bacd8c17"
	archiveSignature   = "0def7320c3a5731c473e5ecbe6d01bc7"
	outputSignature    = "d0e6a833031e9bbcd3f4e8bde6ca49a4"
	referenceSignature = "5cf8f73096256a8f31e491e813e4eb8e"
	secretMask         = "[secret]"
	unknownString      = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
)

// unknownMarks has one for each type.
var unknownMarks = []string{
	unknownString, "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7", "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
	"6a19a0b0-7e62-4c92-b797-7f8e31da9cc2", "030794c1-ac77-496b-92df-f27374a8bd58",
	"e48ece36-62e2-4504-bad9-02848725956a", "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
}

// decode reads a value as Pulumi's JSON has it.
func decode(v value.Value) value.Value {
	switch {
	case v.Kind() == value.String && v.Text() == secretMask:
		return value.NewHidden().Marked(value.Sensitive)
	case v.Kind() == value.String && holdsUnknownMark(v.Text()):
		return value.NewUnknown()
	case !v.Get(signatureKey).IsUnset():
		return decodeSigned(v)
	}
	return decodeMembers(v)
}

// decodeMembers decodes the fields of an object, or the elements of a list.
func decodeMembers(v value.Value) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if !step.IsElement && item.IsUnset() {
			return value.Value{} // the engine takes null for absent
		}
		return decode(item)
	})
}

// holdsUnknownMark also finds a mark that a program or a provider has built into longer text.
func holdsUnknownMark(text string) bool {
	if len(text) < len(unknownString) {
		return false
	}
	return slices.ContainsFunc(unknownMarks, func(mark string) bool { return strings.Contains(text, mark) })
}

// decodeSigned reads an object whose signature says that it stands for something else.
func decodeSigned(v value.Value) value.Value {
	switch v.Get(signatureKey).Text() {
	case secretSignature:
		// An export made with --show-secrets has the value, as JSON text.
		if plain, err := value.ParseJSON([]byte(v.Get("plaintext").Text())); err == nil {
			return decode(plain).Marked(value.Sensitive)
		}
		return value.NewHidden().Marked(value.Sensitive)
	case assetSignature, archiveSignature:
		// The engine goes by the hash; a path may differ from machine to machine.
		if hash := v.Get("hash").Text(); hash != "" {
			return value.NewObject(value.Field{Key: "sha256", Value: value.NewString(hash)})
		}
		return value.NewHidden()
	case outputSignature:
		inner := value.NewUnknown()
		if v.Get("value").Kind() != value.Absent {
			inner = decode(v.Get("value"))
		}
		if v.Get("secret").IsTrue() {
			return inner.Marked(value.Sensitive)
		}
		return inner
	case referenceSignature:
		return decode(v.With(signatureKey, value.Value{}))
	}
	return decodeMembers(v)
}
