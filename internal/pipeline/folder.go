package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

var (
	jsonEndings  = []string{".json", ".jsonl", ".ndjson"}
	savedEndings = []string{".tfplan", ".plan", ".out", ".bin", ".binary", ""}
	textEndings  = []string{".txt", ".log", ".stdout", ".diff"}
	// ownFiles are configuration, whatever their ending suggests.
	ownFiles = []string{"*.tf.json", "*.tofu.json", "*.tfvars.json", "package*.json", "tsconfig*.json", "cdk*.json", "requirements*.txt"}
)

// expand puts in place of each folder the files in it that may be plans.
func expand(inputs []Input) ([]*file, error) {
	var files []*file
	for _, in := range inputs {
		info, err := os.Stat(in.Name)
		if isFolder := in.Reader == nil && err == nil && info.IsDir(); !isFolder || isAssembly(in.Name) {
			files = append(files, &file{Input: in, isAssembly: isFolder})
			continue
		}
		found, err := walk(in.Name)
		if err == nil && len(found) == 0 {
			err = errNoPlans
		}
		if err != nil {
			return nil, about(in.Name, err)
		}
		files = append(files, found...)
	}
	// A file may be named and be in a folder too.
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(f *file) bool {
		path := filepath.Clean(f.Name)
		isRepeat := seen[path] && f.Reader == nil
		seen[path] = seen[path] || f.Reader == nil
		return isRepeat
	}), nil
}

var errNoPlans = errors.New("is a folder with no plan in it, and no cdk.out; save plans there, as with `tofu show -json PLAN > NAME.json`, or name a file")

func isAssembly(folder string) bool {
	manifest, err := os.ReadFile(filepath.Join(folder, "manifest.json"))
	_, unmarked := os.Stat(filepath.Join(folder, "cdk.out"))
	return err == nil && (unmarked == nil || strings.HasSuffix(filepath.Clean(folder), "cdk.out") || strings.Contains(string(manifest), `"artifacts"`))
}

func walk(folder string) (files []*file, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("cannot be searched: %w", err)
		}
		path := filepath.Join(folder, name)
		isForeign := name != "." && (strings.HasPrefix(entry.Name(), ".") || slices.Contains([]string{"node_modules", "venv", "__MACOSX"}, entry.Name()))
		if entry.IsDir() && isForeign {
			return fs.SkipDir
		} else if isForeign || name == "." {
			return nil
		}
		info, err := os.Stat(path)
		switch found := (&file{Input: Input{Name: path}, folder: folder}); {
		case entry.IsDir() && isAssembly(path):
			found.skipped, files = true, append(files, found)
			return fs.SkipDir
		case entry.IsDir():
		case err == nil && info.IsDir(): // a link, which might lead in a circle
			found.skipped, files = true, append(files, found)
		case (err != nil || info.Mode().IsRegular()) && mayBePlan(path):
			files = append(files, found)
		}
		return nil
	})
	return files, err
}

func endingOf(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".gz"))
}

func isNamedAsPlan(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return strings.Contains(name, "plan") || strings.Contains(name, "preview")
}

// mayBePlan passes over a saved plan that has its JSON beside it.
func mayBePlan(path string) bool {
	ending := endingOf(path)
	if slices.Contains(savedEndings, ending) {
		hasJSON := slices.ContainsFunc([]string{path, strings.TrimSuffix(path, ending)}, func(stem string) bool {
			_, err := os.Stat(stem + ".json")
			return err == nil
		})
		return !hasJSON && (isNamedAsPlan(path) || ending == ".out")
	}
	isOwn := slices.ContainsFunc(ownFiles, func(glob string) bool {
		matches, _ := filepath.Match(glob, filepath.Base(path)) // the patterns are valid
		return matches
	})
	return !isOwn && slices.Contains(slices.Concat(jsonEndings, textEndings), ending)
}

// isBystander tells a file that is whole and something else, from one that a
// failed command left in place of a plan.
func isBystander(path string, first input.Document, err error) bool {
	isOther := errors.Is(err, input.ErrOtherJSON) || errors.Is(err, input.ErrNoPlan) && !slices.Contains(jsonEndings, endingOf(path))
	return isOther && !isNamedAsPlan(path) || err == nil && first.Kind == input.Template
}

// checkFolders refuses a folder in which every file was passed over.
func checkFolders(files []*file) error {
	hasPlan := map[string]bool{"": true}
	for _, f := range files {
		hasPlan[f.folder] = hasPlan[f.folder] || !f.skipped
	}
	for _, f := range files {
		if !hasPlan[f.folder] {
			return about(f.folder, errNoPlans)
		}
	}
	return nil
}

func passedOver(files []*file) []report.Notice {
	const mostNamed = 5
	var names []string
	for _, f := range files {
		if f.skipped {
			names = append(names, filepath.ToSlash(f.Name))
		}
	}
	if len(names) == 0 {
		return nil
	} else if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("and %d more", len(names)-mostNamed))
	}
	return []report.Notice{{Kind: plan.Warning, Message: "These were passed over, as no plans: " + strings.Join(names, ", ") + "."}}
}
