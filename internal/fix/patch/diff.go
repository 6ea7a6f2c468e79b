package patch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Diff is a patch in the form of `git diff`.
type Diff struct {
	Text string
	// Command applies it, from the working folder.
	Command string
	// LacksContext is set if a change has no line after it, which git takes only when told to.
	LacksContext bool
	// ReachesOutside is set if it edits a file outside the working folder.
	ReachesOutside bool
	// Withheld names the files that are left out, since a secret is in a line that changes, or too near it.
	Withheld []string
}

// NewDiff writes the edits. It leaves out each line beside a change that holds a secret.
func NewDiff(files []Edited, holdsSecret func(lines string) bool) Diff {
	working := workingFolder()
	base := baseOf(files, working)
	var diff Diff
	var text strings.Builder
	for _, file := range files {
		name, _ := filepath.Rel(base, file.Path) // the base holds it
		name = filepath.ToSlash(name)
		hunks, lacksContext, canBeShown := hunksOf(file, holdsSecret)
		if !canBeShown {
			diff.Withheld = append(diff.Withheld, name)
			continue
		}
		diff.LacksContext = diff.LacksContext || lacksContext
		text.WriteString(header(name, file.IsNew) + hunks)
	}
	diff.Text = text.String()

	// git passes in silence over what lies outside the folder that it is run in.
	diff.Command = "git apply"
	diff.ReachesOutside = slices.ContainsFunc(files, func(file Edited) bool { return !isWithin(file.Path, working) })
	if diff.ReachesOutside {
		up, _ := filepath.Rel(working, base) // both are absolute
		diff.Command = "git -C " + filepath.ToSlash(up) + " apply"
	}
	if diff.LacksContext {
		diff.Command += " --unidiff-zero"
	}
	return diff
}

func header(name string, isNew bool) string {
	from := quoted("a/" + name)
	to := quoted("b/" + name)
	lines := "diff --git " + from + " " + to + "\n"
	ending := "\n"
	if strings.Contains(name, " ") { // as git marks the end of such a name
		ending = "\t\n"
	}
	if isNew {
		return lines + "new file mode 100644\n--- /dev/null\n+++ " + to + ending
	}
	return lines + "--- " + from + ending + "+++ " + to + ending
}

// quoted writes a name as git does where it holds a quote or a control character.
func quoted(name string) string {
	var escaped strings.Builder
	for _, c := range []byte(name) {
		switch {
		case c == '"' || c == '\\':
			escaped.Write([]byte{'\\', c})
		case c < ' ' || c == 0x7f:
			fmt.Fprintf(&escaped, `\%03o`, c)
		default:
			escaped.WriteByte(c)
		}
	}
	if escaped.Len() == len(name) {
		return name
	}
	return `"` + escaped.String() + `"`
}

// baseOf returns the folder that paths start from: the nearest that holds the working folder
// and all the files, or the top of the git repository round that.
func baseOf(files []Edited, working string) string {
	common := working
	for _, file := range files {
		for !isWithin(file.Path, common) && common != filepath.Dir(common) {
			common = filepath.Dir(common)
		}
	}
	for top := common; top != filepath.Dir(top); top = filepath.Dir(top) {
		if _, err := os.Stat(filepath.Join(top, ".git")); err == nil {
			return top
		}
	}
	return common
}

func isWithin(path, folder string) bool {
	inside, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(inside)
}

func workingFolder() string { return RealPath(".") }

// RealPath returns the absolute path with no link in it, as far as it exists.
func RealPath(name string) string {
	absolute, _ := filepath.Abs(name) // without a working folder, nothing could have been read
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	if parent := filepath.Dir(absolute); parent != absolute {
		return filepath.Join(RealPath(parent), filepath.Base(absolute))
	}
	return absolute
}

// Name returns the file's path from the working folder, for people.
func (f *File) Name() string {
	name, err := filepath.Rel(workingFolder(), f.Path)
	if err != nil {
		return f.Path
	}
	return filepath.ToSlash(name)
}
