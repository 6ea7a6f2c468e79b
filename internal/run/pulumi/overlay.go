package pulumi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// overlayPrefix begins the name of all that trueplan puts in a Pulumi home.
const overlayPrefix = "trueplan-"

// overlay is a Pulumi home that leads to the user's own, except that each
// provider's program is trueplan.
type overlay struct {
	// home is the user's own, and dir the overlay.
	home, dir string
	// executable is the path of this program.
	executable string
	// mirrors has the folders that were made to stand for the user's, relative to dir.
	mirrors []string
}

// newOverlay builds inside the home where it can, so that what the engine adds
// is moved there whole, by a rename.
func newOverlay(home string) (*overlay, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}

	_ = os.Mkdir(filepath.Join(home, pluginsFolder), 0o700) // it is there already, or the home is read-only
	dir, err := os.MkdirTemp(home, overlayPrefix)
	if err != nil {
		dir, err = run.PrivateFolder()
	}
	if err != nil {
		return nil, err
	}

	o := &overlay{home: home, dir: dir, executable: executable}
	if err := o.mirror("."); err != nil {
		_ = os.RemoveAll(dir)
		return nil, err
	}
	return o, nil
}

func (o *overlay) exchange() exchange { return exchangeIn(o.dir) }

// mirror fills a folder of the overlay with what stands for the entries of the user's.
func (o *overlay) mirror(folder string) error {
	o.mirrors = append(o.mirrors, folder)
	entries, err := os.ReadDir(filepath.Join(o.home, folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := o.mirrorEntry(folder, entry); err != nil {
			return err
		}
	}
	return nil
}

// mirrorEntry makes a link, in most cases. The engine passes over a plugin whose
// folder is a link, so those are mirrored in turn.
func (o *overlay) mirrorEntry(folder string, entry fs.DirEntry) error {
	path := filepath.Join(folder, entry.Name())
	original := filepath.Join(o.home, path)
	mirrored := filepath.Join(o.dir, path)
	isInPlugins := folder == pluginsFolder

	if folder == "." && strings.HasPrefix(entry.Name(), overlayPrefix) { // this run's, or another's
		return nil
	}
	if isInPlugins && (isInstalling(original) || strings.HasSuffix(original, usedSuffix)) {
		return nil
	}
	if path == pluginsFolder || (isInPlugins && entry.IsDir()) {
		if err := os.Mkdir(mirrored, 0o700); err != nil {
			return err
		}
		return o.mirror(path)
	}
	if isProgramOf(folder, entry.Name()) && isExecutable(original) {
		return os.Symlink(o.executable, mirrored)
	}
	return os.Symlink(original, mirrored)
}

// isInstalling tells a plugin that is not whole, and its marker.
func isInstalling(path string) bool {
	_, err := os.Lstat(strings.TrimSuffix(path, partialSuffix) + partialSuffix)
	return err == nil
}

// isProgramOf reports whether a file is the program of the plugin in a folder,
// as pulumi-resource-aws is in plugins/resource-aws-v6.0.2.
func isProgramOf(folder, file string) bool {
	name, isProgram := strings.CutPrefix(file, programPrefix)
	return isProgram && strings.HasPrefix(folder, filepath.Join(pluginsFolder, "resource-"+name+"-v"))
}

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o111 != 0
}

// written returns what the engine made in the overlay: plugins, credentials, and
// files that it put in place of their links.
func (o *overlay) written() []string {
	var paths []string
	for _, folder := range o.mirrors {
		entries, _ := os.ReadDir(filepath.Join(o.dir, folder)) // the engine may have removed it
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			isLink := entry.Type()&fs.ModeSymlink != 0
			isOurs := isLink || slices.Contains(o.mirrors, path) || path == exchangeFolder
			if !isOurs {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// close moves what was written to the user's home, and removes the rest.
func (o *overlay) close(log *cure.Log) {
	// If a signal ended the engine on the spot, its language host would notice only after five minutes.
	process.EndStrays("pulumi-language-", homeVariable+"="+o.dir)

	// An overlay lies elsewhere only if the home cannot be written to, and then no move can succeed.
	isInsideHome := filepath.Dir(o.dir) == o.home
	var failures []error
	for _, path := range o.written() {
		if err := o.moveHome(path); err != nil && isInsideHome {
			failures = append(failures, err)
		}
	}

	_ = os.RemoveAll(string(o.exchange()))
	if len(failures) > 0 {
		log.Note(fmt.Sprintf("Pulumi wrote files that could not be moved to %s (%v). They are kept in %s.",
			o.home, failures[0], o.dir))
		return
	}
	_ = os.RemoveAll(o.dir) // it follows no link
}

// moveHome moves one path from the overlay to the user's home. A whole plugin
// takes the place of one that is half installed there.
func (o *overlay) moveHome(path string) error {
	from := filepath.Join(o.dir, path)
	to := filepath.Join(o.home, path)
	if filepath.Dir(path) == pluginsFolder && isInstalling(to) && !isInstalling(from) {
		_ = os.RemoveAll(to)
		_ = os.Remove(to + partialSuffix)
	}
	return move(from, to)
}

// move merges a folder into one that another run has made meanwhile.
func move(from, to string) error {
	renameErr := os.Rename(from, to)
	if !errors.Is(renameErr, fs.ErrExist) {
		return renameErr
	}
	entries, err := os.ReadDir(from)
	if err != nil {
		return renameErr
	}

	var failures []error
	for _, entry := range entries {
		failures = append(failures, move(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return errors.Join(failures...)
}

// closerName is that of a link to trueplan, by which it closes the overlay of a run that was killed.
const closerName = "trueplan-close-overlay"

// closeAtEnd leaves a closer in the exchange. If the run closes the overlay itself, that goes with it.
func (o *overlay) closeAtEnd(supervisor *process.Supervisor) {
	closer := o.exchange().path(closerName)
	if err := os.Symlink(o.executable, closer); err == nil {
		supervisor.RunAtEnd(closer)
	}
}

// closeOverlayOf does the work of a closer.
func closeOverlayOf(closer string) error {
	dir := filepath.Dir(filepath.Dir(closer))
	settings, err := exchangeIn(dir).settings()
	if err != nil {
		return err
	}
	abandoned := &overlay{home: settings.Home, dir: dir, mirrors: settings.Mirrors}
	abandoned.close(&cure.Log{})
	return nil
}
