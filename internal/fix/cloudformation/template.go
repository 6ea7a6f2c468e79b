// Package cloudformation keeps renamed resources. It puts the old logical id back in a
// plain template, and leaves the CDK's call or mapping in words.
package cloudformation

import (
	"os"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

// Template is the template that was compared with the deployed one.
type Template struct {
	// file is nil if the input is no template that can be edited.
	file *fix.YAMLFile
}

// Open reads a template. The path may name anything else, or be empty.
func Open(path string) *Template {
	text, err := os.ReadFile(path)
	if err != nil {
		return &Template{}
	}
	file, isMapping := fix.ParseYAML(&patch.File{Path: patch.RealPath(path), Text: text})
	// What the CDK has made, it makes again.
	isGenerated := slices.Contains(strings.Split(patch.RealPath(path), string(os.PathSeparator)), "cdk.out")
	if !isMapping || isGenerated || fix.Member(file.Root, "Resources") == nil {
		return &Template{}
	}
	return &Template{file}
}

// Propose returns the fixes for the renames. Respellings are left to the user.
func (t *Template) Propose(respellings []*fix.Respelling, renames []*rename.Rename) fix.Proposal {
	var proposal fix.Proposal
	var mentions map[string][]mention
	if t.file != nil {
		mentions = mentionsIn(t.file.Root)
	}
	for _, r := range renames {
		if made := t.putBack(r, mentions); made != nil {
			proposal.Fixes = append(proposal.Fixes, made)
		} else {
			proposal.Notes = append(proposal.Notes, fix.NoteOnRename(r, ""))
		}
	}
	for _, r := range respellings {
		proposal.Notes = append(proposal.Notes, r.InWords("", ""))
	}
	return proposal
}

// putBack returns nil unless each resource of a rename can have its old id again.
func (t *Template) putBack(r *rename.Rename, mentions map[string][]mention) *fix.Fix {
	if t.file == nil || len(r.Moves) == 0 {
		return nil
	}
	made := &fix.Fix{Renames: []*rename.Rename{r}}
	oldIDs := map[string]string{}
	var ids []string
	for _, move := range r.Moves {
		isNested := move.Object.To.Address != move.To
		isDeclared := fix.Member(fix.Member(t.file.Root, "Resources"), move.To) != nil
		isTaken := len(mentions[move.From]) > 0 || fix.Member(fix.Member(t.file.Root, "Parameters"), move.From) != nil
		isOwn := move.Kind == plan.OldLogicalID && !isNested && isDeclared
		if !isOwn || isTaken || t.hasDerivedID(move.To, mentions) {
			return nil
		}
		made.Splices = append(made.Splices, t.splicesOf(mentions[move.To], move.To, move.From)...)
		oldIDs[move.To] = move.From
		ids = append(ids, move.From)
	}
	if !t.readsAsRenamed(made.Splices, oldIDs) {
		return nil
	}
	const mostNamed = 3
	made.Summary = "put the logical id " + plan.Listed(ids, mostNamed) + " back"
	made.Place = fix.PlaceIn(t.file.File, made.Splices[0].Start)
	return made
}

// hasDerivedID reports whether the template refers to a resource that a transform names after another,
// as SAM does a function's role. That reference would lead nowhere under the old id.
func (t *Template) hasDerivedID(id string, mentions map[string][]mention) bool {
	if fix.Member(t.file.Root, "Transform") == nil {
		return false
	}
	isIn := func(section, name string) bool { return fix.Member(fix.Member(t.file.Root, section), name) != nil }
	for other := range mentions {
		if strings.HasPrefix(other, id) && !isIn("Resources", other) && !isIn("Parameters", other) {
			return true
		}
	}
	return false
}

// splicesOf finds each mention in the text: the id's nth occurrence from where its scalar starts.
func (t *Template) splicesOf(mentions []mention, id, oldID string) []patch.Splice {
	text := string(t.file.Text)
	var splices []patch.Splice
	for _, m := range mentions {
		start := t.file.Offset(m.node)
		if strings.HasPrefix(text[start:], m.node.Tag) { // which may hold the id, as !GetAtt holds Att
			start += len(m.node.Tag)
		}
		for range strings.Count(m.node.Value[:m.start], id) + 1 {
			skipped := strings.Index(text[start:], id)
			if skipped < 0 {
				return nil
			}
			start += skipped + len(id)
		}
		splices = append(splices, t.file.Replace(patch.Span{Start: start - len(id), End: start}, oldID))
	}
	return splices
}

// readsAsRenamed asks the parser whether the splices change the mentions, and nothing else.
func (t *Template) readsAsRenamed(splices []patch.Splice, oldIDs map[string]string) bool {
	edited := patch.Apply(splices)
	if len(edited) != 1 {
		return false
	}
	got, isMapping := fix.ParseYAML(&patch.File{Text: edited[0].New})
	wanted, _ := fix.ParseYAML(t.file.File)
	renameIn(wanted.Root, oldIDs)
	return isMapping && saysTheSame(got.Root, wanted.Root)
}
