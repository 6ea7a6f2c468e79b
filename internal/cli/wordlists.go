package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// wordLists are flags that take several words, as the AWS CLI's do: --tags A=1 B=2.
// The flag parser gives such a flag only its first word, and takes the others for
// arguments. So each use of a flag notes how many arguments came before it.
type wordLists struct{ uses []listUse }

// listUse is one appearance of such a flag on the command line.
type listUse struct {
	flag       string
	firstWord  string
	argsBefore int
}

func (l *wordLists) register(command *cobra.Command, name, usage string) {
	command.Flags().Func(name, usage, func(word string) error {
		l.uses = append(l.uses, listUse{flag: name, firstWord: word, argsBefore: command.Flags().NArg()})
		return nil
	})
}

// gather gives each argument to the flag before it, and returns the words by flag.
func (l *wordLists) gather(args []string) (map[string][]string, error) {
	if len(args) > 0 && (len(l.uses) == 0 || l.uses[0].argsBefore > 0) {
		return nil, errors.New("an argument belongs to no flag; see `trueplan deploy --help`")
	}

	words := map[string][]string{}
	for i, use := range l.uses {
		// As with an empty variable in: --tags $TAGS --no-execute-changeset
		if strings.HasPrefix(use.firstWord, "-") {
			return nil, fmt.Errorf("--%s is given no value; give one, or leave it out", use.flag)
		}
		end := len(args)
		if i+1 < len(l.uses) {
			end = l.uses[i+1].argsBefore
		}
		words[use.flag] = append(words[use.flag], use.firstWord)
		words[use.flag] = append(words[use.flag], args[use.argsBefore:end]...)
	}
	return words, nil
}
