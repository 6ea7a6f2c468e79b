package terraform

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/value"
)

func parseYAML(t *testing.T, text string) value.Value {
	t.Helper()
	documents, err := value.LiteralYAML.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return documents[0]
}

// factsAt words the facts at a dotted path.
func factsAt(schema *plan.Schema, path string) string {
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		schema = schema.Field(name)
	}
	if schema == nil {
		return "nothing"
	}
	shapeWords := []string{"any", "string", "number", "bool", "list", "set", "map", "object"}
	words := shapeWords[schema.Shape]
	if schema.Element != plan.AnyShape {
		words += " of " + shapeWords[schema.Element]
	}
	for _, flag := range []string{"Complete", "Computed", "ReadOnly", "Sensitive", "WriteOnly", "Unordered", "Block"} {
		if reflect.ValueOf(*schema).FieldByName(flag).Bool() {
			words += " " + flag
		}
	}
	return words
}

func TestBlockSchema(t *testing.T) {
	schema := BlockSchema(parseYAML(t, `
attributes:
  zone: {type: string, optional: true, computed: true}
  token: {type: string, optional: true, sensitive: true, write_only: true}
  input: {type: dynamic, optional: true}
  ports: {type: [set, number], optional: true}
  routes: {type: [set, [list, string]], optional: true}
  groups: {type: [set, [set, string]], optional: true}
  things: {type: [set, dynamic], optional: true}
  status: {type: [list, [object, {ips: [list, string]}]], computed: true}
  owners: {type: [map, [object, {mail: string}]], optional: true}
  spec:
    optional: true
    computed: true
    nested_type: {nesting_mode: single, attributes: {size: {type: number, required: true}}}
  state:
    computed: true
    nested_type: {nesting_mode: set, attributes: {phase: {type: string, optional: true}}}
block_types:
  rule: {nesting_mode: set, block: {attributes: {id: {type: string, computed: true}}}}
  label: {nesting_mode: map, block: {attributes: {id: {type: string, computed: true}}}}
`))
	for path, want := range map[string]string{
		"":            "object Complete",
		"zone":        "string Computed",
		"token":       "string Sensitive WriteOnly",
		"input":       "any",
		"ports":       "set of number Unordered",
		"routes":      "set of list", // each route has an order
		"groups":      "set of set Unordered",
		"things":      "set",
		"status":      "list of object Complete Computed ReadOnly Block",
		"status.ips":  "list of string Computed ReadOnly",
		"owners":      "map of object",
		"owners.mail": "nothing",
		"spec":        "object Complete Computed",
		"spec.size":   "number",
		"state.phase": "string Computed ReadOnly",
		"rule":        "set of object Complete Unordered Block",
		"rule.id":     "string Computed ReadOnly",
		"label":       "map of object Block",
		"label.id":    "nothing",
	} {
		if got := factsAt(schema, path); got != want {
			t.Errorf("%q is %q, want %q", path, got, want)
		}
	}
}

const realAWS = "registry.opentofu.org/hashicorp/aws"

// updateOf reads a plan that updates one resource of a type for each provider.
func updateOf(t *testing.T, typeName, after, expressions string, providers ...string) *Document {
	t.Helper()
	text := "format_version: '1.2'\nresource_changes:\n"
	for i, provider := range providers {
		text += fmt.Sprintf("- {address: %[1]s.r%d, mode: managed, type: %[1]s, provider_name: %[3]s, "+
			"change: {actions: [update], before: {}, after: {%[4]s}}}\n", typeName, i, provider, after)
	}
	text += fmt.Sprintf("configuration: {root_module: {resources: [{address: %s.r0, expressions: {%s}}]}}", typeName, expressions)
	document, err := Read(strings.NewReader(string(parseYAML(t, text).AppendJSON(nil))), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestShippedFactsYieldToThePlan(t *testing.T) {
	const set, distrusted = "set of string Computed Unordered", "any Computed Block"
	for _, c := range []struct{ name, after, expressions, path, want string }{
		{"a set in order", "security_groups: [B, a, b]", "", "security_groups", set},
		{"a set out of order", "security_groups: [b, a]", "", "security_groups", distrusted},
		{"a set with a repeat", "security_groups: [a, a]", "", "security_groups", distrusted},
		{"another shape", "security_groups: a", "", "security_groups", distrusted},
		{"a neighbour of another shape", "ami: [a]", "", "security_groups", set},
		{"known attributes", "ami: a, tags: {any: b}", "ami: {constant_value: a}", "", "object Complete"},
		{"a new attribute", "novelty: a", "", "", "object"},
		{"a new nested attribute", "root_block_device: [{novelty: a}]", "", "root_block_device", "list of object Block"},
		{"read-only", "arn: a", "", "arn", "string Computed ReadOnly"},
		{"read-only but set", "arn: a", "arn: {references: [var.a]}", "arn", distrusted},
		{"read-only but set in a block", "", "root_block_device: [{volume_id: {}}]", "root_block_device.volume_id", distrusted},
	} {
		schemas := updateOf(t, "aws_instance", c.after, c.expressions, realAWS).Schemas(t.Context(), SchemaSources{})
		if got := factsAt(schemas["aws_instance"], c.path); got != c.want {
			t.Errorf("%s: %q is %q, want %q", c.name, c.path, got, c.want)
		}
	}
	secret := updateOf(t, "aws_db_instance", "password: [a]", "", realAWS).Schemas(t.Context(), SchemaSources{})
	if !secret["aws_db_instance"].Field("password").Sensitive {
		t.Error("a secret of another shape is no longer a secret")
	}
}

func TestASetThatIsOnlyReorderedIsAList(t *testing.T) {
	const a, b, c = "{device_name: a}", "{device_name: b}", "{device_name: c}"
	before := parseYAML(t, "ebs_block_device: ["+a+", "+b+"]")
	for after, isSet := range map[string]bool{a + ", " + b: true, c + ", " + a: true, b + ", " + a: false} {
		change := &plan.Change{
			Identity: plan.Identity{Type: TypeOf("managed", realAWS, "aws_instance")},
			Values:   plan.Values{Before: before},
		}
		change.After = parseYAML(t, "ebs_block_device: ["+after+"]")
		schemas := Schemas{"aws_instance": Schemas(nil).Of(change.Type)}
		schemas.fitValues(change)
		if schemas["aws_instance"].Field("ebs_block_device").Unordered != isSet {
			t.Errorf("[%s]: having no order should be %v", after, isSet)
		}
	}
}

func TestShippedFactsAreNotForAFork(t *testing.T) {
	const fork = "registry.opentofu.org/someone/aws"
	for _, c := range []struct {
		providers []string
		isKnown   bool
	}{
		{[]string{realAWS}, true},
		{[]string{fork}, false},
		{[]string{realAWS, fork}, false},
		{[]string{realAWS, "example.com/test/acme"}, false},
	} {
		document := updateOf(t, "aws_instance", "", "", c.providers...)
		for _, change := range document.Plan(document.Schemas(t.Context(), SchemaSources{})).Changes {
			if (change.Schema != nil) != c.isKnown {
				t.Errorf("%s: having a schema should be %v", c.providers, c.isKnown)
			}
		}
	}
}

// cachedFolder has a lock file, and a cache that holds one release of the AWS provider.
type cachedFolder struct {
	SchemaSources
	t      *testing.T
	cached Locked
}

const fromCache, fromShipped = "number", "string Computed ReadOnly"

func newCachedFolder(t *testing.T) *cachedFolder {
	f := &cachedFolder{t: t, cached: Locked{realAWS, "7.0.0", []string{"h1:a"}}}
	f.LockedIn = t.TempDir()
	f.Env = process.Env{"HOME=" + f.LockedIn, CacheVariable + "=" + t.TempDir()}
	f.lock("7.0.0", "h1:a")
	SchemaCacheIn(f.Env).store(f.cached, Schemas{"aws_instance": BlockSchema(parseYAML(t, "attributes: {arn: {type: number}}"))})
	return f
}

func (f *cachedFolder) write(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		f.t.Fatal(err)
	}
}

func (f *cachedFolder) lock(version, hash string) {
	text := fmt.Sprintf("provider %q {\n version = %q\n hashes = [%q]\n}\n", realAWS, version, hash)
	f.write(filepath.Join(f.LockedIn, ".terraform.lock.hcl"), text)
}

func (f *cachedFolder) damage(edit func(string) string) {
	path := SchemaCacheIn(f.Env).path(factsEntry(f.cached))
	text, err := os.ReadFile(path)
	if err != nil {
		f.t.Fatal(err)
	}
	f.write(path, edit(string(text)))
}

func (f *cachedFolder) override(provider string) {
	f.write(filepath.Join(f.LockedIn, ".tofurc"), fmt.Sprintf("provider_installation {\n dev_overrides {\n %q = \"/x\"\n }\n}", provider))
}

func TestSchemaCache(t *testing.T) {
	replace := func(old, with string) func(*cachedFolder) {
		return func(f *cachedFolder) {
			f.damage(func(text string) string { return strings.Replace(text, old, with, 1) })
		}
	}
	for name, c := range map[string]struct {
		arrange func(*cachedFolder)
		want    string
	}{
		"the locked release": {func(*cachedFolder) {}, fromCache},
		"another version":    {func(f *cachedFolder) { f.lock("7.0.1", "h1:a") }, fromShipped},
		"another build":      {func(f *cachedFolder) { f.lock("7.0.0", "h1:b") }, fromShipped},
		"no lock file":       {func(f *cachedFolder) { f.LockedIn = t.TempDir() }, fromShipped},
		"an edited file":     {replace("arn:n", "arn:b"), fromShipped},
		"another format":     {replace("schemas 1", "schemas 2"), fromShipped},
		"a cut file":         {replace("arn:n\n", "arn"), fromShipped},
		"an empty file":      {func(f *cachedFolder) { f.damage(func(string) string { return "" }) }, fromShipped},
		"an override":        {func(f *cachedFolder) { f.override("hashicorp/aws") }, fromShipped},
		"another's override": {func(f *cachedFolder) { f.override("hashicorp/google") }, fromCache},
		"a debugger":         {func(f *cachedFolder) { f.Env = f.Env.With("TF_REATTACH_PROVIDERS", "{}") }, fromShipped},
		"a missing engine": {func(f *cachedFolder) {
			f.lock("7.0.1", "h1:a")
			f.Engine = &Engine{Program: filepath.Join(f.LockedIn, "missing"), Folder: f.LockedIn}
		}, fromShipped},
		"a given schema": {func(f *cachedFolder) {
			f.Given = Schemas{"aws_instance": BlockSchema(parseYAML(t, "attributes: {arn: {type: bool}}"))}
		}, "bool"},
	} {
		folder := newCachedFolder(t)
		c.arrange(folder)
		schemas := updateOf(t, "aws_instance", "", "", realAWS).Schemas(t.Context(), folder.SchemaSources)
		if got := factsAt(schemas["aws_instance"], "arn"); got != c.want {
			t.Errorf("%s: arn is %q, want %q", name, got, c.want)
		}
	}
}

func TestUnwritableSchemaCacheLeavesNothing(t *testing.T) {
	folder := newCachedFolder(t)
	cache, other := SchemaCacheIn(folder.Env), Locked{Address: realAWS, Version: "8.0.0"}
	if err := os.Mkdir(cache.path(factsEntry(other)), 0o700); err != nil {
		t.Fatal(err)
	}
	underAFile := SchemaCache(filepath.Join(cache.path(factsEntry(folder.cached)), "schemas"))
	for _, blocked := range []SchemaCache{cache, underAFile, ""} {
		blocked.store(other, Schemas{"aws_instance": {}})
		if blocked.load(other) != nil {
			t.Errorf("%q gave a schema", blocked)
		}
	}
	if parts, _ := filepath.Glob(filepath.Join(string(cache), "*.part")); parts != nil {
		t.Errorf("%s is left behind", parts)
	}
}
