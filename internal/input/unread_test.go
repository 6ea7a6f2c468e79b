package input

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestNoUnitOfALogGoesUnread(t *testing.T) {
	const (
		clean   = "No changes. Your infrastructure matches the configuration.\n"
		begun   = "Initializing the backend...\naws_vpc.a: Refreshing state... [id=a]\n"
		project = "Ran Plan for 2 projects:\n### 1. dir: `a` workspace: `default`\n" + clean
	)
	for log, want := range map[string]string{
		begun + begun + clean:         "cut short",
		begun + clean + begun + clean: "",
		project:                       "lacks 1 of the projects",
		project + "### 2. dir: `b` workspace: `default`\n" + clean:          "",
		project + "2 projects, 0 with changes, 2 with no changes, 0 failed": "",
		clean + "tofu-1  | a.b: Refreshing state... [id=a]\n":               "cut short",
		clean + "[b:c] Error: No credentials\n":                             "error message",
		clean + "      + note = \"x # aws_vpc.a will be destroyed\"\n":      "",
	} {
		in, err := New(t.Context(), strings.NewReader(log))
		for err == nil {
			_, err = in.Next()
		}
		if isRead := errors.Is(err, io.EOF); isRead != (want == "") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", log, want, err)
		}
	}
}
