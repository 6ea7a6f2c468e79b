package addr_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/value"
)

func TestParse(t *testing.T) {
	type parts struct{ mode, typeName, instance, resource, static, attribute string }
	for text, want := range map[string]parts{
		`aws_vpc.main`:    {"managed", "aws_vpc", "aws_vpc.main", "aws_vpc.main", "aws_vpc.main", ""},
		`data.a.b[0].id`:  {"data", "a", "data.a.b[0]", "data.a.b", "data.a.b", "id"},
		`ephemeral.a.b`:   {"ephemeral", "a", "ephemeral.a.b", "ephemeral.a.b", "ephemeral.a.b", ""},
		`a.data.module.x`: {"managed", "a", "a.data", "a.data", "a.data", "module.x"},
		`a.b.c[1]["k"].d`: {"managed", "a", "a.b", "a.b", "a.b", "c[1].k.d"},
		`module.m["x.y"].module.n.a.b["]\"."]`: {
			"managed", "a", `module.m["x.y"].module.n.a.b["]\"."]`, `module.m["x.y"].module.n.a.b`,
			"module.m.module.n.a.b", "",
		},
		`a.b["never closed`: {"managed", "a", `a.b["never closed`, "a.b", "a.b", ""},
		`alone`:             {mode: "managed"},
		``:                  {mode: "managed"},
	} {
		a := addr.Parse(text)
		got := parts{a.Mode(), a.Type(), a.Instance(), a.Resource(), a.Static(), a.Attribute.String()}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestJoin(t *testing.T) {
	for want, got := range map[string]string{
		`a.b`:                     addr.Join("", addr.Managed, "a", "b", value.Value{}),
		`module.m[0].data.a.b[2]`: addr.Join("module.m[0]", addr.Data, "a", "b", value.NewNumber("2")),
		`a.b["x\u00a0<\t"]`:       addr.Join("", addr.Managed, "a", "b", value.NewString("x\u00a0<\t")),
		`a.b["2"]`:                addr.Join("", addr.Managed, "a", "b", value.NewString("2")),
		`a.b["$${x}\n\"é"]`:       addr.Join("", addr.Managed, "a", "b", value.NewString("${x}\n\"é")),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWithoutKeys(t *testing.T) {
	for text, want := range map[string]string{
		`a.b`:                              "a.b",
		`module.m[0]`:                      "module.m",
		`module.m["a[0].\"]"].data.a.b[3]`: "module.m.data.a.b",
	} {
		if got := addr.WithoutKeys(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSubject(t *testing.T) {
	for reference, want := range map[string]string{
		`var.region`: "var.region", `a.b[0].id`: "a.b", `resource.a.b.id`: "a.b", `data.a.b.id`: "data.a.b",
		`self`: "self", ``: "",
	} {
		if got := addr.Subject(addr.Names(reference)); got != want {
			t.Errorf("%s: got %s, want %s", reference, got, want)
		}
	}
}

func TestIsWithin(t *testing.T) {
	for reference, want := range map[string]bool{"a.b.c": true, "a.b[0]": true, "a.b": false, "a.bc": false} {
		if got := addr.IsWithin(reference, "a.b"); got != want {
			t.Errorf("%s: got %v", reference, got)
		}
	}
}

func TestChildrenOfOneModuleStayApart(t *testing.T) {
	parent := append(make(addr.Module, 0, 4), addr.Step{Name: "p"})
	first := parent.Child(addr.Step{Name: "a", Key: addr.IndexKey(1)})
	parent.Child(addr.Step{Name: "b"})
	if got := first.Prefix(); got != "module.p.module.a[1]." {
		t.Errorf("got %s", got)
	}
}

func TestParseProvider(t *testing.T) {
	for text, want := range map[string][2]string{
		`provider["host/ns/aws"]`:               {"host/ns/aws", ""},
		`module.m.provider["host/ns/aws"].west`: {"host/ns/aws", "west"},
	} {
		if source, alias := addr.ParseProvider(text); [2]string{source, alias} != want {
			t.Errorf("%s: got %q and %q", text, source, alias)
		}
	}
}

// FuzzAddress holds Cut to its grammar, and checks that Parse loses nothing of what Cut accepts.
func FuzzAddress(f *testing.F) {
	const step = `[\w-]+(?:\[(?:\d+|\*|"(?:[^"\\]|\\.)*")\])?`
	grammar := regexp.MustCompile(`(?s)^(?:` + step + `\.)+` + step)
	for _, seed := range []string{
		`a.b will be created`, `module.m["x y"].a.b[*] has`, `a.b["\""]x`, `a.b[x]`, `a.b[]`, `a.b["x"y]`, `a.b["x""y"]`,
		`a.`, `a`, `.a.b`, `a[0.b`, `a.b["\`, `a.b[1][2]`, `a.b[1a1]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		addr.Parse(text) // any text at all
		address, rest, found := addr.Cut(text)
		if want := grammar.FindString(text); address != want || found != (want != "") || address+rest != text {
			t.Fatalf("cut %q and %q, want %q", address, rest, want)
		}

		var written []string
		for _, step := range addr.Split(address) {
			written = append(written, step.Name+string(step.Key))
		}
		if strings.Join(written, ".") != address {
			t.Fatalf("%q was split into %q", address, written)
		}
	})
}

// FuzzKey checks that any key is written as HCL reads it, and stays one key.
func FuzzKey(f *testing.F) {
	for _, seed := range []string{"eu", "", `a"].b["c`, `\`, "${x}%{y}", "\n\t\x00é"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, key string) {
		if !utf8.ValidString(key) {
			t.Skip()
		}
		text := addr.Join("module.m", addr.Managed, "a", "b", value.NewString(key))
		if got := addr.Names(text); !slices.Equal(got, []string{"module", "m", "a", "b"}) {
			t.Fatalf("%s has the names %q", text, got)
		}

		// HCL does not read back its own escapes in a run such as "$${".
		if strings.Contains(key, "$$") || strings.Contains(key, "%%") {
			return
		}
		traversal, problems := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
		if problems.HasErrors() {
			t.Fatalf("%s: %v", text, problems)
		}
		if read := traversal[4].(hcl.TraverseIndex).Key; !read.RawEquals(cty.StringVal(key)) {
			t.Fatalf("%s has the key %#v", text, read)
		}
	})
}
