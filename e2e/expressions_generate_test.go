package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/engine/terraform/predict"
)

// expression is a text, with what the evaluator says of it.
type expression struct {
	text string
	predict.Result
	// exercises has the signatures that decide its result.
	exercises []string
}

func (e expression) uses(signature string) bool {
	return slices.ContainsFunc(e.Relied, func(used predict.Signature) bool { return used.String() == signature })
}

// composer makes expressions for the table's signatures, out of those that it has made before.
type composer struct {
	*rand.Rand
	t        testing.TB
	probe    *predict.Probe
	operands []expression
	// byKind has the operands of each kind, among as many as sorted says.
	byKind map[predict.Kind][]int
	sorted map[predict.Kind]int
}

func newComposer(t testing.TB, probe *predict.Probe, seed uint64) *composer {
	c := &composer{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, probe: probe}
	c.reset()
	return c
}

// reset goes back to the plain operands.
func (c *composer) reset() {
	c.operands, c.byKind, c.sorted = nil, map[predict.Kind][]int{}, map[predict.Kind]int{}
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		for _, route := range routes {
			c.offer(c.evaluate(route + "." + name))
		}
	}
	for _, text := range constants {
		c.offer(c.evaluate(text))
	}
}

func (c *composer) evaluate(text string) expression {
	result, err := c.probe.Evaluate(text)
	if err != nil {
		lab.Must(c.t, fmt.Errorf("%s: %w", text, err))
	}
	return expression{text: text, Result: result}
}

// offer lets later expressions nest this one.
func (c *composer) offer(e expression) {
	const longest = 240
	if len(e.text) < longest {
		c.operands = append(c.operands, e)
	}
}

func (c *composer) operand(kind predict.Kind) expression {
	for ; c.sorted[kind] < len(c.operands); c.sorted[kind]++ {
		if c.operands[c.sorted[kind]].Is(kind) {
			c.byKind[kind] = append(c.byKind[kind], c.sorted[kind])
		}
	}
	if len(c.byKind[kind]) == 0 {
		c.t.Fatalf("no operand is of the kind %s; add one to the samples", kind)
	}
	return c.operands[oneOf(c, c.byKind[kind])]
}

func oneOf[T any](c *composer, choices []T) T { return choices[c.IntN(len(choices))] }

// operandsFor draws operands of a signature's kinds. One that repeats is joined by others that its operation takes.
func (c *composer) operandsFor(signature predict.Signature, siblings []predict.Signature) []expression {
	var operands []expression
	for _, kind := range signature.Operands {
		operands = append(operands, c.operand(kind))
	}
	if !signature.Repeats {
		return operands
	}
	fixed := len(operands) - 1
	for range c.IntN(3) {
		kinds := oneOf(c, siblings).Operands
		operands = slices.Insert(operands, fixed+c.IntN(2), c.operand(kinds[len(kinds)-1]))
	}
	return operands
}

// exercising searches for an expression whose result the signature decides.
func (c *composer) exercising(signature predict.Signature, siblings []predict.Signature, tries int) (expression, bool) {
	name := signature.String()
	for range tries {
		operands := c.operandsFor(signature, siblings)
		if slices.ContainsFunc(operands, func(e expression) bool { return e.uses(name) }) {
			continue
		}
		e := c.evaluate(c.spell(signature.Operation, operands))
		if e.uses(name) && (e.Fails == (signature.Outcome == predict.Fails)) && (e.Fails || !e.Value.HoldsUnknown()) {
			e.exercises = []string{name}
			return e, true
		}
	}
	return expression{}, false
}

// careless gives an operation one operand of any kind at all, or too many, or too few.
func (c *composer) careless(signature predict.Signature, siblings []predict.Signature) expression {
	operands := c.operandsFor(signature, siblings)
	operands[c.IntN(len(operands))] = c.operand("any")
	if _, isSyntax := spellings[signature.Operation]; !isSyntax && c.IntN(10) == 0 {
		operands = append(operands, c.operand("any"))[:c.IntN(len(operands)+2)]
	}
	return c.evaluate(c.spell(signature.Operation, operands))
}

// wrapped puts an expression where its errors and its type count.
func (c *composer) wrapped(e expression) expression {
	form := oneOf(c, []string{
		"try(<1>, <?>)", "try(<?>, <1>)", "can(<1>)", "try(<1>, <?>, null)", "(true ? <?> : <1>)", "(false ? <?> : <1>)",
		"[<1>, <?>]", "{ a = <1>, b = <?> }", "length([<1>])", "(<1> != <?>)", "(true ? [<1>] : [])",
	})
	return c.evaluate(c.fill(form, []expression{e}))
}

// spellings has the ways to write what is not a function. <1> is the first operand, and <?> any.
var spellings = map[string][]string{
	".name": {"<1>.a", "<1>.b", "<1>.l", "<1>.z"},
	"[key]": {"<1>[<2>]"},
	"[*]":   {"<1>[*]", "<1>[*].a", "<1>.*.a", "<1>[*].l[0]", "<1>.*.l[0]", "<1>[*].l[*]"},
	"{key}": {"{ (<1>) = <?>, a = 1 }", "{ for v in [<1>] : v => <?> }"},
	"for": {
		"[for v in <1> : v]", "[for k, v in <1> : [k, v]]", "{ for k, v in <1> : k => v }", "{ for v in <1> : v => <?> }",
		"{ for k, v in <1> : v => k... }", "[for v in <1> : v if v != <?>]", "[for v in <1> : try(v.a, v[0], v)]",
		"[for v in <1> : [for w in v : w]]", `"%{ for v in <1> }[${v}]%{ endfor }"`, "[for v in <1> : v if <?>]",
	},
	"if":  {"[for v in [1] : v if <1>]", `"%{ if <1> }y%{ else }${<?>}%{ endif }"`},
	"...": {"max(<1>...)", "merge({}, <1>...)", "concat([1], <1>...)", `coalesce("", <1>...)`},
	"?:":  nil, "template": nil,

	"!": {"(!<1>)"}, "negate": {"(-<1>)"}, "==": {"(<1> == <2>)", "(<1> != <2>)"},
	"&&": {"(<1> && <2>)"}, "||": {"(<1> || <2>)"},
	"+": {"(<1> + <2>)"}, "-": {"(<1> - <2>)"}, "*": {"(<1> * <2>)"}, "/": {"(<1> / <2>)"}, "%": {"(<1> % <2>)"},
	"<": {"(<1> < <2>)"}, "<=": {"(<1> <= <2>)"}, ">": {"(<1> > <2>)"}, ">=": {"(<1> >= <2>)"},
}

func (c *composer) spell(operation string, operands []expression) string {
	var texts []string
	for _, operand := range operands {
		texts = append(texts, operand.text)
	}
	switch {
	case operation == "template":
		return `"${` + strings.Join(texts, "}-${") + `}."`
	case operation == "?:" && operands[0].Is("false"): // the table has the result that is taken first
		return c.fill("(<1> ? <3> : <2>)", operands)
	case operation == "?:":
		return c.fill("(<1> ? <2> : <3>)", operands)
	case spellings[operation] != nil:
		return c.fill(oneOf(c, spellings[operation]), operands)
	}
	return operation + "(" + strings.Join(texts, ", ") + ")"
}

func (c *composer) fill(form string, operands []expression) string {
	pairs := []string{"<?>", bracketed(c.operand("any").text)}
	for i, operand := range operands {
		pairs = append(pairs, fmt.Sprintf("<%d>", i+1), bracketed(operand.text))
	}
	return strings.NewReplacer(pairs...).Replace(form)
}

// bracketed keeps what follows an operand from joining it. The engines check a
// resource's attribute before they evaluate, where try() is of no help.
func bracketed(text string) string {
	if strings.HasPrefix(text, "local.") && !strings.Contains(text, "*") {
		return text
	}
	return "(" + text + ")"
}

// byOperation groups the signatures that an expression can exercise, which a variable's conversion is not.
func byOperation() map[string][]predict.Signature {
	groups := map[string][]predict.Signature{}
	for _, signature := range predict.Trusted() {
		if signature.Operation != "variable" {
			groups[signature.Operation] = append(groups[signature.Operation], signature)
		}
	}
	return groups
}

// covering makes some expressions for each signature that is not yet exercised.
func (c *composer) covering(exercised map[string]bool, count int) []expression {
	const tries = 3000
	var all []expression
	groups := byOperation()
	for _, operation := range slices.Sorted(maps.Keys(groups)) {
		for _, signature := range groups[operation] {
			if exercised[signature.String()] {
				continue
			}
			for range count {
				e, found := c.exercising(signature, groups[operation], tries)
				if !found {
					break
				}
				all = append(all, e)
			}
		}
	}
	return all
}

// nested makes expressions out of each other. Two in five are careless of types.
func (c *composer) nested(count int) []expression {
	const tries = 20
	var all []expression
	groups := byOperation()
	// Syntax is drawn more often than any one function.
	operations := slices.Concat(slices.Sorted(maps.Keys(groups)), slices.Repeat([]string{"?:", "?:", "for", "[*]", "[key]", "=="}, 4))
	for c.reset(); len(all) < count; {
		siblings := groups[oneOf(c, operations)]
		e, found := c.exercising(oneOf(c, siblings), siblings, tries)
		if !found || c.IntN(5) < 2 {
			e = c.careless(oneOf(c, siblings), siblings)
		}
		if c.IntN(4) == 0 {
			e = c.wrapped(e)
		}
		all = append(all, e)
		c.offer(e)
	}
	return all
}
