package acceptance_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

const canary = "CANARY"

// checkNoLeak runs every format, and the error for each way of cutting the file.
func checkNoLeak(t *testing.T, name string, content []byte, args func(file string) []string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "input.json")
	for i, text := range [][]byte{content, content[:len(content)*2/3], []byte(strings.Replace(string(content), canary, "\"\x01"+canary, 1))} {
		must(t, os.WriteFile(file, text, 0o600))
		for _, format := range [][]string{{"--format", "json"}, {"--verbose"}, {"--detailed-exitcode"}, {"--format", "markdown", "--verbose"}, {"--format", "html"}} {
			stdout, stderr, code := run(t, append(args(file), format...)...)
			if i == 0 && code == 1 {
				t.Fatalf("%s: %s", name, stderr)
			}
			for line := range strings.Lines(stdout + stderr) {
				if strings.Contains(line, canary) {
					t.Fatalf("%s %v leaks: %s", name, format, line)
				}
			}
		}
	}
}

// withCanaries puts a canary into every text.
func withCanaries(v value.Value, suffix string) value.Value {
	if v.Kind() == value.String {
		return value.NewString(strings.Replace(v.Text(), `":"`, `":"`+canary, 1) + canary + suffix)
	}
	return v.Map(func(_ value.Step, child value.Value) value.Value { return withCanaries(child, suffix) })
}

// Each attribute of each case becomes a secret, marked on one side only.
func TestMarkedValuesNeverLeave(t *testing.T) {
	for _, c := range loadCases(t) {
		if c.Args[0] != "plan.json" {
			continue
		}
		for _, marked := range []string{"before", "after"} {
			document := parseFile(t, filepath.Join(c.dir, "plan.json"))
			for _, section := range []string{"resource_changes", "resource_drift"} {
				document = document.With(section, document.Get(section).Map(func(_ value.Step, entry value.Value) value.Value {
					change, side := entry.Get("change"), marked
					if change.Get(side).IsUnset() {
						side = map[string]string{"before": "after", "after": "before"}[side]
					}
					var marks []value.Field
					for key := range value.UnionKeys(change.Get("before"), change.Get("after")) {
						marks = append(marks, value.Field{Key: key, Value: value.NewBool(true)})
					}
					change = change.With("before", withCanaries(change.Get("before"), "-old")).With("after", withCanaries(change.Get("after"), "-new"))
					return entry.With("change", change.With(side+"_sensitive", value.NewObject(marks...)))
				}))
			}
			checkNoLeak(t, c.name+" "+marked, document.AppendJSON(nil), func(file string) []string { return []string{file} })
		}
	}
}

func TestUnmarkedSecretsNeverLeave(t *testing.T) {
	update := func(resourceType, change string) string {
		return `"resource_changes":[{"address":"` + resourceType + `.a","type":"` + resourceType + `","change":{"actions":["update"],` + change + `}}]`
	}
	for name, sections := range map[string]string{
		"keys inside a secret":      update("x_y", `"before":{"m":{"CANARY-key":"1"}},"after":{"m":{"CANARY-other":"1"}},"after_sensitive":{"m":true}`),
		"an element's key":          update("x_y", `"before":{"l":[{"name":"CANARY-1","n":1},{"name":"b"}]},"after":{"l":[{"name":"CANARY-1","n":2},{"name":"b"}]},"after_sensitive":{"l":[{"name":true},{}]}`),
		"an unpaired element":       update("x_y", `"before":{"l":["a","CANARY-1","b"]},"after":{"l":["CANARY-2"]},"after_sensitive":{"l":[true]}`),
		"another shape":             update("x_y", `"before":{"v":"CANARY-1"},"after":{"v":{"k":"CANARY-2"}},"after_sensitive":{"v":{"k":true}}`),
		"a mark on a null":          update("x_y", `"before":{"v":"CANARY-1"},"after":{"v":null},"after_sensitive":{"v":true}`),
		"a mark inside a null":      update("x_y", `"before":{"v":{"k":"CANARY-1"}},"after":{"v":null},"after_sensitive":{"v":{"k":true}}`),
		"a mark on a lost key":      update("x_y", `"before":{"v":{"k":"CANARY-1"}},"after":{"v":{}},"after_sensitive":{"v":{"k":true}}`),
		"a copy":                    update("x_y", `"before":{"a":"CANARY-1","b":"x CANARY-1"},"after":{"a":"CANARY-2","b":"x CANARY-2"},"before_sensitive":{"a":true}`),
		"a copy that is a document": update("x_y", `"before":{"a":"{\"k\":\"CANARY-1\"}","b":"{\"k\":\"CANARY-1\"}"},"after":{"a":"x","b":"{\"k\":\"CANARY-2\"}"},"before_sensitive":{"a":true}`),
		"a copy in a document":      update("x_y", `"before":{"a":"CANARY\"1","b":"x"},"after":{"a":"CANARY\"1","b":"{\"p\":\"CANARY\\\"1\"}"},"before_sensitive":{"a":true}`),
		"a telling name":            update("x_y", `"before":{"admin_password":"CANARY-1"},"after":{"admin_password":"CANARY-2"}`),
		"a name in a document":      update("x_y", `"before":{"d":"{\"apiKey\":\"CANARY-1\"}"},"after":{"d":"{\"apiKey\":\"CANARY-2\"}"}`),
		"a name and value pair":     update("x_y", `"before":{"env":[]},"after":{"env":[{"name":"DB_PASSWORD","value":"CANARY-1"}]}`),
		"a pair in a document":      update("x_y", `"before":{"d":null},"after":{"d":"[{\"name\":\"DB_PASSWORD\",\"value\":\"CANARY-1\"}]"}`),
		"a URL":                     update("x_y", `"before":{"u":"a"},"after":{"u":"postgres://app:CANARY@db/x"}`),
		"a connection string":       update("x_y", `"before":{"u":"a"},"after":{"u":"Server=db;Password=CANARY;Port=1"}`),
		"a script":                  update("x_y", `"before":{"s":"#!/bin/sh\necho\n"},"after":{"s":"#!/bin/sh\nexport API_TOKEN=\"CANARY\"\n"}`),
		"a private key":             update("x_y", `"before":{"u":"a"},"after":{"u":"-----BEGIN RSA PRIVATE KEY-----\nCANARY\n-----END RSA PRIVATE KEY-----"}`),
		"a token":                   update("x_y", `"before":{"u":"a"},"after":{"u":"ghp_CANARY00000000000000000000000"}`),
		"a NoEcho parameter":        update("aws_cloudformation_stack", `"before":{"parameters":null},"after":{"parameters":{"Code":"CANARY"}}`),
		"an output":                 `"output_changes":{"o":{"actions":["update"],"before":{"CANARY":1},"after":"CANARY-2","before_sensitive":true,"after_sensitive":false}}`,
		"a variable in a check": `"resource_changes":[],"variables":{"v":{"value":"CANARY-1"}},"configuration":{"root_module":{"variables":{"v":{"sensitive":true}}}},
			"checks":[{"status":"fail","instances":[{"status":"fail","problems":[{"message":"got CANARY-1"}]}]}]`,
	} {
		checkNoLeak(t, name, []byte(`{"format_version":"1.2",`+sections+`}`), func(file string) []string { return []string{file} })
	}
}

func TestPulumiSecretsNeverLeave(t *testing.T) {
	const signed = `{"4dabf18193072939515e22adb298388d":"1b47061264138c4ac30d75fd1eb44270","plaintext":"\"CANARY-1\""}`
	for name, states := range map[string][3]string{
		// old outputs, old inputs, new inputs
		"newly secret":          {`"CANARY-1"`, `"CANARY-1"`, `"[secret]"`},
		"no longer secret":      {`"[secret]"`, `"[secret]"`, `"CANARY-2"`},
		"only the output":       {`"[secret]"`, `"CANARY-1"`, `"CANARY-2"`},
		"only the old input":    {`"CANARY-0"`, `"[secret]"`, `"CANARY-2"`},
		"one element":           {`["CANARY-1"]`, `["CANARY-1"]`, `["a","[secret]"]`},
		"shown with its marker": {signed, signed, `{"CANARY":2}`},
	} {
		for _, op := range []string{"update", "replace"} {
			preview := `{"steps":[{"op":"` + op + `","urn":"urn:pulumi:s::p::x:y/z:Z::n","diffReasons":["v"],` +
				`"oldState":{"custom":true,"outputs":{"v":` + states[0] + `},"inputs":{"v":` + states[1] + `}},"newState":{"inputs":{"v":` + states[2] + `}}}],` +
				`"config":{"p:k":"CANARY"},"diagnostics":[{"severity":"error","message":"CANARY"}]}`
			checkNoLeak(t, name, []byte(preview), func(file string) []string { return []string{file} })
		}
	}
}

func TestNoEchoNeverLeaves(t *testing.T) {
	folder := t.TempDir()
	template := func(noEcho, suffix string) string {
		return `{"Parameters":{"Code":{"Type":"String","NoEcho":` + noEcho + `,"Default":"CANARY` + suffix + `"}},
			"Resources":{"A":{"Type":"AWS::SSM::Parameter","Properties":{"Value":{"Ref":"Code"},"Description":"is CANARY` + suffix + `"}},
			"B` + suffix[1:] + `":{"Type":"AWS::SSM::Parameter","Properties":{"Value":{"Fn::Sub":"x${Code}"}}}}}`
	}
	old, changes := filepath.Join(folder, "old.json"), filepath.Join(folder, "changes.json")
	must(t, os.WriteFile(old, []byte(template("false", "-old")), 0o600))
	// A mock, unlike the service, does not mask the value.
	must(t, os.WriteFile(changes, []byte(`{"Status":"CREATE_COMPLETE","Parameters":[{"ParameterKey":"Code","ParameterValue":"CANARY-given"}],
		"Changes":[{"ResourceChange":{"Action":"Modify","LogicalResourceId":"A","Details":[{"ChangeSource":"ParameterReference","CausingEntity":"Code",
		"Target":{"Attribute":"Properties","Name":"Value","BeforeValue":"CANARY-before","AfterValue":"CANARY-given"}}]}}]}`), 0o600))
	for _, more := range [][]string{nil, {"--change-set", changes}} {
		checkNoLeak(t, "NoEcho", []byte(template(`"True"`, "-new")), func(file string) []string { return append([]string{file, "--deployed", old}, more...) })
	}
}
