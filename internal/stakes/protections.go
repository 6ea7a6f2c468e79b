package stakes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// typeProtections are the protections that an object of one type may have.
type typeProtections struct {
	settings []setting
	// byAttribute has the settings under the normalized name of their top-level attribute.
	byAttribute map[string][]setting
	// lock is the kind of protection that a resource of the type is itself, if it is one.
	lock report.ProtectionKind
}

// setting is one place in which a protection may be set.
type setting struct {
	rules.Protection
	path string
}

func (s setting) isNested() bool { return strings.Contains(s.path, ".") }

func indexProtections(protections []rules.Protection) typeProtections {
	indexed := typeProtections{byAttribute: map[string][]setting{}}
	for _, p := range protections {
		if p.Settings == nil {
			indexed.lock = p.Kind
		}
		for _, path := range p.Settings {
			top, _, _ := strings.Cut(plan.NormalizeName(path), ".")
			indexed.settings = append(indexed.settings, setting{p, path})
			indexed.byAttribute[top] = append(indexed.byAttribute[top], setting{p, path})
		}
	}
	return indexed
}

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
func protectionsInForce(change *plan.Change, protections typeProtections) []report.Protection {
	ofEngine := []report.Protection{
		{Kind: report.Retain, Setting: change.Disposal().RetainedBy},
		{Kind: report.FinalSnapshot, Setting: change.Disposal().SnapshotBy},
		{Kind: report.DeletionProtection, Setting: change.Disposal().ProtectedBy},
	}
	found := slices.DeleteFunc(ofEngine, func(p report.Protection) bool { return p.Setting == "" })
	for _, s := range protections.settings {
		if s.path == "DeletionPolicy" || s.path == "UpdateReplacePolicy" { // among the properties, it does nothing
			continue
		}
		v := follow(change.Before, s.path)
		if v.Kind() != value.Absent && !isSecret(v) && stateOf(s.Protection, v) == on {
			spelled := cmp.Or(keyOf(change.Before, s.path), s.path)
			found = append(found, report.Protection{Kind: s.Kind, Setting: spelled})
		}
	}
	return found
}

// protectionEdits are the protections that a change takes away or may take away, and those that it surely adds.
type protectionEdits struct {
	removed, added []report.Protection
	// isUnsure is set if a value of a removed one is not known.
	isUnsure bool
}

func editedProtections(judged *judge.Judgement, protections typeProtections) protectionEdits {
	var edits protectionEdits
	if judged.Change.Action != plan.Update && judged.Change.Action != plan.Replace {
		return edits
	}
	for _, d := range judged.Differences {
		if !isOpen(d) {
			continue
		}
		for _, s := range protections.byAttribute[plan.NormalizeName(d.Path.Attribute())] {
			edits.add(s, editOfSetting(judged.Change, d, s.path))
		}
	}
	edits.removed = withoutUpgrades(edits.removed, edits.added)
	return edits
}

func (e *protectionEdits) add(s setting, edit settingEdit) {
	protection := report.Protection{Kind: s.Kind, Setting: edit.name}
	before := stateOf(s.Protection, edit.before)
	after := stateOf(s.Protection, edit.after)
	switch {
	case s.isNested() && value.Equal(edit.before, edit.after): // the difference is beside it
	case before != off && after != on && !slices.Contains(e.removed, protection):
		e.removed = append(e.removed, protection)
		e.isUnsure = e.isUnsure || before == unsure || after == unsure
	case before == off && after == on:
		e.added = append(e.added, protection)
	}
}

// settingEdit is the two values of a setting that differs.
type settingEdit struct {
	name          string
	before, after value.Value
}

// editOfSetting returns the values of a setting, given a difference in its top-level attribute.
func editOfSetting(change *plan.Change, d judge.Difference, path string) settingEdit {
	isNested := strings.Contains(path, ".")
	isInsideFunction := !isNested && len(d.Path) > 1
	lacksValues := len(d.Path) == 1 && d.Before.IsUnset() && d.After.IsUnset()
	switch {
	case isInsideFunction || lacksValues:
		return settingEdit{name: d.Path.Attribute(), before: value.NewUnknown(), after: value.NewUnknown()}
	case !isNested || isAt(d.Path, path):
		return settingEdit{name: d.Path.String(), before: d.Before, after: d.After}
	}
	return settingEdit{name: path, before: follow(change.Before, path), after: follow(change.After, path)}
}

// isAt reports whether a path is that of a setting, in whichever element of a list.
func isAt(path value.Path, setting string) bool {
	var names []string
	for _, step := range path {
		if !step.IsElement {
			names = append(names, step.Key)
		}
	}
	return plan.NormalizeName(strings.Join(names, ".")) == plan.NormalizeName(setting)
}

// withoutUpgrades leaves out a protection whose setting now retains the object, which is more than any other does.
func withoutUpgrades(removed, added []report.Protection) []report.Protection {
	return slices.DeleteFunc(removed, func(p report.Protection) bool {
		return slices.Contains(added, report.Protection{Kind: report.Retain, Setting: p.Setting})
	})
}

// comesTooLate reports whether a protection that a replacement adds is not the old object's.
func comesTooLate(added report.Protection, change *plan.Change) bool {
	isInForce := added.Setting == change.Disposal().RetainedBy || added.Setting == change.Disposal().SnapshotBy
	return change.Action == plan.Replace && !isInForce
}
