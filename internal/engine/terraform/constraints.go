package terraform

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// Constraints returns the versions that a configuration allows, by each
// provider's source, which may leave out the host. Files are given by path.
func Constraints(files map[string][]byte, readsTofuFiles bool) map[string]version.Constraints {
	modules := map[string]*requirements{}
	for _, name := range loadOrder(files, readsTofuFiles) {
		folder := filepath.Dir(name)
		if modules[folder] == nil {
			modules[folder] = &requirements{required: map[string]requirement{}, inBlocks: map[providerBlock]string{}}
		}
		modules[folder].read(name, files[name])
	}
	found := map[string]version.Constraints{}
	for _, module := range modules {
		module.addTo(found)
	}
	return found
}

// loadOrder returns the files that the engine loads, with override files last.
func loadOrder(files map[string][]byte, readsTofuFiles bool) []string {
	var primary, overrides []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		withoutJSON := strings.TrimSuffix(name, ".json")
		extension := filepath.Ext(withoutJSON)
		stem := strings.TrimSuffix(withoutJSON, extension)
		_, hasTofuTwin := files[stem+".tofu"+name[len(withoutJSON):]]

		isHidden := strings.HasPrefix(filepath.Base(name), ".")
		isOnlyForTofu := extension == ".tofu" && !readsTofuFiles
		isShadowed := extension == ".tf" && readsTofuFiles && hasTofuTwin
		if isHidden || isOnlyForTofu || isShadowed {
			continue
		}

		if filepath.Base(stem) == "override" || strings.HasSuffix(stem, "_override") {
			overrides = append(overrides, name)
		} else {
			primary = append(primary, name)
		}
	}
	return append(primary, overrides...)
}

// requirements is what one module asks of its providers. A later file replaces what an earlier one says.
type requirements struct {
	// required has the entries of required_providers, by local name.
	required map[string]requirement
	// inBlocks has the versions that provider blocks ask for.
	inBlocks map[providerBlock]string
}

// requirement is an entry of required_providers.
type requirement struct{ source, version string }

// providerBlock identifies a provider's block within its module.
type providerBlock struct{ localName, alias string }

// read takes in one file.
func (r *requirements) read(name string, text []byte) {
	if !bytes.Contains(text, []byte("provider")) {
		return
	}
	var file *hcl.File
	if strings.HasSuffix(name, ".json") {
		file, _ = hcljson.Parse(text, name)
	} else {
		file, _ = hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	}
	if file == nil || file.Body == nil {
		return // the engine reports it
	}
	for _, block := range blocksOf(file.Body, "provider", "name") {
		if allowed := textOf(attributeOf(block.Body, "version")); allowed != "" {
			r.inBlocks[providerBlock{block.Labels[0], textOf(attributeOf(block.Body, "alias"))}] = allowed
		}
	}
	for _, settings := range blocksOf(file.Body, "terraform") {
		for _, required := range blocksOf(settings.Body, "required_providers") {
			entries, _ := required.Body.JustAttributes()
			for localName, entry := range entries {
				r.required[localName] = requirementOf(entry.Expr)
			}
		}
	}
}

// requirementOf reads an entry of required_providers: an object, or a version alone.
func requirementOf(entry hcl.Expression) requirement {
	short, _ := entry.Value(nil)
	fields := map[string]cty.Value{"version": short}
	pairs, _ := hcl.ExprMap(entry)
	for _, pair := range pairs {
		key, _ := pair.Key.Value(nil)
		fields[textOf(key)], _ = pair.Value.Value(nil)
	}
	return requirement{source: textOf(fields["source"]), version: textOf(fields["version"])}
}

// addTo adds the module's constraints to those of the others, by each provider's source.
func (r *requirements) addTo(found map[string]version.Constraints) {
	add := func(localName, written string) {
		source := strings.ToLower(cmp.Or(r.required[localName].source, localName))
		if !strings.Contains(source, "/") {
			source = "hashicorp/" + source
		}
		if parsed, err := version.NewConstraint(written); err == nil {
			found[source] = append(found[source], parsed...)
		}
	}
	for localName, entry := range r.required {
		add(localName, entry.version)
	}
	for block, written := range r.inBlocks {
		add(block.localName, written)
	}
}
