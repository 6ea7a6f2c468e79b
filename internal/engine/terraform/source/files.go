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

// Files reads the templates and other files of a configuration, which no plan keeps.
//
// It reads only inside a module's folder, and only where that folder still has the
// configuration that was planned. A nil Files has no folder at hand.
type Files struct {
	// root is the root module's folder.
	root string
	// configurations has the Texts of each module, by its Dir.
	configurations map[string]files
	// planned is when the plan was made. It is zero if that is not known.
	planned time.Time
	// checked keeps the results of check.
	checked map[string]checkedFolder
}

// checkedFolder is what was found in a module's folder.
type checkedFolder struct {
	isAsPlanned bool
	// written is when the newest of its configuration files was.
	written time.Time
}

const (
	maxFileBytes = 4 << 20
	// checkoutTime is how much younger than the configuration a file of the same checkout may be.
	checkoutTime = 2 * time.Second
)

// Why a file is not read. Each is a phrase that follows its name.
var (
	errNoFolder  = errors.New("is in no folder at hand that has the planned configuration")
	errOutside   = errors.New("lies outside the folders of the modules")
	errMissing   = errors.New("is not there, or cannot be read")
	errLink      = errors.New("is behind a symbolic link")
	errLarge     = errors.New("is larger than trueplan reads")
	errAfterPlan = errors.New("was written after the plan was made")
)

// findFiles returns the files of the first folder that has the root module, or nil.
func findFiles(root *Module, planned time.Time, folders ...string) *Files {
	configurations := map[string]files{}
	root.addConfigurations(configurations)
	for _, folder := range folders {
		f := &Files{root: folder, configurations: configurations, planned: planned}
		f.checked = map[string]checkedFolder{}
		if f.check(".").isAsPlanned {
			return f
		}
	}
	return nil
}

func (m *Module) addConfigurations(byDir map[string]files) {
	byDir[m.Dir] = m.Texts
	for _, child := range m.Children {
		child.addConfigurations(byDir)
	}
}

// Read returns a file by its name from the root module's folder. The error is a phrase that follows the name.
func (f *Files) Read(name string) ([]byte, error) {
	if f == nil {
		return nil, errNoFolder
	}
	dir, inside, found := f.moduleOf(path.Clean(name))
	if !found {
		return nil, errOutside
	}
	folder := f.check(dir)
	if !folder.isAsPlanned {
		return nil, errNoFolder
	}

	info, err := f.statInside(dir, inside)
	if err != nil {
		return nil, err
	}
	isAfterPlan := !f.planned.IsZero() && info.ModTime().After(f.planned)
	switch {
	case info.Size() > maxFileBytes:
		return nil, errLarge
	case isAfterPlan && info.ModTime().After(folder.written.Add(checkoutTime)):
		return nil, errAfterPlan
	}

	content, err := os.ReadFile(filepath.Join(f.root, dir, inside))
	if err != nil {
		return nil, errMissing
	}
	return content, nil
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

// statInside describes a regular file below a module's folder, if no link leads to it.
func (f *Files) statInside(dir, inside string) (info fs.FileInfo, err error) {
	at := filepath.Join(f.root, dir)
	for step := range strings.SplitSeq(inside, "/") {
		at = filepath.Join(at, step)
		info, err = os.Lstat(at)
		if err != nil {
			return nil, errMissing
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			return nil, errLink
		}
	}
	if !info.Mode().IsRegular() {
		return nil, errMissing
	}
	return info, nil
}

// check compares a module's folder with its planned configuration, once.
func (f *Files) check(dir string) checkedFolder {
	if folder, seen := f.checked[dir]; seen {
		return folder
	}
	folder := checkedFolder{isAsPlanned: len(f.configurations[dir]) > 0}
	for name, planned := range f.configurations[dir] {
		written, isSame := hasContent(filepath.Join(f.root, name), planned)
		folder.isAsPlanned = folder.isAsPlanned && isSame
		if written.After(folder.written) {
			folder.written = written
		}
	}
	f.checked[dir] = folder
	return folder
}

// hasContent reports whether a file holds exactly these bytes, and when it was written.
func hasContent(name string, wanted []byte) (written time.Time, isSame bool) {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(wanted)) {
		return time.Time{}, false
	}
	content, err := os.ReadFile(name)
	return info.ModTime(), err == nil && bytes.Equal(content, wanted)
}
