package terraform

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/trueplan/trueplan/internal/process"
)

// arguments is an engine's command line, with what TF_CLI_ARGS adds to it.
type arguments struct {
	// global stands before the subcommand, as -chdir does.
	global     []option
	subcommand string
	options    []option
	operands   []string
}

type option struct {
	name, value string
	// words are the option as it was written.
	words []string
}

// takeValues are the options whose value may be the next word.
var takeValues = []string{
	"var", "var-file", "out", "target", "target-file", "exclude", "exclude-file", "replace", "state", "state-out", "backup",
	"parallelism", "lock-timeout", "generate-config-out", "json-into", "deprecation", "invoke",
}

func parseArguments(words []string, env process.Env) (a arguments, err error) {
	if a.global, words = parseOptions(words); len(words) == 0 {
		return a, nil
	}
	a.subcommand, words = words[0], words[1:]
	for _, key := range []string{"TF_CLI_ARGS", "TF_CLI_ARGS_" + a.subcommand} {
		added, err := shellwords.Parse(env.Get(key))
		if err != nil {
			return a, err
		}
		words = slices.Concat(added, words)
	}
	a.options, a.operands = parseOptions(words)
	return a, nil
}

func parseOptions(words []string) (options []option, rest []string) {
	for len(words) > 0 && strings.HasPrefix(words[0], "-") {
		if words[0] == "--" {
			return options, words[1:]
		}
		name, value, joined := strings.Cut(strings.TrimLeft(words[0], "-"), "=")
		length := 1
		if !joined && slices.Contains(takeValues, name) && len(words) > 1 {
			value, length = words[1], 2
		} else if !joined {
			value = "true"
		}
		options, words = append(options, option{name, value, words[:length]}), words[length:]
	}
	return options, words
}

// value returns the last value of an option, or "".
func (a arguments) value(name string) string {
	for _, o := range slices.Backward(slices.Concat(a.global, a.options)) {
		if o.name == name {
			return o.value
		}
	}
	return ""
}

func (a arguments) is(name string, want bool) bool {
	given, err := strconv.ParseBool(a.value(name))
	return err == nil && given == want
}

// plansChanges reports whether the command can show a change that is not real.
func (a arguments) plansChanges() bool {
	return (a.subcommand == "plan" || a.subcommand == "apply") &&
		!slices.ContainsFunc([]string{"destroy", "refresh-only", "help", "h", "version", "v"}, func(name string) bool { return a.is(name, true) })
}

// savedPlan returns the plan file that an apply is given, or "".
func (a arguments) savedPlan() string {
	if a.subcommand == "apply" && len(a.operands) == 1 {
		return a.operands[0]
	}
	return ""
}

// another returns the words of another subcommand in the same folder.
func (a arguments) another(words ...string) []string { return slices.Concat(wordsOf(a.global), words) }

// rehearsal returns the words that make the same plan into a file, out of
// sight. It takes no lock, since the user's own command may hold that.
func (a arguments) rehearsal(out string) []string {
	notPlanning := []string{"auto-approve", "backup", "state-out", "out", "json", "json-into", "detailed-exitcode", "lock", "lock-timeout", "input", "generate-config-out"}
	kept := slices.DeleteFunc(slices.Clone(a.options), func(o option) bool { return slices.Contains(notPlanning, o.name) })
	return a.another(slices.Concat([]string{"plan", "-no-color", "-input=false", "-lock=false", "-out=" + out}, wordsOf(kept))...)
}

// readOnce returns a file that the options name and that may be a pipe, or "".
// A second reader would leave the user's own command with nothing.
func (a arguments) readOnce(dir string) string {
	for _, o := range a.options {
		if strings.HasSuffix(o.name, "-file") && !isPlainFile(process.Within(dir, o.value)) {
			return o.value
		}
	}
	return ""
}

// isPlainFile tells a file from a device, a pipe, and a name for an open stream.
func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	isStream := strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
	return err == nil && info.Mode().IsRegular() && !isStream
}

// variables returns the options that even `show` may need, to decrypt a plan.
func (a arguments) variables() []string {
	return wordsOf(slices.DeleteFunc(slices.Clone(a.options), func(o option) bool { return o.name != "var" && o.name != "var-file" }))
}

func wordsOf(options []option) []string {
	var words []string
	for _, o := range options {
		words = append(words, o.words...)
	}
	return words
}
