package source

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/value"
)

// files maps the name of each file in a module's folder to its content.
type files map[string][]byte

// isConfiguration reports whether an engine loads a file of this name.
func isConfiguration(name string) bool {
	extension := path.Ext(strings.TrimSuffix(name, ".json"))
	return (extension == ".tf" || extension == ".tofu") && !strings.HasPrefix(name, ".")
}

// isOverride tells override.tf and *_override.tf, which the engine merges into the other files.
func isOverride(name string) bool {
	stem := strings.TrimSuffix(name, ".json")
	stem = strings.TrimSuffix(stem, path.Ext(stem))
	return stem == "override" || strings.HasSuffix(stem, "_override")
}

// withoutShadowed drops each .tf file that OpenTofu passes over for a .tofu file of the same name.
func withoutShadowed(found files) files {
	for name := range found {
		if stem, isTofu := strings.CutSuffix(strings.TrimSuffix(name, ".json"), ".tofu"); isTofu {
			delete(found, stem+".tf"+strings.TrimPrefix(name, stem+".tofu"))
		}
	}
	return found
}

// moduleDirs reads the list of modules, of a saved plan or of .terraform.
func moduleDirs(manifest []byte) map[string]string {
	list, _ := value.ParseJSON(manifest) // a damaged one lists nothing
	if list.Kind() == value.Object {
		list = list.Get("Modules")
	}
	dirs := map[string]string{}
	for _, module := range list.Items() {
		dirs[module.Get("Key").Text()] = path.Clean(strings.ReplaceAll(module.Get("Dir").Text(), `\`, "/"))
	}
	return dirs
}

// locator finds the folder and the files of the module that a call leads to.
// The key is the path of calls, joined by dots; the root's is empty.
type locator func(key, parentDir, address string) (dir string, found files, err error)

// maxModules ends a module that calls itself.
const maxModules = 20_000

// loader loads a module and all that it calls.
type loader struct {
	locate locator
	loaded int
	// parsed has the last module in each folder, since many calls may lead to one.
	parsed map[string]parsedModule
}

// loadRoot loads a whole configuration.
func loadRoot(locate locator) (*Module, error) {
	l := loader{locate: locate, parsed: map[string]parsedModule{}}
	return l.load("", "", "")
}

// parsedModule is a module with the files that it was parsed from.
type parsedModule struct {
	Module
	from files
}

// load takes the arguments of a locator.
func (l *loader) load(key, parentDir, address string) (*Module, error) {
	const maxDepth = 64
	l.loaded++
	if l.loaded > maxModules || strings.Count(key, ".") > maxDepth {
		return nil, fmt.Errorf("its modules call each other without end, at %.80s", key)
	}

	dir, found, err := l.locate(key, parentDir, address)
	if err != nil {
		return nil, err
	}
	m, err := l.parse(dir, found)
	if err != nil {
		return nil, err
	}

	for _, name := range slices.Sorted(maps.Keys(m.Calls)) {
		childKey := strings.TrimPrefix(key+"."+name, ".")
		m.Children[name], err = l.load(childKey, dir, Literal(m.Calls[name].Body, "source"))
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// parse gives each call a Module of its own, whose blocks it shares with the others.
func (l *loader) parse(dir string, found files) (*Module, error) {
	known, seen := l.parsed[dir]
	if !seen || !maps.EqualFunc(known.from, found, bytes.Equal) {
		m, err := parseModule(dir, found)
		if err != nil {
			return nil, err
		}
		known = parsedModule{*m, found}
		l.parsed[dir] = known
	}
	known.Children = map[string]*Module{}
	return &known.Module, nil
}

// parseModule reads the files in the engine's order: by name, with override files last.
func parseModule(dir string, found files) (*Module, error) {
	m := newModule(dir)
	for _, overrides := range []bool{false, true} {
		for _, name := range slices.Sorted(maps.Keys(found)) {
			if isOverride(name) != overrides {
				continue
			}
			blocks, err := parseFile(path.Join(dir, name), found[name])
			if err != nil {
				return nil, err
			}
			m.Texts[path.Join(dir, name)] = found[name]
			for _, block := range blocks {
				m.add(block)
			}
		}
	}
	return m, nil
}

// parseFile returns the top-level blocks of a file in either syntax.
func parseFile(name string, text []byte) (hclsyntax.Blocks, error) {
	isJSON := strings.HasSuffix(name, ".json")
	if nestsTooDeep(text) || (!isJSON && chainsTooLong(text, hclsyntax.LexConfig)) {
		return nil, fmt.Errorf("%s is %w", name, value.ErrTooDeep)
	}

	parse := parseNative
	if isJSON {
		parse = parseJSON
	}
	blocks, diagnostics := parse(name, text)
	for _, diagnostic := range diagnostics {
		if diagnostic.Severity != hcl.DiagError {
			continue
		}
		place := name
		if diagnostic.Subject != nil {
			place = Place(*diagnostic.Subject)
		}
		// The detail may quote the file, and so a secret.
		return nil, fmt.Errorf("%s does not parse (%s)", place, diagnostic.Summary)
	}
	return blocks, nil
}

func parseNative(name string, text []byte) (hclsyntax.Blocks, hcl.Diagnostics) {
	file, diagnostics := hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	return file.Body.(*hclsyntax.Body).Blocks, diagnostics
}
