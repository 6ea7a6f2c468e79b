package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes a configuration from a seed. Both versions draw the same
// numbers, so the second is the first with a few edits.
type generator struct {
	*rand.Rand
	edited bool
	// names has the expressions in scope, by type.
	names map[byte][]string
}

// Types: S string, N number, B bool, L list of strings, M map of strings, T set of strings.
const types = "SNBLMT"

// forms has ways to make each type, in which <X> is an expression of type X.
// None can fail, whatever the values.
var forms = map[byte][]string{
	'S': {
		`upper(<S>)`, `"${<S>}-${<N>}"`, `(<B> ? <S> : <S>)`, `(<B> ? <N> : <S>)`, `join(",", <L>)`, `join("", <T>)`, `format("%s/%03d", <S>, floor(<N>))`,
		`replace(<S>, "a", "b")`, `replace(<S>, "/[a-c]+/", "<$0>")`, `substr(<S>, 0, 2)`, `trimspace(title(<S>))`, `lookup(<M>, "a", <S>)`,
		`try(<M>["zz"], <S>)`, `try(<L>[1], "none")`, `coalesce(<S>, "x")`, `element(concat(<L>, ["z"]), 4)`, `jsonencode(<M>)`, `jsonencode({ k = <L>, n = <N> })`,
		`yamlencode(<M>)`, `base64decode(base64encode(<S>))`, `md5(<S>)`, `base64sha256(<S>)`, `urlencode(<S>)`, `tostring(<B>)`,
		`"%{ for v in <L> }[${v}]%{ endfor }"`, `"%{ if <B> }y%{ else }n%{ endif }"`, `cidrsubnet("10.0.0.0/8", 8, length(<L>) % 200)`,
		`cidrhost("10.1.0.0/16", length(<S>))`, `jsondecode(jsonencode(<S>))`, `one([<S>])`, `strrev(<S>)`,
		`join(",", cidrsubnets("10.0.0.0/8", 4 + length(<S>) % 9, 4 + length(<L>) % 9, 3))`, `basename("/a/${<S>}")`, `trimprefix(<S>, "a")`,
	},
	'N': {`(<N> + <N>)`, `(<N> * 2 % 7)`, `(<N> / 4)`, `length(<L>)`, `length(<M>)`, `length(<S>)`, `max(<N>, <N>)`, `sum([<N>, 0.5])`, `ceil(<N>)`, `index(concat(<L>, ["a"]), "a")`},
	'B': {
		`(<N> > <N>)`, `(<S> == <S>)`, `(<L> == <L>)`, `(<T> == toset(<L>))`, `(!<B>)`, `(<B> && <B>)`, `contains(<L>, "a")`, `can(<M>.b)`, `startswith(<S>, "a")`,
		`alltrue([for v in <L> : v != "b"])`, `anytrue([<B>, false])`, `can(regex("^a", <S>))`,
	},
	'L': {
		`[<S>, <S>]`, `concat(<L>, <L>)`, `[for v in <L> : upper(v) if v != "c"]`, `[for i, v in <L> : "${i}${v}"]`, `[for k, v in <T> : "${k}=${v}"]`,
		`[for k, v in <M> : "${k}:${v}"]`, `keys(<M>)`, `values(<M>)`, `sort(<L>)`, `distinct(<L>)`, `reverse(<L>)`, `split("-", <S>)`, `flatten([<L>, [<S>]])`,
		`compact(<L>)`, `tolist(<T>)`, `formatlist("<%s>", <L>)`, `[for o in [{ v = <S> }, { v = <S> }] : o][*].v`, `keys(transpose({ a = <L> }))`,
	},
	'M': {`{ a = <S>, b = <S> }`, `merge(<M>, { c = <S> })`, `{ for v in distinct(<L>) : v => upper(v) }`, `zipmap(["x", "y"], [<S>, <S>])`, `tomap({ a = tostring(<S>), n = <N> })`},
	'T': {`toset(<L>)`, `setunion(<T>, ["u"])`, `setsubtract(setunion(<T>, ["a"]), ["a"])`},
}

var literals = map[byte][]string{
	'S': {`"a"`, `"b-c"`, `"Ab c"`, `""`, `"é1"`}, 'N': {"0", "1", "3", "2.5"}, 'B': {"true", "false"},
	'L': {`["a", "b"]`, `["c", "a", "c"]`, `["b"]`}, 'M': {`{ a = "1" }`, `{ a = "2", b = "x" }`}, 'T': {`toset(["b", "a"])`, `toset(["c"])`},
}

func (g *generator) pick(choices []string) string { return choices[g.IntN(len(choices))] }

// sometimes returns the second text, in the edited version, once in n times.
func (g *generator) sometimes(n int, usual, other string) string {
	if g.IntN(n) == 0 && g.edited {
		return other
	}
	return usual
}

func (g *generator) literal(kind byte) string {
	return g.sometimes(12, g.pick(literals[kind]), g.pick(literals[kind]))
}

func (g *generator) expression(kind byte, depth int) string {
	if depth == 0 || g.IntN(5) == 0 {
		if g.IntN(5) == 0 {
			return g.literal(kind)
		}
		return g.pick(g.names[kind])
	}
	var out strings.Builder
	for form := g.pick(forms[kind]); form != ""; form = form[1:] {
		if len(form) > 2 && form[0] == '<' && form[2] == '>' && forms[form[1]] != nil {
			out.WriteString(g.expression(form[1], depth-1))
			form = form[2:]
		} else {
			out.WriteByte(form[0])
		}
	}
	return out.String()
}

// any returns an expression of some type, which the edit may wrap in a function.
func (g *generator) any() (byte, string) {
	kind := types[g.IntN(len(types))]
	text := g.expression(kind, 3)
	if kind == 'S' {
		text = g.sometimes(8, text, "lower("+text+")")
	}
	return kind, text
}

func (g *generator) offer(kind byte, name string) { g.names[kind] = append(g.names[kind], name) }

func generate(seed uint64, edited bool) map[string]string {
	g := &generator{rand.New(rand.NewPCG(seed, 0)), edited, map[byte][]string{}}
	var main strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&main, format+"\n", args...) }
	write("variable \"given\" {\n type = object({ n = number, t = optional(set(string), [\"v\", \"a\"]) })\n default = { n = \"2\" }\n}")
	g.offer('N', "var.given.n")
	g.offer('T', "var.given.t")
	for i, note := range []string{fmt.Sprint(edited), g.sometimes(2, "same", "other")} {
		write("resource \"terraform_data\" \"base%d\" {\n input = {\n note = %q", i, note)
		for _, kind := range []byte(types) {
			write(" %c = %s", kind, g.literal(kind))
			g.offer(kind, fmt.Sprintf("terraform_data.base%d.output.%c", i, kind))
		}
		write(" }\n}")
	}
	for i := range 4 {
		kind, text := g.any()
		write("locals {\n l%d = %s\n}", i, text)
		g.offer(kind, fmt.Sprint("local.l", i))
	}
	write("module \"each\" {\n source = \"./part\"\n for_each = toset([\"p\", \"q\"])\n text = \"${each.key}${%s}\"\n items = %s\n}", g.expression('S', 2), g.expression('L', 1))
	write("module \"counted\" {\n source = \"./part\"\n count = 2\n text = count.index\n items = %s\n}", g.expression('L', 2))
	g.offer('S', `module.each["q"].out`)
	g.offer('L', `module.counted[*].out`)
	g.offer('M', `{ for k, m in module.each : k => m.out }`)
	write("resource \"terraform_data\" \"many\" {\n count = 2\n input = \"${count.index}${%s}\"\n}", g.expression('S', 2))
	g.offer('L', "terraform_data.many[*].output")
	for i := range 6 {
		kind, text := g.any()
		write("resource \"terraform_data\" \"user%d\" {\n input = %s\n}", i, text)
		g.offer(kind, fmt.Sprintf("terraform_data.user%d.output", i))
	}
	write("resource \"terraform_data\" \"replaced\" {\n triggers_replace = %s\n}", g.expression('S', 1))
	write("resource \"terraform_data\" \"by_id\" {\n input = terraform_data.replaced.id\n}")
	write("output \"out\" {\n value = %s\n}", g.expression('M', 2))
	inJSON, _ := json.Marshal(map[string]any{"resource": map[string]any{"terraform_data": map[string]any{"json": map[string]any{
		"input": map[string]any{"text": "x${" + g.expression('S', 2) + "}", "list": []string{"${" + g.expression('L', 1) + "}"}},
	}}}})
	return map[string]string{"main.tf": main.String(), "more.tf.json": string(inJSON), "part/main.tf": `
variable "text" { type = string }
variable "items" { type = set(string) }
resource "terraform_data" "inner" { input = { text = var.text, items = var.items } }
output "out" { value = "${terraform_data.inner.output.text}:${join("", [for k, v in terraform_data.inner.output.items : k])}" }
`}
}
