package terraform

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/trueplan/trueplan/internal/value"
)

func appendTo(m message, list fieldName, texts map[fieldName]string) message {
	added := message{m.Mutable(m.field(list)).List().AppendMutable().Message()}
	for name, text := range texts {
		added.Set(added.field(name), protoreflect.ValueOfString(text))
	}
	return added
}

func TestAComputedBlockMayBeKept(t *testing.T) {
	const list, computed = 2, 8
	element := cty.ObjectVal(map[string]cty.Value{"port": cty.StringVal("80")})
	for _, isComputed := range []bool{true, false} {
		root := protocol(6).empty("Schema.Block")
		nested := appendTo(root, "block_types", map[fieldName]string{"type_name": "rule"})
		nested.Set(nested.field("nesting"), protoreflect.ValueOfEnum(list))
		flag := protowire.AppendVarint(protowire.AppendTag(nil, computed, protowire.VarintType), protowire.EncodeBool(isComputed))
		nested.Mutable(nested.field("block")).Message().SetUnknown(flag)

		block, prior := readBlock(root), cty.ListVal([]cty.Value{element})
		if got := mayKeep(block, "rule", prior, cty.NullVal(prior.Type())); got != isComputed {
			t.Errorf("computed: %t, and it may be kept: %t", isComputed, got)
		}
		if mayKeep(block, "rule", prior, cty.ListVal([]cty.Value{element, element})) {
			t.Error("a configured block was dropped")
		}
	}
}

func TestAWriteOnlyPathForcesAReplacement(t *testing.T) {
	block, err := value.ParseJSON([]byte(`{
		"attributes": {"token": {"type": "string", "write_only": true}, "zone": {"type": "string"}},
		"block_types": {"login": {"nesting_mode": "map", "block": {"attributes": {
			"secret": {"type": "string", "write_only": true}, "user": {"type": "string"}}}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	login := cty.ObjectVal(map[string]cty.Value{"secret": cty.NullVal(cty.String), "user": cty.StringVal("u")})
	s := &subject{shape: &shape{block: block, implied: impliedType(block)}, prior: cty.ObjectVal(map[string]cty.Value{
		"token": cty.NullVal(cty.String), "zone": cty.StringVal("west"), "login": cty.MapVal(map[string]cty.Value{"user": login}),
	})}
	for _, c := range []struct {
		path   []string
		forces int
	}{{[]string{"token"}, 1}, {[]string{"zone"}, 0}, {[]string{"login", "user", "secret"}, 1}, {[]string{"login", "user", "user"}, 0}} {
		answer := protocol(6).empty("PlanResourceChange.Response")
		s.pack(answer, "planned_state", s.prior)
		listed := appendTo(answer, "requires_replace", nil)
		for _, step := range c.path {
			appendTo(listed, "steps", map[fieldName]string{"attribute_name": step})
		}
		if got := s.propose(answer).forces; len(got) != c.forces {
			t.Errorf("%v forces %v", c.path, got)
		}
	}
}
