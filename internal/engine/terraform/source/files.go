package source

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// Files reads the templates and other files of a configuration.
//
// No plan keeps them, nor a digest of them. So a file is known to be the one that was planned only
// if it lies in the folder where the plan was made, and has not been touched since. Files reads
// nothing outside the modules' folders. A nil Files has no folder at hand.
type Files struct {
	// root is the root module's folder, and isHome is set if the plan was made there.
	root   string
	isHome bool
	// planned is when the plan was made. It is zero if that is not known.
	planned time.Time
	// configurations has the Texts of each module, by its Dir.
	configurations map[string]files
	// checked keeps the results of hasConfiguration.
	checked map[string]bool
}

// File is a file beside the configuration.
type File struct {
	Content []byte
	// Doubt is a phrase that says why it may not be the one that was planned. It is empty if it is that one.
	Doubt string
}

const maxFileBytes = 4 << 20

// Why a file is not read. Each is a phrase that follows its name.
var (
	errNoFolder = errors.New("is in no folder at hand that has the planned configuration")
	errOutside  = errors.New("lies outside the folders of the modules")
	errMissing  = errors.New("is not there, or cannot be read")
	errLink     = errors.New("is behind a symbolic link")
	errLarge    = errors.New("is larger than trueplan reads")
)

// Why a file is in doubt.
const (
	notAtHome   = "is not shown to be in the folder where the plan was made"
	maybeEdited = "may have been written since the plan was made"
)

// Folders are those in which a configuration's files may be.
type Folders struct {
	// Home is the one where the plan was made, if that is known.
	Home string
	// Others may have a copy.
	Others []string
}

// FindFiles sets Files to those of the first folder that has the root module.
func (s *Source) FindFiles(folders Folders, planned time.Time) {
	configurations := map[string]files{}
	s.Root.addConfigurations(configurations)
	for i, folder := range append([]string{folders.Home}, folders.Others...) {
		f := &Files{root: folder, isHome: i == 0, planned: planned}
		f.configurations = configurations
		f.checked = map[string]bool{}
		if folder != "" && f.hasConfiguration(".") {
			s.Files = f
			return
		}
	}
}

func (m *Module) addConfigurations(byDir map[string]files) {
	byDir[m.Dir] = m.Texts
	for _, child := range m.Children {
		child.addConfigurations(byDir)
	}
}

// Read returns a file by its name from the root module's folder. The error is a phrase that follows the name.
func (f *Files) Read(name string) (File, error) {
	if f == nil {
		return File{}, errNoFolder
	}
	dir, inside, found := f.moduleOf(path.Clean(name))
	if !found {
		return File{}, errOutside
	}
	if !f.hasConfiguration(dir) {
		return File{}, errNoFolder
	}

	touched, err := f.inspect(dir, inside)
	if err != nil {
		return File{}, err
	}
	content, err := os.ReadFile(filepath.Join(f.root, dir, inside))
	switch {
	case err != nil:
		return File{}, errMissing
	case !f.isHome:
		return File{content, notAtHome}, nil
	case touched.After(f.planned):
		return File{content, maybeEdited}, nil
	}
	return File{Content: content}, nil
}

// moduleOf finds the innermost module's folder that holds a file, and the file's name within that.
func (f *Files) moduleOf(name string) (dir, inside string, found bool) {
	if path.IsAbs(name) || strings.HasPrefix(name, "~") { // the engine takes that for the home folder
		return "", "", false
	}
	for dir = path.Dir(name); f.configurations[dir] == nil; dir = path.Dir(dir) {
		if dir == "." {
			return "", "", false
		}
	}
	inside = strings.TrimPrefix(name, dir+"/")
	return dir, inside, filepath.IsLocal(inside)
}

// inspect checks that a name below a module's folder leads to a small regular file, and through no link.
// It returns when that, or a folder on the way to it, was last touched.
func (f *Files) inspect(dir, inside string) (touched time.Time, err error) {
	at := filepath.Join(f.root, dir)
	var info fs.FileInfo
	for step := range strings.SplitSeq(inside, "/") {
		at = filepath.Join(at, step)
		info, err = os.Lstat(at)
		if err != nil {
			return touched, errMissing
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			return touched, errLink
		}
		if last := touchedAt(at); last.After(touched) {
			touched = last
		}
	}

	switch {
	case !info.Mode().IsRegular():
		return touched, errMissing
	case info.Size() > maxFileBytes:
		return touched, errLarge
	}
	return touched, nil
}

// hasConfiguration reports whether a module's folder has the configuration that was planned.
func (f *Files) hasConfiguration(dir string) bool {
	if isSame, seen := f.checked[dir]; seen {
		return isSame
	}
	isSame := len(f.configurations[dir]) > 0
	for name, planned := range f.configurations[dir] {
		isSame = isSame && hasContent(filepath.Join(f.root, name), planned)
	}
	f.checked[dir] = isSame
	return isSame
}

// hasContent reports whether a file holds exactly these bytes.
func hasContent(name string, wanted []byte) bool {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(wanted)) {
		return false
	}
	content, err := os.ReadFile(name)
	return err == nil && bytes.Equal(content, wanted)
}
