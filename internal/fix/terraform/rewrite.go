package terraform

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// rewrite is one edit as a change of text.
type rewrite struct {
	// site is the value that changes, at is its range, and from and to are what it is and becomes.
	site     *site
	at       hcl.Range
	from, to value.Value
	// names lead to that value in the resource.
	names   value.Path
	splices []patch.Splice
	// erased are the values inside it whose text goes, with the names that lead to each from there.
	erased []erasure
}

type erasure struct {
	*node
	names value.Path
}

// erase lists a value and all inside it. It answers false if some of that is not written there.
func (r *rewrite) erase(n *node, names value.Path, within patch.Span) bool {
	if n.site == nil || n.site.file != r.site.file || !within.Holds(n.site.Span) || len(n.spare) > 0 {
		return false
	}
	if n.site != r.site {
		r.erased = append(r.erased, erasure{n, names})
	}
	for _, name := range n.names() {
		if !r.erase(n.field(name), names.Then(value.Key(name)), within) {
			return false
		}
	}
	return !slices.ContainsFunc(n.items, func(item *node) bool { return !r.erase(item, names, within) })
}

func newRewrite(n *node, path value.Path, from, to value.Value) *rewrite {
	return &rewrite{site: n.site, at: n.at, names: fix.Names(path), from: from, to: to}
}

// replace writes another value in place of a literal.
func (l locator) replace(written *node, edit fix.Edit) (*rewrite, *refusal) {
	made := newRewrite(written, edit.Path, edit.From, edit.To)
	_, isExpression := written.site.syntax.(hclsyntax.Expression)
	bare := written.copied()
	bare.spare = nil
	if !isExpression || !made.erase(bare, nil, written.site.Span) {
		return nil, refusalAt(written)
	}
	if losesComment(edit.From.Text(), edit.To.Text()) {
		return nil, &refusal{written.at, "the text has comments that the service does not keep"}
	}
	if !isInJSON(written) {
		made.splices = []patch.Splice{written.site.file.Replace(written.site.Span, restyled(written, edit.To))}
	}
	return made, nil
}

// losesComment reports whether a document of several lines has a comment that its new text lacks.
func losesComment(from, to string) bool {
	for line := range strings.Lines(from) {
		for _, opening := range []string{" #", " //", " /*", " <!--"} {
			_, comment, hasComment := strings.Cut(" "+line, opening)
			if hasComment && line != from && !strings.Contains(to, strings.TrimSpace(comment)) {
				return true
			}
		}
	}
	return false
}

func isInJSON(n *node) bool { return strings.HasSuffix(n.at.Filename, ".json") }

// addField writes an argument, a block or a key that is left out.
func (l locator) addField(parent *node, planned value.Value, edit fix.Edit) (*rewrite, *refusal) {
	name := edit.Path.Name()
	facts := l.schemaAt(edit.Path).Facts()
	if parent.isBody && (facts.ReadOnly || edit.To.IsUnset()) {
		return nil, notWritten
	}
	// What the plan has and the block does not is the provider's. Only a plain default can be overruled.
	isDefault := edit.From.IsScalar() && l.schemaAt(edit.Path) != nil && !facts.Computed
	if !edit.From.IsEmpty() && !isDefault {
		return nil, notWritten
	}
	if parent.site == nil {
		return nil, refusalAt(parent)
	}

	text := fieldText(name, edit.To)
	hasObjects := edit.To.Kind() == value.Object || edit.To.Index(0).Kind() == value.Object
	if hasObjects && parent.isBody {
		if l.schemaAt(edit.Path) == nil {
			return nil, &refusal{parent.at, "only the provider's schema tells whether that is a block; give --schema"}
		}
		if facts.Block {
			text = blocksText(name, edit.To.Elements(), l.schemaAt(edit.Path), nil)
		}
	}
	made := newRewrite(parent, edit.Path[:len(edit.Path)-1], planned, planned.With(name, edit.To))
	if !isInJSON(parent) {
		made.splices = bracesOf(parent.site).add(text)
	}
	return made, nil
}

func (l locator) schemaAt(path value.Path) *plan.Schema {
	schema := l.change.Schema
	for _, step := range fix.Names(path) {
		schema = schema.Field(step.Key)
	}
	return schema
}

// removeField takes out an argument or a key whose value is written beside it.
func (l locator) removeField(parent *node, planned value.Value, edit fix.Edit) (*rewrite, *refusal) {
	name := edit.Path.Name()
	field := parent.field(name)
	if parent.site == nil || isInJSON(parent) {
		return nil, refusalAt(parent)
	}
	made := newRewrite(parent, edit.Path[:len(edit.Path)-1], planned, planned.With(name, value.Value{}))
	entry, isFound := bracesOf(parent.site).entry(name)
	if !isFound || !made.erase(field, value.PathOf(name), entry) {
		return nil, &refusal{parent.at, "the value is not written in that block"}
	}
	made.splices = []patch.Splice{removal(parent.site.file, entry)}
	return made, nil
}

// relist reorders a list or the blocks of one type, or takes such blocks out and adds others.
func (l locator) relist(written *node, edit fix.Edit) (*rewrite, *refusal) {
	if isInJSON(written) || written.kind != list {
		return nil, refusalAt(written)
	}
	made := newRewrite(written, edit.Path, edit.From, edit.To)
	slots := slotsOf(written.site.syntax)
	if len(slots) != edit.From.Len() || len(slots) != len(written.items) {
		return nil, &refusal{written.at, "the list there is not the one that was planned"}
	}
	if edit.IsReorder() {
		for i, item := range written.items {
			if !fits(item, edit.From.Index(i)) {
				return nil, &refusal{written.at, "the list there is not in the planned order"}
			}
		}
		made.splices = reordering(written.site.file, slots, edit.Relist.Order)
		return made, nil
	}

	blocks, areBlocks := written.site.syntax.(hclsyntax.Blocks)
	if !areBlocks {
		return nil, &refusal{written.at, "trueplan adds and removes only blocks"}
	}
	for _, i := range edit.Relist.Removed {
		block := l.elementOf(written, edit.From, i)
		if block == nil || !made.erase(block, nil, block.site.Span) {
			return nil, &refusal{written.at, "a block there is not written out in full"}
		}
		made.splices = append(made.splices, removal(written.site.file, block.site.Span))
	}
	if added := edit.Relist.Added; len(added) > 0 {
		last := slots[len(slots)-1]
		file := written.site.file
		text := "\n" + blocksText(blocks[0].Type, added, l.schemaAt(edit.Path), written.items[0])
		text = indented(text, file.Indent(last.Start))
		made.splices = append(made.splices, file.Insert(file.LineEnd(last.End), text))
	}
	return made, nil
}

// slotsOf returns where each element of a list is written.
func slotsOf(syntax hclsyntax.Node) []patch.Span {
	var slots []patch.Span
	switch syntax := syntax.(type) {
	case *hclsyntax.TupleConsExpr:
		for _, expr := range syntax.Exprs {
			slots = append(slots, spanOf(expr.Range()))
		}
	case hclsyntax.Blocks:
		for _, block := range syntax {
			slots = append(slots, spanOf(block.Range()))
		}
	}
	return slots
}
