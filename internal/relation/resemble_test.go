package relation

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func checkResemblance(t *testing.T, want bool, pairs ...string) {
	t.Helper()
	for _, pair := range pairs {
		a, b, _ := strings.Cut(pair, " ~ ")
		for _, texts := range [][2]string{{a, b}, {b, a}} {
			if found, ok := Resemble(value.NewString(texts[0]), value.NewString(texts[1])); ok != want {
				t.Errorf("%q: got %v, %q", texts, ok, found.How)
			}
		}
	}
}

// Package present tests the advice for each pair in this file, so a resemblance must have one there.
func TestEachResemblanceHasAPair(t *testing.T) {
	text, err := os.ReadFile("testdata/resemblances.json")
	if err != nil {
		t.Fatal(err)
	}
	pairs, err := value.ParseJSON(text)
	if err != nil {
		t.Fatal(err)
	}

	seen := map[string]bool{}
	for _, pair := range pairs.Items() {
		found, _ := Resemble(pair.Get("before"), pair.Get("after"))
		if found.How != pair.Get("how").Text() {
			t.Errorf("%s: they differ %q", pair.AppendJSON(nil), found.How)
		}
		seen[found.How] = true
	}
	for _, resemblance := range textResemblances {
		if !seen[resemblance.how] {
			t.Errorf("add a pair that differs %s", resemblance.how)
		}
	}
}

func TestRespellingsResemble(t *testing.T) {
	checkResemblance(t, true,
		"/health ~ health", "logs/ ~ logs", "https://a.example/ ~ a.example", "gs://b ~ b", "https://a:443/x ~ https://a/x",
		`"v=spf1 -all" ~ v=spf1 -all`, "443 ~ 443-443", "4:00 ~ 04:00", "2026-01-01 ~ 2026-01-01T00:00:00Z",
		"3600 ~ 1h", "30d ~ 720h", "PT1H ~ 3600", "2026-01-01 ~ 2026-01-01 00:00:00+02", "1767225600 ~ 2026-01-01T00:00:00Z",
		"UTF8 ~ utf-8", "en_US.utf8 ~ en_US.UTF-8", "int ~ INTEGER", "varchar ~ character varying",
		"West Europe ~ westeurope", "PD_SSD ~ pd-ssd", "READ_ONLY ~ ReadOnly", "ON ~ true", "0 ~ off", "max(a, b) > 1 ~ max(a,b)>1",
		"Server=a;User Id=b; ~ User Id=b;Server=a", "<a>\n <b/>\n</a> ~ <a><b/></a>", `<a v="1 &lt;&lt; 2"/> ~ <a v="1 << 2"/>`,
		"projects/123/secrets/a ~ projects/shop/secrets/a", "folders/1 ~ 1", "/hostedzone/Z1 ~ Z1", "ssh-rsa AAAAB me ~ ssh-rsa AAAAB",
		"111122223333 ~ arn:aws:iam::111122223333:root", "arn:aws:logs:r:1:log-group:a:* ~ arn:aws:logs:r:1:log-group:a",
		"/subscriptions/"+guid+roles+guid+" ~ "+roles+guid, " ~ NONE", " ~ MODE_UNSPECIFIED", " ~ 0", " ~ {}")
}

func TestEditsDoNotResemble(t *testing.T) {
	checkResemblance(t, false,
		"http://a.example ~ https://a.example", "http://a.example ~ a.example", "/ ~ ", "//a ~ /a", "/a ~ a/", "/v1/a ~ /a",
		"my-app ~ my_app", "my-app ~ myapp", "TLS1_2 ~ tls12", "rm -r / tmp ~ rm -r /tmp", "1 2 ~ 12", "a b ~ ab", `echo "a, b" ~ echo "a,b"`,
		"1.1 ~ 1.10", "8.0 ~ 8.0.35", "80 ~ 80-81", "on ~ off", "1 ~ 2", "60 ~ 60m", "a=1;a=2 ~ a=2;a=1", "cd a;make ~ make;cd a",
		"<a>&lt;b/&gt;</a> ~ <a><b/></a>", "projects/1/secrets/a ~ projects/2/secrets/a", "projects/1/secrets/a ~ projects/shop/secrets/b",
		"projects/1 ~ projects/shop", "folders/1 ~ organizations/1", "arn:aws:s3:::b/* ~ arn:aws:s3:::b", "app:latest ~ app",
		" ~ Disabled", " ~ 1", " ~ *", "NONE ~ 0", "2026-01-01 ~ 2026-01-01T12:00:00Z",
		"2026-01-01 00:00:00+02 ~ 2026-01-01 00:00:00+00", "1 ~ 1500ms", "1000 ~ 1s", "P1M ~ 30d", "010 ~ 10", "app-1 ~ app1",
		"utf8 ~ utf8mb4", "utf-8 ~ utf-16", "int8 ~ bigint", "float ~ double precision")
}

func TestRememberedResemblanceIsThatOfItsOwnPair(t *testing.T) {
	var values []value.Value
	for _, text := range []string{"a", "A", "1", "1.0", "60s", "1m"} {
		values = append(values, value.NewString(text))
	}
	values = append(values, value.NewNumber("1"), value.NewNull(), value.Value{})

	var remembered Resemblances
	for _, a := range values {
		for _, b := range slices.Repeat(values, 2) {
			want, wantFound := Resemble(a, b)
			for range 2 {
				if got, found := remembered.Of(a, b); got != want || found != wantFound {
					t.Errorf("%s and %s: %v, want %v", a.JSON(), b.JSON(), got, want)
				}
			}
		}
	}
}
