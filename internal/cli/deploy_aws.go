package cli

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/suggest"
)

// globalAWSFlags are those that every command of the AWS CLI takes, but for the profile and the region.
type globalAWSFlags struct {
	access   deploy.Access
	caBundle string
	debug    bool
}

func (f *globalAWSFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.access.Endpoint, "endpoint-url", "", "the `URL` of CloudFormation; S3 keeps its own")
	flags.StringVar(&f.caBundle, "ca-bundle", "", "a `file` with the certificates to trust")
	flags.BoolVar(&f.access.TrustsAnyCertificate, "no-verify-ssl", false, "do not check the services' certificates")
	flags.BoolVar(&f.access.Unsigned, "no-sign-request", false, "use no credentials")
	flags.BoolVar(&f.debug, "debug", false, "name each call to AWS, and its outcome")
	flags.Func("cli-connect-timeout", "the most `seconds` to wait for a connection; 0 for no limit",
		secondsInto(&f.access.ConnectTimeout))
	flags.Func("cli-read-timeout", "the most `seconds` to wait for an answer; 0 for no limit",
		secondsInto(&f.access.ReadTimeout))

	// These shape answers, errors and prompts of the AWS CLI that trueplan does not have.
	for _, name := range []string{"no-paginate", "no-cli-pager", "cli-auto-prompt", "no-cli-auto-prompt"} {
		flags.Bool(name, false, "")
		_ = flags.MarkHidden(name)
	}
	for _, name := range []string{"output", "query", "cli-binary-format", "cli-error-format"} {
		flags.Func(name, "", refuseFlagAsValue)
		_ = flags.MarkHidden(name)
	}
}

// complete returns the access that the flags describe.
func (f *globalAWSFlags) complete(command *cobra.Command, account awsFlags) (access deploy.Access, err error) {
	access = f.access
	access.Profile = account.profile
	access.Region = account.region
	access.Ask = asker(command)
	if f.debug {
		access.Trace = func(line string) { say(command, "debug: "+line) }
	}
	if address, err := url.Parse(access.Endpoint); access.Endpoint != "" && (err != nil || address.Host == "") {
		return access, errors.New("--endpoint-url is not a URL; write it as https://HOST")
	}

	if access.TrustsAnyCertificate {
		warn(command, "with --no-verify-ssl, anyone on the network can pass for AWS.")
	} else if f.caBundle != "" {
		if access.Certificates, err = os.ReadFile(f.caBundle); err != nil {
			return access, fmt.Errorf("--ca-bundle: %w; name a file of certificates in PEM", err)
		}
	}
	return access, nil
}

func secondsInto(limit **time.Duration) func(string) error {
	return func(text string) error {
		seconds, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			return errors.New("give a whole number of seconds")
		}
		*limit = new(time.Duration(seconds) * time.Second)
		return nil
	}
}

// refuseFlagAsValue keeps an empty variable, as in `--output $FORMAT --no-execute-changeset`, from swallowing a flag.
func refuseFlagAsValue(text string) error {
	if strings.HasPrefix(text, "-") {
		return errors.New("it is given no value; give one, or leave it out")
	}
	return nil
}

// registerPair adds --NAME and --no-NAME, of which the last one typed holds.
func registerPair(flags *pflag.FlagSet, target *bool, name, usage, usageOfNo string) {
	flags.BoolVar(target, name, *target, usage)
	flags.VarPF(negation{target}, "no-"+name, "", usageOfNo).NoOptDefVal = "true"
}

// negation is a flag that turns another off.
type negation struct{ of *bool }

func (negation) Type() string { return "bool" }

func (n negation) String() string { return strconv.FormatBool(!*n.of) }

func (n negation) Set(text string) error {
	isOn, err := strconv.ParseBool(text)
	*n.of = *n.of && !isOn
	return err
}

// colourModes are the values of the AWS CLI's --color.
var colourModes = []string{"on", "off", "auto"}

func registerColour(flags *pflag.FlagSet, output *outputFlags) {
	flags.Func("color", "colour the report: `on`, off or auto", func(mode string) error {
		if !slices.Contains(colourModes, mode) {
			return errors.New("there is no such value" + suggest.Hint(mode, colourModes))
		}
		output.colour = mode
		return nil
	})
}

// allowAbbreviations takes the start of a flag's name for the flag, if it fits no other, as
// the AWS CLI does. Many scripts have --template. It must come after the flags are registered.
func allowAbbreviations(flags *pflag.FlagSet) {
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, typed string) pflag.NormalizedName {
		isOther := func(name string) bool { return !strings.HasPrefix(name, typed) }
		fitting := slices.DeleteFunc(slices.Clone(names), isOther)
		if len(fitting) == 1 {
			return pflag.NormalizedName(fitting[0])
		}
		return pflag.NormalizedName(typed)
	})
}
