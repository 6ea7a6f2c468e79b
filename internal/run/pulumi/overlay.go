package pulumi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

const (
	overlayPrefix = "trueplan-"
	programPrefix = "pulumi-resource-"
)

// overlay is a Pulumi home that leads to the user's own, except that each
// provider's program is trueplan.
type overlay struct {
	home, dir string
	// shim is the path of this program.
	shim string
	// mirrors has the folders that were made to stand for the user's, relative to dir.
	mirrors []string
}

// userHome asks the user database first, as Pulumi does.
func userHome() (string, error) {
	if current, err := user.Current(); err == nil && current.HomeDir != "" {
		return current.HomeDir, nil
	}
	return os.UserHomeDir()
}

// newOverlay builds inside the home where it can, so that what the engine adds
// is moved there whole, by a rename.
func newOverlay(home string) (o *overlay, err error) {
	o = &overlay{home: home}
	if o.shim, err = os.Executable(); err != nil {
		return nil, err
	}
	_ = os.Mkdir(filepath.Join(home, "plugins"), 0o700) // it is there already, or the home is read-only
	if o.dir, err = os.MkdirTemp(home, overlayPrefix); err != nil {
		if o.dir, err = run.PrivateFolder(); err != nil {
			return nil, err
		}
	}
	if err := o.mirror("."); err != nil {
		_ = os.RemoveAll(o.dir)
		return nil, err
	}
	return o, nil
}

func (o *overlay) exchange() exchange { return exchangeIn(o.dir) }

// mirror links the entries of one of the user's folders. The engine passes over
// a plugin whose folder is a link, so those are mirrored in turn.
func (o *overlay) mirror(folder string) error {
	o.mirrors = append(o.mirrors, folder)
	entries, err := os.ReadDir(filepath.Join(o.home, folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		own, stand := filepath.Join(o.home, path), filepath.Join(o.dir, path)
		switch {
		case folder == "." && strings.HasPrefix(entry.Name(), overlayPrefix): // this run's, or another's
		case folder == "plugins" && (isInstalling(own) || strings.HasSuffix(own, usedSuffix)):
		case path == "plugins" || folder == "plugins" && entry.IsDir():
			if err = os.Mkdir(stand, 0o700); err == nil {
				err = o.mirror(path)
			}
		case isProgramOf(folder, entry.Name()) && isExecutable(own):
			err = os.Symlink(o.shim, stand)
		default:
			err = os.Symlink(own, stand)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isInstalling tells a plugin that is not whole, and its markers.
func isInstalling(path string) bool {
	_, err := os.Lstat(strings.TrimSuffix(path, ".partial") + ".partial")
	return err == nil
}

// isProgramOf reports whether a file is the program of the plugin in a folder,
// as pulumi-resource-aws is in plugins/resource-aws-v6.0.2.
func isProgramOf(folder, file string) bool {
	name, isProgram := strings.CutPrefix(file, programPrefix)
	return isProgram && strings.HasPrefix(folder, filepath.Join("plugins", "resource-"+name+"-v"))
}

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o111 != 0
}

// written returns what the engine made in the overlay: plugins, credentials, and
// files that it put in place of their links.
func (o *overlay) written() (paths []string) {
	for _, folder := range o.mirrors {
		entries, _ := os.ReadDir(filepath.Join(o.dir, folder)) // the engine may have removed it
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if entry.Type()&fs.ModeSymlink == 0 && !slices.Contains(o.mirrors, path) && path != exchangeFolder {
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
	var failures []error
	for _, path := range o.written() {
		made, own := filepath.Join(o.dir, path), filepath.Join(o.home, path)
		if filepath.Dir(path) == "plugins" && isInstalling(own) && !isInstalling(made) {
			_, _ = os.RemoveAll(own), os.Remove(own+".partial") // the whole one takes its place
		}
		if err := move(made, own); err != nil && filepath.Dir(o.dir) == o.home {
			failures = append(failures, err)
		}
	}
	if _ = os.RemoveAll(string(o.exchange())); len(failures) > 0 {
		log.Note(fmt.Sprintf("Pulumi wrote files that could not be moved to %s (%v). They are kept in %s.", o.home, failures[0], o.dir))
		return
	}
	_ = os.RemoveAll(o.dir) // it follows no link
}

// closerName is that of a link to trueplan, by which it closes the overlay of a run that was killed.
const closerName = "trueplan-close-overlay"

// closeAtEnd leaves a closer in the exchange. If the run closes the overlay itself, that goes with it.
func (o *overlay) closeAtEnd(supervisor *process.Supervisor) {
	closer := o.exchange().path(closerName)
	if os.Symlink(o.shim, closer) == nil {
		supervisor.RunAtEnd(closer)
	}
}

// closeOverlayOf does the work of a closer.
func closeOverlayOf(closer string) error {
	dir := filepath.Dir(filepath.Dir(closer))
	t, err := exchangeIn(dir).terms()
	if err != nil {
		return err
	}
	(&overlay{home: t.Home, dir: dir, mirrors: t.Mirrors}).close(&cure.Log{})
	return nil
}

// move merges a folder into one that another run has made meanwhile.
func move(from, to string) error {
	err := os.Rename(from, to)
	entries, notFolder := os.ReadDir(from)
	if !errors.Is(err, fs.ErrExist) || notFolder != nil {
		return err
	}
	var failures []error
	for _, entry := range entries {
		failures = append(failures, move(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return errors.Join(failures...)
}
