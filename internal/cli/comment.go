package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/comment"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
)

// commentFlags are those of explain, with a target in place of a format.
type commentFlags struct {
	explainFlags
	target comment.Target
}

func commentCommand() *cobra.Command {
	var f commentFlags
	f.output.format = markdownFormat
	command := &cobra.Command{
		Use:   "comment [flags] INPUT...|-",
		Short: "Post the report to a pull request, and edit it on later runs",
		Long: `Post the report to a GitHub pull request or a GitLab merge request, and edit
that comment in place on later runs.

The inputs, the gates and the exit codes are those of explain. The comment is
posted before a gate fails. In GitHub Actions and GitLab CI, the host, the
repository and the request are taken from the run. The token is read from
GITHUB_TOKEN or GH_TOKEN, or from GITLAB_TOKEN.`,
		Example: `  trueplan comment plan.json
  trueplan comment reports/*.json --fail-on needless,dropped
  trueplan comment plan.json --key staging
  trueplan comment plan.json --host github --repo example/infra --pr 12`,
		RunE: f.run,
	}
	flags := command.Flags()
	flags.StringVar(&f.target.Host, "host", "", "the kind of `host`: "+strings.Join(comment.Hosts(), " or "))
	flags.StringVar(&f.target.API, "api-url", "", "the `address` of the host's API, if you run the host yourself")
	flags.StringVar(&f.target.Repository, "repo", "", "the repository's `path`, such as example/infra")
	flags.IntVar(&f.target.Number, "pr", 0, "the `number` of the pull request or merge request")
	flags.StringVar(&f.target.Key, "key", "",
		"a `name` that keeps this comment apart from trueplan's others on the request")
	completeWith(command, "host", comment.Hosts())
	f.registerJudging(command)
	f.output.registerDetail(command)
	return command
}

// run checks the target first, so that a missing token is found before a long plan is read.
func (f *commentFlags) run(command *cobra.Command, args []string) error {
	if err := f.target.Complete(os.Getenv, f.output.budget); err != nil {
		return err
	}
	return f.explain(command, args, f.post)
}

// post makes the comment, or edits the one of an earlier run.
func (f *commentFlags) post(command *cobra.Command, shown *report.Report) error {
	f.output.repeatWarnings(command, shown)

	options := render.MarkdownOptions{
		Verbose: f.output.verbose,
		Budget:  f.output.budget,
		Header:  f.target.Marker(),
		Footer:  f.target.Footer(),
	}
	var body strings.Builder
	if err := render.Markdown(&body, shown, options); err != nil {
		return fmt.Errorf("the report could not be written: %w", err)
	}

	onRetry := func(reason string, pause time.Duration) {
		command.PrintErrf("trueplan: %s; waiting %s\n", reason, pause)
	}
	posted, err := f.target.Post(command.Context(), body.String(), onRetry)
	if err != nil {
		return err
	}
	say(command, strings.TrimSpace(string(posted.Outcome)+" the comment "+posted.URL))
	return nil
}
