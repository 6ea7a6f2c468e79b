package pipeline

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
)

// A plan's JSON has its values, and the saved plan that it was shown from has its source.
// They are paired by their paths. The reader then checks that the two are one plan.

// pairing says how a JSON plan came by its saved plan.
type pairing struct {
	// savedPlan is empty if none was found.
	savedPlan string
	// isAskedFor is set if --source names a tree of saved plans. One that does not fit is then an error.
	isAskedFor bool
	// isGuess is set if the names do not agree. One that does not fit is then a plan of its own.
	isGuess bool
}

// pairWithSavedPlans finds the saved plan of each JSON plan: in the tree that source names, beside
// it, or in another of the input folders. It returns the files without those that became sources.
func pairWithSavedPlans(files []*file, source string) []*file {
	if source != "" {
		pairWithSourceTree(files, source)
		return files
	}
	for _, f := range files {
		if f.folder != "" && f.isJSON() {
			f.pairing = &pairing{savedPlan: savedPlanOf(f.Name)}
		}
	}
	for _, tree := range inputFolders(files) {
		if pairWithInputTree(files, tree) {
			files = slices.DeleteFunc(files, func(f *file) bool { return f.folder == tree })
		}
	}
	pairByGuess(files)
	return files
}

func (f *file) isJSON() bool { return f.Reader == nil && !f.skipped && endingOf(f.Name) == ".json" }

// pairWithSourceTree does nothing if the source is one plan's: a saved plan, or a folder of configuration.
func pairWithSourceTree(files []*file, tree string) {
	if !isDirectory(tree) || hasConfiguration(tree) {
		return
	}
	pairings := map[*file]*pairing{}
	isTree := false
	for _, f := range files {
		if f.isJSON() {
			pairings[f] = &pairing{savedPlan: f.savedPlanUnder(tree), isAskedFor: true}
			isTree = isTree || pairings[f].savedPlan != ""
		}
	}
	if isTree {
		for _, f := range files {
			f.pairing = cmp.Or(pairings[f], &pairing{isAskedFor: true})
		}
	}
}

func hasConfiguration(folder string) bool {
	entries, _ := os.ReadDir(folder) // the reader reports a folder that it cannot read
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		ending := filepath.Ext(strings.TrimSuffix(entry.Name(), ".json"))
		return ending == ".tf" || ending == ".tofu"
	})
}

// savedPlanUnder looks in a tree at the place that the file has in its own. A file
// that was named by itself has as much of its path there as fits.
func (f *file) savedPlanUnder(tree string) string {
	if f.folder != "" {
		return savedPlanOf(filepath.Join(tree, f.place()))
	}
	steps := strings.Split(filepath.Clean(f.Name), string(filepath.Separator))
	for first, step := range steps {
		if step == ".." {
			continue
		}
		if saved := savedPlanOf(filepath.Join(tree, filepath.Join(steps[first:]...))); saved != "" {
			return saved
		}
	}
	return ""
}

// place is a file's path in the folder where it was found.
func (f *file) place() string {
	place, _ := filepath.Rel(f.folder, f.Name) // the name was made by joining the two
	return place
}

func inputFolders(files []*file) []string {
	var folders []string
	for _, f := range files {
		if f.folder != "" {
			folders = append(folders, f.folder)
		}
	}
	return slices.Compact(folders)
}

// pairWithInputTree takes an input folder for the sources of another if it has nothing but their
// saved plans, each in its unit's folder. Two folders with a plan each may well be two stacks.
func pairWithInputTree(files []*file, tree string) (isPaired bool) {
	jsonOf := map[string][]*file{}
	for _, f := range files {
		lacksSource := f.pairing != nil && f.pairing.savedPlan == ""
		if lacksSource && filepath.Dir(f.place()) != "." {
			saved := f.savedPlanUnder(tree)
			jsonOf[saved] = append(jsonOf[saved], f)
		}
	}

	inTree := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.folder != tree })
	if slices.ContainsFunc(inTree, func(f *file) bool { return len(jsonOf[f.Name]) != 1 }) {
		return false
	}
	for _, saved := range inTree {
		jsonOf[saved.Name][0].pairing = &pairing{savedPlan: saved.Name, isAskedFor: true}
	}
	return true
}

// savedPlanOf returns the saved plan that has the name of a JSON file but for its ending, or "".
func savedPlanOf(jsonPath string) string {
	stem := strings.TrimSuffix(jsonPath, ".gz")
	stem = strings.TrimSuffix(stem, filepath.Ext(stem))
	for _, ending := range slices.Concat([]string{""}, savedPlanEndings) {
		if isArchive(stem + ending) {
			return stem + ending
		}
	}
	return ""
}

// isArchive tells a saved plan, which is a zip file, from a log or a folder of its name.
func isArchive(path string) bool {
	const signature = "PK\x03\x04"
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	archive, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()

	start, err := io.ReadAll(io.LimitReader(archive, int64(len(signature))))
	return err == nil && string(start) == signature
}

// readPaired reads a file with its own saved plan as the source. If one that merely lies
// beside it does not fit, the JSON is judged alone. Either may be from an earlier run, so the
// report is incomplete.
func (f *file) readPaired(ctx context.Context, request engine.Request, progress *Progress) error {
	if f.pairing == nil {
		return f.read(ctx, request, progress)
	}
	request.Evidence.Source = f.pairing.savedPlan
	err := f.read(ctx, request, progress)

	switch hasSavedPlan := f.pairing.savedPlan != ""; {
	case f.pairing.isAskedFor && !hasSavedPlan && f.couldUseSource():
		f.notify(plan.Warning, "--source has no saved plan for "+filepath.ToSlash(f.Name)+"."+jsonAlone)
	case f.pairing.isGuess && err != nil:
		*f = file{Input: f.Input, folder: f.folder}
		request.Evidence.Source = ""
		err = f.read(ctx, request, progress)
	case !f.pairing.isAskedFor && hasSavedPlan && err != nil:
		mayBeOtherPlan := !isCutDown(err)
		*f = file{Input: f.Input, folder: f.folder, pairing: f.pairing}
		request.Evidence.Source = ""
		err = f.read(ctx, request, progress)
		saved := filepath.ToSlash(f.pairing.savedPlan)
		f.notify(plan.Warning, saved+" is not the saved plan that this JSON was shown from."+jsonAlone)
		if mayBeOtherPlan {
			f.notify(plan.Incomplete, saved+notJudged+" Show it as JSON again, or remove the older of the two.")
		}
	}
	return err
}

// isCutDown reports whether JSON agrees with its saved plan in time and changes, and only lacks the configuration.
func isCutDown(err error) bool {
	other, isOther := errors.AsType[terraform.OtherSourceError](err)
	return isOther && errors.Is(other.Difference, terraform.ErrNoConfiguration)
}

const jsonAlone = " The verdicts are those of the JSON alone."

// notify adds a notice to each of the file's plans.
func (f *file) notify(kind plan.NoticeKind, message string) {
	for _, p := range f.parts {
		if p.plan != nil {
			p.plan.Notify(kind, message)
		}
	}
}

// couldUseSource tells, once it is read, a Terraform plan that does not bring its own source.
func (f *file) couldUseSource() bool {
	return slices.Contains(f.used, engine.SourceOption) && !isArchive(f.Name)
}
