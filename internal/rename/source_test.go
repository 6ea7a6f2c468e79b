package rename_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
)

// The engines refuse two moved blocks that lead to one address.
func TestTheRemedyFitsTheMovedBlocksOfTheSource(t *testing.T) {
	const old, wanted, earlier = "aws_sqs_queue.a", "aws_sqs_queue.b", "aws_sqs_queue.x"
	moved := func(from, to string) string { return "moved {\n from = " + from + "\n to = " + to + "\n}\n" }
	text := terraformPlan(t, gone(old, "id: q, name: jobs"), made(wanted, "id: <>, name: jobs"))
	for name, c := range map[string]struct{ has, code, remedy string }{
		"none":                   {"", moved(old, wanted), "root module, and plan again."},
		"one to elsewhere":       {moved(earlier, "aws_sqs_queue.y"), moved(old, wanted), "root module, and plan again."},
		"one to the new address": {moved(earlier, wanted), moved(old, earlier), "leads into a moved block"},
		"one with spaces":        {moved(earlier, "aws_sqs_queue . b"), moved(old, earlier), "leads into a moved block"},
		"a chain":                {moved("aws_sqs_queue.y", wanted) + moved(earlier, "aws_sqs_queue.y"), moved(old, earlier), "leads into"},
		"the very one":           {moved(old, wanted), "", "has this move already"},
		"one from another type":  {moved("aws_other.x", wanted), moved(old, wanted), "Take that out first."},
	} {
		t.Run(name, func(t *testing.T) {
			var options pipeline.Options
			options.Source = t.TempDir()
			code := `resource "aws_sqs_queue" "b" { name = "jobs" }` + "\n" + c.has
			must(t, os.WriteFile(filepath.Join(options.Source, "main.tf"), []byte(code), 0o600))

			r := explain(t, text, options)
			wantCode(t, r, c.code)
			if remedy := r.Renames[0].Remedy; !strings.Contains(remedy, c.remedy) {
				t.Errorf("the remedy is %q", remedy)
			}
		})
	}
}
