package present

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/stakes"
	"github.com/trueplan/trueplan/internal/value"
)

// doubtSentences say why it is not known whether access widens.
var doubtSentences = map[stakes.Doubt]string{
	stakes.NotKnown: "It is not known until the apply.",
	stakes.Masked:   "It is sensitive, and so is not shown.",
	stakes.NotRead:  "It changes, and is written in a way that trueplan does not read.",
	stakes.TooLarge: "It changes, and has too many combinations to compare.",
	stakes.Awaited:  "It refers to a value that may change in the apply.",
	stakes.NotShown: "It may change, and the input does not show how.",
	stakes.Abridged: "The text leaves values out. The plan as JSON has them.",
}

func accessChangeOf(row stakes.Access, known *secret.Known) report.AccessChange {
	shown := report.AccessChange{
		Direction:  row.Direction,
		Kind:       row.Kind,
		Deny:       row.Effect == policy.Deny && row.Kind != report.Boundary,
		Principals: showTerms(row.Principals, known),
		Actions:    showTerms(row.Actions, known),
		Resources:  showTerms(row.Resources, known),
		Path:       row.Attribute,
		Predicted:  row.IsPredicted,
		Detail:     doubtSentences[row.Doubt],
	}
	for _, test := range row.Condition {
		shown.Conditions = append(shown.Conditions, showTest(test, known))
	}
	return shown
}

func showTest(test policy.Test, known *secret.Known) string {
	values := strings.Join(showTerms(test.Values, known), ", ")
	if secret.IsTelling(test.Key) {
		values = value.HiddenText
	}
	words := []string{known.Scrub(test.Operator), known.Scrub(test.Key), values}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func showTerms(terms []policy.Term, known *secret.Known) []string {
	var shown []string
	for _, term := range terms {
		switch {
		case term.IsImplied():
		case term.Except != nil:
			shown = append(shown, "all but "+strings.Join(showTerms(term.Except, known), ", "))
		case term.Kind != "":
			shown = append(shown, known.Scrub(term.Kind)+":"+showName(term.Value, known))
		default:
			shown = append(shown, showName(term.Value, known))
		}
	}
	return shown
}

func showName(v value.Value, known *secret.Known) string {
	masked, _ := known.Mask(v)
	return known.Scrub(asOneText(masked)) // parts that are no secret alone may be one in a row
}

// asOneText writes a value as Fn::Sub would have it, and what does not fit that as JSON.
func asOneText(v value.Value) string {
	join := v.Get("Fn::Join")
	switch {
	case v.IsScalar() || v.IsUnset():
		return v.Text()
	case v.Kind() == value.Unknown:
		return value.UnknownText
	case v.Kind() == value.Hidden:
		return value.HiddenText
	case v.Len() != 1:
	case v.Get("Ref").IsScalar():
		return "${" + v.Get("Ref").Text() + "}"
	case v.Get("Condition").IsScalar():
		return v.Get("Condition").Text()
	case !v.Get("Fn::ImportValue").IsUnset():
		return "${import " + asOneText(v.Get("Fn::ImportValue")) + "}"
	case v.Get("Fn::GetAtt").Kind() == value.List:
		return "${" + joinTexts(v.Get("Fn::GetAtt"), ".") + "}"
	case v.Get("Fn::Sub").IsScalar():
		return v.Get("Fn::Sub").Text()
	case join.Index(0).IsScalar() && join.Index(1).Kind() == value.List:
		return joinTexts(join.Index(1), join.Index(0).Text())
	}
	return string(v.AppendJSON(nil))
}

func joinTexts(list value.Value, separator string) string {
	texts := make([]string, list.Len())
	for i, item := range list.Items() {
		texts[i] = asOneText(item)
	}
	return strings.Join(texts, separator)
}
