package terraform

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// mayKeep reports whether the engine takes the prior value of one attribute or
// block as a plan for this configuration. Only providers on the old SDK are
// excused from that check, and trueplan never claims to be one.
func mayKeep(block value.Value, name string, prior, config cty.Value) bool {
	if attribute := block.Get("attributes", name); !attribute.IsUnset() {
		if config.IsNull() {
			return prior.IsNull() || attribute.Get("computed").IsTrue()
		}
		return !prior.IsNull()
	}
	nested := block.Get("block_types", name)
	if config.IsNull() && nested.Get("block", "computed").IsTrue() {
		return !prior.IsNull() || nested.Get("nesting_mode").Text() == "single"
	}
	if prior.IsNull() || config.IsNull() {
		return prior.IsNull() == config.IsNull()
	}
	switch nested.Get("nesting_mode").Text() {
	case "set": // the engine cannot line the elements up
		return true
	case "single", "group":
		return mayKeepAll(nested.Get("block"), prior, config)
	}
	if prior.LengthInt() != config.LengthInt() {
		return false
	}
	for old, wanted := prior.ElementIterator(), config.ElementIterator(); old.Next() && wanted.Next(); {
		oldKey, oldBlock := old.Element()
		wantedKey, wantedBlock := wanted.Element()
		if !oldKey.RawEquals(wantedKey) || !mayKeepAll(nested.Get("block"), oldBlock, wantedBlock) {
			return false
		}
	}
	return true
}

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

// setsWriteOnly reports whether the configuration has a value that is never
// stored. Nothing shows whether that was edited, and an update may deliver it.
func setsWriteOnly(block value.Value, config value.Value) bool {
	if config.Kind() == value.List {
		for _, item := range config.Items() {
			if setsWriteOnly(block, item) {
				return true
			}
		}
	}
	for name, setting := range config.Fields() {
		nested, inner := block.Get("block_types", name), block.Get("block_types", name, "block")
		if nested.IsUnset() {
			nested = block.Get("attributes", name, "nested_type")
			inner = nested
		}
		if nested.Get("nesting_mode").Text() == "map" {
			setting = value.NewList(setting.Items()...)
		}
		if block.Get("attributes", name, "write_only").IsTrue() && !setting.IsUnset() || !nested.IsUnset() && setsWriteOnly(inner, setting) {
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
	name, rest := path[0].Key, path[1:]
	if block.Get("attributes", name, "write_only").IsTrue() {
		return true
	}
	nested, inner := block.Get("block_types", name), block.Get("block_types", name, "block")
	if nested.IsUnset() {
		nested = block.Get("attributes", name, "nested_type")
		inner = nested
	}
	mode := nested.Get("nesting_mode").Text()
	if hasElements := mode == "list" || mode == "set" || mode == "map"; hasElements && len(rest) > 0 {
		rest = rest[1:]
	}
	return isWriteOnly(inner, rest)
}
