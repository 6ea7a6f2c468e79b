package rules

import (
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func TestStateOfAHelmRelease(t *testing.T) {
	const held = `"chart": "app", "version": "1.0.0", "values": "{\"a\":{\"b\":1,\"c\":\"x\"}}"`
	release := fromJSON(t, `{"repository": "https://example.com", "chart": "app", "version": "1.0.0",
		"values": ["a: {b: 2}", "# nothing", "a: {c: x}"], "set": [{"name": "a.b", "value": "1"}], "metadata": {`+held+`}}`)
	for edit, want := range map[string]releaseState{
		`{}`:                             atRest,
		`{"metadata": [{` + held + `}]}`: atRest,
		`{"reuse_values": true}`:         atRest,
		`{"repository": "oci://example.com", "chart": "charts/app"}`: atRest,

		`{"set": []}`: drifted,
		`{"set": [{"name": "a.b", "value": "1", "type": "string"}]}`: drifted,
		`{"values": ["a: {c: x}", "a: 1"]}`:                          drifted,

		`{"values": ["a: {d: null}"], "set": [], "metadata": {"chart": "app", "version": "1.0.0", "values": "{\"a\":{\"d\":null}}"}}`: notShown,

		`{"metadata": null}`:                         notShown,
		`{"metadata": {"values": "{}"}}`:             notShown,
		`{"values": null, "set": null}`:              notShown,
		`{"values": ["a: {c: yes}"]}`:                notShown,
		`{"set": [{"name": "a[0]", "value": "1"}]}`:  notShown,
		`{"set_sensitive": [{"name": "p"}]}`:         notShown,
		`{"set_wo_revision": 1}`:                     notShown,
		`{"version": "^1.0.0"}`:                      notShown,
		`{"version": null}`:                          notShown,
		`{"repository": null}`:                       notShown,
		`{"chart": "./app"}`:                         notShown,
		`{"chart": "other"}`:                         notShown,
		`{"recreate_pods": true}`:                    notShown,
		`{"force_update": true}`:                     notShown,
		`{"dependency_update": true}`:                notShown,
		`{"postrender": {"binary_path": "./patch"}}`: notShown,
	} {
		edited := release
		for key, field := range fromJSON(t, edit).Fields() {
			edited = edited.With(key, field)
		}
		if got := (helmRelease{attributes: edited}).assess(); got != want {
			t.Errorf("%s: got %v, want %v", edit, got, want)
		}
	}
	if got := (helmRelease{attributes: release.With("set", value.NewHidden())}).assess(); got != notShown {
		t.Errorf("with masked settings: got %v", got)
	}
}
