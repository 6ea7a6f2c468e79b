package cdk

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
)

// option is one option of a command line, under its long name.
type option struct {
	name, value string
	// words are the option as it was typed.
	words []string
}

// invocation is a command line of the CDK CLI.
type invocation struct {
	// launcher has the words that start the CLI, such as those after npx.
	launcher []string
	command  string
	// patterns select the stacks.
	patterns []string
	options  []option
	// unknown is an option of which it is not known whether it takes a value.
	unknown string
	// isCommandInDoubt is set if the word that is taken for the command may be the value of such an option.
	isCommandInDoubt bool
}

// shortNames gives the long name of each option that has a letter.
var shortNames = map[string]string{
	"a": "app", "c": "context", "p": "plugin", "v": "verbose", "i": "ec2creds", "r": "role-arn",
	"o": "output", "y": "yes", "E": "build-exclude", "e": "exclusively", "t": "tags", "m": "method",
	"f": "force", "O": "outputs-file", "R": "no-rollback", "q": "quiet", "h": "help", "j": "json",
}

// The options of the CLI itself, and those of deploy and diff. A name with "="
// takes a value.
var (
	globalOptions = strings.Fields(`
		app= build= context= plugin= trace strict lookups ignore-errors json verbose debug debug-app debug-cli
		profile= region= proxy= ca-bundle-path= ec2creds version-reporting telemetry path-metadata asset-metadata
		role-arn= staging output= notices color ci unstable= telemetry-file= yes help version`)
	commandOptions = strings.Fields(`
		all build-exclude= exclusively require-approval= notification-arns= rollback-trigger-alarm-arns=
		monitoring-time-minutes= tags= execute change-set-name= method= import-existing-resources force
		parameters= outputs-file= previous-parameters toolkit-stack-name= progress= rollback
		hotswap hotswap-fallback hotswap-ecs-minimum-healthy-percent= hotswap-ecs-maximum-healthy-percent=
		hotswap-ecs-stabilization-timeout-seconds= watch logs concurrency= asset-parallelism
		asset-build-concurrency= asset-prebuild ignore-no-stacks revert-drift express
		context-lines= template= security-only fail fail-on= processed quiet change-set changeset include-moves`)
)

// parse reads the command line of the CLI, or that of an npx which starts it.
func parse(program string, args []string) (invocation, error) {
	var in invocation
	if strings.HasPrefix(strings.ToLower(filepath.Base(program)), "npx") {
		at := commandOfNpx(args)
		if at < 0 || !isCDKPackage(args[at]) {
			return in, errors.New("`run` takes npx only to start the CDK, as in: trueplan run -- npx cdk deploy")
		}
		in.launcher = args[:at+1]
		args = args[at+1:]
	}

	for len(args) > 0 {
		used := 1
		switch {
		case strings.HasPrefix(args[0], "-"):
			used = in.addOption(args)
		case in.command == "":
			in.command = args[0]
			in.isCommandInDoubt = in.unknown != ""
		default:
			in.patterns = append(in.patterns, args[0])
		}
		args = args[used:]
	}
	return in, nil
}

// isCDKPackage tells the CLI's package, with or without a version.
func isCDKPackage(word string) bool {
	name, _, _ := strings.Cut(word, "@")
	return name == "cdk" || name == "aws-cdk"
}

// commandOfNpx returns the place of the first word that is not npx's own, or -1.
func commandOfNpx(args []string) int {
	takeValues := []string{"-p", "--package", "-w", "--workspace", "--prefix", "--cache", "--registry", "--loglevel"}
	for at := 0; at < len(args); at++ {
		if !strings.HasPrefix(args[at], "-") {
			return at
		}
		if slices.Contains(takeValues, args[at]) {
			at++
		}
	}
	return -1
}

// addOption reads the option at the start of args as yargs does, and returns
// how many words it has.
func (in *invocation) addOption(args []string) int {
	typed, value, hasValue := strings.Cut(args[0], "=")
	name, isNegated := strings.CutPrefix(longName(typed), "no-")
	isSwitch := isListedOption(name)
	takesValue := isListedOption(name + "=")
	nextIsValue := len(args) > 1 && (takesValue || args[1] == "true" || args[1] == "false")

	used := 1
	switch {
	case !isSwitch && !takesValue:
		in.unknown = typed
	case isNegated:
		value = "false"
	case hasValue:
		// It stands after the sign.
	case nextIsValue:
		value = args[1]
		used = 2
	case isSwitch:
		value = "true"
	default: // its value is missing
		in.unknown = typed
	}
	in.options = append(in.options, option{name, value, args[:used]})
	return used
}

// isListedOption looks a name up as the lists write it, with "=" if it takes a value.
func isListedOption(entry string) bool {
	return slices.Contains(globalOptions, entry) || slices.Contains(commandOptions, entry)
}

// longName gives each way to type an option one name.
func longName(typed string) string {
	name := strings.TrimLeft(typed, "-")
	if name != "" && strings.Trim(name, "v") == "" { // as in -vvv
		name = "v"
	}
	return kebab(cmp.Or(shortNames[name], name))
}

// kebab spells requireApproval as require-approval; the CLI takes both.
func kebab(name string) string {
	var spelled strings.Builder
	for _, r := range name {
		if 'A' <= r && r <= 'Z' {
			spelled.WriteByte('-')
		}
		spelled.WriteString(strings.ToLower(string(r)))
	}
	return spelled.String()
}

// deploysOrDiffs tells the commands that trueplan has a part in.
func (in invocation) deploysOrDiffs() bool {
	return !in.asksForHelp() && slices.Contains([]string{"deploy", "diff", "watch"}, in.command)
}

// readingCommands change no stack and no asset in AWS. Any other may, and so may one that is new.
var readingCommands = strings.Fields(`
	ack acknowledge cli-telemetry context diagnose doc docs doctor drift explore flags help init list ls lsp
	metadata notices synth synthesize validate version`)

// onlyReads reports whether the command line is sure to change nothing in AWS.
func (in invocation) onlyReads() bool {
	isReading := in.command == "" || slices.Contains(readingCommands, in.command)
	return in.asksForHelp() || (isReading && !in.isCommandInDoubt)
}

// asksForHelp is false beside an option that is not known, which may take --help for its value.
func (in invocation) asksForHelp() bool {
	isSet := func(name string) bool {
		given := in.values(name)
		return len(given) > 0 && !slices.ContainsFunc(given, func(text string) bool { return text != "true" })
	}
	return in.unknown == "" && (isSet("help") || isSet("version"))
}

// values returns what an option was given, each time that it was.
func (in invocation) values(name string) []string {
	var found []string
	for _, o := range in.options {
		if o.name == name {
			found = append(found, o.value)
		}
	}
	return found
}

// words returns the options that pass a test, as they were typed.
func (in invocation) words(keep func(name string) bool) []string {
	var words []string
	for _, o := range in.options {
		if keep(o.name) {
			words = append(words, o.words...)
		}
	}
	return words
}

// isGlobal tells an option that every command of the CLI takes.
func isGlobal(name string) bool {
	return slices.Contains(globalOptions, name) || slices.Contains(globalOptions, name+"=")
}
