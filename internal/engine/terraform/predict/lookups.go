package predict

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// A data source that looks up by id an object which the same plan manages returns again
// what the plan shows to hold. That is taken only of identifiers: another resource may
// edit an object's tags, rules or routes, and leave no trace in the object's own plan.

// objectKey names an object by how it is found.
type objectKey struct{ providerKey, typeName, id string }

// lookedUp returns the managed resource that a read asks for by id, as it did last time, or nil.
func (in *instance) lookedUp(previous source.Result) *instance {
	id := previous.Values.Get("id").Text()
	managed := in.scope.objects()[objectKey{in.ProviderKey, strings.TrimPrefix(in.Type.Name, "data."), id}]
	if managed == nil || !in.hasSameProvider(previous) || !in.hasSameArguments(previous) {
		return nil
	}
	if !in.asksOnlyFor(managed.Before) {
		return nil
	}
	object := in.scope.instanceAt(addr.Parse(managed.Address))
	if object == nil || !object.isPredicted {
		return nil
	}
	return object
}

// asksOnlyFor reports whether one argument identifies the object, and any others only repeat its values.
func (in *instance) asksOnlyFor(object value.Value) bool {
	isByID := false
	for name, argument := range in.After.Fields() {
		switch {
		case !in.sets(name) || argument.IsEmpty():
		case value.Equal(argument, object.Get("id")) || value.Equal(argument, object.Get("arn")):
			isByID = true
		case name == "name" && isNameInAzureID(argument, object):
			isByID = true
		case !value.Equal(argument, object.Get(name)):
			return false
		}
	}
	return isByID
}

// isNameInAzureID tells a name that no new object can share: Azure makes an id of the name and its parent's.
func isNameInAzureID(name, object value.Value) bool {
	id := object.Get("id").Text()
	_, isAzure := relation.AzureID(id)
	return isAzure && value.Equal(name, object.Get("name")) && strings.HasSuffix(id, "/"+name.Text())
}

// objects indexes the managed resources that stay through the apply, once. An id that several have leads to none.
func (e *evaluator) objects() map[objectKey]*Instance {
	if e.byID != nil {
		return e.byID
	}
	e.byID = map[objectKey]*Instance{}
	for _, in := range e.Instances {
		key := objectKey{in.ProviderKey, in.Type.Name, in.Before.Get("id").Text()}
		if key.id == "" || in.isDataSource() {
			continue
		}
		_, isShared := e.byID[key]
		e.byID[key] = nil
		if stays := in.Action == plan.NoOp || in.Action == plan.Update; stays && !isShared {
			e.byID[key] = in
		}
	}
	return e.byID
}

// instanceAt returns the instance at an address, or nil.
func (e *evaluator) instanceAt(address addr.Address) *instance {
	s := e.root
	for _, call := range address.Module {
		key, exists := s.keyOf(s.module.Calls[call.Name], call.Key)
		if !exists {
			return nil
		}
		s = s.child(call.Name, key)
	}
	key, exists := s.keyOf(s.module.Resources[address.Block], address.Key)
	if !exists {
		return nil
	}
	return s.instance(address.Block, key)
}

// lastingIdentifiers returns the identifiers that a lookup of this object returned last time, and that
// the object will still have after the apply. It adds to the evidence what that rests on.
func (in *instance) lastingIdentifiers(returned value.Value, evidence *trace) value.Value {
	object := in.afterApply()
	lasting := value.NewObject()
	for name, old := range returned.Fields() {
		isAsManaged := old.IsScalar() && !old.IsEmpty() && value.Equal(old, in.Before.Get(name))
		if !isAsManaged || !object.Type().HasAttribute(name) {
			continue
		}
		rule := in.identifierRule(name)
		after := object.GetAttr(name)
		if rule == nil || !value.Equal(old, fromCty(after)) {
			continue
		}

		lasting = lasting.With(name, old.Marked(in.Before.Get(name).Marks()&value.Sensitive))
		evidence.restOn(rule.Basis, rule.ID)
		for _, t := range tracesOf(after) {
			evidence.restOn(t.basis, t.rule)
		}
	}
	return lasting
}

// identifierRule returns a rule that takes an attribute for an identifier, if only this
// resource decides it. A VPC's main_route_table_id is one that another resource may move.
func (in *instance) identifierRule(name string) *rules.Rule {
	path := value.PathOf(name)
	isConfigured := in.sets(name) && !slices.ContainsFunc(in.ignoredPaths(), path.Overlaps)
	isOwn := isConfigured || name == "id" || name == "arn"
	for _, rule := range in.scope.Rules.OutputRules(in.Change, path) {
		if rule.Role == rules.StableOutput || (rule.Role == rules.AsPlanned && isOwn) {
			return rule
		}
	}
	return nil
}

// hasAllThatIsUsed reports whether the module uses no attribute of a read but those that are known.
func (in *instance) hasAllThatIsUsed() bool {
	block := "data." + strings.Join(in.block.Labels, ".")
	for _, name := range in.scope.attributesUsed()[block] {
		isKnown := in.result.Get(name).Kind() != value.Absent
		isGiven := in.sets(name) && in.planned.Get(name).IsScalar()
		if !isKnown && !isGiven {
			return false
		}
	}
	return true
}

// attributesUsed has the attributes that this module uses of each data source, once. "" stands for any.
func (s *scope) attributesUsed() map[string][]string {
	if used := s.usedOfReads[s.module]; used != nil {
		return used
	}
	used := map[string][]string{}
	for _, reference := range s.module.References() {
		names := allNamesOf(reference)
		if names[0] != addr.Data || len(names) < 3 {
			continue
		}
		block := strings.Join(names[:3], ".")
		used[block] = append(used[block], append(names, "")[3])
	}
	s.usedOfReads[s.module] = used
	return used
}
