package pulumi

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

var upCommands = []string{"up", "update"}

// The flags that a preview does not have, that would make it write, or that do not bear on what is planned.
var (
	switchesNotForPreview = []string{
		"--yes", "--skip-preview", "--continue-on-error", "--strict", "--expect-no-changes",
		"--remove", "--clear-pending-creates", "--neo", "--neo-task-on-failure",
	}
	optionsNotForPreview = []string{
		"-m", "--message", "--plan", "--secrets-provider", "--import-pending-creates", eventLogFlag,
	}
)

// shortSwitches matches switches of one letter, which may be joined, as in -yf.
var shortSwitches = regexp.MustCompile(`^-[dejQyf]+(=true)?$`)

// skipsPrompt tells --yes and --skip-preview, however they are written.
func skipsPrompt(word string) bool {
	if shortSwitches.MatchString(word) {
		return strings.ContainsAny(word, "yf")
	}
	return slices.Contains([]string{"--yes", "--skip-preview"}, strings.TrimSuffix(word, "=true"))
}

// asPreview returns the words that preview an update, a refresh or a destroy. Any flag that
// it does not know stays, so at worst the engine refuses it, and no other plan is made.
func (a arguments) asPreview() ([]string, error) {
	at := a.subcommandIndex()
	words := arguments{a[at], "--preview-only", "--non-interactive"}
	if slices.Contains(upCommands, a[at]) {
		words = arguments{"preview", "--non-interactive"}
	}

	rest := slices.Concat(a[:at], a[at+1:])
	mayBeValue := false
	for i := 0; i < len(rest); i++ {
		word := rest[i]
		name, _, isJoined := strings.Cut(word, "=")
		isFlag := strings.HasPrefix(word, "-")
		if word == "--" || (!isFlag && !mayBeValue) {
			return nil, errors.New("a template or a URL cannot be previewed; make a project of it first")
		}

		mayBeValue = false
		switch {
		case slices.Contains(optionsNotForPreview, word):
			i++
		case isJoined && slices.Contains(optionsNotForPreview, name):
		case slices.Contains(switchesNotForPreview, name), shortSwitches.MatchString(word):
		default:
			words = append(words, word)
			mayBeValue = isFlag && takesNextWord(word)
		}
	}
	return words, nil
}
