package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/pipeline"
)

func TestProgressIsShownAndWiped(t *testing.T) {
	const line = "trueplan: reading, 37 of 200 files, 12 MB"
	for name, c := range map[string]struct {
		ticks, read, size int64
		want              string
	}{
		"quick work":      {0, 37, 12 << 20, ""},
		"an idle pipe":    {1, 0, 0, ""},
		"work that lasts": {1, 37, 12 << 20, "\r" + line + "\r\r" + strings.Repeat(" ", len(line)) + "\r"},
	} {
		var out strings.Builder
		var progress pipeline.Progress
		progress.Files.Store(200)
		progress.Read.Store(c.read)
		progress.Bytes.Store(c.size)
		ticks := make(chan time.Time)
		stop := showProgress(&out, &progress, ticks)
		for range c.ticks {
			ticks <- time.Time{}
		}
		if stop(); out.String() != c.want {
			t.Errorf("%s: %q", name, &out)
		}
	}
}
