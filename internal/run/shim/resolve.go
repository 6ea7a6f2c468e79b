package shim

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
)

// Resolution is where the name of an engine leads, past all shims.
type Resolution struct {
	// Program is the real engine: a path, or a name to find on SearchPath.
	Program string
	// SearchPath is the PATH without the folders of shims. An engine gets this one, so
	// that a version manager which starts the engine in turn does not start a shim.
	SearchPath string
	// Folders are those that have a say in the run, the nearest first: each
	// whose shim was passed, and each on the PATH.
	Folders []*Folder
}

// Resolve follows a program's name or path to the real engine.
func Resolve(program, searchPath string) (Resolution, error) {
	onPath, others, err := splitPath(searchPath)
	if err != nil {
		return Resolution{}, err
	}
	r := Resolution{Program: program, SearchPath: strings.Join(others, string(filepath.ListSeparator))}

	for {
		folder, name, err := shimAt(lookPath(r.Program, searchPath))
		if err != nil {
			return Resolution{}, err
		}
		if folder == nil || r.has(folder) {
			break
		}
		r.Folders = append(r.Folders, folder)
		r.Program = folder.Programs[name]
		searchPath = r.SearchPath
	}

	for _, folder := range onPath {
		if !r.has(folder) {
			r.Folders = append(r.Folders, folder)
		}
	}
	return r, nil
}

func (r Resolution) has(folder *Folder) bool {
	return slices.ContainsFunc(r.Folders, func(f *Folder) bool { return isSameFile(f.Path, folder.Path) })
}

// Path returns the real engine's file. It fails if that is missing, or is trueplan once more.
func (r Resolution) Path() (string, error) {
	path := lookPath(r.Program, r.SearchPath)
	if path == "" {
		return "", fmt.Errorf("%s is not on the PATH; install it, or give its path", r.Program)
	}
	if self, err := os.Executable(); err == nil && isSameFile(path, self) {
		return "", fmt.Errorf("%s is trueplan itself, and no shim that it knows; "+
			"remove it, and make shims with `trueplan shims FOLDER`", path)
	}
	return path, nil
}

// splitPath tells the folders of shims on a PATH from the others.
func splitPath(searchPath string) (shims []*Folder, others []string, err error) {
	for _, entry := range filepath.SplitList(searchPath) {
		folder, err := Open(entry)
		switch {
		case err != nil:
			return nil, nil, err
		case folder == nil:
			others = append(others, entry)
		default:
			shims = append(shims, folder)
		}
	}
	return shims, others, nil
}

// shimAt returns the folder and the name of the shim that a path is, or that it links to. The folder is nil if none.
func shimAt(path string) (*Folder, string, error) {
	const mostLinks = 8
	for range mostLinks {
		target, err := os.Readlink(path)
		if isLink := err == nil; !isLink {
			break
		}
		dir, name := filepath.Split(path)
		folder, err := Open(dir)
		if err != nil || (folder != nil && folder.Programs[name] != "") {
			return folder, name, err
		}
		path = process.Within(dir, target)
	}
	return nil, "", nil
}

// lookPath is exec.LookPath on a given PATH. It returns "" if there is no such program.
func lookPath(program, searchPath string) string {
	if filepath.Base(program) != program {
		return program
	}
	for _, folder := range filepath.SplitList(searchPath) {
		if !filepath.IsAbs(folder) { // as exec refuses a program that is found from the working folder
			continue
		}
		if path, err := exec.LookPath(filepath.Join(folder, program)); err == nil {
			return path
		}
	}
	return ""
}

// depthVariable counts the runs of trueplan above this one.
const depthVariable = "TRUEPLAN_DEPTH"

// Descend notes in the environment that a program is started from within one more run. It fails
// where a wrapper and trueplan take each other for the engine, which would go on for ever.
func Descend(program string) error {
	const deepest = 12
	depth, _ := strconv.Atoi(os.Getenv(depthVariable)) // unset, it is 0
	if depth >= deepest {
		return fmt.Errorf("%s and trueplan keep starting each other; have it name the real engine by its path", program)
	}
	return os.Setenv(depthVariable, strconv.Itoa(depth+1))
}
