package secret

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

// knowing returns what another resource knows, once one holds the secrets.
func knowing(secrets ...string) *Known {
	shared := &Known{}
	for _, text := range secrets {
		shared.Local().Add(text)
	}
	return shared
}

func inJSON(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

var disguises = map[string]func(string) string{
	"as it is": func(text string) string { return "-p" + text + "x" },
	"JSON":     inJSON,
	"ASCII":    strconv.QuoteToASCII,
	"HTML":     html.EscapeString,
	"query":    url.QueryEscape,
	"path":     url.PathEscape,
	"HCL":      strings.NewReplacer("${", "$${", `"`, `\"`, `\`, `\\`).Replace,
	"shell":    func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" },
	"indented": func(text string) string { return "k: |\r\n  " + strings.ReplaceAll(text, "\n", "\r\n  ") },
}

var awkward = []string{"ZQ345", `ZQ a&b<c>"d'e\f/é+ZQ`, "ZQ%41${x}&amp;ZQ", "ZQ😀ZQ", "ZQ one\n  ZQ two\n"}

func TestDisguisedCopiesAreMasked(t *testing.T) {
	for _, text := range awkward {
		known := knowing(text)
		for name, disguise := range disguises {
			for outer, copied := range map[string]string{"alone": disguise(text), "in JSON": inJSON(disguise(text))} {
				shown := known.Scrub("before " + copied + ". after")
				if strings.Contains(shown, "ZQ") || !strings.HasPrefix(shown, "before ") || !strings.HasSuffix(shown, ". after") {
					t.Errorf("%q, %s, %s: got %q", text, name, outer, shown)
				}
			}
		}
	}
}

func TestBase64IsMaskedAtAnyAlignment(t *testing.T) {
	for _, text := range awkward {
		known := knowing(text)
		for shift := range 60 {
			plain := strings.Repeat("-", shift) + text + "~~~~"
			encoded := inBase64(plain)
			wrapped := encoded[:min(64, len(encoded))] + "\n  " + encoded[min(64, len(encoded)):]
			urlSafe := base64.RawURLEncoding.EncodeToString([]byte(plain))
			for _, copied := range []string{encoded, "a/" + encoded, wrapped, urlSafe, inBase64(inJSON(encoded)), inBase64(inJSON(plain))} {
				if shown := known.Scrub("echo " + copied); strings.TrimRight(shown, "=\n ") != "echo "+value.HiddenText {
					t.Fatalf("%q after %d bytes: got %q", text, shift, shown)
				}
			}
		}
		if other := inBase64("nothing secret is in here"); known.Scrub(other) != other {
			t.Errorf("%q masks other base64", text)
		}
	}
}

func TestPartsOfASecretAreMasked(t *testing.T) {
	for text, part := range map[string]string{
		`{"db":{"pass":"ZQinner002"}}`:             "ZQinner002",
		`{"password":"tiger"}`:                     "tiger",
		`{"inner":"{\"k\":\"ZQinner002\"}"}`:       "ZQinner002",
		"user: app\nphrase: \"ZQinner002\"\n":      "ZQinner002",
		"export A=1\nexport B=ZQinner002\n":        "ZQinner002",
		"ZQline1aaaaaaaa\nZQline2bbbbbbb=\n":       "ZQline2bbbbbbb",
		"postgres://app:ZQ%40inner@db.example/app": "ZQ@inner",
		inBase64("ZQinner002"):                     "ZQinner002",
	} {
		if shown := knowing(text).Scrub("use " + part + "= now"); strings.Contains(shown, part) {
			t.Errorf("%q: got %q", text, shown)
		}
	}
}

func TestEverydayValuesStayReadable(t *testing.T) {
	known := knowing("postgres", `{"engine":"mysql","region":"us-east-1","port":3306,"tls":true}`, "enabled: true\nclass: t3.micro\n")
	for _, text := range []string{"true", "prod", "5432", "production"} {
		known.Add(text)
	}
	for _, text := range []string{"true", "postgres", "mysql", "us-east-1", "3306", "t3.micro", "enabled", "prod-logs", "a/prod/b", "154321"} {
		if shown := known.Scrub(text); shown != text {
			t.Errorf("the value %q became %q", text, shown)
		}
	}
	for _, text := range []string{`aws_db_instance.production["prod"]`, "Plan prod again.", "Set password = null."} {
		if shown := known.ScrubWords(text); shown != text {
			t.Errorf("the words %q became %q", text, shown)
		}
	}
	if shown := known.Scrub("login -p prod:5432") + known.ScrubWords(` a.b["production"]`); shown != `login -p (sensitive):(sensitive) a.b["(sensitive)"]` {
		t.Errorf("got %q", shown)
	}
}

func TestRepeatsDoNotTakeQuadraticTime(t *testing.T) {
	known := knowing(strings.Repeat("A1", 1<<19) + "!")
	if shown := known.Scrub(strings.Repeat("A1", 1<<20)); shown != value.HiddenText {
		t.Errorf("the search did not give up, and gave %d bytes", len(shown))
	}
}

func FuzzCopies(f *testing.F) {
	for _, text := range awkward {
		f.Add(text, inJSON(text)+" &#x41; %4 \\ud83d\\ude00 \\u12", inBase64(text))
	}
	f.Fuzz(func(t *testing.T, text, before, after string) {
		text = "Z9Q" + text + "Z9Q"
		if shown := knowing(text).Scrub(before + text + after); strings.Contains(shown, text) {
			t.Errorf("got %q", shown)
		}
	})
}
