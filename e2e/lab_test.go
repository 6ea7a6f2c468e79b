// Package e2e tests trueplan with the real engines and providers, against a
// mock of AWS on loopback. ./test installs them.
package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/cli"
)

var update = flag.Bool("update", false, "record the examples again")

// engines returns the folder that tools/engines filled.
func engines(t testing.TB) string {
	t.Helper()
	folder := os.Getenv("TRUEPLAN_ENGINES")
	if folder == "" && os.Getenv("CI") != "" {
		t.Fatal("TRUEPLAN_ENGINES is not set; run ./test")
	} else if folder == "" {
		t.Skip("needs the real engines; run ./test")
	}
	return folder
}

// startMoto runs a mock of AWS until the test ends, and returns its address.
func startMoto(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := listener.Addr().String()
	must(t, listener.Close())
	_, port, _ := net.SplitHostPort(address)
	moto := exec.CommandContext(t.Context(), filepath.Join(engines(t), "bin", "moto_server"), "-H", "127.0.0.1", "-p", port)
	must(t, moto.Start())
	t.Cleanup(func() { _ = moto.Wait() })
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			must(t, connection.Close())
			return "http://" + address
		} else if time.Now().After(deadline) {
			t.Fatalf("moto did not start: %v", err)
		}
	}
}

// workspace is a folder in which an engine runs, with nothing of the user's
// own environment: no credentials, no configuration, no update checks.
type workspace struct {
	t       testing.TB
	dir     string
	program string
	env     []string
}

func newWorkspace(t testing.TB, program string) *workspace {
	t.Helper()
	home := t.TempDir()
	return &workspace{t, t.TempDir(), filepath.Join(engines(t), "bin", program), []string{
		"HOME=" + home, "PATH=" + os.Getenv("PATH"), "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0",
	}}
}

func (w *workspace) withAWS(endpoint string) *workspace {
	w.env = append(w.env, "AWS_ENDPOINT_URL="+endpoint, "AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test",
		"AWS_EC2_METADATA_DISABLED=true", "AWS_MAX_ATTEMPTS=2")
	return w
}

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w *workspace) write(name, content string) {
	w.t.Helper()
	must(w.t, os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	must(w.t, os.WriteFile(w.path(name), []byte(content), 0o644))
}

func (w *workspace) try(args ...string) ([]byte, error) {
	command := exec.CommandContext(w.t.Context(), w.program, args...)
	var complaints bytes.Buffer
	command.Dir, command.Env, command.Stderr = w.dir, w.env, &complaints
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return output, err
}

func (w *workspace) run(args ...string) []byte {
	w.t.Helper()
	output, err := w.try(args...)
	must(w.t, err)
	return output
}

func (w *workspace) init() {
	w.t.Helper()
	w.run("init", "-no-color", "-plugin-dir", filepath.Join(engines(w.t), "plugins"))
}

func (w *workspace) apply(args ...string) {
	w.t.Helper()
	w.run(append([]string{"apply", "-no-color", "-auto-approve"}, args...)...)
}

// plan saves a plan as plan.tfplan and plan.json.
func (w *workspace) plan() {
	w.t.Helper()
	w.run("plan", "-no-color", "-out=plan.tfplan")
	w.write("plan.json", string(w.run("show", "-json", "plan.tfplan")))
}

// explain runs the command and returns the changes by address.
func explain(t testing.TB, args ...string) map[string]trueplan.Change {
	t.Helper()
	var stdout, stderr bytes.Buffer
	args = append([]string{"explain", "--format", "json", "--no-user-rules"}, args...)
	if code := cli.Run(t.Context(), args, nil, &stdout, &stderr); code != 0 {
		t.Fatalf("exit %d: %s", code, &stderr)
	}
	var report trueplan.Report
	must(t, json.Unmarshal(stdout.Bytes(), &report))
	changes := map[string]trueplan.Change{}
	for _, change := range report.Changes {
		changes[change.Address] = change
	}
	return changes
}

func wantVerdicts(t testing.TB, changes map[string]trueplan.Change, want map[string]trueplan.Verdict) {
	t.Helper()
	for address, verdict := range want {
		if got := changes[address]; got.Verdict != verdict {
			shown, _ := json.MarshalIndent(got, "", " ")
			t.Errorf("%s: want %s, got %s", address, verdict, shown)
		}
	}
	for address, change := range changes {
		if want[address] == "" {
			t.Errorf("%s: unexpected %s change", address, change.Verdict)
		}
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
