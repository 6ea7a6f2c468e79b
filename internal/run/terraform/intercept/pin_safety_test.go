package intercept

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// graphPlan is a plan's JSON. In it x.user and, through that, a module's x.far depend on x.up.
// x.shared depends on both x.up and x.second.
func graphPlan(t *testing.T, changes string) []byte {
	return fromYAML(t, `
resource_changes: [`+changes+`]
prior_state: {values: {root_module: {
  resources: [
    {address: 'x.up[0]', mode: managed, type: x, values: {id: up}},
    {address: x.second, mode: managed, type: x, values: {id: second}},
    {address: x.alone, mode: managed, type: x, values: {id: alone}},
    {address: data.x.alone, mode: data, type: x, values: {id: alone}},
    {address: x.reader, mode: managed, type: x, depends_on: [data.x.alone]},
    {address: x.user, mode: managed, type: x, depends_on: [x.up]},
    {address: x.shared, mode: managed, type: x, depends_on: [x.up, x.second]}],
  child_modules: [{resources: [
    {address: 'module.m["a"].x.far["k"]', mode: managed, type: x, depends_on: [x.user]}]}]}}}`).AppendJSON(nil)
}

func TestWhichPinsAreSafe(t *testing.T) {
	const far = `module.m["a"].x.far["k"]`
	change := func(actions string) string { return "{address: '" + far + "', change: {actions: [" + actions + "]}}" }
	log := &cure.Log{}
	ids := []string{"alone", "second", "up"}
	for _, id := range ids {
		log.Add(cure.Entry{Kind: cure.Pinned, Resource: cure.Resource{Type: "x", ID: id}})
	}

	// A resource with no pin has none to withhold.
	log.Add(cure.Entry{Kind: cure.Phantom, Resource: cure.Resource{Type: "x"}})

	const safe, unsafe = "alone=useless second=safe up=safe", "alone=useless second=x.shared up=" + far
	for changes, want := range map[string]string{
		"":                       safe,
		change("update"):         safe,
		change("create, delete"): safe,
		change("delete, create"): unsafe,
		change("delete"):         unsafe,
	} {
		safety := FindPinSafety(graphPlan(t, changes), log)
		var got []string
		for _, id := range ids {
			resource := cure.Resource{Type: "x", ID: id}
			switch {
			case safety.hazards[resource] != "":
				got = append(got, id+"="+safety.hazards[resource])
			case safety.useful[resource]:
				got = append(got, id+"=safe")
			default:
				got = append(got, id+"=useless")
			}
		}
		if len(safety.useful) != len(ids) {
			t.Errorf("with [%s]: other resources were weighed too: %v", changes, safety.useful)
		}
		if strings.Join(got, " ") != want || safety.WithholdsAny() != (want == unsafe) {
			t.Errorf("with [%s]: got %v", changes, got)
		}
	}

	if FindPinSafety([]byte("{"), log).Err == nil {
		t.Error("a damaged plan was read")
	}
}

func TestAPinThatRemovesNoChangeIsDropped(t *testing.T) {
	up := cure.Resource{Type: "x", ID: "up"}
	log := &cure.Log{}
	log.Add(cure.Entry{Kind: cure.Pinned, Resource: up})
	planOf := func(address, actions string) []byte {
		return graphPlan(t, "{address: "+address+", change: {actions: ["+actions+"]}}")
	}
	for _, c := range []struct {
		address, pinned, unpinned string
		isUseful                  bool
	}{
		{"x.user", "no-op", "update", true},
		{"x.user", "update", "delete, create", true},
		{"x.user", "update", "update", false},
		{"x.user", "no-op", "no-op", false},
		{"x.reader", "no-op", "update", false},
	} {
		safety := FindPinSafety(planOf(c.address, c.pinned), log)
		if safety.DropUseless(planOf(c.address, c.unpinned)); safety.AllowsAny() != c.isUseful {
			t.Errorf("%+v: the pin is useful: %t", c, safety.AllowsAny())
		}
	}
}

func TestAPinIsPlainlyUsefulIfItsReaderIsUnchanged(t *testing.T) {
	log := &cure.Log{}
	log.Add(cure.Entry{Kind: cure.Pinned, Resource: cure.Resource{Type: "x", ID: "up"}, Reasons: []cure.Reason{{Attribute: "version"}}})
	const other = ", {address: 'module.m.x.up[1]', change: {actions: [no-op]}}"
	for _, c := range []struct {
		arguments, second, more string
		want                    bool
	}{
		{"a = x.up[0].version", "no-op", "", true},
		{"nested { a = x.up.version }", "no-op", "", true},
		{`a = jsonencode({ k = ["v${x.up.version}"] })`, "no-op", "", true},
		{"a = x.up.version", "update", "", false},
		{"a = x.up[1].version", "no-op", other, false},
		{"a = x.up.id", "no-op", "", false},
		{"a = local.version", "no-op", "", false},
		{"a = false ? x.up.version : 1", "no-op", "", false},
		{`a = "%{if var.on}${x.up.version}%{endif}"`, "no-op", "", false},
		{"a = try(var.given, x.up.version)", "no-op", "", false},
		{"a = [1, x.up.version][0]", "no-op", "", false},
		{"dynamic \"nested\" {\nfor_each = []\ncontent { a = x.up.version }\n}", "no-op", "", false},
	} {
		shown := fromYAML(t, `
resource_changes: [
  {address: 'module.m.x.up[0]', change: {actions: [update]}},
  {address: 'module.m.x.user[0]', change: {actions: [`+c.second+`]}},
  {address: 'module.m.x.user[1]', change: {actions: [no-op]}}`+c.more+`]
prior_state: {values: {root_module: {child_modules: [{resources: [
  {address: 'module.m.x.up[0]', mode: managed, type: x, values: {id: up}},
  {address: 'module.m.x.user[0]', mode: managed, type: x, depends_on: [module.m.x.up]}]}]}}}`).AppendJSON(nil)
		root := calling(t, "resource \"x\" \"user\" {\n"+c.arguments+"\n}\n")
		if got := FindPinSafety(shown, log).ArePlainlyUseful(root); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

// calling returns a root module that calls one with this code, as module.m.
func calling(t *testing.T, code string) *source.Module {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"main.tf":   {Data: []byte(`module "m" { source = "./m" }`)},
		"m/main.tf": {Data: []byte(code)},
	})
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := source.Folder{Path: folder}.Load()
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Root
}
