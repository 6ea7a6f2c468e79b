package predict

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// policyDocument is an IAM policy on its way to being written as
// aws_iam_policy_document writes it. Whatever that does in an order or a way
// that is not known here is refused, so the result is exact or absent.
type policyDocument struct {
	version, id string
	statements  []value.Value
	refused     bool
}

// statementKeys are in the order in which they are written.
var statementKeys = []string{"Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition"}

// renderPolicy returns the data source's json or minified_json, or absent.
func renderPolicy(arguments value.Value, minified bool) value.Value {
	if !arguments.IsVisible() || !policyArguments.fits(arguments) {
		return value.Value{}
	}
	d := &policyDocument{}
	for _, text := range arguments.Get("source_policy_documents").Items() {
		d.mergeText(text)
	}
	var own []value.Value
	for _, statement := range arguments.Get("statement").Elements() {
		own = append(own, d.statement(statement))
	}
	d.merge(cmp.Or(arguments.Get("version").Text(), "2012-10-17"), arguments.Get("policy_id").Text(), own)
	for _, text := range arguments.Get("override_policy_documents").Items() {
		d.mergeText(text)
	}
	if d.refused {
		return value.Value{}
	}
	text := value.NewString(d.text(minified))
	if arguments.Holds(value.Sensitive) {
		return text.Marked(value.Sensitive)
	}
	return text
}

// merge lets a statement take the place of an earlier one with its Sid.
func (d *policyDocument) merge(version, id string, statements []value.Value) {
	d.version, d.id = max(d.version, version), cmp.Or(id, d.id)
	for _, statement := range statements {
		sid := statement.Get("Sid").Text()
		if i := slices.IndexFunc(d.statements, func(earlier value.Value) bool { return sid != "" && earlier.Get("Sid").Text() == sid }); i >= 0 {
			d.statements[i] = statement
		} else {
			d.statements = append(d.statements, statement)
		}
	}
}

func (d *policyDocument) statement(block value.Value) value.Value {
	fields := []value.Field{
		{Key: "Sid", Value: unlessEmpty(block.Get("sid"))},
		{Key: "Effect", Value: value.NewString(cmp.Or(block.Get("effect").Text(), "Allow"))},
		{Key: "Action", Value: oneOrMany(d.descending(block.Get("actions")))},
		{Key: "NotAction", Value: oneOrMany(d.descending(block.Get("not_actions")))},
		{Key: "Resource", Value: oneOrMany(withVariables(d.descending(block.Get("resources"))))},
		{Key: "NotResource", Value: oneOrMany(withVariables(d.descending(block.Get("not_resources"))))},
		{Key: "Principal", Value: d.principals(block.Get("principals"))},
		{Key: "NotPrincipal", Value: d.principals(block.Get("not_principals"))},
		{Key: "Condition", Value: d.conditions(block.Get("condition"))},
	}
	return value.NewObject(fields...)
}

func unlessEmpty(v value.Value) value.Value {
	if v.IsEmpty() {
		return value.Value{}
	}
	return value.NewString(v.Text())
}

// descending reads a set of strings, in the order in which it is written.
func (d *policyDocument) descending(set value.Value) []string {
	texts := set.Strings()
	d.refused = d.refused || slices.Contains(texts, "")
	slices.Sort(texts)
	slices.Reverse(texts)
	return slices.Compact(texts)
}

// withVariables turns &{aws:username}, which HCL leaves alone, into IAM's form.
func withVariables(texts []string) []string {
	for i, text := range texts {
		texts[i] = strings.ReplaceAll(text, "&{", "${")
	}
	return texts
}

func oneOrMany(texts []string) value.Value {
	switch len(texts) {
	case 0:
		return value.Value{}
	case 1:
		return value.NewString(texts[0])
	}
	return listOf(texts)
}

func listOf(texts []string) value.Value {
	items := make([]value.Value, len(texts))
	for i, text := range texts {
		items[i] = value.NewString(text)
	}
	return value.NewList(items...)
}

func (d *policyDocument) principals(blocks value.Value) value.Value {
	var all value.Value
	for _, block := range inSetOrder(blocks.Elements(), principalHash) {
		kind, identifiers := block.Get("type").Text(), withVariables(d.descending(block.Get("identifiers")))
		slices.SortFunc(identifiers, func(a, b string) int { return strings.Compare(b, a) })
		d.refused = d.refused || len(identifiers) == 0
		all = all.With(kind, oneOrMany(append(all.Get(kind).Strings(), identifiers...)))
	}
	if all.Len() == 1 && all.Get("*").Text() == "*" {
		return value.NewString("*")
	}
	return all
}

func (d *policyDocument) conditions(blocks value.Value) value.Value {
	var all value.Value
	for _, block := range inSetOrder(blocks.Elements(), conditionHash) {
		test, key := block.Get("test").Text(), block.Get("variable").Text()
		values := append(all.Get(test, key).Strings(), withVariables(block.Get("values").Strings())...)
		all = all.With(test, all.Get(test).With(key, cmp.Or(oneOrMany(values), value.NewList())))
	}
	return all
}

// mergeText takes in a source or override document, which the provider parses
// and writes again.
func (d *policyDocument) mergeText(text value.Value) {
	if text.IsEmpty() {
		return
	}
	parsed, err := value.ParseJSON([]byte(text.Text()))
	isOther := func(known []string) func(string) bool {
		return func(key string) bool { return !slices.Contains(known, key) }
	}
	d.refused = d.refused || err != nil || parsed.Kind() != value.Object || slices.ContainsFunc(parsed.Keys(), isOther([]string{"Version", "Id", "Statement"}))
	var statements []value.Value
	for _, statement := range parsed.Get("Statement").Elements() {
		d.refused = d.refused || statement.Kind() != value.Object || slices.ContainsFunc(statement.Keys(), isOther(statementKeys))
		statements = append(statements, statement.Map(d.rewritten))
	}
	for _, key := range []string{"Version", "Id"} {
		d.refused = d.refused || (!parsed.Get(key).IsUnset() && parsed.Get(key).Kind() != value.String)
	}
	d.merge(parsed.Get("Version").Text(), parsed.Get("Id").Text(), statements)
}

func (d *policyDocument) rewritten(step value.Step, field value.Value) value.Value {
	onlyText := func(v value.Value) []string {
		d.refused = d.refused || len(v.Elements()) == 0 || slices.ContainsFunc(v.Elements(), func(item value.Value) bool { return item.Kind() != value.String })
		return v.Strings()
	}
	switch step.Key {
	case "Sid", "Effect":
		d.refused = d.refused || field.Kind() != value.String
		return unlessEmpty(field)
	case "Principal", "NotPrincipal":
		d.refused = d.refused || (field.Text() != "*" && len(field.Keys()) == 0)
		if field.Len() == 1 && slices.Equal(field.Get("*").Strings(), []string{"*"}) {
			return value.NewString("*")
		}
		return field.Map(func(_ value.Step, identifiers value.Value) value.Value {
			texts := onlyText(identifiers)
			if slices.SortFunc(texts, func(a, b string) int { return strings.Compare(b, a) }); identifiers.Kind() == value.List {
				return listOf(texts)
			}
			return identifiers
		})
	case "Condition":
		d.refused = d.refused || len(field.Keys()) == 0
		return field.Map(func(_ value.Step, tests value.Value) value.Value {
			d.refused = d.refused || len(tests.Keys()) == 0
			return tests.Map(func(_ value.Step, values value.Value) value.Value {
				if values.Kind() == value.Bool {
					return value.NewString(values.Text())
				}
				return oneOrMany(onlyText(values))
			})
		})
	}
	onlyText(field)
	return field
}

func (d *policyDocument) text(minified bool) string {
	var compact []byte
	add := func(key string, text []byte) {
		if last := compact[len(compact)-1]; last != '{' {
			compact = append(compact, ',')
		}
		compact = append(append(compact, `"`+key+`":`...), text...)
	}
	compact = append(compact, '{')
	add("Version", value.NewString(d.version).AppendJSON(nil))
	if d.id != "" {
		add("Id", value.NewString(d.id).AppendJSON(nil))
	}
	for i, statement := range d.statements {
		if i == 0 {
			add("Statement", []byte("[{"))
		} else {
			compact = append(compact, ",{"...)
		}
		for _, key := range statementKeys {
			if field := statement.Get(key); !field.IsUnset() {
				add(key, field.AppendJSON(nil))
			}
		}
		if compact = append(compact, '}'); i == len(d.statements)-1 {
			compact = append(compact, ']')
		}
	}
	var escaped, indented bytes.Buffer
	if json.HTMLEscape(&escaped, append(compact, '}')); minified {
		return escaped.String()
	}
	_ = json.Indent(&indented, escaped.Bytes(), "", "  ") // it is valid, having just been written
	return indented.String()
}
