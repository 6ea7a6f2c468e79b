package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
)

// The command lines that trueplan makes out of the user's.

var (
	// applyOnly are the options that `plan` does not take.
	applyOnly = []string{"auto-approve", "backup", "state-out"}
	// selecting are those that choose what is planned.
	selecting = []string{"target", "target-file", "exclude", "exclude-file"}
	// planOnly are those whose effect is in a saved plan, and that its apply does not take.
	planOnly = slices.Concat(selecting, []string{
		"var", "var-file", "replace", "destroy", "refresh", "refresh-only", "invoke",
	})
	// forTheUser are those that shape what the user is shown, or given.
	forTheUser = []string{"out", "json", "json-into", "detailed-exitcode", "input", "generate-config-out"}
)

// withGlobalOptions returns the words of another subcommand, to run in the same folder.
func (a arguments) withGlobalOptions(words ...string) []string {
	return slices.Concat(wordsOf(a.global), words)
}

// firstOptionAt is the place after the subcommand, in the words that the user typed.
func (a arguments) firstOptionAt() int { return len(wordsOf(a.global)) + 1 }

// without leaves out the options of some names.
func (a arguments) without(names ...string) arguments {
	isNamed := func(o option) bool { return slices.Contains(names, o.name) }
	a.options = slices.DeleteFunc(slices.Clone(a.options), isNamed)
	return a
}

// with adds an option once for each value.
func (a arguments) with(name string, values ...string) arguments {
	a.options = slices.Clone(a.options)
	for _, value := range values {
		a.options = append(a.options, option{name: name, value: value, words: []string{"-" + name + "=" + value}})
	}
	return a
}

// withoutPipes leaves out the options that name a file which can be read only once.
func (a arguments) withoutPipes(dir string) arguments {
	a.options = slices.DeleteFunc(slices.Clone(a.options), func(o option) bool { return o.namesPipe(dir) })
	return a
}

func (o option) namesPipe(dir string) bool {
	return strings.HasSuffix(o.name, "-file") && !isPlainFile(process.Within(dir, o.value))
}

// planOf returns the words that make and show the plan of an apply, and save it.
func (a arguments) planOf(out string) []string {
	words := a.withGlobalOptions("plan", "-detailed-exitcode")
	if a.subcommand == "destroy" {
		words = append(words, "-destroy")
	}
	return slices.Concat(words, wordsOf(a.without(applyOnly...).options), []string{"-out=" + out}, a.operands)
}

// hiddenPlan returns the words that make the same plan into a file, for nobody to see.
func (a arguments) hiddenPlan(out string) []string {
	options := a.without(applyOnly...).without(forTheUser...).options
	return slices.Concat(a.withGlobalOptions("plan", "-no-color", "-input=false", "-out="+out), wordsOf(options))
}

// dryRun is hiddenPlan with no lock, since the user's own command may hold that.
func (a arguments) dryRun(out string) []string {
	return a.without("lock", "lock-timeout").with("lock", "false").hiddenPlan(out)
}

// applyOf returns the words that apply a saved plan as the user's command would have.
func (a arguments) applyOf(path string, needsVariables bool, dir string) []string {
	options := wordsOf(a.without(planOnly...).options)
	if needsVariables {
		options = append(options, a.withoutPipes(dir).variables()...)
	}
	return slices.Concat(a.withGlobalOptions("apply"), options, []string{path})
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
