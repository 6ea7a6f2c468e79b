package rules

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/schematest"
	"github.com/trueplan/trueplan/internal/value"
)

var update = flag.Bool("update", false, "rewrite the JSON Schema of .trueplan.yaml and the index of packs")

const schemaFile = "../../schemas/trueplan.schema.json"

type schema = schematest.Schema

func ref(name, description string) schema {
	return schema{Ref: "#/$defs/" + name, Description: description}
}

// oneOrMore is as the parser has it: one value counts as a list of one.
func oneOrMore(name, description string) schema {
	one := ref(name, "")
	return schema{Description: description, AnyOf: []*schema{&one, {Type: "array", Items: &one}}}
}

// keySchemas describe the keys. Which keys there are, and where, the parser says.
var keySchemas = map[string]schema{
	"version":      {Description: "The version of this format.", AnyOf: []*schema{{Const: 1}, {Const: FormatVersion}}},
	"rules":        {Description: "Your own rules.", AnyOf: []*schema{{Type: "null"}, new(oneOrMore("rule", ""))}},
	"data":         {Description: "Which types hold data, and what protects that.", AnyOf: []*schema{{Type: "null"}, new(ref("data", ""))}},
	"stateful":     ref("texts", "Types that hold data, with * and {a,b}."),
	"stateless":    ref("texts", "Types that hold none."),
	"protections":  oneOrMore("protection", "Settings that protect an object's data."),
	"kind":         ref("text", "What the protection does."),
	"settings":     ref("texts", "Attributes, with dots between the names of nested ones."),
	"is":           ref("texts", "The values that turn the protection on. It is true unless told."),
	"unless":       ref("texts", "The values that turn it off, for one that is on by default."),
	"provider":     ref("texts", "One or more providers' short names."),
	"id":           ref("text", "A unique name."),
	"types":        ref("texts", "Resource types, with * and {a,b}. A data source is data.TYPE."),
	"except_types": ref("texts", "Resource types to leave out."),
	"paths":        ref("texts", "Field names joined by dots, with no indexes. * matches within a name, and ** any number of fields."),
	"when":         {Type: "object", Description: "Fields beside the value, and what each must be on both sides."},
	"while":        {Description: "A state that the object must be shown to be in."},
	"relation":     {Description: "What the rule says of the values."},
	"with":         {Type: "object", Description: "The relation's arguments."},
	"cause":        {Description: "The cause to report, in place of the relation's."},
	"evidence":     ref("text", "One sentence for the reviewer."),
	"source":       ref("texts", "Where that is documented."),
	"remedy":       ref("text", "How to make the difference stop."),
	"on_apply":     {Description: "What applying the phantom does."},
	"cure":         {Description: "Whether `trueplan run` may act on the rule.", AnyOf: []*schema{{Type: "boolean"}, {Enum: []string{"true", "false"}}}},
	"example":      ref("example", "A change that the rule clears."),
	"twin":         ref("example", "A real change that looks like the example. It lists only the keys in which it differs."),
	"type":         ref("text", "The resource's type."),
	"before":       {Description: "The attributes as they are."},
	"after":        {Description: "The attributes as they are to be."},
	"sent":         {Description: "The inputs last sent."},
	"forces":       ref("texts", "Paths that make the change a replacement."),
	"unchanged":    oneOrMore("resource", "Other resources, which the plan leaves alone."),
	"output":       ref("text", "The attribute asked about, for a relation about outputs."),
	"values":       {Description: "The resource's attributes."},
}

const oneRule = "version: 1\nrules: {id: a, types: t, paths: p, relation: case, evidence: e, %s}"

// offered returns the words that the parser offers for one that it does not know.
func offered(t *testing.T, document string) []string {
	_, err := Parse("probe", fmt.Appendf(nil, document, "qqqqqqqqq"))
	found := regexp.MustCompile(`choose from (.*)`).FindStringSubmatch(fmt.Sprint(err))
	if found == nil {
		t.Fatalf("the parser offers nothing in %s: %v", document, err)
	}
	return strings.Split(found[1], ", ")
}

// object describes a mapping. As in the parser, a key that ends in ! is required.
func object(keys []string, describe func(key string) schema) *schema {
	s := &schema{Type: "object", Properties: map[string]*schema{}, AdditionalProperties: false}
	for _, key := range keys {
		key, required := strings.CutSuffix(key, "!")
		if s.Properties[key] = new(describe(key)); required {
			s.Required = append(s.Required, key)
		}
	}
	return s
}

// relationNames lists the relations' names, and then their former ones.
func relationNames() []string {
	var names []string
	for _, relation := range Relations() {
		names = append(names, relation.Name)
	}
	return append(names, slices.Sorted(maps.Keys(formerNames))...)
}

func TestSchemaIsCurrent(t *testing.T) {
	describe := func(key string) schema {
		if keySchemas[key].Description == "" {
			t.Errorf("the parser has a new key; add %q to keySchemas, and run this test with -update", key)
		}
		return keySchemas[key]
	}
	// probed asks the parser for the keys of the mapping that stands for %s.
	probed := func(document string) *schema {
		keys := offered(t, fmt.Sprintf(document, "{%s: 1}"))
		_, lacking := Parse("probe", fmt.Appendf(nil, document, "{}"))
		for i, key := range keys {
			if strings.Contains(fmt.Sprint(lacking), fmt.Sprintf("needs %q", key)) {
				keys[i] += "!"
			}
		}
		return object(keys, describe)
	}
	rule := object(ruleKeys, describe)
	for _, key := range []string{"cause", "on_apply", "while"} {
		rule.Properties[key].Enum = offered(t, fmt.Sprintf(oneRule, key+": %s"))
	}
	for _, name := range relationNames() {
		relation := relationsByName()[name]
		with := object(relation.Arguments, func(string) schema { return schema{} })
		with.Description = relation.Summary
		then := &schema{Properties: map[string]*schema{"with": with}}
		if len(with.Required) > 0 {
			then.Required = []string{"with"}
		}
		rule.Properties["relation"].Enum = append(rule.Properties["relation"].Enum, name)
		rule.AllOf = append(rule.AllOf, &schema{If: &schema{Required: []string{"relation"}, Properties: map[string]*schema{"relation": {Const: name}}}, Then: then})
	}
	texts := oneOrMore("text", "")
	texts.AnyOf[1].MinItems = 1
	root := probed("%s")
	root.Title, root.Description = ".trueplan.yaml", "`trueplan rules check` checks more than a schema can."
	root.Defs = map[string]*schema{
		"data": probed("{version: 1, data: %s}"), "protection": probed("{version: 1, data: {protections: %s}}"),
		"rule": rule, "texts": &texts, "text": {AnyOf: []*schema{{Type: "string"}, {Type: "number"}, {Type: "boolean"}}},
		"example": probed(fmt.Sprintf(oneRule, "example: %s")), "resource": probed(fmt.Sprintf(oneRule, "example: {unchanged: %s}")),
	}
	if !t.Failed() {
		schematest.Keep(t, schemaFile, root, *update)
	}
}

// packAsAUsersFile returns the rules of a pack without the keys that only built-in rules have.
func packAsAUsersFile(t *testing.T, name string) string {
	var written []value.Value
	for _, rule := range packRules(name) {
		keys, err := value.LiteralYAML.FromNode(rule.written.node)
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range builtInRuleKeys[len(ruleKeys):] {
			keys = keys.With(key, value.Value{})
		}
		written = append(written, keys)
	}
	return fmt.Sprintf(`{"version": 1, "provider": "any", "rules": %s}`, value.NewList(written...).AppendJSON(nil))
}

func TestSchemaAgreesWithTheParser(t *testing.T) {
	validate := schematest.Validator(t, schemaFile)
	documents := []string{
		"version: 1", "version: 2", "rules: []", "version: 1\nrules:", "version: 1\nrule: []",
		"version: 1\nrules: [{id: a, types: t, paths: p, relation: delimited, evidence: e}]",
		"version: 1\nrules: [{id: a, types: t, paths: p, relation: unorderd, evidence: e}]",
		"version: 1\nrules: [{id: a, types: t, relation: case, evidence: e}]",
	}
	for _, more := range []string{"cure: true", "cure: maybe", "with: {key: a}", "on_apply: setles", "source: []", "source: [a, b]", "example: {befor: 1}"} {
		documents = append(documents, fmt.Sprintf(oneRule, more))
	}
	stored, err := os.ReadFile("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	documents = append(documents, string(stored))
	for _, name := range packNames() {
		documents = append(documents, packAsAUsersFile(t, name))
	}
	for _, document := range documents {
		parsed, err := value.LiteralYAML.Parse([]byte(document))
		if err != nil {
			t.Fatal(err)
		}
		_, byParser := Parse("file", []byte(document))
		if bySchema := validate(parsed[0].AppendJSON(nil)); (byParser == nil) != (bySchema == nil) {
			t.Errorf("%.200s\nthe parser: %v\nthe schema: %v", document, byParser, bySchema)
		}
	}
}
