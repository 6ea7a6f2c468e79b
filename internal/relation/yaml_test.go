package relation

import (
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func TestTrustedYAMLReadsRespellings(t *testing.T) {
	const plain = `{"a": ["128Mi", "1.2.3", "http://h:1", "{{ .Name }}"], "b": {"c": 1.5, "d": null}, "e": "#!/bin/sh\n"}`
	for _, text := range []string{
		"a:\n- 128Mi\n- 1.2.3\n- http://h:1\n- '{{ .Name }}'\nb: {c: 1.5, d: ~}\ne: |\n  #!/bin/sh\n",
		"# Note.\r\n---\r\ne: |\r\n  #!/bin/sh\r\nb:\r\n  d:\r\n  c: &n 1.5 # Why.\r\na: [128Mi, 1.2.3, 'http://h:1', '{{ .Name }}']\r\n",
	} {
		if !same(Each(TrustedYAML), text, plain) {
			t.Errorf("%q is not read as %s", text, plain)
		}
	}
}

func TestTrustedYAMLRefusesWhatParsersDisputeOrProgramsRead(t *testing.T) {
	for _, text := range []string{
		"a: &x {k: 1}\nb: {<<: *x}", `"<<": 1`, "1.30: a", "1: a", "on: a", "true: a", "~: a", "? [a]\n: b", "a: &k b\n*k : c",
		"a: 1\na: 1", "a: 1\n'a': 1", "a: &x 1\nb: &x 2", "a: !Ref b", "a: !!str 1", "a: ! 1", "a: &x ! 1",
		"a: 1\n---\nb: 1", "a: 1\n---\n", "a: 1\n...\n", "--- {a: 1}", "%YAML 1.1\n---\na: 1", "\ufeffa: 1", "a:\t1",
		"a: yes", "a: N", "a: True", "a: NULL", "a: 012", "a: 08", "a: 0x1F", "a: 0o7", "a: 1_000", "a: 1e3", "a: 22:22",
		"a: +1", "a: .5", "a: 1.", "a: -0", "a: .inf", "a: 2026-01-01", "a: 9007199254740993", "a: =", "a: +:+", "a: :b", "{a:1}",
		"a: b\u0085c", "a: b\u2028c", "a: 1\rb: 2", "a: |\n  b",
		"#cloud-config\na: 1", "#!/bin/sh\na: 1", "## template: jinja\na: 1", "a: 1\n#@ if b:\nc: 1", "a: 1 # {{ if .B }}",
		"a: {{ .B }}", "plain", "# only a comment",
	} {
		if _, ok := TrustedYAML(value.NewString(text)); ok {
			t.Errorf("%q is trusted", text)
		}
	}
}
