//go:build unix

// Command bench times whole runs of trueplan beside its peers, and prints a
// Markdown table. Run it from the top of the repository:
//
//	go run -C e2e ./bench [-rounds N] [SUITE...]
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// suite prepares its inputs in a scratch folder and returns what to compare.
type suite func(scratch string) []comparison

// comparison is several commands on one input. Ratios are to the first.
type comparison struct {
	input    string
	commands []command
}

type command struct {
	name string
	args []string
}

type sample struct {
	wall, cpu time.Duration
	peakMB    int64
}

var rounds = flag.Int("rounds", 5, "how often each command is run")

func main() {
	names := os.Args[1:]
	if len(names) > 0 && names[0] == measureFlag {
		s := measureHere(names[1:])
		fmt.Println(int64(s.wall), int64(s.cpu), s.peakMB)
		return
	}
	flag.Parse()
	if names = flag.Args(); len(names) == 0 {
		names = slices.Sorted(maps.Keys(suites))
	}
	check(os.Chdir(shell("git rev-parse --show-toplevel")))
	scratch, err := os.MkdirTemp("", "trueplan-bench-")
	check(err)
	shell("go build -o " + scratch + "/ ./cmd/trueplan")
	shell("go build -C e2e -o " + scratch + "/ ./bench/peer")
	fmt.Println("| Input | Command | Wall | CPU | CPU ratio | Peak MB |\n|---|---|---|---|---|---|")
	for _, name := range names {
		if suites[name] == nil {
			log.Printf("no suite %q; choose from %v", name, slices.Sorted(maps.Keys(suites)))
			continue
		}
		for _, c := range suites[name](scratch) {
			c.run()
		}
	}
	check(os.RemoveAll(scratch))
}

// run takes the commands in turn, so that a busy spell touches all alike.
func (c comparison) run() {
	samples := make([][]sample, len(c.commands))
	for range *rounds {
		for i, command := range c.commands {
			samples[i] = append(samples[i], measure(command.args))
		}
	}
	var first sample
	for i, command := range c.commands {
		slices.SortFunc(samples[i], func(a, b sample) int { return cmp.Compare(a.cpu, b.cpu) })
		median := samples[i][*rounds/2]
		first = cmp.Or(first, median)
		fmt.Printf("| %s | %s | %v | %v | %.2f | %d |\n", c.input, command.name, median.wall.Round(time.Millisecond),
			median.cpu.Round(time.Millisecond), float64(median.cpu)/float64(first.cpu), median.peakMB)
	}
}

const measureFlag = "-measure"

// measure goes through a fresh process, since a child's peak memory starts at its parent's.
func measure(args []string) (s sample) {
	self, err := os.Executable()
	check(err)
	process := exec.Command(self, append([]string{measureFlag}, args...)...)
	process.Stderr = os.Stderr
	output, err := process.Output()
	check(err)
	_, err = fmt.Sscan(string(output), &s.wall, &s.cpu, &s.peakMB)
	check(err)
	return s
}

func measureHere(args []string) sample {
	process := exec.Command(args[0], args[1:]...)
	process.Stderr = os.Stderr
	start := time.Now()
	check(process.Run())
	state := process.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		peak *= 1024
	}
	return sample{time.Since(start), state.UserTime() + state.SystemTime(), peak / 1e6}
}

func trueplan(scratch, name string, args ...string) command {
	return command{name, append([]string{filepath.Join(scratch, "trueplan"), "explain", "--no-user-rules"}, args...)}
}

func shell(script string) string {
	process := exec.Command("bash", "-euo", "pipefail", "-c", script)
	process.Stderr = os.Stderr
	output, err := process.Output()
	check(err)
	return strings.TrimSpace(string(output))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
