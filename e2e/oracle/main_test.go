//go:build unix

package oracle

import (
	"flag"
	"os"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var (
	long      = flag.Bool("oracle.long", false, "make the long run, of at least 2,000 edits")
	firstSeed = flag.Uint64("oracle.seed", 1, "the seed of the first round; each later round takes the next")
	size      = flag.Int("oracle.edits", 0, "the number of random edits in a round, in place of the run's own")
	keep      = flag.String("oracle.keep", "", "copy the files of each round that fails into this `folder`")
)

func TestMain(m *testing.M) { lab.Main(m) }

// trueplan returns the program under test: the one that TRUEPLAN_BINARY names, or else a build of this tree.
func trueplan(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("TRUEPLAN_BINARY"); path != "" {
		return path
	}
	return lab.Build(t, "cmd/trueplan")
}
