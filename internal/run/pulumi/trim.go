package pulumi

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

// without takes the noise out of the lists of a change that stays the same kind
// of change, and returns the properties that it touched. The provider is still
// sent every input, so this alters only what is shown.
func (d *diff) without(diagnosis cure.Diagnosis) (trimmed *diff, touched []string) {
	trimmed = &diff{request: d.request, answer: proto.CloneOf(d.answer)}
	isNoise := func(path string) bool { return diagnosis.IsNoise(pulumi.TopKey(path)) }
	inner := d.innerNoise(diagnosis)
	drop := func(is bool, path string) bool {
		if is {
			touched = append(touched, pulumi.TopKey(path))
		}
		return is
	}
	answer := trimmed.answer
	answer.Diffs = slices.DeleteFunc(answer.Diffs, func(path string) bool { return drop(isNoise(path), path) })
	answer.Replaces = slices.DeleteFunc(answer.Replaces, func(path string) bool { return drop(isNoise(path), path) })
	maps.DeleteFunc(answer.DetailedDiff, func(path string, _ *pulumirpc.PropertyDiff) bool {
		return drop(isNoise(path) || slices.Contains(inner, path), path)
	})
	// With an empty list the engine would make one up from the inputs, or show none.
	emptied := len(answer.GetDetailedDiff()) == 0 && len(d.answer.GetDetailedDiff()) > 0
	if emptied || len(trimmed.listed()) == 0 || len(trimmed.forcing()) == 0 && len(d.forcing()) > 0 {
		return nil, nil
	}
	return trimmed, touched
}

// innerNoise returns the entries of the detailed diff that show only noise, in
// properties that also hold an edit. The judge pairs elements in its own way, so
// an entry goes only if no element has more than noise at that field.
func (d *diff) innerNoise(diagnosis cure.Diagnosis) []string {
	entries := d.answer.GetDetailedDiff()
	touches := func(paths []string, entry string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return overlap(path, entry) })
	}
	phantoms := spelled(diagnosis.Phantoms)
	doubts := spelled(diagnosis.Doubts)
	var noise, kept []string
	for path, entry := range entries {
		if !replaces(entry) && touches(phantoms, path) && !touches(doubts, path) {
			noise = append(noise, path)
		} else {
			kept = append(kept, path)
		}
	}
	// An edit that no remaining entry shows may be behind one of these.
	for _, doubt := range doubts {
		if !touches(kept, doubt) {
			noise = slices.DeleteFunc(noise, func(path string) bool { return doubt == "" || pulumi.TopKey(path) == pulumi.TopKey(doubt) })
		}
	}
	return noise
}

func spelled(paths []value.Path) (texts []string) {
	for _, path := range paths {
		texts = append(texts, path.String())
	}
	return texts
}

func overlap(a, b string) bool {
	a, b = pulumi.FieldPath(a)+".", pulumi.FieldPath(b)+"."
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}
