package pipeline

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// A plan may have any name. So a file of a folder whose name promises none is searched for the
// marks of one. If it has some it is read, and if that fails the report is incomplete.

// These may quote a plan, as a policy's test or a manual does, and are none.
var (
	sourceEndings = []string{
		".tf", ".tofu", ".hcl", ".tfvars", ".tftpl", ".tpl", ".tmpl", ".tfstate", ".lock", ".rego", ".sentinel",
		".yaml", ".yml", ".toml", ".sh", ".bash", ".ps1", ".mk", ".jq", ".groovy", ".html",
		".go", ".py", ".rb", ".js", ".mjs", ".cjs", ".ts", ".java", ".cs", ".rs",
	}
	sourceFiles = []string{
		"readme*", "changelog*", "contributing*", "makefile", "jenkinsfile", "dockerfile", "*.tfstate.*backup",
		"*.tf.json", "*.tofu.json", "*.tfvars.json",
	}
)

func isPlainlyNoPlan(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return slices.Contains(sourceEndings, endingOf(path)) || matchesAny(sourceFiles, name)
}

// guessAt returns what a file seems to be, whose name does not say that it is to be read.
func guessAt(ctx context.Context, path string) input.Look {
	if isPlainlyNoPlan(path) && !isArchive(path) {
		return input.LikeNoPlan
	}
	look := input.Sniff(ctx, path)
	if look == input.LikeEncrypted && hasJSONBeside(path) { // only an engine with the key could compare the two
		return input.LikeNoPlan
	}
	return look
}

// readOrNote reads a file. One of a folder that looks like a plan, and gives none, is noted as unread.
func (f *file) readOrNote(ctx context.Context, request engine.Request, progress *Progress) error {
	err := f.readPaired(ctx, request, progress)
	switch {
	case ctx.Err() != nil:
		return cmp.Or(err, ctx.Err())
	case f.guess != input.LikeNoPlan && (err != nil || f.skipped):
		*f = file{Input: f.Input, folder: f.folder, skipped: true, isUnread: true}
		return nil //nolint:nilerr // the report says that it is unread
	case f.skipped && !isDirectory(f.Name):
		f.isUnread = guessAt(ctx, f.Name) != input.LikeNoPlan
	}
	return err
}

// unreadAdvice follows the name of a file that is unread. The error itself may quote a value, so no report has it.
const unreadAdvice = "looks like a plan, but could not be read; " +
	"explain that file alone to see why, or move it out of the folder"

// notJudged follows the name of a file for which a report is incomplete.
const notJudged = " was not judged, and may hold any change."

func noticesOfUnread(files []*file) []report.Notice {
	var notices []report.Notice
	for _, f := range files {
		if f.isUnread {
			name := filepath.ToSlash(f.Name)
			notices = append(notices,
				report.Notice{Kind: plan.Warning, Message: name + " " + unreadAdvice + "."},
				report.Notice{Kind: plan.Incomplete, Message: name + notJudged})
		}
	}
	return notices
}

func (f *file) isGuessedSavedPlan() bool { return f.guess == input.LikeSavedPlan }

// pairByGuess tries a saved plan that no JSON is named after with a JSON beside it
// that lacks one: the only such JSON, or that of the same stem.
func pairByGuess(files []*file) {
	isPaired := map[string]bool{}
	lacking := map[string][]*file{}
	for _, f := range files {
		if f.pairing == nil {
			continue
		}
		isPaired[f.pairing.savedPlan] = true
		if f.pairing.savedPlan == "" {
			lacking[filepath.Dir(f.Name)] = append(lacking[filepath.Dir(f.Name)], f)
		}
	}
	for _, saved := range files {
		if !saved.isGuessedSavedPlan() || isPaired[saved.Name] {
			continue
		}
		candidates := lacking[filepath.Dir(saved.Name)]
		for _, f := range candidates {
			if len(candidates) == 1 || stemOf(f.Name) == stemOf(saved.Name) {
				f.pairing = &pairing{savedPlan: saved.Name, isGuess: true}
			}
		}
	}
}

func stemOf(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// hasSource reports whether the reader has found the file's saved plan to be that of its JSON.
func (f *file) hasSource() bool {
	return slices.ContainsFunc(f.parts, func(p part) bool { return p.plan != nil && p.plan.Code != nil })
}

// withoutSources leaves out each saved plan for which a JSON that has been read stands.
func withoutSources(files []*file, source string) []*file {
	isSource := map[string]bool{filepath.Clean(source): true}
	for _, f := range files {
		if f.pairing != nil && !f.skipped && (!f.pairing.isGuess || f.hasSource()) {
			isSource[f.pairing.savedPlan] = true
		}
	}
	return slices.DeleteFunc(files, func(f *file) bool {
		isOverruled := source != "" && f.isGuessedSavedPlan() && hasJSONBeside(f.Name)
		return isOverruled || (f.isGuessedSavedPlan() && isSource[f.Name])
	})
}
