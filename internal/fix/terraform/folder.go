package terraform

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"

	engine "github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/value"
)

// Folder is a planned configuration, and where its files are.
type Folder struct {
	*engine.Code
	// Path is the root module's folder.
	Path string
	// VarFiles are the files of variables that the plan was given by name.
	VarFiles []string
	// Outside has the root variables whose values came from no file that is known.
	Outside value.Value

	// files has each file as it was planned, by the name that ranges give it. Links to one file share it.
	files  map[string]*patch.File
	byPath map[string]*patch.File
	// assignments has the place that decides each root variable, of those in files.
	assignments map[string]assignment
}

// Open finds the files of a plan's configuration, and reads its files of variables.
func Open(code *engine.Code, varFiles []string) (*Folder, error) {
	f := &Folder{Code: code, VarFiles: varFiles, files: map[string]*patch.File{}, byPath: map[string]*patch.File{}}
	f.Path = folderOf(code)
	if f.Path == "" {
		return nil, errors.New("the planned configuration is neither beside the plan nor here; " +
			"run trueplan in the root module's folder, or name that with --source")
	}
	eachModule(code.Source.Root, func(m *source.Module) {
		for name, text := range m.Texts {
			f.add(name, text)
		}
	})
	return f, f.readVariables()
}

// Unseen stands for a configuration that is not at hand. All that can be added to it is a file of moved blocks.
func Unseen() *Folder {
	code := &engine.Code{Source: &source.Source{Root: &source.Module{Dir: "."}}}
	return &Folder{Code: code, Path: ".", files: map[string]*patch.File{}, byPath: map[string]*patch.File{}}
}

// folderOf takes the folder that has most of the root module's files, and of two such the one where they are unchanged.
func folderOf(code *engine.Code) string {
	if code.Source.Saved == nil {
		return code.From
	}
	best := ""
	bestScore := 0
	for _, folder := range []string{filepath.Dir(code.From), "."} {
		score := 0
		for name, planned := range code.Source.Root.Texts {
			text, err := os.ReadFile(filepath.Join(folder, name))
			if err == nil {
				score++
			}
			if err == nil && bytes.Equal(text, planned) {
				score++
			}
		}
		if score > bestScore {
			best = folder
			bestScore = score
		}
	}
	return best
}

func eachModule(m *source.Module, visit func(*source.Module)) {
	visit(m)
	for _, name := range slices.Sorted(maps.Keys(m.Children)) {
		eachModule(m.Children[name], visit)
	}
}

// add registers a file under a name from the root module's folder.
func (f *Folder) add(name string, text []byte) *patch.File {
	if f.files[name] == nil {
		path := patch.RealPath(f.resolve(name))
		f.byPath[path] = cmp.Or(f.byPath[path], &patch.File{Path: path, Text: text})
		f.files[name] = f.byPath[path]
	}
	return f.files[name]
}

func (f *Folder) resolve(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(patch.RealPath(f.Path), name)
}

// place names a range from the working folder.
func (f *Folder) place(at hcl.Range) string {
	if f.files[at.Filename] == nil {
		return ""
	}
	return fmt.Sprintf("%s:%d", f.files[at.Filename].Name(), at.Start.Line)
}

// isCopy tells a file that an engine or a wrapper has downloaded, and will download again.
func isCopy(file *patch.File) bool {
	steps := strings.Split(filepath.ToSlash(file.Path), "/")
	return slices.Contains(steps, ".terraform") || slices.Contains(steps, ".terragrunt-cache")
}

// CheckCurrent refuses files that are not those that were planned. A saved plan has their text. Plan JSON has
// too little of it, so there a file counts as changed if it was written after the time given, unless that is zero.
func (f *Folder) CheckCurrent(planned time.Time) error {
	for _, path := range slices.Sorted(maps.Keys(f.byPath)) {
		file := f.byPath[path]
		if isCopy(file) || file.IsNew {
			continue
		}
		text, err := os.ReadFile(path)
		if err != nil || !bytes.Equal(text, file.Text) {
			return fix.StaleError{File: file.Name()}
		}
		isInPlan := f.Source.Saved != nil && !isVarFile(path)
		if !isInPlan && isNewer(path, planned) && f.mayDiffer(file) {
			return fix.StaleError{File: file.Name()}
		}
	}
	return f.checkNoneAdded()
}

// mayDiffer is false for a file of variables that gives each the value that the plan has.
func (f *Folder) mayDiffer(file *patch.File) bool {
	if !isVarFile(file.Path) {
		return true
	}
	for name, assigned := range f.assignments {
		if f.files[assigned.at.Filename] == file && f.Outside.Get(name).Kind() != value.Absent {
			return true
		}
	}
	return false
}

func isNewer(path string, than time.Time) bool {
	info, err := os.Stat(path)
	return err == nil && !than.IsZero() && info.ModTime().After(than)
}

// checkNoneAdded looks for files that the engine would load now, and did not then.
func (f *Folder) checkNoneAdded() (err error) {
	if f.Source.Saved == nil {
		return nil
	}
	now, loadErr := source.Folder{Path: f.Path, Tofu: f.ReadsTofuFiles}.Load()
	if loadErr != nil { // as where its modules are not installed
		return nil //nolint:nilerr // the files that are edited were compared above
	}
	eachModule(now.Root, func(m *source.Module) {
		for _, name := range slices.Sorted(maps.Keys(m.Texts)) {
			added := &patch.File{Path: patch.RealPath(f.resolve(name))}
			if planned := f.byPath[added.Path]; (planned == nil || planned.IsNew) && !isCopy(added) {
				err = cmp.Or(err, error(fix.StaleError{File: added.Name()}))
			}
		}
	})
	return err
}
