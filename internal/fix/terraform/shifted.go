package terraform

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/value"
)

// No moved block can shift the instances of a count, since their old addresses stay in use. But
// one can move them to keys. So `count = length(X)` becomes a for_each over X, where that is sure to mean the same.

// countedBlock is a resource with an instance for each element of a list.
type countedBlock struct {
	*source.Block
	file *patch.File
	// list is the X of `count = length(X)`, and text is how that is written.
	list hclsyntax.Expression
	text []byte
}

// keyByName returns the fix for a list that shifted, or nil if its block is not of that plain form.
func (f *Folder) keyByName(r *rename.Rename) *fix.Fix {
	address := addr.Parse(r.Pairs[0].To.Change.Address)
	// Keys in a module of several instances would have to be the same in all.
	if len(address.Module) > 0 || f.isReferredTo(address.Block) {
		return nil
	}
	block, isCounted := f.countedBlock(f.Source.Root.Resources[address.Block])
	if !isCounted {
		return nil
	}
	splices, usesOnlyElements := block.elementsAsEach()
	forEach, keys := f.keysOf(block, r)
	if !usesOnlyElements || keys == nil {
		return nil
	}
	count := block.Body.Attributes["count"]
	name := "for_each"
	for len(name) < count.EqualsRange.Start.Byte-count.NameRange.Start.Byte-1 {
		name += " "
	}
	splices = append(splices, block.file.Replace(spanOf(count.SrcRange), name+" = "+forEach))

	made := &fix.Fix{
		Place:   f.place(count.SrcRange),
		Summary: "key " + address.Block + " by name with for_each, and move each object to its key",
		Renames: []*rename.Rename{r},
	}
	origins := originsOf(r)
	for i, key := range keys {
		counted := address.Block + string(addr.IndexKey(i))
		keyed := address.Block + string(addr.KeyOf(value.NewString(key)))
		from, isListed := origins[counted]
		if !isListed {
			from = counted
		}
		readdressing := fix.Readdressing{To: keyed, From: from}
		if from != "" {
			moved, _ := f.movedBlock(f.Source.Root, statement{from, keyed}, keyed) // the block's own file takes it
			splices = append(splices, moved)
		}
		made.Readdressed = append(made.Readdressed, readdressing)
	}
	made.Splices = splices
	return made
}

// resourcesOf returns the resources, without keys, that the objects of a rename leave or come to.
func resourcesOf(r *rename.Rename) []string {
	var resources []string
	for _, pair := range r.Pairs {
		for _, half := range []string{pair.From.Change.Address, pair.To.Change.Address} {
			resources = append(resources, addr.Parse(half).Resource())
		}
	}
	slices.Sort(resources)
	return slices.Compact(resources)
}

// isReferredTo reports whether anything in the root module names a resource, and so may go by its indexes.
func (f *Folder) isReferredTo(block string) bool {
	references := f.Source.Root.References()
	for _, other := range f.Source.Root.Others {
		_ = hclsyntax.VisitAll(other.Body, func(n hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
			if reference, is := n.(*hclsyntax.ScopeTraversalExpr); is {
				references = append(references, reference.Traversal)
			}
			return nil
		})
	}
	return slices.ContainsFunc(references, func(reference hcl.Traversal) bool {
		return addr.Subject(namesIn(reference)) == block
	})
}

func namesIn(reference hcl.Traversal) []string {
	names := []string{reference.RootName()}
	for _, step := range reference[1:] {
		if attribute, is := step.(hcl.TraverseAttr); is {
			names = append(names, attribute.Name)
		}
	}
	return names
}

func (f *Folder) countedBlock(block *source.Block) (_ countedBlock, isCounted bool) {
	if block == nil || block.Overridden {
		return countedBlock{}, false
	}
	file := f.files[block.TypeRange.Filename]
	call, isCall := source.Argument(block.Body, "count").(*hclsyntax.FunctionCallExpr)
	isEditable := !isCopy(file) && !isInJSON(&node{at: block.TypeRange})
	if !isCall || call.Name != "length" || len(call.Args) != 1 || !isEditable {
		return countedBlock{}, false
	}
	return countedBlock{block, file, call.Args[0], call.Args[0].Range().SliceBytes(file.Text)}, true
}

// elementsAsEach turns each X[count.index] into each.value. It answers false if count is used in another way.
func (b countedBlock) elementsAsEach() (splices []patch.Splice, usesOnlyElements bool) {
	isList := func(expr hclsyntax.Expression) bool { return bytes.Equal(expr.Range().SliceBytes(b.file.Text), b.text) }
	uses := 0
	_ = hclsyntax.VisitAll(b.Body, func(n hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		isElement := false
		switch n := n.(type) {
		case *hclsyntax.IndexExpr:
			isElement = isList(n.Collection) && isCount(n.Key)
		case *hclsyntax.FunctionCallExpr:
			isElement = n.Name == "element" && len(n.Args) == 2 && isList(n.Args[0]) && isCount(n.Args[1])
		case *hclsyntax.ScopeTraversalExpr:
			if isCount(n) || n.Traversal.RootName() == "each" {
				uses++
			}
		}
		if isElement {
			splices = append(splices, b.file.Replace(spanOf(n.Range()), "each.value"))
		}
		return nil
	})
	return splices, uses == len(splices)
}

func isCount(expr hclsyntax.Expression) bool {
	reference, is := expr.(*hclsyntax.ScopeTraversalExpr)
	return is && reference.Traversal.RootName() == "count"
}

// keysOf returns the for_each that names each element, and those names in order. They must be known, and no secrets.
func (f *Folder) keysOf(block countedBlock, r *rename.Rename) (forEach string, keys []string) {
	elements := newTracer(f).newScope(f.Source.Root, "").eval(block.list, nil)
	forEach = "toset(" + string(block.text) + ")"
	hasOtherSettings := f.hasOtherVarFiles()
	for _, item := range elements.items {
		if item.kind == object {
			forEach = "{ for item in " + string(block.text) + " : item.name => item }"
			item = index(item, nodeOf(value.NewString("name"), item.at, ""), item.at)
		}
		key := item.plain()
		_, isSecret := r.Pairs[0].To.Secrets().Mask(key)
		mayDiffer := !f.isSameEverywhere(item) || (hasOtherSettings && f.isSetting(item))
		if isSecret || key.Kind() != value.String || mayDiffer {
			return "", nil
		}
		keys = append(keys, key.Text())
	}
	areDistinct := len(slices.Compact(slices.Sorted(slices.Values(keys)))) == len(keys)
	if elements.isSet || len(elements.spare) > 0 || !areDistinct {
		return "", nil
	}
	return forEach, keys
}

// isSameEverywhere is false for a value that another workspace may set otherwise.
// The moved blocks would be wrong there.
func (f *Folder) isSameEverywhere(n *node) bool {
	isItsFile := func(name string) bool { return patch.RealPath(name) == n.site.file.Path }
	return n.site != nil && len(n.spare) == 0 && !slices.ContainsFunc(f.VarFiles, isItsFile)
}

// isSetting reports whether a literal is the value or the default of a root variable.
func (f *Folder) isSetting(n *node) bool {
	for _, variable := range f.Source.Root.Variables {
		if variable.Range().Overlaps(n.at) {
			return true
		}
	}
	return isVarFile(n.site.file.Path)
}

// hasOtherVarFiles reports whether the folder has a file of variables that this plan did not read.
func (f *Folder) hasOtherVarFiles() (has bool) {
	root := patch.RealPath(f.Path)
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // which returns no error
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		hasVariables := strings.HasSuffix(strings.TrimSuffix(path, ".json"), ".tfvars")
		has = has || (hasVariables && f.byPath[patch.RealPath(path)] == nil)
		return nil
	})
	return has
}

// originsOf has, by its place in the new list, the old address of each object that is not where it was.
// A new one has "".
func originsOf(r *rename.Rename) map[string]string {
	origins := map[string]string{}
	for _, added := range r.Added {
		origins[added.Change.Address] = ""
	}
	for _, pair := range r.Pairs {
		origins[pair.To.Change.Address] = pair.From.Change.Address
	}
	return origins
}
