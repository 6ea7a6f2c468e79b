package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// exportName identifies an export. The name is a fingerprint, since it may hold a pseudo parameter.
type exportName struct{ environment, name string }

// export is an output that one side of a stack exports.
type export struct {
	in     *stack
	output *item
	name   value.Value
	// isSure is unset if a condition decides whether it exists.
	isSure bool
}

func (e *export) key() exportName { return e.in.exportNamed(e.name) }

func (s *stack) exportNamed(name value.Value) exportName {
	return exportName{s.environment(), asText(name).Fingerprint()}
}

// importer is a root stack that imports a name.
type importer struct {
	*stack
	// isSure is unset if a condition decides on each of its imports of the name.
	isSure bool
}

// exportTable has what one side of all the stacks exports and imports.
type exportTable struct {
	exports   map[exportName]*export
	importers map[exportName][]importer
}

// exportsOn reads one side. A stack that has left the app keeps what it has.
func (a app) exportsOn(which side) exportTable {
	table := exportTable{exports: map[exportName]*export{}, importers: map[exportName][]importer{}}
	for s, it := range a.items() {
		from := which
		if s.hasLeftTheApp() {
			from = oldSide
		}
		if exported := s.exportOf(from, it); exported != nil && isSameEverywhere(exported.name) {
			table.exports[exported.key()] = exported
		}
		if len(a) > 1 { // no stack imports from itself
			table.addImports(s, from, it)
		}
	}
	return table
}

// exportOf returns nil for an item that exports nothing on a side.
func (s *stack) exportOf(which side, it *item) *export {
	if it.isResource() {
		return nil
	}
	written, r := s.onSide(which, it)
	name := r.resolve(written.Get("Export", "Name"))
	if name.IsUnset() {
		return nil
	}
	exists := r.exists(written)
	if exists.Text() == "false" {
		return nil
	}
	return &export{in: s, output: it, name: name, isSure: exists.IsTrue()}
}

// addImports records each Fn::ImportValue of an item.
func (t exportTable) addImports(s *stack, which side, it *item) {
	if !holdsImport(it.old) && !holdsImport(it.wanted) {
		return
	}
	written, r := s.onSide(which, it)
	exists := r.exists(written)
	if exists.Text() == "false" {
		return
	}
	r.resolve(written).Walk(func(path value.Path, node value.Value) bool {
		if function, name := intrinsic(node); function == "Fn::ImportValue" && isSameEverywhere(name) {
			isInBranch := slices.Contains(path, value.Key("Fn::If"))
			t.addImporter(s.exportNamed(name), importer{s.root(), exists.IsTrue() && !isInBranch})
		}
		return true
	})
}

func holdsImport(v value.Value) bool {
	return !v.Get("Fn::ImportValue").IsUnset() || slices.ContainsFunc(v.Items(), holdsImport)
}

// addImporter lists each stack once.
func (t exportTable) addImporter(name exportName, found importer) {
	known := t.importers[name]
	if i := slices.IndexFunc(known, func(other importer) bool { return other.stack == found.stack }); i >= 0 {
		known[i].isSure = known[i].isSure || found.isSure
		return
	}
	t.importers[name] = append(known, found)
}

// isImportedBy reports whether a root stack imports a name.
func (t exportTable) isImportedBy(name exportName, s *stack) bool {
	return slices.ContainsFunc(t.importers[name], func(found importer) bool { return found.stack == s })
}
