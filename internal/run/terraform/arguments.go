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

// option is one flag. A switch that is given no value has "true".
type option struct {
	name, value string
	// words are the option as it was written.
	words []string
}

// valueOptions are those whose value may be the next word.
var valueOptions = []string{
	"var", "var-file", "out", "target", "target-file", "exclude", "exclude-file", "replace",
	"state", "state-out", "backup", "parallelism", "lock-timeout", "generate-config-out",
	"json-into", "deprecation", "invoke",
}

func parseArguments(words []string, env process.Env) (arguments, error) {
	var a arguments
	a.global, words = parseOptions(words)
	if len(words) == 0 {
		return a, nil
	}

	a.subcommand = words[0]
	words = words[1:]
	for _, variable := range []string{"TF_CLI_ARGS", "TF_CLI_ARGS_" + a.subcommand} {
		added, err := shellwords.Parse(env.Get(variable))
		if err != nil {
			return a, err
		}
		words = slices.Concat(added, words)
	}
	a.options, a.operands = parseOptions(words)
	return a, nil
}

// parseOptions reads the options that the words begin with.
func parseOptions(words []string) (options []option, rest []string) {
	for len(words) > 0 && strings.HasPrefix(words[0], "-") {
		if words[0] == "--" {
			return options, words[1:]
		}
		first := parseOption(words)
		options = append(options, first)
		words = words[len(first.words):]
	}
	return options, words
}

func parseOption(words []string) option {
	name, value, isJoined := strings.Cut(strings.TrimLeft(words[0], "-"), "=")
	if isJoined {
		return option{name: name, value: value, words: words[:1]}
	}
	if slices.Contains(valueOptions, name) && len(words) > 1 {
		return option{name: name, value: words[1], words: words[:2]}
	}
	return option{name: name, value: "true", words: words[:1]}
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

// is reports whether a switch is given, and as this.
func (a arguments) is(name string, want bool) bool {
	given, err := strconv.ParseBool(a.value(name))
	return err == nil && given == want
}

// plans reports whether the command makes or applies a plan of any kind.
func (a arguments) plans() bool {
	isGiven := func(name string) bool { return a.is(name, true) }
	onlyTells := slices.ContainsFunc([]string{"help", "h", "version", "v"}, isGiven)
	return slices.Contains([]string{"plan", "apply", "destroy"}, a.subcommand) && !onlyTells
}

func (a arguments) destroys() bool { return a.subcommand == "destroy" || a.is("destroy", true) }

// plansChanges reports whether the command can show a change that is not real.
func (a arguments) plansChanges() bool {
	return a.plans() && !a.destroys() && !a.is("refresh-only", true)
}

// savedPlan returns the plan file that an apply is given, or "".
func (a arguments) savedPlan() string {
	if a.subcommand == "apply" && len(a.operands) == 1 {
		return a.operands[0]
	}
	return ""
}

// pipedFile returns a file that the options name and that may be a pipe, or "".
// A second reader would leave the user's own command with nothing.
func (a arguments) pipedFile(dir string) string {
	for _, o := range a.options {
		if o.namesPipe(dir) {
			return o.value
		}
	}
	return ""
}

// isPlainFile tells a file from a device, a pipe, and a name for an open stream.
func isPlainFile(path string) bool {
	for _, stream := range []string{"/dev/std", "/dev/fd/", "/proc/"} {
		if strings.HasPrefix(path, stream) {
			return false
		}
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
