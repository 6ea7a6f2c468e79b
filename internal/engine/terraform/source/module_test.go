package source

import "testing"

func TestRareSyntax(t *testing.T) {
	m, err := parseModule(".", files{
		"main.tf":     []byte("module \"m\" { source = \"./a\" }\nresource \"x_y\" \"escaped\" {\n_ { count = 1 }\n}\nresource \"x_y\" \"plain\" {}"),
		"override.tf": []byte(`module "m" { source = "./b" }`),
		"more.tf.json": []byte(`{"check": {"c": {"data": {"x_y": {"scoped": {}}}, "assert": {"condition": true}}},
			"resource": {"x_y": {"twice": {"b": {}, "b": {}}}}}`),
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, opaque := range map[string]bool{"x_y.escaped": true, "x_y.twice": true, "x_y.plain": false, "data.x_y.scoped": false} {
		if block := m.Resources[name]; block == nil || block.Overridden != opaque {
			t.Errorf("%s: got %+v", name, block)
		}
	}
	if got := Literal(m.Calls["m"].Body, "source"); got != "./b" {
		t.Errorf("the module's source is %s", got)
	}
}

func TestAModulesLifecycleInJSONIsABlock(t *testing.T) {
	m, err := parseModule(".", files{"main.tf.json": []byte(`{"module": {"m": {"source": "./a", "lifecycle": {"enabled": false}}}}`)})
	if err != nil {
		t.Fatal(err)
	}
	if body := m.Calls["m"].Body; len(body.Blocks) != 1 || Literal(body.Blocks[0].Body, "enabled") != "false" {
		t.Errorf("got %+v", body)
	}
}

func TestTheFilesThatAnEngineLoads(t *testing.T) {
	for name, want := range map[string]bool{"a.tf": true, "#a.tf": true, "a.tofu.json": true, "#a.tf#": false, ".a.tf": false, "a.tf~": false} {
		if isConfiguration(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}
