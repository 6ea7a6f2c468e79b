package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/render"
)

// awsFlags say which account a command talks to.
type awsFlags struct{ profile, region string }

func (f *awsFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.profile, "profile", "", "the `name` of the AWS profile of the stack")
	command.Flags().StringVar(&f.region, "region", "", "the AWS `region` of the stack")
}

func (f *awsFlags) connect(ctx context.Context, command *cobra.Command) (*deploy.Account, error) {
	return deploy.Connect(ctx, deploy.Access{Profile: f.profile, Region: f.region, Ask: asker(command)})
}

// fetcher reads the template of a deployed stack.
func (f *awsFlags) fetcher(command *cobra.Command, name string) pipeline.Fetch {
	return func(ctx context.Context, wanted *cloudformation.Template) (_, _ *cloudformation.Template, err error) {
		account, err := f.connect(ctx, command)
		if err != nil {
			return nil, nil, err
		}
		stack, err := account.Stack(ctx, name)
		if err != nil {
			return nil, nil, err
		} else if !stack.Exists() {
			return nil, nil, fmt.Errorf("no stack called %s is deployed in %s; check --stack-name, --region and --profile", name, account.Region())
		}
		return stack.Template, stack.Complete(ctx, wanted), nil
	}
}

func sayer(command *cobra.Command) func(string) {
	return func(line string) { command.PrintErrln("trueplan: " + render.Escape(line)) }
}

// asker reads one line, and no more of the input, which an engine may need next.
func asker(command *cobra.Command) func(context.Context, string) (string, error) {
	return func(ctx context.Context, question string) (string, error) {
		command.PrintErr(question)
		answers := make(chan string, 1)
		go func() {
			defer close(answers)
			var line strings.Builder
			for !strings.HasSuffix(line.String(), "\n") {
				if _, err := io.CopyN(&line, command.InOrStdin(), 1); err != nil {
					break
				}
			}
			answers <- line.String()
		}()
		var answer string
		select {
		case <-ctx.Done():
		case answer = <-answers:
		}
		if _, echoed := terminal(command.InOrStdin()); !echoed || answer == "" {
			command.PrintErrln()
		}
		if answer == "" {
			return "", errors.New("no answer came")
		}
		return strings.TrimSpace(answer), nil
	}
}

// wordLists are flags that take several words, as the AWS CLI's do. All but the
// first word of one arrive as arguments, so each use notes how many came before.
type wordLists struct{ uses []listUse }

type listUse struct {
	flag, first string
	argsBefore  int
}

func (l *wordLists) register(command *cobra.Command, name, usage string) {
	command.Flags().Func(name, usage, func(first string) error {
		l.uses = append(l.uses, listUse{name, first, command.Flags().NArg()})
		return nil
	})
}

func (l *wordLists) gather(args []string) (map[string][]string, error) {
	if len(args) > 0 && (len(l.uses) == 0 || l.uses[0].argsBefore > 0) {
		return nil, errors.New("an argument belongs to no flag; see `trueplan deploy --help`")
	}
	words := map[string][]string{}
	for i, use := range l.uses {
		end := len(args)
		if i+1 < len(l.uses) {
			end = l.uses[i+1].argsBefore
		}
		// As with an empty variable in: --tags $TAGS --no-execute-changeset
		if strings.HasPrefix(use.first, "-") {
			return nil, fmt.Errorf("--%s is given no value; give one, or leave it out", use.flag)
		}
		words[use.flag] = append(append(words[use.flag], use.first), args[use.argsBefore:end]...)
	}
	return words, nil
}
