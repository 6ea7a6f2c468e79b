package pulumi

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
)

// arguments is the CLI's command line.
type arguments []string

// withOptionsIn adds the flags that trueplan reads, where PULUMI_OPTION_ variables give them.
func (a arguments) withOptionsIn(env process.Env) arguments {
	var given arguments
	if isOn(env, "PULUMI_OPTION_REMOTE") {
		given = append(given, "--remote=true")
	}
	if folder := env.Get("PULUMI_OPTION_CWD"); folder != "" {
		given = append(given, "--cwd="+folder)
	}
	if eventLog := env.Get("PULUMI_OPTION_EVENT_LOG"); eventLog != "" {
		given = append(given, "--event-log="+eventLog)
	}
	return append(given, a...)
}

// subcommand finds it as the CLI does, or returns "".
func (a arguments) subcommand() string {
	if at := a.subcommandIndex(); at >= 0 {
		return a[at]
	}
	return ""
}

// subcommandIndex returns -1 if there is no subcommand.
func (a arguments) subcommandIndex() int {
	for i := 0; i < len(a) && a[i] != "--"; i++ {
		word := a[i]
		if word != "" && !strings.HasPrefix(word, "-") {
			return i
		}
		if takesNextWord(word) {
			i++
		}
	}
	return -1
}

// globalSwitches take no value.
var globalSwitches = []string{
	"-e", "--emoji", "-Q", "--fully-qualify-stack-names", "--disable-integrity-checking",
	"--logflow", "--logtostderr", "--non-interactive",
}

// takesNextWord reports whether the CLI takes the word after a flag for its value. Before
// the subcommand it does so for any flag but its own switches, even one of the subcommand's.
func takesNextWord(flag string) bool {
	isOneFlag := strings.HasPrefix(flag, "--") || len(flag) == 2
	return isOneFlag && !strings.Contains(flag, "=") && !slices.Contains(globalSwitches, flag)
}

// showsChanges reports whether the command asks providers for differences.
func (a arguments) showsChanges() bool {
	proxied := []string{"preview", "pre", "up", "update", "refresh", "destroy", "down", "dn"}
	asksForHelp := a.has("--help") || a.has("-h")
	return slices.Contains(proxied, a.subcommand()) && !asksForHelp
}

func (a arguments) has(flag string) bool {
	return slices.Contains(a, flag) || slices.Contains(a, flag+"=true")
}

// value returns the last value that one of a flag's spellings is given, or "".
func (a arguments) value(spellings ...string) string {
	for i, word := range slices.Backward(a) {
		name, joined, isJoined := strings.Cut(word, "=")
		if isJoined && slices.Contains(spellings, name) {
			return joined
		}
		if slices.Contains(spellings, word) && i+1 < len(a) {
			return a[i+1]
		}
	}
	return ""
}

// with adds flags, ahead of any "--".
func (a arguments) with(words ...string) []string {
	end := slices.Index(a, "--")
	if end < 0 {
		end = len(a)
	}
	return slices.Concat(a[:end], words, a[end:])
}

// folder returns where the engine works, if it is started in dir.
func (a arguments) folder(dir string) string {
	folder := process.Within(dir, a.value("-C", "--cwd"))
	if absolute, err := filepath.Abs(folder); err == nil {
		return absolute
	}
	return folder
}
