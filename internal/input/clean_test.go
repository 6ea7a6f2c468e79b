package input

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

func TestCleanerTakesOutWhatLogsAdd(t *testing.T) {
	const buffer = 64
	long := strings.Repeat("x", buffer-3)
	for _, c := range []struct{ name, log, want string }{
		{"colours", "\x1b[1m\x1b[32m+\x1b[0m create\n", "+ create\n"},
		{"a colour across two reads", long + "\x1b[1;31mred\n", long + "red\n"},
		{"a sequence that its line cuts off", "a\x1b]8;;\nb\n", "a\nb\n"},
		{"Buildkite", "\x1b_bk;t=1700000000\aPlan\n", "Plan\n"},
		{"carriage returns", "  a\r\n50%\r100%\r\n", "  a\n50%\n100%\n"},
		{"joined files", "\ufeffa\n\ufeffb", "a\nb"},
		{"GitHub", "2025-03-01T10:00:00.1234567Z   + name\n", "  + name\n"},
		{"gh run view", "plan\tRun tofu\t2025-03-01T10:00:00Z Plan\n", "Plan\n"},
		{"Jenkins, then Terragrunt", "[2025-03-01T10:00:00.123Z] 10:00:00.456 Plan\n", "Plan\n"},
		{"ts", "Mar  1 10:00:00 Plan\n", "Plan\n"},
		{"a line that GitLab split", "2025-03-01T10:00:00Z 01O Pl\n2025-03-01T10:00:00Z 01O+an\n", "Plan\n"},
		{"a time inside a value", "  10:00:00 daily\nat 10:00:00 daily\n", "  10:00:00 daily\nat 10:00:00 daily\n"},
	} {
		got, err := io.ReadAll(&cleaner{source: bufio.NewReaderSize(strings.NewReader(c.log), buffer)})
		if string(got) != c.want || err != nil {
			t.Errorf("%s: got %q, want %q (%v)", c.name, got, c.want, err)
		}
	}
}
