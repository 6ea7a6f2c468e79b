package shim

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The entries of a folder, beside its links.
const (
	settingsFile   = ".trueplan-shims.json"
	outcomesFolder = ".trueplan-stacks"
)

// settingsVersion is that of the settings' format. A standing folder outlives upgrades.
const settingsVersion = 1

// Settings are what the engines that are started through a folder must know.
type Settings struct {
	Version int `json:"version"`
	// Root is the folder from which stacks are named.
	Root string `json:"root"`
	// Programs has the engine for each link's name: a path, or a name to find on the PATH.
	Programs map[string]string `json:"programs"`
	// Flags are those of `run`, but for --report. Their paths are absolute.
	Flags []Flag `json:"flags,omitempty"`
	// Report is the file of --report, or "".
	Report string `json:"report,omitempty"`
	// IsStanding is set if no `trueplan run` waits to sum up what the engines did.
	IsStanding bool `json:"standing,omitempty"`
}

// Flag is one value of a flag.
type Flag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Folder is a folder of shims.
type Folder struct {
	// Path is absolute.
	Path string
	Settings
}

// Create fills a folder that is new or empty, or starts afresh in one that it filled before.
func Create(path string, settings Settings) (*Folder, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(path, filepath.ListSeparator) {
		return nil, fmt.Errorf("%s cannot be on the PATH, since it has a %c", path, filepath.ListSeparator)
	}
	if err := makeEmpty(path); err != nil {
		return nil, err
	}

	settings.Version = settingsVersion
	f := &Folder{Path: path, Settings: settings}
	if err := writeJSON(filepath.Join(path, settingsFile), settings); err != nil {
		return nil, err
	}
	if err := os.Mkdir(filepath.Join(path, outcomesFolder), 0o700); err != nil {
		return nil, err
	}
	return f, f.link()
}

// makeEmpty removes only what Create has made. The folder can hold nothing
// else, since it is taken off the PATH of each engine.
func makeEmpty(path string) error {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return err
	}

	earlier, _ := Open(path) // without it, no link is taken for a shim
	for _, entry := range entries {
		isLink := earlier != nil && earlier.Programs[entry.Name()] != "" && entry.Type() == fs.ModeSymlink
		if !isLink && entry.Name() != settingsFile && entry.Name() != outcomesFolder {
			return fmt.Errorf("%s holds other files, such as %s; give the shims a folder of their own",
				path, entry.Name())
		}
	}
	for _, entry := range entries {
		if err := os.RemoveAll(filepath.Join(path, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// link makes the shims. They are links and not scripts, since a shell may drop variables such as TF_VAR_a-b.
func (f *Folder) link() error {
	self, err := ownPath()
	if err != nil {
		return err
	}
	for name := range f.Programs {
		if err := os.Symlink(self, f.Link(name)); err != nil {
			return err
		}
	}
	return nil
}

// ownPath prefers the path by which trueplan was started, which an upgrade keeps, to the file behind it.
func ownPath() (string, error) {
	executable, err := os.Executable()
	if err != nil {
		return "", err
	}
	if typed, err := exec.LookPath(os.Args[0]); err == nil && isSameFile(typed, executable) {
		return filepath.Abs(typed)
	}
	return executable, nil
}

func isSameFile(first, second string) bool {
	firstInfo, firstErr := os.Stat(first)
	secondInfo, secondErr := os.Stat(second)
	return firstErr == nil && secondErr == nil && os.SameFile(firstInfo, secondInfo)
}

// Link returns the path of a shim.
func (f *Folder) Link(name string) string { return filepath.Join(f.Path, name) }

// Open reads a folder's settings. It returns nil and no error for a folder that is not one of shims.
func Open(path string) (*Folder, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(path, settingsFile)
	if _, err := os.Lstat(file); err != nil {
		return nil, nil //nolint:nilerr // the PATH may name anything
	}

	f := &Folder{Path: path}
	err = readJSON(file, &f.Settings)
	if err == nil && f.Version != settingsVersion {
		err = errors.New("it is of another version of trueplan")
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w); remove its folder, and run `trueplan shims` again", file, err)
	}
	return f, nil
}

// HasFlag reports whether the folder gives a flag to its engines.
func (f *Folder) HasFlag(name string) bool {
	return slices.ContainsFunc(f.Flags, func(flag Flag) bool { return flag.Name == name })
}

// writeJSON makes a file appear whole, or not at all.
func writeJSON(path string, content any) error {
	text, err := json.Marshal(content)
	if err != nil {
		return err
	}
	draft := path + ".draft"
	if err := os.WriteFile(draft, text, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func readJSON(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}
