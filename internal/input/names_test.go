package input

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestNameReadsWhatIsWritten(t *testing.T) {
	// The second is a backslash and an n, which is how the third is written.
	written := []string{`""`, `"\\n"`, `"\n"`, `"\u0061"`, `"a"`, `null`}
	for i := range 40 {
		written = append(written, fmt.Sprintf(`"n%02d"`, i))
	}
	list := "[" + strings.Join(slices.Repeat(written, 2), ",") + "]"
	var want, got []string
	if err := json.Unmarshal([]byte(list), &want); err != nil {
		t.Fatal(err)
	}

	in := NewJSON(strings.NewReader(list))
	err := in.List(func() error {
		name, err := in.Name()
		got = append(got, name)
		return err
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
