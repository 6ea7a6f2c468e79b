package rename

import (
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// mayBeOne looks for a reason why two objects that look alike through a lens are still two.
func (m *matcher) mayBeOne(l lens, old, wanted *object) bool {
	if old.change == wanted.change {
		return true
	}
	guessFails := func(u use) bool { return !m.keepsKeys(old, wanted, u) }
	if m.areApart(old, wanted) || slices.ContainsFunc(m.usesThrough(l, wanted), guessFails) {
		return false
	}
	if wanted.isNamed {
		return true
	}

	// An edit of one object to the values that another had is common, unless they are of one list.
	if (old.sharesAddress() || wanted.sharesAddress()) && listOf(old) != listOf(wanted) {
		return false
	}
	if l == sameLabel {
		// A new id for the same place is how a program asks for a new object after an edit.
		return !slices.Equal(old.place(), wanted.place())
	}
	return !isBlankStranger(old, wanted) && !m.haveOtherUsers(old, wanted) && !differForReal(old, wanted)
}

// areApart reports whether two objects are elsewhere, or have names that cannot be the same.
func (m *matcher) areApart(old, wanted *object) bool {
	if old.Location != "" && wanted.Location != "" && old.Location != wanted.Location {
		return true
	}
	f := m.familyOf(wanted)
	for key, now := range wanted.form.Fields() {
		if now.Kind() == value.Hidden && f.identifies(key) {
			return true
		}
		isLeftToProvider := now.Kind() == value.Unknown && now.Is(value.Unconfigured)
		if isLeftToProvider && f.isChosenName(key, old.form.Get(key)) {
			return true
		}
	}
	return false
}

// generatedPart matches what providers add to make a name unique.
var generatedPart = regexp.MustCompile(`[0-9a-f]{7}`)

// isChosenName reports whether an old value is a name that the user gave.
func (id identity) isChosenName(key string, old value.Value) bool {
	isName := key == "bucket" || (id.names(key) && !hasEnding(plan.NormalizeName(key), []string{"id"}))
	isProviders := id.schema.Field(key).Facts().ReadOnly || generatedPart.MatchString(old.Text())
	return isName && !old.IsEmpty() && !isProviders
}

// listOf names the resource of which an object is an instance.
func listOf(o *object) string { return o.place().WithoutKeys().Join("\x00") }

// isBlankStranger reports whether all that two objects of different stacks share is their type.
func isBlankStranger(old, wanted *object) bool {
	if old.stack == wanted.stack || plain(old.form, value.Value{}).Len() > 0 {
		return false
	}
	return !slices.Equal(ownSteps(old.place()), ownSteps(wanted.place()))
}

// haveOtherUsers reports whether both objects are in use, and nothing that used the old one uses the new one.
func (m *matcher) haveOtherUsers(old, wanted *object) bool {
	users := m.users[wanted.change]
	if len(users) == 0 || !m.mentions[old.stack]().isMentioned[old.change] {
		return false
	}
	return !slices.ContainsFunc(users, func(u user) bool {
		formerlyUsed, isKnown := m.formerlyUsedBy(wanted, u)
		return !isKnown || slices.Contains(formerlyUsed, old.change)
	})
}

// differForReal asks the judge, since hashing passes over zero values and lists that hold an unknown.
func differForReal(old, wanted *object) bool {
	compared := compare(old, wanted, old.portable(), wanted.portable())
	return slices.ContainsFunc(compared, func(d judge.Difference) bool { return d.Verdict == verdict.Real })
}
