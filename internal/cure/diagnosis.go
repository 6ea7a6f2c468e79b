package cure

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Reason is why one attribute may be cured. It holds no value and no key of a map,
// since the marks that tell secrets do not cross a provider's protocol.
type Reason struct {
	Attribute string        `json:"attribute"`
	Cause     verdict.Cause `json:"cause,omitempty"`
	Basis     verdict.Basis `json:"basis"`
	Rule      string        `json:"rule,omitempty"`
	Evidence  string        `json:"evidence"`
}

// ReasonsFor returns those of the reasons that are about these attributes.
func ReasonsFor(attributes []string, reasons []Reason) []Reason {
	isOther := func(r Reason) bool { return !slices.Contains(attributes, r.Attribute) }
	return slices.DeleteFunc(slices.Clone(reasons), isOther)
}

// Diagnosis is what is proved to be noise in one change.
type Diagnosis struct {
	// IsAllNoise is set if the whole change is.
	IsAllNoise bool
	// Reasons cover the top-level attributes in which every difference is noise.
	Reasons []Reason
	// PartialReasons cover the noise in the other attributes.
	PartialReasons []Reason
	// NoisePaths has the differences that are noise, and OtherPaths the rest. They
	// are not masked, and must not be shown or stored.
	NoisePaths, OtherPaths []value.Path
	// BlankPaths has those of OtherPaths at which a zero value becomes unset or empty.
	BlankPaths []value.Path
	// Gap says what the plan does not show to hold, if that is all that keeps the
	// change, or its replacement, from being noise.
	Gap string
}

// IsNoise reports whether an attribute differs, and only by noise.
func (d Diagnosis) IsNoise(attribute string) bool {
	return slices.ContainsFunc(d.Reasons, func(r Reason) bool { return r.Attribute == attribute })
}

// AreNoise reports whether each of the attributes differs only by noise.
func (d Diagnosis) AreNoise(attributes []string) bool {
	return !slices.ContainsFunc(attributes, func(attribute string) bool { return !d.IsNoise(attribute) })
}

func diagnosisOf(judged *judge.Judgement) Diagnosis {
	var d Diagnosis
	var reasons []Reason
	for _, difference := range judged.Differences {
		if difference.Cause == verdict.Unaccounted {
			continue // it is a gap, and no difference of values
		}
		if difference.Verdict != verdict.Phantom {
			d.OtherPaths = append(d.OtherPaths, difference.Path)
			if difference.Before.IsZero() && difference.After.IsEmpty() && len(difference.Path) > 0 {
				d.BlankPaths = append(d.BlankPaths, difference.Path)
			}
			continue
		}

		d.NoisePaths = append(d.NoisePaths, difference.Path)
		if reason := reasonOf(judged, difference); !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}

	edited := attributesOf(d.OtherPaths)
	for _, reason := range reasons {
		if slices.Contains(edited, reason.Attribute) {
			d.PartialReasons = append(d.PartialReasons, reason)
		} else {
			d.Reasons = append(d.Reasons, reason)
		}
	}

	d.Gap = gapIn(judged)
	isCleared := judged.Verdict == verdict.Phantom || judged.Verdict == verdict.Needless
	d.IsAllNoise = isCleared && d.Gap == "" && len(d.OtherPaths) == 0
	return d
}

// reasonOf keeps of a difference only what may be shown.
func reasonOf(judged *judge.Judgement, difference judge.Difference) Reason {
	return Reason{
		Attribute: difference.Path.Attribute(),
		Cause:     difference.Cause,
		Basis:     difference.Basis,
		Rule:      difference.Rule,
		Evidence:  judged.Secrets().ScrubWords(difference.Evidence),
	}
}

// gapIn words the first thing that the plan does not show to hold, or returns "".
func gapIn(judged *judge.Judgement) string {
	// Keeping the old object would also keep what the new one might have lost, such as a removed argument.
	if note := present.NoteOnNewObject(judged); note != "" {
		return note + " Write the noisy value as the state has it."
	}
	for _, difference := range judged.Differences {
		if difference.Cause == verdict.Unaccounted {
			reason := reasonOf(judged, difference)
			return cmp.Or(reason.Attribute, "(all)") + ": " + reason.Evidence
		}
	}
	return ""
}

// attributesOf returns the top-level attribute of each path, once. That of an empty path is "".
func attributesOf(paths []value.Path) []string {
	var attributes []string
	for _, path := range paths {
		if !slices.Contains(attributes, path.Attribute()) {
			attributes = append(attributes, path.Attribute())
		}
	}
	return attributes
}
