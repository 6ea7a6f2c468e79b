package terraform

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/trueplan/trueplan/internal/value"
)

func checkStaysText(text string) (code string, staysText bool) {
	if heredoc, isPossible := heredocLike("<<-EOT\n  old\n  EOT", text); isPossible && !readsAs(heredoc+"\n", text) {
		return heredoc, false
	}
	code = literalText(value.NewString(text))
	return code, readsAs(code, text)
}

func TestAServicesTextStaysText(t *testing.T) {
	pieces := []string{"$", "%", "{", "}", `"`, `\`, "\n", "\r", "\x00", "EOT", " ", "a", "é", `${file("x")}`, "%{ if true }", `\u0000`}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "pieces"), "")
		if code, staysText := checkStaysText(text); !staysText {
			t.Fatalf("%q is written as %s", text, code)
		}
	})
}

func FuzzLiteral(f *testing.F) {
	f.Add("$${a}%%{b}\n")
	f.Add("$$${a}\\u0000{")
	f.Fuzz(func(t *testing.T, text string) {
		isASCII := utf8.RuneCountInString(text) == len(text) && utf8.ValidString(text) // HCL composes other characters
		if code, staysText := checkStaysText(text); isASCII && !staysText {
			t.Fatalf("%q is written as %s", text, code)
		}
	})
}
