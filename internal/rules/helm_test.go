package rules

import (
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func TestStandingOfAHelmRelease(t *testing.T) {
	const held = `"chart": "app", "version": "1.0.0", "values": "{\"a\":{\"b\":1,\"c\":\"x\"}}"`
	release := fromJSON(t, `{"repository": "https://example.com", "chart": "app", "version": "1.0.0",
		"values": ["a: {b: 2}", "# nothing", "a: {c: x}"], "set": [{"name": "a.b", "value": "1"}], "metadata": {`+held+`}}`)
	for edit, want := range map[string]standing{
		`{}`:                             atRest,
		`{"metadata": [{` + held + `}]}`: atRest,
		`{"reuse_values": true}`:         atRest,
		`{"repository": "oci://example.com", "chart": "charts/app"}`: atRest,

		`{"set": []}`: drifted,
		`{"set": [{"name": "a.b", "value": "1", "type": "string"}]}`: drifted,
		`{"values": ["a: {c: x}", "a: 1"]}`:                          drifted,

		`{"values": ["a: {d: null}"], "set": [], "metadata": {"chart": "app", "version": "1.0.0", "values": "{\"a\":{\"d\":null}}"}}`: unshown,

		`{"metadata": null}`:                         unshown,
		`{"metadata": {"values": "{}"}}`:             unshown,
		`{"values": null, "set": null}`:              unshown,
		`{"values": ["a: {c: yes}"]}`:                unshown,
		`{"set": [{"name": "a[0]", "value": "1"}]}`:  unshown,
		`{"set_sensitive": [{"name": "p"}]}`:         unshown,
		`{"set_wo_revision": 1}`:                     unshown,
		`{"version": "^1.0.0"}`:                      unshown,
		`{"version": null}`:                          unshown,
		`{"repository": null}`:                       unshown,
		`{"chart": "./app"}`:                         unshown,
		`{"chart": "other"}`:                         unshown,
		`{"recreate_pods": true}`:                    unshown,
		`{"force_update": true}`:                     unshown,
		`{"dependency_update": true}`:                unshown,
		`{"postrender": {"binary_path": "./patch"}}`: unshown,
	} {
		edited := release
		for key, field := range fromJSON(t, edit).Fields() {
			edited = edited.With(key, field)
		}
		if got := (helmRelease{attributes: edited}).assess(); got != want {
			t.Errorf("%s: got %v, want %v", edit, got, want)
		}
	}
	if got := (helmRelease{attributes: release.With("set", value.NewHidden())}).assess(); got != unshown {
		t.Errorf("with masked settings: got %v", got)
	}
}
