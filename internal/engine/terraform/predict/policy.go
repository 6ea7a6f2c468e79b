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
var statementKeys = []string{
	"Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition",
}

// refuseIf gives up on the whole document if the condition holds.
func (d *policyDocument) refuseIf(condition bool) {
	if condition {
		d.refused = true
	}
}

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
	d.version = max(d.version, version)
	d.id = cmp.Or(id, d.id)

	for _, statement := range statements {
		sid := statement.Get("Sid").Text()
		hasSameSid := func(earlier value.Value) bool { return sid != "" && earlier.Get("Sid").Text() == sid }
		if i := slices.IndexFunc(d.statements, hasSameSid); i >= 0 {
			d.statements[i] = statement
		} else {
			d.statements = append(d.statements, statement)
		}
	}
}

// statement converts a `statement` block.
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

// descending reads a set of strings, in the order in which the provider writes it.
func (d *policyDocument) descending(set value.Value) []string {
	texts := set.Strings()
	d.refuseIf(slices.Contains(texts, ""))
	sortDescending(texts)
	return slices.Compact(texts)
}

func sortDescending(texts []string) {
	slices.Sort(texts)
	slices.Reverse(texts)
}

// withVariables turns &{aws:username}, which HCL leaves alone, into IAM's form.
func withVariables(texts []string) []string {
	for i, text := range texts {
		texts[i] = strings.ReplaceAll(text, "&{", "${")
	}
	return texts
}

// oneOrMany writes one string as itself, several as a list, and none as absent.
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

// principals converts `principals` blocks to an object by their type, or to "*".
func (d *policyDocument) principals(blocks value.Value) value.Value {
	var all value.Value
	for _, block := range inSetOrder(blocks.Elements(), principalHash) {
		identifiers := withVariables(d.descending(block.Get("identifiers")))
		sortDescending(identifiers) // again, since the variables have changed them
		d.refuseIf(len(identifiers) == 0)

		principalType := block.Get("type").Text()
		all = all.With(principalType, oneOrMany(append(all.Get(principalType).Strings(), identifiers...)))
	}
	if all.Len() == 1 && all.Get("*").Text() == "*" {
		return value.NewString("*")
	}
	return all
}

// conditions converts `condition` blocks to an object by their test, and then by their variable.
func (d *policyDocument) conditions(blocks value.Value) value.Value {
	var all value.Value
	for _, block := range inSetOrder(blocks.Elements(), conditionHash) {
		test := block.Get("test").Text()
		variable := block.Get("variable").Text()
		values := append(all.Get(test, variable).Strings(), withVariables(block.Get("values").Strings())...)
		all = all.With(test, all.Get(test).With(variable, oneOrMany(values).Or(value.NewList())))
	}
	return all
}

// text writes the document as Go's encoding/json does for the provider.
func (d *policyDocument) text(minified bool) string {
	var escaped bytes.Buffer
	json.HTMLEscape(&escaped, []byte(d.compactJSON()))
	if minified {
		return escaped.String()
	}

	var indented bytes.Buffer
	_ = json.Indent(&indented, escaped.Bytes(), "", "  ") // it is valid, having just been written
	return indented.String()
}

// compactJSON writes the keys in the provider's order, which a value.Value would not keep.
func (d *policyDocument) compactJSON() string {
	members := []string{jsonMember("Version", value.NewString(d.version))}
	if d.id != "" {
		members = append(members, jsonMember("Id", value.NewString(d.id)))
	}

	var statements []string
	for _, statement := range d.statements {
		statements = append(statements, statementJSON(statement))
	}
	if len(statements) > 0 {
		members = append(members, `"Statement":[`+strings.Join(statements, ",")+"]")
	}
	return "{" + strings.Join(members, ",") + "}"
}

func statementJSON(statement value.Value) string {
	var members []string
	for _, key := range statementKeys {
		if field := statement.Get(key); !field.IsUnset() {
			members = append(members, jsonMember(key, field))
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

func jsonMember(key string, v value.Value) string {
	return `"` + key + `":` + string(v.AppendJSON(nil))
}
