package terraform

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

// keep returns the fix that keeps the objects of a rename, or a note.
func (f *Folder) keep(r *rename.Rename, hasOneResourceToItself bool) fix.Proposal {
	inWords := func(reason string) fix.Proposal { return fix.Proposal{Notes: []fix.Note{fix.NoteOnRename(r, reason)}} }
	if len(r.Moves) == 0 {
		return inWords("")
	}
	if r.Moves[0].Kind == plan.StateMove {
		if !hasOneResourceToItself {
			return inWords("")
		}
		if keyed := f.keyByName(r); keyed != nil {
			return fix.Proposal{Fixes: []*fix.Fix{keyed}}
		}
		return inWords("")
	}

	made := &fix.Fix{Renames: []*rename.Rename{r}, Summary: "move " + r.From + " to " + r.To}
	for _, move := range r.Moves {
		module, from, to := f.homeOf(move)
		if hasMove(module, from, to) {
			continue
		}
		splice, isPossible := f.movedBlock(module, from, to)
		if !isPossible {
			return inWords("trueplan found no file of yours to add it to.")
		}
		if splice.File.IsNew {
			made.Splices = append(made.Splices, splice.File.Insert(0, "# Objects that have new addresses.\n"))
		}
		made.Splices = append(made.Splices, splice)
	}
	if len(made.Splices) == 0 {
		return fix.Proposal{}
	}
	made.Place = fix.PlaceIn(made.Splices[0].File, made.Splices[0].Start)
	return fix.Proposal{Fixes: []*fix.Fix{made}}
}

// homeOf returns the module in which to write a move, and its two addresses from there. A block that was
// renamed inside one of the user's modules is moved there, which serves all its callers.
func (f *Folder) homeOf(move plan.AddressMove) (module *source.Module, from, to string) {
	if module := f.ownModule(addr.Parse(move.Module + "type.name").Module); module != nil {
		return module, strings.TrimPrefix(move.From, move.Module), strings.TrimPrefix(move.To, move.Module)
	}
	return f.Source.Root, move.From, move.To
}

// ownModule returns nil for a module that is downloaded.
func (f *Folder) ownModule(calls addr.Module) *source.Module {
	module := f.Source.Root
	for _, step := range calls {
		call := module.Calls[step.Name]
		if call == nil || !source.IsLocal(source.Literal(call.Body, "source")) {
			return nil
		}
		module = module.Children[step.Name]
	}
	return module
}

// hasMove reports whether a module has this block already, as it does after an earlier run.
func hasMove(module *source.Module, from, to string) bool {
	spelled := func(block *hclsyntax.Block, name string) string {
		expr := source.Argument(block.Body, name)
		if expr == nil {
			return ""
		}
		return string(expr.Range().SliceBytes(module.Texts[expr.Range().Filename]))
	}
	for _, block := range module.Others {
		if block.Type == "moved" && spelled(block, "from") == from && spelled(block, "to") == to {
			return true
		}
	}
	return false
}

// movedBlock adds a block after the one that declares its new address, or else to the module's moved.tf.
func (f *Folder) movedBlock(module *source.Module, from, to string) (_ patch.Splice, isPossible bool) {
	text := fmt.Sprintf("moved {\n  from = %s\n  to   = %s\n}", from, to)
	target := addr.Parse(to)
	declaration := module.Resources[target.Block]
	if len(target.Module) > 0 {
		declaration = module.Calls[target.Module[0].Name]
	}
	if declaration != nil && !strings.HasSuffix(declaration.TypeRange.Filename, ".json") {
		file := f.files[declaration.TypeRange.Filename]
		return file.Insert(endOfBlock(file, declaration.Block), "\n\n"+text), !isCopy(file)
	}

	file := f.movesFile(module)
	if len(file.Text) > 0 && !bytes.HasSuffix(file.Text, []byte("\n")) {
		text = "\n" + text
	}
	return file.Insert(len(file.Text), "\n"+text+"\n"), !isCopy(file)
}

// endOfBlock returns the end of a block's last line, unless a comment runs on from there.
func endOfBlock(file *patch.File, block *hclsyntax.Block) int {
	end := block.Range().End.Byte
	if rest := file.Text[end:file.LineEnd(end)]; bytes.Contains(rest, []byte("/*")) {
		return end
	}
	return file.LineEnd(end)
}

// movesFile returns a module's file for moved blocks, which may be new.
func (f *Folder) movesFile(module *source.Module) *patch.File {
	if hiding := f.files[path.Join(module.Dir, "moved.tofu")]; hiding != nil {
		return hiding
	}
	name := path.Join(module.Dir, "moved.tf")
	if f.files[name] == nil {
		text, err := os.ReadFile(f.resolve(name))
		f.add(name, text).IsNew = err != nil
	}
	return f.files[name]
}
