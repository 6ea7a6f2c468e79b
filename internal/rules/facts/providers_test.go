package facts

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

// codeAt returns the facts at a path in a Table's letters, less the nested object.
func codeAt(schema *plan.Schema, path string) string {
	for name := range strings.SplitSeq(path, ".") {
		schema = schema.Field(name)
	}
	if schema == nil {
		return "nothing"
	}
	own := *schema
	own.Fields = nil
	return new(tableWriter).code(own)
}

func TestShippedFacts(t *testing.T) {
	for _, c := range []struct{ provider, typeName, path, want string }{
		{"aws", "aws_iam_role", "arn", "sR"},
		{"aws", "aws_iam_role", "tags_all", "msC"},
		{"aws", "aws_iam_role", "inline_policy", "eoUB"},
		{"aws", "aws_iam_role", "inline_policy.policy", "s"},
		{"aws", "aws_db_instance", "password_wo", "sSW"},
		{"aws", "aws_db_instance", "master_user_secret.secret_arn", "sR"},
		{"aws", "aws_lambda_function", "layers", "ls"},
		{"aws", "aws_grafana_workspace", "organizational_units", "lsU"}, // by CloudFormation
		{"aws", "aws_memorydb_cluster", "snapshot_arns", "ls"},
		{"aws", "aws_wafv2_web_acl", "rule.statement.and_statement.statement.not_statement.statement", "loB"},
		{"aws", "data.aws_iam_policy_document", "json", "sR"},
		{"aws", "aws_iam_rol", "arn", "nothing"},
		{"google", "aws_iam_role", "arn", "nothing"},
		{"acme", "acme_thing", "id", "nothing"},
		{"helm", "helm_release", "metadata.revision", "nR"},
		{"kubernetes", "kubernetes_manifest", "manifest", "a"},
		{"terraform", "terraform_data", "output", "aR"},
	} {
		if got := codeAt(Provider(c.provider, c.typeName), c.path); got != c.want {
			t.Errorf("%s.%s is %s, want %s", c.typeName, c.path, got, c.want)
		}
	}
}

func TestWhatReleasesDisagreeOnNeedsTheExactVersion(t *testing.T) {
	for _, c := range []struct{ provider, typeName, path, exact, unknown string }{
		{"helm", "helm_release", "metadata", "oR", "aRB"}, // a list in 2.x
		{"helm", "helm_release", "set", "lo", "aB"},       // a set of blocks in 2.x
		{"helm", "helm_release", "id", "sR", "sR"},
		{"aws", "aws_route", "instance_id", "sR", "sC"}, // an argument in 4.x
		{"aws", "aws_db_proxy", "auth", "eoUB", "aB"},   // a list in 4.x
	} {
		exact, unknown := codeAt(Exact(c.provider, c.typeName), c.path), codeAt(Provider(c.provider, c.typeName), c.path)
		if exact != c.exact || unknown != c.unknown {
			t.Errorf("%s.%s is %s in the shipped version, and %s in any", c.typeName, c.path, exact, unknown)
		}
	}
}

func TestEveryShippedTypeIsFoundWhole(t *testing.T) {
	for name, table := range providers {
		if table.Note("source") == "" || Version(name) == "" || table.Note("licence") == "" || len(Types(name)) == 0 {
			t.Errorf("%s lacks its source, version, licence or types", name)
		}
		for _, typeName := range table.Types() {
			if table.Schema(typeName) == nil {
				t.Fatalf("%s is out of order", typeName)
			}
		}
		for key, object := range table.objects {
			for fieldName, field := range object {
				if field.Element == plan.ObjectShape && field.Shape != plan.MapShape && !field.Complete {
					t.Errorf("%s: %s.%s has no fields", name, key, fieldName)
				}
			}
		}
	}
}

func TestDescribesOnlyTheRealProvider(t *testing.T) {
	for _, c := range []struct {
		provider, address string
		want              bool
	}{
		{"aws", "registry.terraform.io/hashicorp/aws", true},
		{"aws", "registry.opentofu.org/hashicorp/aws", true},
		{"aws", "registry.opentofu.org/opentofu/aws", true},
		{"aws", "aws.west", true},
		{"google", "registry.terraform.io/hashicorp/google-beta", true},
		{"postgresql", "registry.terraform.io/cyrilgdn/postgresql", true},
		{"terraform", "terraform.io/builtin/terraform", true},
		{"aws", "registry.terraform.io/someone/aws", false},
		{"aws", "registry.terraform.io/opentofu/aws", false},
		{"aws", "example.com/hashicorp/aws", false},
		{"kubernetes", "registry.terraform.io/cyrilgdn/kubernetes", false},
		{"acme", "registry.terraform.io/hashicorp/acme", false},
	} {
		if Describes(c.provider, c.address) != c.want {
			t.Errorf("%s: want %v", c.address, c.want)
		}
	}
}

func TestTableKeepsWhatItIsGiven(t *testing.T) {
	rule := func() *plan.Schema {
		return &plan.Schema{
			Shape: plan.SetShape, Element: plan.ObjectShape, Complete: true, Unordered: true, Block: true,
			Fields: fields{"odd name:@\t": {Shape: plan.StringShape, Sensitive: true, WriteOnly: true}},
		}
	}
	object := func(attributes fields) *plan.Schema {
		return &plan.Schema{Shape: plan.ObjectShape, Complete: true, Fields: attributes}
	}
	types := map[string]*plan.Schema{
		"x_a":      object(fields{"in": rule(), "out": rule(), "arn": {Computed: true, ReadOnly: true}}),
		"x_a_b":    object(fields{"empty": object(fields{}), "zone": {Shape: plan.NumberShape, Computed: true}}),
		"data.x_a": object(fields{}),
	}
	text := WriteTable(map[string]string{"version": "1.0.0"}, types)
	table := NewTable(text)
	for name, want := range types {
		if !reflect.DeepEqual(table.Schema(name), want) {
			t.Errorf("%s did not come back from\n%s", name, text)
		}
	}
	if !slices.Equal(table.Types(), []string{"data.x_a", "x_a", "x_a_b"}) || table.Note("version") != "1.0.0" {
		t.Errorf("the types or the note did not come back from\n%s", text)
	}
	if table.Schema("x") != nil || table.Schema("@0") != nil || strings.Count(text, "odd") != 1 {
		t.Errorf("a part passes for a type, or is written twice, in\n%s", text)
	}
}

// BenchmarkFirstLookup is what one type adds to a small `explain`.
func BenchmarkFirstLookup(b *testing.B) {
	for _, name := range []string{"aws_iam_role", "aws_wafv2_web_acl", "aws_quicksight_dashboard"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				NewTable(awsTable).Schema(name)
			}
		})
	}
}
