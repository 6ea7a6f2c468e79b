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

// plansChanges reports whether the command can show a change that is not real.
func (a arguments) plansChanges() bool {
	if a.subcommand != "plan" && a.subcommand != "apply" {
		return false
	}
	otherModes := []string{"destroy", "refresh-only", "help", "h", "version", "v"}
	return !slices.ContainsFunc(otherModes, func(name string) bool { return a.is(name, true) })
}

// savedPlan returns the plan file that an apply is given, or "".
func (a arguments) savedPlan() string {
	if a.subcommand == "apply" && len(a.operands) == 1 {
		return a.operands[0]
	}
	return ""
}

// withGlobalOptions returns the words of another subcommand, to run in the same folder.
func (a arguments) withGlobalOptions(words ...string) []string {
	return slices.Concat(wordsOf(a.global), words)
}

// notForDryRun are the options that do not bear on what is planned.
var notForDryRun = []string{
	"auto-approve", "backup", "state-out", "out", "json", "json-into", "detailed-exitcode",
	"lock", "lock-timeout", "input", "generate-config-out",
}

// dryRun returns the words that make the same plan into a file. It takes no lock,
// since the user's own command may hold that.
func (a arguments) dryRun(out string) []string {
	words := a.withGlobalOptions("plan", "-no-color", "-input=false", "-lock=false", "-out="+out)
	for _, o := range a.options {
		if !slices.Contains(notForDryRun, o.name) {
			words = append(words, o.words...)
		}
	}
	return words
}

// pipedFile returns a file that the options name and that may be a pipe, or "".
// A second reader would leave the user's own command with nothing.
func (a arguments) pipedFile(dir string) string {
	for _, o := range a.options {
		if strings.HasSuffix(o.name, "-file") && !isPlainFile(process.Within(dir, o.value)) {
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

// variables returns the options that even `show` may need, to decrypt a plan.
func (a arguments) variables() []string {
	var words []string
	for _, o := range a.options {
		if o.name == "var" || o.name == "var-file" {
			words = append(words, o.words...)
		}
	}
	return words
}

func wordsOf(options []option) []string {
	var words []string
	for _, o := range options {
		words = append(words, o.words...)
	}
	return words
}
