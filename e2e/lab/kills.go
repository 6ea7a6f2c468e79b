//go:build linux

package lab

import (
	"math/rand/v2"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// Kills ends trueplan at seeded moments of a run that writes to a cloud.
type Kills struct {
	Workspace *Workspace
	Cloud     Cloud
	// Prepare returns trueplan's command for one trial, with work for it to do.
	Prepare func(trial int) *exec.Cmd
	// Check fails the test unless the state is whole.
	Check func(Result)
}

// otherEndings are tried in turn. Go takes SIGABRT as a crash.
var otherEndings = []syscall.Signal{syscall.SIGABRT, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT}

// Run sends SIGKILL in so many trials, and other signals in a quarter as many
// more. A trial that ends before its moment does not count.
func (k Kills) Run(t *testing.T, count int, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	pace := k.timeOneRun(t)
	sent := map[syscall.Signal]int{}
	whileWriting := 0
	for trial, landed := 1, 0; landed < count+count/4; trial++ {
		sig := syscall.SIGKILL
		if landed >= count {
			sig = otherEndings[landed%len(otherEndings)]
		}
		// A moment is a share of the time from one write to the next, so that a busy machine meets the same ones.
		writes := random.IntN(len(pace))
		delay := time.Duration(random.Float64() * float64(pace[writes]))
		hasLanded := k.try(t, trial, sig, writes, delay)
		if t.Failed() {
			t.Fatalf("trial %d of seed %d failed", trial, seed)
		}
		if hasLanded {
			landed++
			sent[sig]++
			whileWriting += min(writes, 1)
		}
	}
	t.Logf("the state was whole and no process stayed after each of %v; %d came after the first write",
		sent, whileWriting)
}

// timeOneRun returns the time up to each write from the one before, and from the last to the end.
func (k Kills) timeOneRun(t *testing.T) (pace []time.Duration) {
	command := k.Prepare(0)
	wait := k.Workspace.Start(command)
	last := time.Now()
	for !hasEnded(command) {
		if len(k.Cloud.Peek("writes")) > len(pace) {
			pace = append(pace, time.Since(last))
			last = time.Now()
		}
		time.Sleep(2 * time.Millisecond)
	}
	k.Check(wait().Exits(0))
	if len(pace) == 0 {
		t.Fatal("the run wrote nothing")
	}
	return append(pace, time.Since(last))
}

// try sends a signal a while after so many writes, and reports whether the run was still going.
func (k Kills) try(t *testing.T, trial int, sig syscall.Signal, writes int, delay time.Duration) (hasLanded bool) {
	k.Cloud.Take("writes")
	command := k.Prepare(trial)
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	wait := k.Workspace.Start(command)
	for len(k.Cloud.Peek("writes")) < writes && !hasEnded(command) {
		time.Sleep(2 * time.Millisecond)
	}
	time.Sleep(delay)
	hasLanded = !hasEnded(command)
	Must(t, command.Process.Signal(sig))
	defer func() {
		if t.Failed() {
			t.Logf("after %v, %v after write %d, these run: %v", sig, delay, writes, k.Cloud.Processes())
		}
	}()
	Await(t, "every process to end", func() bool { return hasEnded(command) && len(k.Cloud.Processes()) == 0 })
	result := wait()
	if !hasLanded {
		result.Exits(0)
	}
	k.Check(result)
	return hasLanded && (sig != syscall.SIGKILL || result.Status != 0)
}

// hasEnded reports whether a command only waits to be collected.
func hasEnded(command *exec.Cmd) bool {
	var info unix.Siginfo
	err := unix.Waitid(unix.P_PID, command.Process.Pid, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	return err != nil || info.Signo != 0
}
