package terraform

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"testing"

	engine "github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
)

// example is a configuration and its plan. In a file, «old|new» is text that is to change.
type example struct {
	main  string
	files map[string]string
	// changed are the addresses that go from before to after: by default acme_thing.a, from "GOLD" to "gold".
	changed, unchanged []string
	before, after      string
	variables          string
	varFiles           []string
	// note is a part of the one note that is wanted.
	note string
}

// side returns a file's text before or after the fix.
func side(text string, i int) string {
	var out strings.Builder
	for {
		plain, rest, isMarked := strings.Cut(text, "«")
		out.WriteString(plain)
		if !isMarked {
			return out.String()
		}
		both, after, _ := strings.Cut(rest, "»")
		out.WriteString(strings.Split(both, "|")[i])
		text = after
	}
}

func (e example) allFiles() map[string]string {
	files := map[string]string{"main.tf": e.main}
	maps.Copy(files, e.files)
	return files
}

func (e example) open(t testing.TB) (*Folder, []*plan.Change) {
	t.Helper()
	files := e.allFiles()
	for name, text := range files {
		files[name] = side(text, 0)
	}
	fixtest.Enter(t, files)
	loaded, err := source.Folder{Path: ".", Tofu: true}.Load()
	fixtest.Must(t, err)

	code := &engine.Code{Source: loaded, From: ".", Variables: fixtest.Value(t, cmp.Or(e.variables, "{}"))}
	if e.changed == nil {
		e.changed = []string{"acme_thing.a"}
	}
	var changes []*plan.Change
	for _, address := range e.changed {
		before, after := cmp.Or(e.before, `{"tier":"GOLD"}`), cmp.Or(e.after, `{"tier":"gold"}`)
		changes = append(changes, fixtest.Update(t, address, before, after))
	}
	for _, address := range append(e.unchanged, e.changed...) {
		code.Instances = append(code.Instances, addr.Parse(address))
	}
	folder, err := Open(code, e.varFiles)
	fixtest.Must(t, err)
	return folder, changes
}

func (e example) check(t *testing.T, proposal fix.Proposal) {
	t.Helper()
	fixtest.Must(t, (&patch.Tree{}).Set(fix.SplicesOf(proposal.Fixes)))
	for name, text := range e.allFiles() {
		if got := fixtest.Read(t, name); got != side(text, 1) {
			t.Errorf("%s is\n%s\nwant\n%s", name, got, side(text, 1))
		}
	}
	notes := fmt.Sprint(proposal.Notes)
	if (e.note == "") != (len(proposal.Notes) == 0) || !strings.Contains(notes, e.note) {
		t.Errorf("the notes are %s, want %q", notes, e.note)
	}
}

func run(t *testing.T, examples map[string]example) {
	t.Helper()
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			folder, changes := e.open(t)
			respellings, _ := fix.Respellings(fixtest.Judge(t, changes...), nil)
			e.check(t, folder.Propose(respellings, nil))
		})
	}
}

func thing(name string, lines ...string) string {
	return "resource \"acme_thing\" \"" + name + "\" {\n  " + strings.Join(lines, "\n  ") + "\n}\n"
}

const (
	gold       = `"«gold|GOLD»"`
	tierIsGold = `{"tier":{"value":"gold"}}`
	declared   = "variable \"tier\" {}\n"
)

var (
	usesVariable = declared + thing("a", "tier = var.tier")
	inModule     = []string{"module.m.acme_thing.a"}
	twoKeys      = []string{`acme_thing.a["x"]`, `acme_thing.a["y"]`}
)

func call(source, arguments string) string {
	return "module \"m\" {\n  source = \"" + source + "\"\n  " + arguments + "\n}\n"
}

func installed(module string) map[string]string {
	return map[string]string{
		".terraform/modules/modules.json": `{"Modules":[{"Key":"m","Dir":".terraform/modules/m"}]}`,
		".terraform/modules/m/main.tf":    module,
	}
}

func TestAValueIsFollowedToItsLiteral(t *testing.T) {
	run(t, map[string]example{
		"in place":  {main: thing("a", "tier   =   "+gold+" # stays", `name = "gold"`)},
		"a local":   {main: "locals {\n  all = { tier = " + gold + " }\n  t = (\"${local.all[\"tier\"]}\")\n}\n" + thing("a", "tier = local.t")},
		"a default": {main: `variable "tier" { default = ` + gold + " }\n" + thing("a", "tier = var.tier"), variables: tierIsGold},
		"the file that wins": {
			main: usesVariable, variables: tierIsGold,
			files: map[string]string{"terraform.tfvars": `tier = "gold"`, "a.auto.tfvars": `tier = "gold"`, "b.auto.tfvars": "tier = " + gold},
		},
		"a named file": {
			main: usesVariable, variables: tierIsGold, varFiles: []string{"envs/prod.vars"},
			files: map[string]string{"terraform.tfvars": `tier = "gold"`, "envs/prod.vars": "tier = " + gold},
		},
		"a module's argument":                {main: call("./m", "tier = "+gold), files: map[string]string{"m/main.tf": usesVariable}, changed: inModule},
		"an argument of a downloaded module": {main: call("acme/m/acme", "tier = "+gold), files: installed(usesVariable), changed: inModule},
		"a module's output": {
			main:  call("./m", "") + thing("a", "tier = module.m.tier"),
			files: map[string]string{"m/main.tf": `output "tier" { value = ` + gold + " }\n"},
		},
		"an optional field's default": {
			main: call("./m", "c = {}"), changed: inModule,
			files: map[string]string{"m/main.tf": "variable \"c\" {\n  type = object({ tier = optional(string, " + gold + ") })\n}\n" + thing("a", "tier = var.c.tier")},
		},
		"one element of for_each": {
			main:    thing("a", `for_each = { for t in [{ n = "x", tier = `+gold+` }, { n = "y", tier = "gold" }] : t.n => t }`, "tier = each.value.tier"),
			changed: twoKeys[:1], unchanged: twoKeys[1:],
		},
		"one element of count": {
			main:    "locals { tiers = [\"gold\", " + gold + "] }\n" + thing("a", "count = length(local.tiers)", "tier = local.tiers[count.index]"),
			changed: []string{"acme_thing.a[1]"}, unchanged: []string{"acme_thing.a[0]"},
		},
		"all instances at once": {main: thing("a", `for_each = toset(["x", "y"])`, "tier = "+gold), changed: twoKeys},
		"merge, lookup and try": {main: thing("a", `tier = try(lookup({}, "tier"), merge({ tier = "gold" }, { tier = `+gold+` }).tier)`)},
		"a test for null":       {main: "locals { t = " + gold + " }\n" + thing("a", `tier = local.t != null ? local.t : "iron"`)},
		"beside a twin that is switched off": {
			main: "locals { t = " + gold + " }\n" + thing("a", "tier = local.t") + thing("b", "count = 0", "tier = local.t"),
		},
		"beside uses of other attributes": {
			main: thing("a", "tier = "+gold) + thing("b", "peer = acme_thing.a.id", "depends_on = [acme_thing.a]") +
				"moved {\n  from = acme_thing.old\n  to = acme_thing.a\n}\n",
		},
		"a dynamic block": {
			main:   "locals { rules = [{ p = 2, k = \"udp\" }, { p = 1, k = \"«tcp|TCP»\" }] }\n" + thing("a", `dynamic "rule" {`, "for_each = local.rules", "content {", "kind = rule.value.k", "port = rule.value.p", "}", "}"),
			before: `{"rule":[{"kind":"TCP","port":1},{"kind":"udp","port":2}]}`, after: `{"rule":[{"kind":"tcp","port":1},{"kind":"udp","port":2}]}`,
		},
		"a .tofu file, and not the one that it hides": {
			main: thing("a", `tier = "gold"`), files: map[string]string{"main.tofu": thing("a", "tier = "+gold)},
		},
	})
}

func TestWhatSomethingElseUsesIsNotEdited(t *testing.T) {
	shared := "locals { t = \"gold\" }\n" + thing("a", "tier = local.t")
	run(t, map[string]example{
		"another argument":             {main: shared + thing("b", "name = local.t"), note: "acme_thing.b also uses it"},
		"of the same thing":            {main: "locals { t = \"gold\" }\n" + thing("a", "tier = local.t", "name = local.t"), note: "acme_thing.a also uses it"},
		"a template":                   {main: shared + thing("b", `name = "web-${local.t}"`), note: "also used at main.tf:6"},
		"a function":                   {main: shared + thing("b", `name = md5(local.t)`), note: "also used at main.tf:6"},
		"a directive":                  {main: shared + thing("b", `name = "%{ for x in [1] }${local.t}%{ endfor }"`), note: "also used at main.tf:6"},
		"an output":                    {main: shared + `output "t" { value = local.t }`, note: "also used at main.tf:5"},
		"a comparison":                 {main: shared + thing("b", `count = local.t == "gold" ? 1 : 0`), note: "also used at main.tf:6"},
		"a key":                        {main: shared + thing("b", `size = { gold = 1 }[local.t]`), note: "also used at main.tf:6"},
		"a provider":                   {main: shared + `provider "acme" { tier = local.t }`, note: "also used at main.tf:5"},
		"a lookup":                     {main: shared + `data "acme_plan" "p" { tier = local.t }`, note: "data.acme_plan.p also uses it"},
		"an import":                    {main: shared + "import {\n  to = acme_thing.a\n  id = local.t\n}", note: "also used at main.tf:7"},
		"an override":                  {main: shared + thing("b", ""), files: map[string]string{"override.tf": thing("b", "name = local.t")}, note: "also used at override.tf:2"},
		"a block that is switched off": {main: shared + thing("b", "count = 0", "name = local.t"), note: "also used at main.tf:5"},
		"a branch that is not taken":   {main: shared + thing("b", `name = false ? local.t : "x"`), note: "also used at main.tf:5"},
		"a dependant":                  {main: thing("a", `tier = "gold"`) + thing("b", "name = acme_thing.a.tier"), note: "acme_thing.b also uses it"},
		"a validation": {
			main:      "variable \"tier\" {\n  default = \"gold\"\n  validation {\n    condition = contains([\"gold\"], var.tier)\n  }\n}\n" + thing("a", "tier = var.tier"),
			variables: tierIsGold, note: "also used at main.tf:4",
		},
		"another instance": {
			main: thing("a", `for_each = toset(["x", "y"])`, `tier = "gold"`), changed: twoKeys[:1], unchanged: twoKeys[1:],
			note: `acme_thing.a["y"] also uses it`,
		},
		"an instance's key": {
			main: thing("a", `for_each = toset(["gold"])`, "tier = each.value"), changed: []string{`acme_thing.a["gold"]`}, note: "also used at main.tf:2",
		},
		"another call of the module": {
			main:  call("./m", "") + `module "n" { source = "./m" }`,
			files: map[string]string{"m/main.tf": thing("a", `tier = "gold"`)}, changed: inModule, note: "module.n.acme_thing.a also uses it",
		},
		"an index into a list that would be reordered": {
			main:   "locals { z = [\"B\", \"A\"] }\n" + thing("a", "zones = local.z", "name = local.z[0]"),
			before: `{"zones":["A","B"]}`, after: `{"zones":["B","A"]}`, note: "also used at main.tf:4",
		},
	})
}

func TestWhatCannotBeEditedIsGivenInWords(t *testing.T) {
	run(t, map[string]example{
		"computed":   {main: thing("a", `tier = lower("GOLD")`), note: `main.tf:2 Write tier as "GOLD", not "gold". It is not edited, since the value is computed`},
		"downloaded": {main: call("acme/m/acme", ""), files: installed(thing("a", `tier = "gold"`)), changed: inModule, note: "downloaded module"},
		"given with -var": {
			main: "variable \"tier\" { default = \"iron\" }\n" + thing("a", "tier = var.tier"), variables: tierIsGold, note: "name it with --var-file",
		},
		"in JSON": {
			files: map[string]string{"a.tf.json": "{\"resource\": {\"acme_thing\": {\"a\": {\n\"tier\": \"gold\"}}}}"}, note: "a.tf.json:2",
		},
		"a variable in JSON": {
			main: usesVariable, variables: tierIsGold, files: map[string]string{"terraform.tfvars.json": `{"tier": "gold"}`}, note: "terraform.tfvars.json:1",
		},
		"comments in a document": {
			main:   thing("a", "values = <<EOT\n# why\na: b\nEOT"),
			before: `{"values":"a: b\n"}`, after: `{"values":"# why\na: b\n"}`, note: "has comments",
		},
		"edited since":    {main: thing("a", `tier = "iron"`), note: "not what was planned"},
		"already written": {main: thing("a", `tier = "GOLD"`)},
		"loops that multiply": {
			main: "locals {\n  l = [" + strings.Repeat("1, ", 200) + "]\n}\n" +
				thing("a", `tier = "gold"`, "n = [for a in local.l : [for b in local.l : [for c in local.l : [for d in local.l : 1]]]]"),
			note: "too large to follow",
		},
	})
}

func TestCommentsAndLayoutStay(t *testing.T) {
	const fast, unset = `{"mode":"fast"}`, `{"mode":null}`
	run(t, map[string]example{
		"Windows":                      {main: "\ufeff" + strings.ReplaceAll(thing("a", "# é", "tier = "+gold+"«|\n  mode = \"fast\"»"), "\n", "\r\n"), before: `{"tier":"GOLD","mode":"fast"}`},
		"a number":                     {main: thing("a", `ttl = «"1h"|"3600"»`), before: `{"ttl":"3600"}`, after: `{"ttl":"1h"}`},
		"an argument is added in line": {main: thing("a", "longer = 1 # why«|\n  mode   = \"fast\"»", "", "rule {}"), before: fast, after: unset},
		"to an empty block":            {main: "resource \"acme_thing\" \"a\" {«|\n  mode = \"fast\"\n»}\n", before: fast, after: unset},
		"twice": {
			main:   thing("a", "rule {«|\n    kind = \"all\"\n    mode = \"fast\"\n  »}"),
			before: `{"rule":[{"mode":"fast","kind":"all"}]}`, after: `{"rule":[{}]}`,
		},
		"to a block on one line":   {main: "resource \"acme_thing\" \"a\" {« |\n  »size = 1« |\n  mode = \"fast\"\n»}\n", before: fast, after: unset},
		"an argument is taken out": {main: thing("a", "«mode = \"fast\"\n  |»size = 1"), before: unset, after: fast},
		"and its comment is not":   {main: thing("a", `«mode = "fast" |»# why`), before: unset, after: fast},
		"a list on one line":       {main: thing("a", `zones = [«"B", local.a|local.a, "B"»]`) + `locals { a = "A" }`, before: `{"zones":["A","B"]}`, after: `{"zones":["B","A"]}`},
		"comments go with their elements": {
			main:   thing("a", "zones = [", "«  # second\n    \"B\", # b\n    \"A\"|  \"A\",\n    # second\n    \"B\" # b»", "]"),
			before: `{"zones":["A","B"]}`, after: `{"zones":["B","A"]}`,
		},
		"and with their blocks": {
			main:   thing("a", "«# two\n  rule { port = 2 }\n\n  rule {\n    port = 1\n  }|rule {\n    port = 1\n  }\n\n  # two\n  rule { port = 2 }»"),
			before: `{"rule":[{"port":1},{"port":2}]}`, after: `{"rule":[{"port":2},{"port":1}]}`,
		},
		"a heredoc stays one": {
			main:   thing("a", "script = <<-EOT", "  echo $${HOME} %%{x}\n«\n|»  EOT"),
			before: `{"script":"echo ${HOME} %{x}\n"}`, after: `{"script":"echo ${HOME} %{x}\n\n"}`,
		},
		"unless it cannot": {
			main:   thing("a", "script = «<<EOT\n$${a}\nEOT|\"$${a}\"»"),
			before: `{"script":"${a}"}`, after: `{"script":"${a}\n"}`,
		},
		"inside jsonencode": {
			main:   thing("a", "policy = jsonencode({", `  actions = [«"b", "a"|"a", "b"»] # why`+"«|\n    effect  = \"fast\"»", "})"),
			before: `{"policy":"{\"actions\":[\"a\",\"b\"],\"effect\":\"fast\"}"}`, after: `{"policy":"{\"actions\":[\"b\",\"a\"]}"}`,
		},
	})
}

func TestRulesAreRegroupedAsTheServiceHasThem(t *testing.T) {
	group := func(blocks string) string { return "resource \"aws_security_group\" \"a\" {\n" + blocks + "}\n" }
	ingress := func(ranges string) string {
		return "  ingress {\n    cidr_blocks = [" + ranges + "]\n    from_port   = 0\n    protocol    = \"tcp\"\n    to_port     = 443\n  }\n"
	}
	rule := func(ranges string) string {
		return `{"cidr_blocks":[` + ranges + `],"from_port":0,"to_port":443,"protocol":"tcp","self":false}`
	}
	const a, b = `"10.1.0.0/16"`, `"10.2.0.0/16"`
	joined, apart := `{"ingress":[`+rule(a+","+b)+`]}`, `{"ingress":[`+rule(a)+","+rule(b)+`]}`
	changed := []string{"aws_security_group.a"}
	run(t, map[string]example{
		"joined": {
			main:    group(ingress(a+"«|, "+b+"»") + "«" + ingress(b+" /* office */") + "|  /* office */\n»"),
			changed: changed, before: joined, after: apart,
		},
		"split": {main: group(ingress(a+"«, "+b+"|»") + "«|" + ingress(b) + "»"), changed: changed, before: apart, after: joined},
		"the twin": {
			main: group(ingress(a) + ingress(`"0.0.0.0/0"`)), changed: changed,
			before: joined, after: strings.Replace(apart, b, `"0.0.0.0/0"`, 1),
		},
	})
}

func BenchmarkRespellingOfManyInstances(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			e := example{main: thing("a", fmt.Sprint("count = ", count), `tier = "gold"`)}
			for i := range count {
				e.changed = append(e.changed, fmt.Sprintf("acme_thing.a[%d]", i))
			}
			folder, changes := e.open(b)
			stack := fixtest.Judge(b, changes...)
			for b.Loop() {
				respellings, _ := fix.Respellings(stack, nil)
				if len(folder.Propose(respellings, nil).Fixes) != 1 {
					b.Fatal("it is not one fix")
				}
			}
		})
	}
}
