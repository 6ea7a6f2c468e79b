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

// typeOf is TypeOf, and records that the plan uses the type.
func (d *Document) typeOf(mode, provider, name string) plan.Type {
	key := typeKey{mode, provider, name}
	t, seen := d.types[key]
	if !seen {
		t = TypeOf(mode, provider, name)
		d.types[key] = t
	}
	return t
}

// Types returns the names of the types that change or drift.
func (d *Document) Types() map[string]bool {
	names := map[string]bool{}
	for _, t := range d.types {
		names[t.Name] = true
	}
	return names
}
