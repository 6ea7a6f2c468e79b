package intercept

import (
	"maps"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/value"
)

// trim takes the noise out of the lists of a change that stays the same kind of change.
// The provider is still sent every input, so this alters only what is shown. It returns
// no diff and an empty entry if there is nothing to take out.
func (d *diff) trim(diagnosis cure.Diagnosis) (*diff, cure.Entry) {
	var touched []string
	drops := func(path string) bool {
		key := pulumi.TopKey(path)
		if !diagnosis.IsNoise(key) {
			return false
		}
		touched = append(touched, key)
		return true
	}

	answer := proto.CloneOf(d.answer)
	answer.Diffs = slices.DeleteFunc(answer.Diffs, drops)
	answer.Replaces = slices.DeleteFunc(answer.Replaces, drops)
	maps.DeleteFunc(answer.DetailedDiff, func(path string, _ *pulumirpc.PropertyDiff) bool { return drops(path) })
	for _, path := range d.innerNoise(diagnosis) {
		delete(answer.DetailedDiff, path)
		touched = append(touched, pulumi.TopKey(path))
	}

	trimmed := &diff{request: d.request, answer: answer}
	if len(touched) == 0 || !trimmed.showsSameChangeAs(d) {
		return nil, cure.Entry{}
	}
	reasons := cure.ReasonsFor(touched, slices.Concat(diagnosis.Reasons, diagnosis.PartialReasons))
	return trimmed, cure.Entry{Kind: cure.Trimmed, Resource: resourceOf(d.request.GetUrn()), Reasons: reasons}
}

// showsSameChangeAs reports whether a trimmed diff is still the update or the replacement that
// the original is. Given an empty list, the engine would make one up from the inputs, or show none.
func (d *diff) showsSameChangeAs(original *diff) bool {
	lostDetails := len(d.answer.GetDetailedDiff()) == 0 && len(original.answer.GetDetailedDiff()) > 0
	lostReplacement := original.isReplacement() && !d.isReplacement()
	return !lostDetails && !lostReplacement && len(d.listed()) > 0
}

// innerNoise returns the entries of the detailed diff that show only noise, in
// properties that also hold an edit. The judge pairs elements in its own way, so
// an entry goes only if no element has more than noise at that field.
func (d *diff) innerNoise(diagnosis cure.Diagnosis) []string {
	var noise, kept []string
	for entry, detail := range d.answer.GetDetailedDiff() {
		touches := func(path value.Path) bool { return overlaps(entry, path) }
		isOnlyNoise := slices.ContainsFunc(diagnosis.NoisePaths, touches) &&
			!slices.ContainsFunc(diagnosis.OtherPaths, touches)
		if isOnlyNoise && !forcesReplacement(detail) {
			noise = append(noise, entry)
		} else {
			kept = append(kept, entry)
		}
	}

	// An edit that no remaining entry shows may be behind one of those that were to go.
	for _, edit := range diagnosis.OtherPaths {
		if slices.ContainsFunc(kept, func(entry string) bool { return overlaps(entry, edit) }) {
			continue
		}
		mayHideEdit := func(entry string) bool { return len(edit) == 0 || pulumi.TopKey(entry) == edit.Attribute() }
		noise = slices.DeleteFunc(noise, mayHideEdit)
	}
	return noise
}

// overlaps reports whether an entry of a detailed diff leads into or through a
// difference, by their fields alone. Providers do not agree on how to quote a key
// with a dot in it, so the fields are compared as one dotted name.
func overlaps(entry string, difference value.Path) bool {
	var keys []string
	for _, step := range difference {
		if !step.IsElement {
			keys = append(keys, step.Key)
		}
	}

	listed := pulumi.FieldPath(entry) + "."
	judged := strings.Join(keys, ".") + "."
	return strings.HasPrefix(listed, judged) || strings.HasPrefix(judged, listed)
}
