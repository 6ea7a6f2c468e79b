package terraform

import (
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
)

// typeKey is a resource's type as the JSON gives it. The provider is an address, or a name before 0.13.
type typeKey struct{ mode, provider, name string }

// TypeOf names a resource's type as the rules do. The mode is "managed" or "data".
func TypeOf(mode, provider, name string) plan.Type {
	// Before 0.13 the provider was `aws` or `aws.alias`, and not an address.
	lastPart := provider[strings.LastIndexByte(provider, '/')+1:]
	shortName, _, _ := strings.Cut(lastPart, ".")
	if shortName == "" {
		shortName, _, _ = strings.Cut(name, "_")
	}

	t := plan.Type{Provider: strings.TrimSuffix(shortName, "-beta"), Name: name}
	if mode == addr.Data {
		t.Name = "data." + name
	}
	return t
}

// usedType is a type that the plan has.
type usedType struct {
	plan.Type
	key typeKey
	// isEvidence is set if a rule may cite its unchanged resources.
	isEvidence bool
}

// use records that the plan uses a type. The engines list resources by type, so it is mostly the last one.
func (d *Document) use(key typeKey) *usedType {
	if d.lastType != nil && d.lastType.key == key {
		return d.lastType
	}
	if d.types[key] == nil {
		t := TypeOf(key.mode, key.provider, key.name)
		isEvidence := d.options.NeedsUnchanged != nil && d.options.NeedsUnchanged(t)
		d.types[key] = &usedType{Type: t, key: key, isEvidence: isEvidence}
	}
	d.lastType = d.types[key]
	return d.lastType
}

// typeOf is TypeOf, and records that the plan uses the type.
func (d *Document) typeOf(mode, provider, name string) plan.Type {
	return d.use(typeKey{mode, provider, name}).Type
}

// Types returns the names of the types that change or drift.
func (d *Document) Types() map[string]bool {
	names := map[string]bool{}
	for _, t := range d.types {
		names[t.Name] = true
	}
	return names
}
