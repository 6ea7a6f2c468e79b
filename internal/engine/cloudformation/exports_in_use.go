package cloudformation

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// The service refuses to change or remove an export while a deployed stack imports it,
// and to make one whose name another stack holds. This file finds those before it does.

// exportCheck holds both sides of the app's exports.
type exportCheck struct {
	app
	old, wanted exportTable
}

// followExports gives each output the obstacles that other stacks put in its way.
func (a app) followExports() {
	check := exportCheck{app: a, old: a.exportsOn(oldSide), wanted: a.exportsOn(wantedSide)}
	for s, it := range a.items() {
		if it.change.Action == plan.NoOp || s.hasLeftTheApp() {
			continue
		}
		before := s.exportOf(oldSide, it)
		after := s.exportOf(wantedSide, it)
		if before != nil {
			check.noteImporters(before, after)
		}
		if after != nil {
			check.noteTakenExport(after)
		}
	}
}

// noteImporters covers an output that is exported today. After is nil if it no longer will be.
func (c exportCheck) noteImporters(before, after *export) {
	obstacle, fate := c.fateOf(before, after)
	if fate == "" {
		return
	}
	change := before.output.change
	importers := c.old.importers[before.key()]
	if len(importers) == 0 {
		note := "If another stack imports it, a new value or its removal fails the update. " +
			"`aws cloudformation list-imports --export-name " + shellWord(spelled(before.name)) + "` lists them."
		change.Notes = append(change.Notes, note)
	}

	exporter := before.in.root()
	for _, user := range importers {
		staysImported := c.wanted.isImportedBy(before.key(), user.stack)
		if user.stack == exporter || (!staysImported && c.deploysBefore(user.stack, exporter)) {
			continue
		}
		isOrderOpen := !staysImported && !c.deploysBefore(exporter, user.stack)
		found := obstacle
		found.Unsure = obstacle.Unsure || isOrderOpen || !user.isSure || !before.isSure
		found.Reason = fmt.Sprintf("%s imports %s, which %s.", user.name, spelled(before.name), fate)
		found.WayRound = "An export in use can be neither changed nor removed, so " +
			c.wayRoundImport(exporter, user.stack, staysImported, after != nil)
		change.AddObstacle(found)
	}
}

// fateOf says what the update does to an export, and when that counts. It returns no words if nothing.
func (c exportCheck) fateOf(before, after *export) (_ plan.Obstacle, fate string) {
	if after != nil && after.key() == before.key() {
		change := before.output.change
		obstacle := plan.Obstacle{OnlyIfNewAt: value.PathOf("Value")}
		mayComeBack := len(change.Dependencies) > 0 && !slices.ContainsFunc(before.output.uses["Value"], isUnique)
		obstacle.Unsure = mayComeBack || mayBeTheSame(change.Before.Get("Value"), change.After.Get("Value"))
		if !after.isSure && slices.Contains(before.output.edited, "Condition") {
			return plan.Obstacle{Unsure: true}, "a condition may now remove"
		}
		return obstacle, "gets a new value"
	}

	// Another output of the stack may take the name over.
	heir := c.wanted.exports[before.key()]
	if heir == nil || heir.in != before.in {
		return plan.Obstacle{}, "this update removes"
	}
	written := heir.output.wanted.Get("Value")
	oldValue, newValue := before.in.resolveBoth(before.output.old.Get("Value"), written, symbolic)
	if equalAsText(oldValue, newValue) {
		return plan.Obstacle{}, ""
	}
	return plan.Obstacle{Unsure: mayBeTheSame(oldValue, newValue)}, "gets a new value"
}

// mayBeTheSame tells an edited expression that may still give the value that it gave.
func mayBeTheSame(before, after value.Value) bool {
	return !value.Equal(before, after) && holdsFunction(before, after)
}

// isUnique is false for an attribute that a new resource may share with the one that it replaces.
func isUnique(used reference) bool { return !sharedAttribute.MatchString(used.attribute) }

var sharedAttribute = regexp.MustCompile(`(?i)(Port|CidrBlock|AvailabilityZone|HostedZoneId)$`)

// wayRoundImport words the steps that free an export from one stack.
func (c exportCheck) wayRoundImport(exporter, user *stack, staysImported, staysExported bool) string {
	switch {
	case user.hasLeftTheApp():
		return inOrder(user.deleteStack()+", as "+user.name+" is no longer in the app", exporter.deployAlone())
	case staysImported && staysExported:
		return inOrder("in "+user.name+", write today's value in place of the import, and "+user.deployAlone(),
			exporter.deployAlone(), "put the import back, and "+user.deployAlone())
	case staysImported:
		return inOrder("take the import out of "+user.name+", and "+user.deployAlone(), exporter.deployAlone())
	case c.needsNewExport(user, exporter):
		return inOrder("keep the old export and its resource in "+exporter.name+", with `stack.exportValue(...)`",
			exporter.deployAlone(), user.deployAlone(), "take those out, and "+exporter.deployAlone())
	}
	return inOrder(user.deployAlone(), exporter.deployAlone())
}

// needsNewExport reports whether a stack cannot be deployed until another has been.
func (c exportCheck) needsNewExport(user, exporter *stack) bool {
	for name, exported := range c.wanted.exports {
		if exported.in.root() == exporter && c.old.exports[name] == nil && c.wanted.isImportedBy(name, user) {
			return true
		}
	}
	return false
}

// noteTakenExport covers an export whose name another stack has today.
func (c exportCheck) noteTakenExport(wanted *export) {
	holder := c.old.exports[wanted.key()]
	if holder == nil || holder.in.root() == wanted.in.root() {
		return
	}
	obstacle, isInTheWay := c.takenBy(holder.in.root(), wanted.in.root())
	obstacle.WayRound = "Only one stack can export a name, so " + obstacle.WayRound
	if heir := holder.in.exportOf(wantedSide, holder.output); heir != nil && heir.key() == wanted.key() {
		obstacle, isInTheWay = plan.Obstacle{WayRound: "Give one of the two another name."}, true
	}
	if !isInTheWay {
		return
	}
	obstacle.Unsure = obstacle.Unsure || !holder.isSure || !wanted.isSure
	obstacle.Reason = fmt.Sprintf("%s still exports %s.", holder.in.root().name, spelled(wanted.name))
	wanted.output.change.AddObstacle(obstacle)
}

// takenBy is the obstacle of a name that one stack gives up and another takes, unless they are deployed in that order.
func (a app) takenBy(holder, taker *stack) (_ plan.Obstacle, isInTheWay bool) {
	if holder.hasLeftTheApp() {
		return plan.Obstacle{
			WayRound: inOrder(holder.deleteStack()+", as "+holder.name+" is no longer in the app", taker.deployAlone()),
		}, true
	}
	obstacle := plan.Obstacle{
		Unsure:   !a.deploysBefore(taker, holder),
		WayRound: inOrder(holder.deployAlone(), taker.deployAlone()),
	}
	return obstacle, !a.deploysBefore(holder, taker)
}
