//go:build unix

package rename_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/rename"
)

// shapes give the changes that stand for the ith of n objects. All but the last have as many destroys as creates.
var shapes = []struct {
	name    string
	changes func(i, n int) []planned
	// isPaired is set if each destroy has its create.
	isPaired bool
}{
	{"edited", func(i, _ int) []planned {
		return []planned{
			gone(fmt.Sprint("aws_sqs_queue.old", i), fmt.Sprintf("id: q%d, name: n%d, delay_seconds: 1", i, i)),
			made(fmt.Sprint("aws_sqs_queue.new", i), fmt.Sprintf("id: <>, name: n%d, delay_seconds: 2", i)),
		}
	}, true},
	{"chained", func(i, _ int) []planned {
		old, wanted := fmt.Sprintf("id: link-%d, to: link-%d", i, i-1), fmt.Sprintf("id: <>, to: <x_link.new%d.id>", i-1)
		if i == 0 {
			old, wanted = "id: link-0, name: first", "id: <>, name: first"
		}
		return []planned{gone(fmt.Sprint("x_link.old", i), old), made(fmt.Sprint("x_link.new", i), wanted)}
	}, true},
	{"shifted", func(i, n int) []planned {
		before, after := fmt.Sprintf("id: u%d, name: u%d", i, i), fmt.Sprintf("id: <>, name: u%d", (i+1)%n)
		return []planned{replaced(fmt.Sprintf("x_user.u[%d]", i), before, after)}
	}, true},
	{"alike", func(i, _ int) []planned {
		return []planned{gone(fmt.Sprint("aws_eip.old", i), fmt.Sprint("id: e", i)), made(fmt.Sprint("aws_eip.new", i), "id: <>")}
	}, false},
	{"no-destroy", func(i, _ int) []planned {
		return []planned{
			made(fmt.Sprint("aws_eip.new", i), "id: <>"),
			updated(fmt.Sprint("aws_eip.e", i), fmt.Sprint("id: e, size: ", i), fmt.Sprint("id: e, size: ", i+1)),
		}
	}, false},
}

func judgeShape(t testing.TB, changesOf func(i, n int) []planned, n int) *pipeline.Judged {
	var changes []planned
	for i := range n {
		changes = append(changes, changesOf(i, n)...)
	}
	in := pipeline.Input{Name: "plan", Reader: strings.NewReader(terraformPlan(t, changes...))}
	judged, err := pipeline.Judge(t.Context(), in, pipeline.Options{})
	must(t, err)
	return judged
}

func countPairs(renames []*rename.Rename) (count int) {
	for _, r := range renames {
		count += len(r.Pairs)
	}
	return count
}

func cpuNanoseconds(t testing.TB) int64 {
	var usage syscall.Rusage
	must(t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return usage.Utime.Nano() + usage.Stime.Nano()
}

// BenchmarkPairing shows that the time for each object does not grow with their number.
func BenchmarkPairing(b *testing.B) {
	for _, shape := range shapes {
		for _, n := range []int{1_000, 10_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				judged := judgeShape(b, shape.changes, n)
				if pairs := countPairs(judged.Renames); (pairs == n) != shape.isPaired {
					b.Fatalf("%d pairs", pairs)
				}
				start := cpuNanoseconds(b)
				for b.Loop() {
					rename.Find(judged.Result)
				}
				b.ReportMetric(float64(cpuNanoseconds(b)-start)/float64(b.N*n), "cpu-ns/object")
			})
		}
	}
}

func TestAPlanWithNoDestroyHasNoCandidates(t *testing.T) {
	judged := judgeShape(t, shapes[len(shapes)-1].changes, 10)
	for judgement := range judged.Changes() {
		if judgement.Change.Movable != nil {
			t.Errorf("%s was described for pairing", judgement.Change.Address)
		}
	}
	if allocations := testing.AllocsPerRun(1, func() { rename.Find(judged.Result) }); allocations > 0 {
		t.Errorf("pairing made %v allocations", allocations)
	}
}
