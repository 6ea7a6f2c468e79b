package pulumi

import (
	"strings"
	"testing"
)

func TestFindsTheSubcommandAsTheCLIDoes(t *testing.T) {
	for line, want := range map[string]string{
		"preview --stack up":               "preview",
		"--stack dev preview":              "preview",
		"-s up stack ls":                   "stack",
		"--stack=dev -sdev -C dir up":      "up",
		"--non-interactive -e -v 3 up":     "up",
		"--yes=true --color never destroy": "destroy",
		"--yes up":                         "",
		"-- up":                            "",
	} {
		if got := arguments(strings.Fields(line)).subcommand(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
