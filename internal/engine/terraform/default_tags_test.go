package terraform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// A topic's tag is unknown and will come back the same. Only the queue can show
// whether the provider's default tags were edited meanwhile.
func TestDefaultTagsBehindUnknownTags(t *testing.T) {
	const configuration = `
resource "terraform_data" "up" { input = { env = "prod", note = "new" } }
resource "aws_sns_topic" "user" { tags = { Env = terraform_data.up.output.env } }
resource "aws_sqs_queue" "other" {
  LIFECYCLE
}`
	const shown = `
format_version: "1.2"
terraform_version: 1.11.5
configuration: {root_module: {resources: [
  {address: terraform_data.up, provider_config_key: terraform, expressions: {input: {constant_value: {env: prod, note: new}}}},
  {address: aws_sns_topic.user, provider_config_key: aws, expressions: {tags: {references: [terraform_data.up.output.env, terraform_data.up.output, terraform_data.up]}}},
  {address: aws_sqs_queue.other, provider_config_key: PROVIDER}]}}
resource_changes:
  - {address: terraform_data.up, mode: managed, type: terraform_data, provider_name: terraform.io/builtin/terraform, change: {actions: [update],
     before: {input: {env: prod, note: old}, output: {env: prod, note: old}}, after: {input: {env: prod, note: new}}, after_unknown: {output: true}}}
  - {address: aws_sns_topic.user, mode: managed, type: aws_sns_topic, provider_name: aws, change: {actions: [update],
     before: {tags: {Env: prod}, tags_all: {Env: prod, Team: web}}, after: {}, after_unknown: {tags: true, tags_all: true}}}
  - {address: aws_sqs_queue.other, mode: managed, type: aws_sqs_queue, provider_name: aws, change: {actions: [no-op], before: OTHER, after: OTHER}}`
	const same = "{tags: null, tags_all: {Team: web}}"
	for _, c := range []struct{ name, other, provider, lifecycle, want string }{
		{"the same defaults", same, "aws", "", "cascade"},
		{"a new default", "{tags: null, tags_all: {Team: web, Access: all}}", "aws", "", "real"},
		{"a default that is gone", "{tags: null, tags_all: {}}", "aws", "", "real"},
		{"a default that the witness hides", "{tags: {Team: web}, tags_all: {Team: web}}", "aws", "", "unproven?cascade"},
		{"a witness of another provider", same, "aws.west", "", "unproven?cascade"},
		{"a witness that ignores changes", same, "aws", "lifecycle { ignore_changes = all }", "unproven?cascade"},
	} {
		dir, set := t.TempDir(), rules.NewSet()
		fill := strings.NewReplacer("OTHER", c.other, "PROVIDER", c.provider, "LIFECYCLE", c.lifecycle)
		if err := os.WriteFile(filepath.Join(dir, "main.tf"), []byte(fill.Replace(configuration)), 0o600); err != nil {
			t.Fatal(err)
		}
		parsed, err := value.LiteralYAML.Parse([]byte(fill.Replace(shown)))
		if err != nil {
			t.Fatal(err)
		}
		document, err := Read(strings.NewReader(string(parsed[0].AppendJSON(nil))), Options{KeepAll: true})
		if err == nil {
			err = document.UseSource(dir, "source", set)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := present.Report(judge.Judge(set, document.Plan(nil))).Changes[0]; got.Address != "aws_sns_topic.user" || outcome(got) != c.want {
			t.Errorf("%s: want %s, got %s: %+v", c.name, c.want, outcome(got), got)
		}
	}
}
