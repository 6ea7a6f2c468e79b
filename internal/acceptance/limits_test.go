package acceptance_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

// allocated returns how many bytes work allocates. Unlike time, that does not depend on the machine.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// numbered repeats a layout, with each number below count and the one after it.
func numbered(count int, layout string) string {
	var out strings.Builder
	for i := range count {
		out.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprint(i+1)).Replace(layout))
	}
	return out.String()
}

func wrapped(depth int, opening, core, closing string) string {
	return strings.Repeat(opening, depth) + core + strings.Repeat(closing, depth)
}

// packed returns a gzip file of a head, and then so many mebibytes of one byte.
func packed(head string, filler byte, mebibytes int) string {
	member := func(text []byte) string {
		var out bytes.Buffer
		writer := gzip.NewWriter(&out)
		_, _ = writer.Write(text) // a buffer does not fail
		_ = writer.Close()
		return out.String()
	}
	return member([]byte(head)) + strings.Repeat(member(bytes.Repeat([]byte{filler}, 1<<20)), mebibytes)
}

func templateOf(value, sections string) string {
	return `{"Resources":{"P":{"Type":"AWS::SSM::Parameter","Properties":{"Value":` + value + `}}}` + sections + `}`
}

func updateOf(typeName, change string) string {
	return planOf(`{"address":"` + typeName + `.a","type":"` + typeName + `","change":{"actions":["update"],` + change + `}}`)
}

// expanding is a small input that once cost, or could cost, gigabytes.
type expanding struct {
	name, text string
	// refusal is a part of the error. With none, the input gets a report, which clears nothing.
	refusal string
}

func expandingTemplates() []expanding {
	const expands = "expand to far more than CloudFormation takes; look for"
	aliases := "a0: &a0 " + strings.Repeat("x", 5000) + "\n" + numbered(3, "a@: &a@ ["+strings.Repeat("*a#,", 40)+"]\n")
	conditions := `,"Conditions":{` + numbered(40, `"c#":{"Fn::And":[{"Condition":"c@"},{"Fn::Not":[{"Condition":"c@"}]}]},`) +
		`"c40":{"Fn::Equals":[{"Ref":"X"},"a"]}}`
	manyCommas := `{"Fn::Sub":["` + strings.Repeat("${a}", 1000) + `",{"a":"` + strings.Repeat(",", 1000) + `"}]}`
	mapping := `,"Mappings":{"m":{"a":{"b":"` + strings.Repeat("z", 50_000) + `"}}}`
	return []expanding{
		{"join", templateOf(wrapped(40, `{"Fn::Join":[`, `"ab"`, `,["","",""]]}`), ""), expands},
		{"sub", templateOf(wrapped(40, `{"Fn::Sub":["${a}${a}",{"a":`, `"ab"`, `}]}`), ""), expands},
		{"split", templateOf(`{"Fn::Split":[",",`+manyCommas+`]}`, ""), expands},
		{"conditions", templateOf(`{"Fn::If":["c0","a","b"]}`, conditions), expands},
		{"mapping", templateOf(`[`+strings.Repeat(`{"Fn::FindInMap":["m","a","b"]},`, 1000)+`1]`, mapping), expands},
		{"aliases", "Resources: {}\n" + aliases, "YAML aliases expand to far more than it holds; look for"},
	}
}

func expandingPlans() []expanding {
	both := func(layout string) string {
		return `"before":` + strings.ReplaceAll(layout, "?", "1") + `,"after":` + strings.ReplaceAll(layout, "?", "2")
	}
	aliases := `a0: &a0 ?\n` + numbered(5, `a@: &a@ [`+strings.Repeat("*a#,", 9)+`]\n`)
	rule := `{"from_port":?,"description":"` + strings.Repeat("d", 100_000) + `","cidr_blocks":[` + numbered(5000, `"10.#",`) + `"x"]}`
	return []expanding{
		{"embedded aliases", updateOf("x_y", both(`{`+numbered(30, `"v#":"`+aliases+`",`)+`"w":1}`)), ""},
		{"a long key", updateOf("x_y", both(`{"v":{"`+strings.Repeat("K", 100_000)+`":{`+numbered(5000, `"k#":?,`)+`"k":1}}}`)), ""},
		{"a rule with many members", updateOf("aws_security_group", both(`{"ingress":[`+rule+`]}`)), ""},
		{"many attributes", updateOf("x_y", both(`{"a":?}`)+`,"after_sensitive":{`+numbered(5000, `"k#":true,`)+`"a":false}`), "more than 2,000 attributes; write"},
		{"many actions", planOf(`{"address":"a.b","change":{"actions":[` + strings.Repeat(`"update",`, 20_000) + `"update"]}}`), "too many actions; write"},
	}
}

func expandingLogs() []expanding {
	const unpacks = "unpacks to more than 200 times its size; if you trust it"
	return []expanding{
		{"packed spaces", packed(`{"format_version":"1.2","resource_changes":[`, ' ', 2240), unpacks},
		{"spaces", `{"format_version":"1.2","resource_changes":[` + strings.Repeat(" ", 70<<20), "white space in a row"},
		{"packed newlines", packed("start\n", '\n', 128), unpacks},
		{"newlines", "start\n" + strings.Repeat("\n", 2_100_000), "more than 2 million lines that are not JSON; give it"},
		{"stray JSON", "start\n" + strings.Repeat("{x\n", 140_000), "too much JSON that is not a plan; give it"},
	}
}

// mostAllocated is for all that a run allocates, which is more than it ever holds.
const mostAllocated = 500 << 20

func checkEnds(t *testing.T, c expanding, file string, more ...string) {
	t.Helper()
	var stdout, stderr string
	var code int
	if used := allocated(func() { stdout, stderr, code = run(t, append([]string{file}, more...)...) }); used > mostAllocated {
		t.Errorf("%s: allocated %d MiB", c.name, used>>20)
	}
	isRefused := code == 1 && strings.Contains(stderr, file) && strings.Contains(stderr, c.refusal)
	isReported := code == 0 && strings.HasPrefix(stdout, "1 change: 1 to review")
	if (c.refusal != "" && !isRefused) || (c.refusal == "" && !isReported) {
		t.Errorf("%s: exit %d: %.300s%.300s", c.name, code, stdout, stderr)
	}
}

func TestExpandingInputsEnd(t *testing.T) {
	folder := t.TempDir()
	file, old := filepath.Join(folder, "input"), writeFile(t, filepath.Join(folder, "old.json"), templateOf(`"x"`, ""))
	for _, c := range expandingTemplates() {
		checkEnds(t, c, writeFile(t, file, c.text), "--deployed", old)
	}
	for _, c := range append(expandingPlans(), expandingLogs()...) {
		checkEnds(t, c, writeFile(t, file, c.text))
	}
}

func TestNestedStacksThatMultiplyEnd(t *testing.T) {
	nesting := func(url string) string {
		stack := `{"Type":"AWS::CloudFormation::Stack","Properties":{"TemplateURL":"` + url + `"}}`
		return `{"Resources":{` + numbered(60, `"S#":`+stack+`,`) + `"S":` + stack + `}}`
	}
	var tops []string
	for _, side := range []string{"1", "2"} {
		folder := t.TempDir()
		writeFile(t, filepath.Join(folder, "leaf.json"), templateOf(`"`+strings.Repeat(side, 500_000)+`"`, ""))
		writeFile(t, filepath.Join(folder, "middle.json"), nesting("leaf.json"))
		tops = append(tops, writeFile(t, filepath.Join(folder, "top.json"), nesting("middle.json")))
	}
	checkEnds(t, expanding{name: "nested", refusal: "templates come to more than 32 MiB; look for"}, tops[1], "--deployed", tops[0])
}

func TestRulesThatMultiplyEnd(t *testing.T) {
	rules := "version: 1\nrules:\n- &r {id: a, relation: json, evidence: x, paths: [" + numbered(5000, "p#,") + "]}\n" + strings.Repeat("- *r\n", 5000)
	file := writeFile(t, filepath.Join(t.TempDir(), "rules.yaml"), rules)
	_, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: root + "examples/shop/plan.json"}}, trueplan.Options{Rules: []string{file}})
	if err == nil || !strings.Contains(err.Error(), file+": its YAML aliases expand") {
		t.Errorf("got %.300v", err)
	}
}

// Each source gives v its old value, so the change would be cleared if the budget allowed.
func TestSourcesThatMultiplyEnd(t *testing.T) {
	const plan = `{"format_version":"1.2","terraform_version":"1.9.8",
		"resource_changes":[{"address":"x_y.a","type":"x_y","change":{"actions":["update"],"before":{"v":"a"},"after":{},"after_unknown":{"v":true}}}],
		"configuration":{"root_module":{"resources":[{"address":"x_y.a","expressions":{"v":{"references":["local.e"]}}}]}}}`
	doubling := "s0 = \"a,\\n\"\nt0 = [1]\n" + numbered(20, "s@ = \"${local.s#}${local.s#}\"\nt@ = [local.t#, local.t#]\n")
	explain := func(name, expression string) string {
		folder := t.TempDir()
		locals := "locals {\ne = length(" + expression + ") > 0 ? \"a\" : \"b\"\n" + doubling + "}\n"
		writeFile(t, filepath.Join(folder, "main.tf"), "resource \"x_y\" \"a\" { v = local.e }\n"+locals)
		var stdout, stderr string
		used := allocated(func() {
			stdout, stderr, _ = run(t, writeFile(t, filepath.Join(folder, "plan.json"), plan), "--source", folder, "--format", "json")
		})
		if used > mostAllocated {
			t.Errorf("%s: allocated %d MiB", name, used>>20)
		}
		return stdout + stderr
	}
	if shown := explain("a modest one", "local.s3"); !strings.Contains(shown, "Evaluated from") {
		t.Errorf("a modest expression was not evaluated: %s", shown)
	}
	for name, expression := range map[string]string{
		"template": `"` + strings.Repeat("${local.s19}", 2000) + `"`,
		"tuple":    `flatten([` + strings.Repeat("local.t10,", 2000) + `])`,
		"indent":   `indent(999, local.s19)`,
		"format":   `format("` + strings.Repeat("%[1]s", 3000) + `", local.s19)`,
		"replace":  `replace(local.s17, "/./", local.s17)`,
		"split":    `split("", local.s20)`,
		"product":  `setproduct(range(1000), range(1000), range(1000))`,
		"loops":    `[for a in range(1000) : [for b in range(100) : md5("${b}${local.s18}")]]`,
	} {
		if shown := explain(name, expression); !strings.Contains(shown, `"unproven": 1`) || !strings.Contains(shown, "too large to evaluate") {
			t.Errorf("%s: %.1500s", name, shown)
		}
	}
}
