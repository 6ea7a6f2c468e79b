package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// The endings of the files in a folder that may be plans.
var (
	jsonEndings      = []string{".json", ".jsonl", ".ndjson"}
	savedPlanEndings = []string{".tfplan", ".plan", ".out", ".bin", ".binary", ""}
	textEndings      = []string{".txt", ".log", ".stdout", ".diff"}
)

// configurationFiles are no plans, whatever their ending suggests.
var configurationFiles = []string{
	"*.tf.json", "*.tofu.json", "*.tfvars.json", "package*.json", "tsconfig*.json", "cdk*.json", "requirements*.txt",
}

// foreignFolders hold other people's files, as hidden folders do.
var foreignFolders = []string{"node_modules", "venv", "__MACOSX"}

var errNoPlans = errors.New("is a folder with no plan in it, and no cdk.out; " +
	"save plans there, as with `tofu show -json PLAN > NAME.json`, or name a file")

// expandFolders puts in place of each folder the files in it that may be plans.
func expandFolders(ctx context.Context, inputs []Input) ([]*file, error) {
	var files []*file
	for _, in := range inputs {
		isFolder := in.Reader == nil && isDirectory(in.Name)
		if !isFolder || cloudformation.IsAssembly(in.Name) {
			files = append(files, &file{Input: in, isAssembly: isFolder})
			continue
		}
		found, err := filesIn(ctx, in.Name)
		if err != nil {
			return nil, engine.WrapFileError(in.Name, err)
		}
		files = append(files, found...)
	}
	return withoutRepeats(files), nil
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// withoutRepeats reads a file once, though it is named and is in a folder too.
func withoutRepeats(files []*file) []*file {
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(f *file) bool {
		if f.Reader != nil {
			return false
		}
		path := filepath.Clean(f.Name)
		isRepeat := seen[path]
		seen[path] = true
		return isRepeat
	})
}

// filesIn searches a folder and those below it. An assembly or a linked folder
// inside is listed as skipped, so that the report can say so.
func filesIn(ctx context.Context, folder string) ([]*file, error) {
	var files []*file
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("cannot be searched: %w", err)
		}
		if name == "." {
			return nil
		}
		path := filepath.Join(folder, name)
		switch roleOf(path, entry) {
		case possiblePlan:
			files = append(files, &file{Input: Input{Name: path}, folder: folder})
		case otherFile:
			if guess := guessAt(ctx, path); guess != input.LikeNoPlan {
				files = append(files, &file{Input: Input{Name: path}, folder: folder, guess: guess})
			}
		case skippedFolder:
			files = append(files, &file{Input: Input{Name: path}, folder: folder, skipped: true})
		case folderToSearch:
			return nil
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	}
	if err := fs.WalkDir(os.DirFS(folder), ".", visit); err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, errNoPlans
	}
	return files, nil
}

// entryRole is what a search for plans makes of one entry of a folder.
type entryRole uint8

const (
	ignoredEntry entryRole = iota
	possiblePlan
	otherFile // by its name
	folderToSearch
	skippedFolder
)

func roleOf(path string, entry fs.DirEntry) entryRole {
	isHidden := strings.HasPrefix(entry.Name(), ".")
	if isHidden && entry.Type().IsRegular() {
		return otherFile
	}
	if isHidden || slices.Contains(foreignFolders, entry.Name()) {
		return ignoredEntry
	}
	if entry.IsDir() {
		if cloudformation.IsAssembly(path) {
			return skippedFolder
		}
		return folderToSearch
	}
	info, err := os.Stat(path)
	if err == nil && info.IsDir() { // a link, which might lead in a circle
		return skippedFolder
	}
	// A broken link is kept, so that reading it fails.
	if isFile := err != nil || info.Mode().IsRegular(); isFile && mayBePlan(path) {
		return possiblePlan
	}
	if err == nil && info.Mode().IsRegular() {
		return otherFile
	}
	return ignoredEntry
}

func endingOf(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".gz"))
}

func isNamedAsPlan(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return strings.Contains(name, "plan") || strings.Contains(name, "preview")
}

// mayBePlan goes by a file's name. It passes over a saved plan that has its JSON beside it.
func mayBePlan(path string) bool {
	ending := endingOf(path)
	if slices.Contains(savedPlanEndings, ending) {
		return !hasJSONBeside(path) && (isNamedAsPlan(path) || ending == ".out")
	}
	return !isConfiguration(path) && (slices.Contains(jsonEndings, ending) || slices.Contains(textEndings, ending))
}

func hasJSONBeside(path string) bool {
	return exists(path+".json") || exists(strings.TrimSuffix(path, endingOf(path))+".json")
}

func isConfiguration(path string) bool { return matchesAny(configurationFiles, filepath.Base(path)) }

func matchesAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		matches, _ := filepath.Match(glob, name) // the patterns are valid
		return matches
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isUnrelatedFile tells a file that is whole and something else, from one that a
// failed command left in place of a plan. It is given the result of the first read.
func isUnrelatedFile(path string, first input.Document, err error) bool {
	if err == nil {
		return first.Kind == input.Template
	}
	isOtherText := errors.Is(err, input.ErrNoPlan) && !slices.Contains(jsonEndings, endingOf(path))
	return (isOtherText || errors.Is(err, input.ErrOtherJSON)) && !isNamedAsPlan(path)
}

// checkFoldersHavePlans refuses a folder in which every file was skipped.
func checkFoldersHavePlans(files []*file) error {
	hasPlan := map[string]bool{}
	for _, f := range files {
		hasPlan[f.folder] = hasPlan[f.folder] || !f.skipped
	}
	for _, f := range files {
		if f.isUnread && !hasPlan[f.folder] {
			return engine.WrapFileError(f.Name, errors.New(unreadAdvice))
		}
	}
	for _, f := range files {
		if f.folder != "" && !hasPlan[f.folder] {
			return engine.WrapFileError(f.folder, errNoPlans)
		}
	}
	return nil
}

func noticesOfSkipped(files []*file) []report.Notice {
	const mostNamed = 5
	var names []string
	for _, f := range files {
		if f.skipped && !f.isUnread {
			names = append(names, filepath.ToSlash(f.Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("and %d more", len(names)-mostNamed))
	}
	message := "These were passed over, as no plans: " + strings.Join(names, ", ") + "."
	return []report.Notice{{Kind: plan.Warning, Message: message}}
}
