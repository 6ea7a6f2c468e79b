package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// state is whether a protection is on.
type state uint8

const (
	off state = iota
	unsure
	on
)

// stateOf reads a setting's value. Among a protection's values, "*" stands for any but an empty one.
func stateOf(p rules.Protection, v value.Value) state {
	if !v.IsScalar() && !v.IsUnset() {
		return unsure
	}
	isValue := func(word string) bool { return strings.EqualFold(word, v.Text()) || (word == "*" && !v.IsEmpty()) }
	isOn := slices.ContainsFunc(p.While, isValue)
	if p.Unless != nil {
		isOn = !slices.ContainsFunc(p.Unless, isValue)
	}
	if isOn {
		return on
	}
	return off
}

// protectionsInForce goes by the object as it is: a provider deletes it with the settings in the state,
// whatever the configuration now says. Only what the input shows is claimed.
func protectionsInForce(change *plan.Change, protections []rules.Protection) []report.Protection {
	ofEngine := []report.Protection{
		{Kind: report.Retain, Setting: change.Disposal.RetainedBy},
		{Kind: report.FinalSnapshot, Setting: change.Disposal.SnapshotBy},
		{Kind: report.DeletionProtection, Setting: change.Disposal.ProtectedBy},
	}
	found := slices.DeleteFunc(ofEngine, func(p report.Protection) bool { return p.Setting == "" })
	for _, p := range protections {
		for _, setting := range p.Settings {
			v := follow(change.Before, setting)
			if v.Kind() != value.Absent && !isSecret(v) && stateOf(p, v) == on {
				found = append(found, report.Protection{Kind: p.Kind, Setting: spelledAsIn(change.Before, setting)})
			}
		}
	}
	return found
}

// spelledAsIn gives a top-level setting the engine's spelling.
func spelledAsIn(values value.Value, setting string) string {
	if key := keyOf(values, setting); key != "" {
		return key
	}
	return setting
}

// editedProtections returns those that a change takes away or may take away, and those that it surely adds.
func editedProtections(judged *judge.Judgement, protections []rules.Protection) (removed, added []report.Protection) {
	if judged.Change.Action != plan.Update && judged.Change.Action != plan.Replace {
		return nil, nil
	}
	for _, d := range judged.Differences {
		if !isOpen(d) {
			continue
		}
		attribute := plan.NormalizeName(d.Path.Attribute())
		for _, p := range protections {
			for _, setting := range p.Settings {
				edit, isEdited := editOfSetting(judged.Change, d, attribute, setting)
				if isEdited {
					removed, added = edit.sort(p, removed, added)
				}
			}
		}
	}
	return withoutUpgrades(removed, added), added
}

// settingEdit is the two values of a setting that differs.
type settingEdit struct {
	name          string
	before, after value.Value
}

// editOfSetting finds what a difference in a top-level attribute does to a setting, if it concerns that.
func editOfSetting(change *plan.Change, d judge.Difference, attribute, setting string) (settingEdit, bool) {
	top, _, isNested := strings.Cut(setting, ".")
	if len(top) < len(attribute) || plan.NormalizeName(top) != attribute {
		return settingEdit{}, false
	}
	if !isNested || d.Path.String() == setting {
		edit := settingEdit{name: d.Path.String(), before: d.Before, after: d.After}
		isInsideFunction := !isNested && len(d.Path) > 1
		lacksValues := d.Before.IsUnset() && d.After.IsUnset()
		if isInsideFunction || lacksValues {
			edit = settingEdit{name: d.Path.Attribute(), before: value.NewUnknown(), after: value.NewUnknown()}
		}
		return edit, true
	}
	edit := settingEdit{name: setting, before: follow(change.Before, setting), after: follow(change.After, setting)}
	return edit, !value.Equal(edit.before, edit.after)
}

// sort adds the edit to the protections that are removed or to those that are added, if it is either.
func (e settingEdit) sort(p rules.Protection, removed, added []report.Protection) (_, _ []report.Protection) {
	protection := report.Protection{Kind: p.Kind, Setting: e.name}
	before := stateOf(p, e.before)
	after := stateOf(p, e.after)
	switch {
	case before != off && after != on && !slices.Contains(removed, protection):
		removed = append(removed, protection)
	case before == off && after == on:
		added = append(added, protection)
	}
	return removed, added
}

// withoutUpgrades leaves out a protection whose setting now retains the object, which is more than any other does.
func withoutUpgrades(removed, added []report.Protection) []report.Protection {
	return slices.DeleteFunc(removed, func(p report.Protection) bool {
		return slices.Contains(added, report.Protection{Kind: report.Retain, Setting: p.Setting})
	})
}

// comesTooLate reports whether a protection that a replacement adds is not the old object's.
func comesTooLate(added report.Protection, change *plan.Change) bool {
	isInForce := added.Setting == change.Disposal.RetainedBy || added.Setting == change.Disposal.SnapshotBy
	return change.Action == plan.Replace && !isInForce
}
