package cloudformation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A version or a deployment is a snapshot of something else, taken when it is created. To take a
// new one, the CDK puts a hash of the original into its logical id. So one edit shows as a destroy,
// a create, and an update of all that points at them. This file puts those under that edit.

// snapshotType describes a type that is a snapshot.
type snapshotType struct {
	noun string
	// owner is the property that refers to the original, as it does in each of the parts.
	owner string
	// parts are the other types that the snapshot takes in.
	parts []string
}

var snapshotTypes = map[string]snapshotType{
	"AWS::Lambda::Version":                    {noun: "version", owner: "FunctionName"},
	"AWS::StepFunctions::StateMachineVersion": {noun: "version", owner: "StateMachineArn"},
	"AWS::ApiGateway::Deployment": {noun: "deployment", owner: "RestApiId", parts: []string{
		"AWS::ApiGateway::Method", "AWS::ApiGateway::Resource", "AWS::ApiGateway::Model",
		"AWS::ApiGateway::Authorizer", "AWS::ApiGateway::RequestValidator", "AWS::ApiGateway::GatewayResponse",
	}},
	"AWS::ApiGatewayV2::Deployment": {noun: "deployment", owner: "ApiId", parts: []string{
		"AWS::ApiGatewayV2::Route", "AWS::ApiGatewayV2::Integration", "AWS::ApiGatewayV2::Authorizer",
	}},
}

// mostCauses keeps the work linear where many snapshots have many parts. A report names fewer.
const mostCauses = 32

// succession is a snapshot that goes, and the one that takes its place.
type succession struct {
	old, next *item
	// original is nil if the stack does not have it.
	original *item
}

// followGenerations links each succession to the edits behind it, and to what points at it.
func (s *stack) followGenerations(ids []string) {
	successions := s.successions(ids)
	if len(successions) == 0 {
		return
	}
	editedParts := s.editedParts(ids)
	for _, found := range successions {
		found.link(editedParts)
	}
	s.linkPointers(ids, successions)
}

// successions pairs a removed snapshot with an added one, where they alone have their type and properties.
func (s *stack) successions(ids []string) []succession {
	alike := map[string][]*item{}
	for _, id := range ids {
		it := s.items[id]
		if _, isSnapshot := snapshotTypes[it.change.Type.Name]; isSnapshot && it.old.IsUnset() != it.wanted.IsUnset() {
			key := it.change.Type.Name + it.wanted.Or(it.old).Get("Properties").Fingerprint()
			alike[key] = append(alike[key], it)
		}
	}

	var found []succession
	for _, key := range slices.Sorted(maps.Keys(alike)) {
		pair := alike[key]
		if len(pair) != 2 || pair[0].old.IsUnset() == pair[1].old.IsUnset() {
			continue
		}
		if pair[0].old.IsUnset() {
			slices.Reverse(pair)
		}
		owner := snapshotTypes[pair[1].change.Type.Name].owner
		found = append(found, succession{old: pair[0], next: pair[1], original: s.referredToBy(pair[1], owner)})
	}
	return found
}

// referredToBy returns the one resource that a property refers to, or nil.
func (s *stack) referredToBy(it *item, property string) *item {
	written := it.wanted.Or(it.old).Get("Properties", property)
	used := referencesIn(s.resolver(s.eitherTemplate(), symbolic).resolve(written))
	if len(used) != 1 {
		return nil
	}
	return s.items[used[0].target]
}

// editedParts returns the changed parts of each original.
func (s *stack) editedParts(ids []string) map[*item][]*item {
	parts := map[*item][]*item{}
	for _, id := range ids {
		it := s.items[id]
		for _, snapshot := range snapshotTypes {
			if it.change.Action != plan.NoOp && slices.Contains(snapshot.parts, it.change.Type.Name) {
				original := s.referredToBy(it, snapshot.owner)
				parts[original] = append(parts[original], it)
			}
		}
	}
	return parts
}

// link makes both halves consequences of the edits to the original and its parts.
func (u succession) link(editedParts map[*item][]*item) {
	if u.original == nil {
		return
	}
	noun := snapshotTypes[u.next.change.Type.Name].noun
	u.old.change.Reason = cmp.Or(u.old.change.Reason, "a new "+noun+" takes its place")

	edited := withoutNewPaths(editedParts[u.original])
	if u.original.change.Action != plan.NoOp {
		edited = append([]*item{u.original}, edited...)
	}
	for _, cause := range edited[:min(len(edited), mostCauses)] {
		for _, half := range []*plan.Change{u.next.change, u.old.change} {
			half.AddConsequence(plan.Consequence{Of: cause.change})
		}
	}

	if u.next.change.Type.Name == "AWS::Lambda::Version" && !u.original.editsWhatVersionsHold() {
		u.next.change.AddObstacle(plan.Obstacle{
			Unsure: true, // the function may have been changed outside the stack
			Reason: displayName(u.original.change) + " gets a new version, but nothing that a version holds is edited.",
			WayRound: "Lambda publishes no second version of the same function. " +
				"Edit the function too, if only its description.",
		})
	}
}

// withoutNewPaths leaves out a path that comes or goes with a method, so that one route is one cause.
func withoutNewPaths(parts []*item) []*item {
	comesOrGoesAs := func(typeName string) func(*item) bool {
		return func(it *item) bool { return it.change.Type.Name == typeName && it.old.IsUnset() != it.wanted.IsUnset() }
	}
	if !slices.ContainsFunc(parts, comesOrGoesAs("AWS::ApiGateway::Method")) {
		return parts
	}
	return slices.DeleteFunc(slices.Clone(parts), comesOrGoesAs("AWS::ApiGateway::Resource"))
}

// editsWhatVersionsHold reports whether a function's code or configuration may change.
func (it *item) editsWhatVersionsHold() bool {
	isHeld := func(key string) bool { return key != "Tags" && key != "ReservedConcurrentExecutions" }
	return slices.ContainsFunc(it.edited, isHeld) || len(it.change.Dependencies)+len(it.indirectDiffs) > 0
}

// linkPointers makes a consequence of each property in which only the ids of snapshots are edited.
func (s *stack) linkPointers(ids []string, successions []succession) {
	// The longest first, since one id may begin another.
	slices.SortStableFunc(successions, func(a, b succession) int { return len(b.old.id) - len(a.old.id) })
	var oldAndNew []string
	successors := map[string]*plan.Change{}
	for _, found := range successions {
		oldAndNew = append(oldAndNew, found.old.id, found.next.id)
		successors[found.next.id] = found.next.change
	}
	renumber := strings.NewReplacer(oldAndNew...)

	for _, it := range s.resourcesAndOutputs(ids) {
		link := func(key string, before, after value.Value, targets []string) {
			if !value.Equal(withTexts(before, renumber), after) {
				return
			}
			for _, target := range targets {
				if next := successors[target]; next != nil {
					consequence := plan.Consequence{Of: next, Path: value.PathOf(key)}
					it.change.AddConsequence(consequence)
				}
			}
		}
		for _, key := range it.edited {
			link(key, it.change.Before.Get(key), it.change.After.Get(key), targetsOf(it.uses[key]))
		}
		if it.change.Action == plan.Update {
			link("DependsOn", it.old.Get("DependsOn"), it.wanted.Get("DependsOn"), it.wanted.Get("DependsOn").Strings())
		}
	}
}

func targetsOf(references []reference) []string {
	var targets []string
	for _, used := range references {
		targets = append(targets, used.target)
	}
	return targets
}

// withTexts makes the replacements in every string of a value.
func withTexts(v value.Value, replacer *strings.Replacer) value.Value {
	if v.Kind() == value.String {
		return value.NewString(replacer.Replace(v.Text()))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withTexts(item, replacer) })
}
