package predict

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// parse reads YAML in which UNKNOWN and COMPUTED stand for those states.
func parse(text string) value.Value {
	documents, err := value.LiteralYAML.Parse([]byte("[" + text + "]"))
	if err != nil {
		panic(err)
	}
	var states func(value.Step, value.Value) value.Value
	states = func(_ value.Step, v value.Value) value.Value {
		switch v.Text() {
		case "UNKNOWN":
			return value.NewUnknown()
		case "COMPUTED":
			return value.NewUnknown().Marked(value.Unconfigured)
		case "s3cret-canary":
			return v.Marked(value.Sensitive)
		}
		return v.Map(states)
	}
	return documents[0].Map(states).Index(0)
}

func change(address string, action plan.Action, before, after string) *plan.Change {
	typeName := address[:strings.LastIndexByte(address, '.')]
	provider, _, _ := strings.Cut(strings.TrimPrefix(typeName, "data."), "_")
	return &plan.Change{
		Identity: plan.Identity{Address: address, Type: plan.Type{Provider: provider, Name: typeName}},
		Action:   action,
		Values:   plan.Values{Before: parse(before), After: parse(after)},
	}
}

func load(t testing.TB, files map[string]string) *source.Source {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	loaded, err := source.Folder{Path: dir, Tofu: true}.Load()
	if err != nil {
		t.Fatal(err)
	}
	loaded.FindFiles(loaded.Folders, time.Now().Add(time.Second))
	return loaded
}

func judged(input Input, changes ...*plan.Change) (map[string]report.Change, int) {
	input.EngineVersion = cmp.Or(input.EngineVersion, "1.11.5")
	input.Rules, input.Instances = rules.NewSet(), map[string]*Instance{}
	for _, c := range changes {
		input.Instances[c.Address] = &Instance{Change: c, ProviderKey: c.Type.Provider, Triggered: c.Requested}
	}
	evaluations := Run(input).Evaluations
	byAddress := map[string]report.Change{}
	for _, c := range present.Report(judge.Judge(input.Rules, &plan.Plan{Changes: changes})).Changes {
		byAddress[c.Address] = c
	}
	return byAddress, evaluations
}

// role is updated in place: a rule keeps its arn, and none its etag.
func role() *plan.Change {
	role := change("aws_iam_role.r", plan.Update, "{tags: 1, arn: a, etag: e, ids: [p, q], list: [q, p], none: null, pw: s3cret-canary}", "{tags: 2, arn: COMPUTED, etag: COMPUTED, ids: [p, q], list: [q, p], none: null, pw: s3cret-canary}")
	role.Schema = &plan.Schema{Complete: true, Fields: map[string]*plan.Schema{"ids": {}, "list": {}, "none": {}, "pw": {}}}
	return role
}

const withRole = "resource \"aws_iam_role\" \"r\" {}\n"

func TestExpressions(t *testing.T) {
	var doubling strings.Builder
	for i := range 80 {
		fmt.Fprintf(&doubling, "t%d = [local.t%d, local.t%[2]d]\ns%[1]d = \"${local.s%[2]d}${local.s%[2]d}\"\n", i+1, i)
	}
	const arn = "aws_iam_role.r.arn"
	for _, c := range []struct {
		expression, old string
		want            verdict.Verdict
		says            string
	}{
		{arn, "a", verdict.Cascade, "main.tf:"},
		{`md5(` + arn + `)`, "a", verdict.Real, ""},
		{`length(` + arn + `)`, "'1'", verdict.Cascade, ""},
		{`aws_iam_role.r.etag`, "e", verdict.Unproven, "no rule says that it holds"},
		{`try(aws_iam_role.r.etag, "e")`, "e", verdict.Unproven, "no rule says"},
		{`try(file("f"), ` + arn + `)`, "a", verdict.Unproven, "file() reads f, which is not there"},
		{`try(var.missing, ` + arn + `)`, "a", verdict.Unproven, "does not keep var.missing"},
		{`can(provider::aws::arn_parse(` + arn + `)) ? "b" : "a"`, "a", verdict.Unproven, "a provider's function"},
		{`timestamp()`, "a", verdict.Unproven, "gives a new value each time"},
		{`"${path.cwd}${` + arn + `}"`, "a", verdict.Unproven, "path.cwd"},
		{`join("", [for k, v in aws_iam_role.r.ids : k])`, "'01'", verdict.Unproven, "a set or a list"},
		{`join("", [for v in aws_iam_role.r.ids : v])`, "pq", verdict.Cascade, ""},
		{`aws_iam_role.r.ids == ["p", "q"] ? "a" : "b"`, "a", verdict.Unproven, "a set or a list"},
		{`jsonencode(true ? 1 : file("f"))`, "'1'", verdict.Unproven, "reads f,"},
		{`jsonencode(tomap({ n = 1, f = file("f") }).n)`, "'1'", verdict.Unproven, "reads f,"},
		{`join("", false ? aws_iam_role.r.ids : ["b", "a"])`, "ba", verdict.Unproven, "does not keep a type"},
		{`join("", false ? aws_iam_role.r.ids : ["a", "b"])`, "ab", verdict.Cascade, ""},
		{`join("", true ? aws_iam_role.r.list : ["b", "a"])`, "qp", verdict.Cascade, ""},
		{`jsonencode(false ? aws_iam_role.r.none : 5)`, "'5'", verdict.Unproven, "does not keep a type"},
		{`jsonencode(false ? null : 5)`, "'5'", verdict.Cascade, ""},
		{`jsonencode(coalesce(aws_iam_role.r.none, 5))`, "'5'", verdict.Unproven, "does not keep a type"},
		{`coalesce(aws_iam_role.r.none, "x")`, "x", verdict.Cascade, ""},
		{`jsonencode(concat(aws_iam_role.r.ids, tolist([1]))[2])`, "'1'", verdict.Unproven, "does not keep a type"},
		{`try(aws_iam_role.r.ids[0], "none")`, "p", verdict.Unproven, "a set or a list"},
		{`try(aws_iam_role.r.ids[1 - 1], "none")`, "p", verdict.Unproven, "a set or a list"},
		{`try(element(aws_iam_role.r.ids, 0), "none")`, "p", verdict.Unproven, "a set or a list"},
		{`try(aws_iam_role.r.list[0], "none")`, "q", verdict.Cascade, ""},
		{`aws_iam_role.r.ids[0]`, "p", verdict.Cascade, ""},
		{`length([aws_iam_role.r.etag])`, "'1'", verdict.Cascade, ""},
		{`cidrsubnets("10.1.0.0/16", 4, 4, 8, 4)[3]`, "10.1.48.0/20", verdict.Cascade, ""},
		{`local.round`, "a", verdict.Unproven, "a cycle"},
		{`length(range(1e12))`, "a", verdict.Unproven, "cannot be sure"},
		{`length([for a in range(999) : [for b in range(999) : [for c in range(999) : c]]][998][998])`, "'999'", verdict.Unproven, "too large"},
		{`length(setproduct(range(999), range(999), range(999)))`, "a", verdict.Unproven, "too large"},
		{`format("%999999999s", "a")`, "a", verdict.Unproven, "cannot be sure"},
		{`jsonencode(local.t80)`, "a", verdict.Unproven, "too large"},
		{`local.s80`, "a", verdict.Unproven, "too large"},
		{`1e999999999`, "a", verdict.Unproven, ""},
	} {
		text := withRole + "variable \"missing\" {}\nlocals {\nround = local.about\nabout = local.round\nt0 = 1\ns0 = \"x\"\n" + doubling.String() + "}\n" +
			`resource "x_y" "user" { v = ` + c.expression + " }"
		changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, role(), change("x_y.user", plan.Update, "{v: "+c.old+"}", "{v: UNKNOWN}"))
		if got := changes["x_y.user"]; got.Verdict != c.want || !strings.Contains(got.Differences[0].Evidence, c.says) {
			t.Errorf("%s: want %s saying %q, got %s: %s", c.expression, c.want, c.says, got.Verdict, got.Differences[0].Evidence)
		}
	}
}

func TestBlocks(t *testing.T) {
	const dynamic = "dynamic \"b\" {\n for_each = [aws_iam_role.r.arn, \"z\"]\n content { v = b.value }\n}"
	const static = "b {\n k = 2\n v = aws_iam_role.r.arn\n}\nb {\n k = 1\n v = \"${aws_iam_role.r.arn}x\"\n}"
	for _, c := range []struct {
		name, file, body, before, after string
		want                            verdict.Verdict
	}{
		{"a set in another order", "main.tf", static, "[{k: 1, v: ax}, {k: 2, v: a}]", "[{k: 1, v: UNKNOWN}, {k: 2, v: UNKNOWN}]", verdict.Cascade},
		{"a set with its unknown last", "main.tf", `b = toset(["z", aws_iam_role.r.arn])`, "[a, z]", "[z, UNKNOWN]", verdict.Cascade},
		{"a list with its unknown last", "main.tf", `b = ["z", aws_iam_role.r.arn]`, "[a, z]", "[z, UNKNOWN]", verdict.Unproven},
		{"values that swap", "main.tf", static, "[{k: 1, v: a}, {k: 2, v: ax}]", "[{k: 1, v: UNKNOWN}, {k: 2, v: UNKNOWN}]", verdict.Real},
		{"blocks told apart only by what they leave out", "main.tf", "b {\nv = aws_iam_role.r.arn\np = 1\n}\nb {\nv = \"${aws_iam_role.r.arn}x\"\nq = 1\n}",
			"[{v: a, p: 1, q: 1, r: 1}, {v: ax, p: 1, q: 1, r: 2}]", "[{v: UNKNOWN, p: 1, q: 1, r: 1}, {v: UNKNOWN, p: 1, q: 1, r: 2}]", verdict.Unproven},
		{"a computed field", "main.tf", dynamic, "[{v: a, id: null}, {v: z, id: 2}]", "[{v: UNKNOWN, id: UNKNOWN}, {v: z, id: 2}]", verdict.Cascade},
		{"a field that may be reset", "main.tf", dynamic, "[{v: a, id: 1}, {v: z, id: 2}]", "[{v: UNKNOWN, id: UNKNOWN}, {v: z, id: 2}]", verdict.Unproven},
		{"unknown as a whole", "main.tf", dynamic, "[{v: a}, {v: z}]", "UNKNOWN", verdict.Cascade},
		{"a block goes", "main.tf", dynamic, "[{v: a}, {v: z}, {v: y}]", "UNKNOWN", verdict.Real},
		{"a field may go", "main.tf", dynamic, "[{v: a, open: true}, {v: z}]", "UNKNOWN", verdict.Unproven},
		{"in a .tofu file", "main.tofu", dynamic, "[{v: a}, {v: z}]", "UNKNOWN", verdict.Cascade},
		{"in JSON", "main.tf.json", `"dynamic": {"b": {"for_each": ["${aws_iam_role.r.arn}", "z"], "content": {"v": "${b.value}"}}}`, "[{v: a}, {v: z}]", "UNKNOWN", verdict.Cascade},
		{"one block in JSON", "main.tf.json", `"b": {"v": "${aws_iam_role.r.arn}"}`, "[{v: a, k: 0}]", "[{v: UNKNOWN, k: 0}]", verdict.Cascade},
		{"under an override", "main_override.tf", "", "[{v: a}]", "[{v: UNKNOWN}]", verdict.Unproven},
	} {
		files := map[string]string{"role.tf": withRole, "main.tf": "resource \"x_y\" \"user\" {\nb { v = aws_iam_role.r.arn }\n}"}
		files[c.file] = "resource \"x_y\" \"user\" {\n" + c.body + "\n}"
		if strings.HasSuffix(c.file, ".json") {
			files[c.file], files["main.tf"] = `{"resource": {"x_y": {"user": {`+c.body+`}}}}`, ""
		}
		changes, _ := judged(Input{Source: load(t, files)}, role(), change("x_y.user", plan.Update, "{b: "+c.before+"}", "{b: "+c.after+"}"))
		if got := changes["x_y.user"]; got.Verdict != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got.Verdict)
		}
	}
}

func TestAPredictionKeepsItsSecrets(t *testing.T) {
	for _, expression := range []string{`base64encode(aws_iam_role.r.pw)`, `upper(var.key)`, `sensitive("plain")`} {
		text := withRole + "variable \"key\" { sensitive = true }\n" + `resource "x_y" "user" { v = "${aws_iam_role.r.arn}${` + expression + `}" }`
		input := Input{Source: load(t, map[string]string{"main.tf": text}), Variables: parse("{key: {value: k}}")}
		changes, _ := judged(input, role(), change("x_y.user", plan.Update, "{v: old}", "{v: UNKNOWN}"))
		if d := changes["x_y.user"].Differences[0]; string(d.After) != `"(sensitive)"` || string(d.Before) != `"(sensitive)"` || !d.Predicted {
			t.Errorf("%s: %s to %s", expression, d.Before, d.After)
		}
	}
}

func TestAStableReadNeedsTheSameProvider(t *testing.T) {
	for _, c := range []struct {
		name, region, alias string
		drift               []*plan.Change
		want                verdict.Verdict
	}{
		{"the same", "r1", "", nil, verdict.Cascade},
		{"another region", "r2", "", nil, verdict.Unproven},
		{"another alias", "r1", "west", nil, verdict.Unproven},
		{"resources are gone", "r1", "", []*plan.Change{change("aws_vpc.v", plan.Delete, "{}", "null")}, verdict.Unproven},
	} {
		loaded := load(t, map[string]string{"main.tf": `provider "aws" { region = "` + c.region + "\" }\ndata \"aws_region\" \"r\" {}\nresource \"x_y\" \"user\" { v = data.aws_region.r.name }"})
		loaded.Results = map[string]source.Result{"data.aws_region.r": {Values: parse("{name: r1}"), ProviderAlias: c.alias}}
		changes, _ := judged(Input{Source: loaded, Drift: c.drift},
			change("data.aws_region.r", plan.Read, "null", "{name: COMPUTED}"), change("x_y.user", plan.Update, "{v: r1}", "{v: UNKNOWN}"))
		if got := changes["x_y.user"].Verdict; got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestAStableReadNeedsAWitness(t *testing.T) {
	for _, c := range []struct {
		read, arn string
		want      verdict.Verdict
	}{
		{"aws_caller_identity.r.account_id", "arn:aws:sns:r1:a1:t", verdict.Cascade},
		{"aws_caller_identity.r.account_id", "arn:aws:s3:::b", verdict.Cascade},
		{"aws_caller_identity.r.account_id", "arn:aws:sns:r1:a2:t", verdict.Unproven},
		{"aws_caller_identity.r.account_id", "", verdict.Unproven},
		{"aws_region.r.name", "arn:aws:sns:a1:a1:t", verdict.Cascade},
		{"aws_region.r.name", "arn:aws:iam::a1:role/r", verdict.Unproven},
	} {
		names := strings.Split(c.read, ".")
		loaded := load(t, map[string]string{"main.tf": "data \"" + names[0] + "\" \"r\" {}\nresource \"x_y\" \"user\" { v = data." + c.read + " }"})
		loaded.Results = map[string]source.Result{"data." + names[0] + ".r": {Values: parse("{" + names[2] + ": a1}")}}
		all := []*plan.Change{change("data."+names[0]+".r", plan.Read, "null", "{"+names[2]+": COMPUTED}"), change("x_y.user", plan.Update, "{v: a1}", "{v: UNKNOWN}")}
		if c.arn != "" {
			all = append(all, change("aws_thing.w", plan.NoOp, "{arn: '"+c.arn+"'}", "{arn: '"+c.arn+"'}"))
		}
		if changes, _ := judged(Input{Source: loaded}, all...); changes["x_y.user"].Verdict != c.want {
			t.Errorf("%v: got %s", c, changes["x_y.user"].Verdict)
		}
	}
}

func TestAnUnchangedEchoKeepsItsSecret(t *testing.T) {
	text := withRole + "resource \"terraform_data\" \"d\" {}\n" + `resource "x_y" "user" { v = "${aws_iam_role.r.arn}${terraform_data.d.output}" }`
	echo := change("terraform_data.d", plan.NoOp, "{}", "{input: s3cret-canary}")
	echo.After = echo.After.With("output", value.NewString("s3cret-canary"))
	echo.Before = echo.After
	changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, role(), echo, change("x_y.user", plan.Update, "{v: old}", "{v: UNKNOWN}"))
	if d := changes["x_y.user"].Differences[0]; string(d.After) != `"(sensitive)"` || !d.Predicted {
		t.Errorf("got %s", d.After)
	}
}

func TestIgnoredEdits(t *testing.T) {
	for _, c := range [][4]string{
		// body, ignored, state, the path that is dropped
		{"v = 2", "[v]", "{v: 1}", "v"},
		{"v = 1", "[v]", "{v: '1'}", ""},
		{"v = 2", "all", "{v: 1}", "v"},
		{"", "[v]", "{v: 1}", ""},
		{"m = { a = 2, b = 2 }", `[m["a"]]`, "{m: {a: 1, b: 2}}", "m.a"},
		{`l = ["b", "a"]`, "[l]", "{l: [a, b]}", ""},
		{"b { k = 2 }", "[b[0].k]", "{b: [{k: 1, id: i}]}", "b[0].k"},
		{"b { k = 1 }", "[b]", "{b: [{k: 1, id: i}]}", ""},
		{"b { k = 2 }\nb { k = 1 }", "[b]", "{b: [{k: 1, id: i, self: false}, {k: 2, id: j, self: false}]}", ""},
		{"b { k = 3 }\nb { k = 1 }", "[b]", "{b: [{k: 1, id: i, self: false}, {k: 2, id: j, self: false}]}", "b[id=j].k"},
		{"v = timestamp()", "[v]", "{v: then}", ""},
		{`v = "a"`, "[v]", "{v: 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8}", ""},
	} {
		text := "resource \"x_y\" \"a\" {\n" + c[0] + "\nlifecycle { ignore_changes = " + c[1] + " }\n}"
		changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, change("x_y.a", plan.NoOp, c[2], c[2]))
		got := changes["x_y.a"]
		if (got.Verdict == verdict.Dropped) != (c[3] != "") || c[3] != "" && got.Differences[0].Path != c[3] {
			t.Errorf("%v: got %+v", c, got)
		}
	}
}

func TestTriggers(t *testing.T) {
	for after, want := range map[string]verdict.Verdict{"{tags: {}}": verdict.Unproven, "{tags: {k: v}}": verdict.Real} {
		text := withRole + "resource \"x_y\" \"a\" {\nlifecycle { replace_triggered_by = [aws_iam_role.r] }\n}"
		triggered := change("x_y.a", plan.Replace, "{id: 1}", "{id: COMPUTED}")
		triggered.Requested = true
		changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, change("aws_iam_role.r", plan.Update, "{tags: null}", after), triggered)
		if got := changes["x_y.a"]; got.Verdict != want || !strings.Contains(got.Differences[0].Evidence, "aws_iam_role.r triggers") {
			t.Errorf("%s: got %+v", after, got)
		}
	}
}

func TestATriggerOnOneAttribute(t *testing.T) {
	for attribute, want := range map[string]verdict.Verdict{"arn": verdict.Unproven, "etag": verdict.Real, "tags": verdict.Real} {
		text := withRole + "resource \"a_y\" \"a\" {\nlifecycle { replace_triggered_by = [aws_iam_role.r." + attribute + "] }\n}"
		triggered := change("a_y.a", plan.Replace, "{id: 1}", "{id: COMPUTED}")
		triggered.Requested = true
		if changes, _ := judged(Input{Source: load(t, map[string]string{"main.tf": text})}, role(), triggered); changes["a_y.a"].Verdict != want {
			t.Errorf("%s: got %+v", attribute, changes["a_y.a"])
		}
	}
}

// paired has n roles, and n resources that each pick one from the list of all.
func paired(t testing.TB, n int) (Input, []*plan.Change) {
	var changes []*plan.Change
	for i := range n {
		r, user := role(), change("x_y.user", plan.Update, "{v: aaa}", "{v: UNKNOWN}")
		r.Address, user.Address = fmt.Sprintf("%s[%d]", r.Address, i), fmt.Sprintf("%s[%d]", user.Address, i)
		changes = append(changes, r, user)
	}
	return Input{Source: load(t, map[string]string{"main.tf": fmt.Sprintf(`resource "aws_iam_role" "r" { count = %d }
locals {
  list = aws_iam_role.r[*].arn
  map  = { for i, r in aws_iam_role.r : "k${i}" => r.arn }
}
resource "x_y" "user" {
  count = %[1]d
  v     = "${element(aws_iam_role.r[*].arn, count.index)}${local.list[count.index %% length(local.list)]}${lookup(local.map, "k${count.index}")}"
}`, n)})}, changes
}

func TestInstancesKeepTheirOwnValues(t *testing.T) {
	input, all := paired(t, 3)
	all[2].Before = all[2].Before.With("arn", value.NewString("b"))
	changes, _ := judged(input, all...)
	if first, second := changes["x_y.user[0]"], changes["x_y.user[1]"]; first.Verdict != verdict.Cascade || string(second.Differences[0].After) != `"bbb"` {
		t.Errorf("got %+v and %+v", first, second)
	}
}

// wide has n instances of a module, which all use one local and one role.
func wide(t testing.TB, n int) (Input, []*plan.Change) {
	changes := []*plan.Change{role()}
	for i := range n {
		user := change("x_y.user", plan.Update, "{v: A"+fmt.Sprint(i)+"}", "{v: UNKNOWN}")
		user.Address = fmt.Sprintf("module.m[%d].x_y.user", i)
		changes = append(changes, user)
	}
	return Input{Source: load(t, map[string]string{
		"main.tf":   withRole + "locals { shared = upper(aws_iam_role.r.arn) }\nmodule \"m\" {\n source = \"./m\"\n count = " + fmt.Sprint(n) + "\n v = \"${local.shared}${count.index}\"\n}",
		"m/main.tf": "variable \"v\" {}\nlocals { inner = var.v }\nresource \"x_y\" \"user\" { v = local.inner == \"\" ? \"\" : local.inner }",
	})}, changes
}

func TestEachNameIsEvaluatedOnce(t *testing.T) {
	const instances = 100
	input, all := wide(t, instances)
	changes, evaluations := judged(input, all...)
	// The role and the shared local, and a variable and a local in each instance.
	if evaluations != 2+2*instances || changes["module.m[99].x_y.user"].Verdict != verdict.Cascade {
		t.Errorf("%d evaluations, verdict %s", evaluations, changes["module.m[99].x_y.user"].Verdict)
	}
}

// These show whether the time for each resource stays flat.
func BenchmarkModules(b *testing.B) { growth(b, wide) }
func BenchmarkSplats(b *testing.B)  { growth(b, paired) }

func growth(b *testing.B, build func(testing.TB, int) (Input, []*plan.Change)) {
	for _, n := range []int{100, 1_000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				input, all := build(b, n)
				b.StartTimer()
				judged(input, all...)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/resource")
		})
	}
}

func FuzzEvaluate(f *testing.F) {
	f.Add(`resource "x_y" "user" { v = [for k, v in aws_iam_role.r : try(v[0], k)] }`, `{"locals": {"a": "${1}"}}`)
	f.Add("resource \"x_y\" \"user\" {\nlifecycle { ignore_changes = [v[0]] }\ndynamic \"v\" {\nfor_each = local.a\ncontent {}\n}\n}", `{"locals": {"a": [1]}}`)
	f.Fuzz(func(t *testing.T, native, json string) {
		dir := t.TempDir()
		_ = os.WriteFile(filepath.Join(dir, "a.tf"), []byte(withRole+native), 0o600)
		_ = os.WriteFile(filepath.Join(dir, "b.tf.json"), []byte(json), 0o600)
		if strings.Contains(native+json, "module") { // which could name any folder
			t.Skip()
		}
		if loaded, err := (source.Folder{Path: dir}).Load(); err == nil {
			changes, _ := judged(Input{Source: loaded}, role(), change("x_y.user", plan.Update, "{v: a}", "{v: UNKNOWN}"))
			if changes["aws_iam_role.r"].Verdict != verdict.Real {
				t.Error("the source cleared an edit")
			}
		}
	})
}

func TestAnOutputThatTheStateLacksIsNotKept(t *testing.T) {
	for old, want := range map[string]verdict.Verdict{"a": verdict.Cascade, "null": verdict.Unproven} {
		upstream := change("aws_iam_role.r", plan.Update, "{tags: 1, arn: "+old+"}", "{tags: 2, arn: COMPUTED}")
		user := change("t.x", plan.Update, "{v: "+old+"}", "{v: UNKNOWN}")
		got, _ := judged(Input{Source: load(t, map[string]string{"main.tf": withRole + `resource "t" "x" { v = aws_iam_role.r.arn }`})}, upstream, user)
		if got["t.x"].Verdict != want {
			t.Errorf("with the old value %s: got %+v", old, got["t.x"])
		}
	}
}
