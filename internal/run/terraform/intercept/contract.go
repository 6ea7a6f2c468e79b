package intercept

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// The engine checks that a provider's plan fits the configuration. This file tells
// in advance whether a plan that keeps old values will pass. Only providers on the
// old SDK are excused from the check, and trueplan never claims to be one.
//
// A block is a schema in the form of `providers schema -json`.

// mayKeepAll reports whether the engine takes a whole prior object as the plan for this configuration.
func mayKeepAll(block value.Value, prior, config cty.Value) bool {
	if prior.IsNull() || config.IsNull() {
		return false
	}
	for name := range prior.Type().AttributeTypes() {
		if !mayKeep(block, name, prior.GetAttr(name), config.GetAttr(name)) {
			return false
		}
	}
	return true
}

// mayKeep is mayKeepAll for one attribute or nested block.
func mayKeep(block value.Value, name string, prior, config cty.Value) bool {
	attribute := block.Get("attributes", name)
	if attribute.IsUnset() {
		return mayKeepBlocks(block.Get("block_types", name), prior, config)
	}
	if config.IsNull() {
		return prior.IsNull() || attribute.Get("computed").IsTrue()
	}
	return !prior.IsNull()
}

func mayKeepBlocks(nested value.Value, prior, config cty.Value) bool {
	mode := nested.Get("nesting_mode").Text()
	block := nested.Get("block")
	if config.IsNull() && block.Get("computed").IsTrue() {
		return !prior.IsNull() || mode == "single"
	}
	if prior.IsNull() || config.IsNull() {
		return prior.IsNull() == config.IsNull()
	}

	switch mode {
	case "set": // the engine cannot line the elements up
		return true
	case "single", "group":
		return mayKeepAll(block, prior, config)
	}
	return mayKeepEach(block, prior, config)
}

// mayKeepEach serves a list or a map of blocks, which the engine pairs by index or by key.
func mayKeepEach(block value.Value, prior, config cty.Value) bool {
	if prior.LengthInt() != config.LengthInt() {
		return false
	}

	olds := prior.ElementIterator()
	wanted := config.ElementIterator()
	for olds.Next() && wanted.Next() {
		oldKey, oldBlock := olds.Element()
		wantedKey, wantedBlock := wanted.Element()
		if !oldKey.RawEquals(wantedKey) || !mayKeepAll(block, oldBlock, wantedBlock) {
			return false
		}
	}
	return true
}

// nestedIn returns the schema of the objects in a nested block or a nested
// attribute, and their nesting mode. The schema is unset for any other field.
func nestedIn(block value.Value, name string) (inner value.Value, mode string) {
	if nested := block.Get("block_types", name); !nested.IsUnset() {
		return nested.Get("block"), nested.Get("nesting_mode").Text()
	}
	nested := block.Get("attributes", name, "nested_type")
	return nested, nested.Get("nesting_mode").Text()
}

// setsWriteOnly reports whether the configuration has a value that is never
// stored. Nothing shows whether that was edited, and an update may deliver it.
func setsWriteOnly(block, config value.Value) bool {
	if config.Kind() == value.List {
		return slices.ContainsFunc(config.Items(), func(item value.Value) bool { return setsWriteOnly(block, item) })
	}

	for name, setting := range config.Fields() {
		inner, mode := nestedIn(block, name)
		if mode == "map" {
			setting = value.NewList(setting.Items()...)
		}
		if block.Get("attributes", name, "write_only").IsTrue() && !setting.IsUnset() {
			return true
		}
		if !inner.IsUnset() && setsWriteOnly(inner, setting) {
			return true
		}
	}
	return false
}

// isWriteOnly reports whether a path leads to an attribute whose value is never stored.
func isWriteOnly(block value.Value, path value.Path) bool {
	if len(path) == 0 {
		return false
	}
	name := path[0].Key
	if block.Get("attributes", name, "write_only").IsTrue() {
		return true
	}

	rest := path[1:]
	inner, mode := nestedIn(block, name)
	hasElements := mode == "list" || mode == "set" || mode == "map"
	if hasElements && len(rest) > 0 {
		rest = rest[1:]
	}
	return isWriteOnly(inner, rest)
}
