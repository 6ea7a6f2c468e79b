package pulumi

import (
	"strings"
	"testing"
)

func TestAPreviewKeepsAllThatBearsOnThePlan(t *testing.T) {
	for given, want := range map[string]string{
		"up -yf --target urn --refresh":            "preview --non-interactive --target urn --refresh",
		"-C infra update --yes=true -s dev":        "preview --non-interactive -C infra -s dev",
		"up -m --yes --replace urn --plan=p":       "preview --non-interactive --replace urn",
		"up --event-log tcp://host:1 --client=c:2": "preview --non-interactive --client=c:2",
		"up --flag-of-a-later-version":             "preview --non-interactive --flag-of-a-later-version",
		"destroy --remove --yes -t urn":            "destroy --preview-only --non-interactive -t urn",
		"refresh -y --clear-pending-creates":       "refresh --preview-only --non-interactive",
		"up https://example.com/template":          "",
		"up --yes template":                        "",
	} {
		words, err := arguments(strings.Fields(given)).asPreview()
		if got := strings.Join(words, " "); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q and %v, want %q", given, got, err, want)
		}
	}
}
