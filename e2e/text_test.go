package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

// compareTextWithJSON plans, and returns the report on the coloured text.
func compareTextWithJSON(t *testing.T, w *lab.Terraform) *trueplan.Report {
	w.Write("plan.txt", w.Bare("plan", "-out=plan.tfplan").Exits(0).Stdout)
	w.Write("plan.json", w.Bare("show", "-json", "plan.tfplan").Exits(0).Stdout)
	read := func(name string) *trueplan.Report {
		report, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: w.Path(name)}}, trueplan.Options{})
		lab.Must(t, err)
		return report
	}
	fromText, fromJSON := read("plan.txt"), read("plan.json")
	if len(fromText.Changes) != len(fromJSON.Changes) {
		t.Fatalf("text has %d changes, and JSON %d", len(fromText.Changes), len(fromJSON.Changes))
	}
	for i, got := range fromText.Changes {
		want := fromJSON.Changes[i]
		clears := got.Verdict != trueplan.Real && got.Verdict != trueplan.Unproven
		if got.Address != want.Address || got.Action != want.Action || clears && got.Verdict != want.Verdict {
			t.Errorf("text has %s %s %s, and JSON %s %s %s", got.Address, got.Action, got.Verdict, want.Address, want.Action, want.Verdict)
		}
	}
	if all, _ := json.Marshal(fromText); strings.Contains(string(all), "not understood") || strings.Contains(string(all), "CANARY") {
		t.Errorf("%s\n%s", lab.Read(t, w.Path("plan.txt")), all)
	}
	t.Logf("text %+v, JSON %+v", fromText.Summary, fromJSON.Summary)
	return fromText
}

// awkwardValue writes an expression. The shape follows one source of chance,
// and edits another.
func awkwardValue(shape, edits *rand.Rand, depth int) string {
	leaves := []string{
		`"a"`, `"A"`, `""`, `null`, `1`, `-1.5`, `9007199254740993`, `true`, `[]`, `{}`, `"x -> \"y\" # z,"`, `"é\t\\"`, `"{}"`, `"{ \"a\": 1 }"`, `"{\"a\":1}"`,
		`"a\nEOT\n}\n- b\n"`, `"a\n\n  # x_y.z will be created\nPlan: 1 to add"`, `sensitive("one")`, `sensitive("two")`, `timestamp()`,
	}
	leaf, kind := shape.IntN(len(leaves)), shape.IntN(6)
	var items []string
	for i := range shape.IntN(6) * min(depth, 1) {
		item := awkwardValue(shape, edits, depth-1)
		if kind < 3 {
			item = []string{"a", "name", `"b c"`, `"="`, "id"}[i] + " = " + item
		}
		if edits.IntN(12) > 0 {
			items = append(items, item)
		}
	}
	if edits.IntN(6) == 0 {
		return leaves[edits.IntN(len(leaves))]
	} else if depth == 0 || kind == 5 {
		return leaves[leaf]
	}
	return fmt.Sprintf([]string{"{%s}", "{%s}", "jsonencode({%s})", "[%s]", "[%s]"}[kind], strings.Join(items, ", "))
}

func TestTextOfAwkwardValues(t *testing.T) {
	for _, program := range []string{"tofu", "terraform"} {
		t.Run(program, func(t *testing.T) {
			w := lab.NewTerraform(t, program)
			write := func(round uint64) {
				var text strings.Builder
				for i := range uint64(120) {
					v := awkwardValue(rand.New(rand.NewPCG(i, 0)), rand.New(rand.NewPCG(i, round)), int(i%4))
					attribute := []string{"input", "triggers_replace"}[i/4%2]
					fmt.Fprintf(&text, "resource \"terraform_data\" \"r%d\" {\n%s = %s\n}\n", i+round*(i/115), attribute, v)
					if !strings.Contains(v, "sensitive") && i%3 == 0 {
						fmt.Fprintf(&text, "output \"o%d\" {\nvalue = %s\n}\n", i, v)
					}
				}
				w.Write("main.tf", text.String())
			}
			write(1)
			w.Init()
			w.Apply()
			write(2)
			if fromText := compareTextWithJSON(t, w); fromText.Summary.Real < 40 {
				t.Errorf("too little is real: %+v", fromText.Summary)
			}
		})
	}
}

func TestTextOfAWSNoiseAndEdits(t *testing.T) {
	const configuration = `
terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
provider "aws" { region = "us-east-1" }
locals {
  edited = %t
  groups = {
    regrouped = [["10.1.0.0/16"], ["10.2.0.0/16"]]
    widened   = [["10.1.0.0/16"], ["10.2.0.0/15"]]
    narrowed  = [["10.1.0.0/16"]]
  }
  patterns = { reordered = ["b", "a", "c", "d", "e", "f"], other = ["b", "x", "c", "d", "e", "f"] }
}
resource "aws_security_group" "g" {
  for_each = local.groups
  name     = each.key
  dynamic "ingress" {
    for_each = local.edited ? each.value : [["10.1.0.0/16", "10.2.0.0/16"]]
    content {
      protocol    = "tcp"
      from_port   = 443
      to_port     = 443
      cidr_blocks = ingress.value
    }
  }
}
resource "aws_cloudwatch_event_rule" "r" {
  for_each      = local.patterns
  name          = each.key
  event_pattern = jsonencode({ source = local.edited ? each.value : ["a", "b", "c", "d", "e", "f"] })
}
resource "aws_sns_topic" "t" {
  for_each     = { marked = "same", edited = "CANARY" }
  name         = each.key
  display_name = %s
}
`
	for _, program := range []string{"tofu", "terraform"} {
		t.Run(program, func(t *testing.T) {
			if program != "tofu" && !*long {
				t.Skip("it takes -long")
			}
			w := lab.NewTerraform(t, program).WithAWS(lab.StartMoto(t))
			w.Write("main.tf", fmt.Sprintf(configuration, false, `"same"`))
			w.Init()
			w.Apply()
			w.Write("main.tf", fmt.Sprintf(configuration, true, "sensitive(each.value)"))
			if fromText := compareTextWithJSON(t, w); fromText.Summary.Phantom == 0 || fromText.Summary.Real < 3 {
				t.Errorf("%+v", fromText.Summary)
			}
		})
	}
}
