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
func (f *Folder) keep(r *rename.Rename, proposed proposedMoves, hasOneResourceToItself bool) fix.Proposal {
	inWords := func(reason string) fix.Proposal { return fix.Proposal{Notes: []fix.Note{fix.NoteOnRename(r, reason)}} }
	if len(r.Moves) == 0 {
		return inWords("")
	}
	if r.MayBeTurnover {
		return inWords("Do so only if just the key was renamed. Otherwise a newcomer gets the object of one that left.")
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

	made := &fix.Fix{Renames: []*rename.Rename{r}, Summary: summaryOf(r)}
	for _, move := range r.Moves {
		if f.isRemovedOnPurpose(move.From) {
			return inWords("trueplan does not add it, since a removed block names the old address.")
		}
		joined, obstacle := f.Source.Joined(move)
		if joined.From == joined.To {
			continue
		}
		if obstacle != "" {
			return inWords(obstacle)
		}
		module := f.ownModule(addr.Parse(joined.Module + "type.name").Module)
		// A block that was renamed inside one of the user's modules is moved there, which serves all its callers.
		if module == nil || !proposed.servesAllCallers(module, move) {
			module = f.Source.Root
			joined.Module = ""
		}
		splice, isPossible := f.movedBlock(module, insideModule(joined), strings.TrimPrefix(move.To, joined.Module))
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

// summaryOf names the moves themselves where the rename's two ends would say too little.
func summaryOf(r *rename.Rename) string {
	switch {
	case r.From == r.To:
		return "move the objects of " + r.From + " to their new keys"
	case len(r.Moves) == 1:
		return "move " + r.Moves[0].From + " to " + r.Moves[0].To
	}
	return "move the objects from " + r.From + " to " + r.To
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

// movedBlock adds a block after the one that declares an address, or else to the module's moved.tf.
func (f *Folder) movedBlock(module *source.Module, move statement, beside string) (_ patch.Splice, isPossible bool) {
	text := fmt.Sprintf("moved {\n  from = %s\n  to   = %s\n}", move.from, move.to)
	target := addr.Parse(beside)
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
