// Package lab gives the end-to-end tests their real engines, mocks and
// workspaces. ./test installs what it needs.
package lab

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/process"
)

// Installed returns the folder or program that ./test names in a variable.
// Without it the test is skipped, or fails in CI.
func Installed(t testing.TB, variable string) string {
	t.Helper()
	path := os.Getenv(variable)
	if path == "" && os.Getenv("CI") != "" {
		t.Fatalf("%s is not set; run ./test", variable)
	}
	if path == "" {
		t.Skipf("needs %s; run ./test", variable)
	}
	return path
}

// Engines returns the folder that tools/engines filled.
func Engines(t testing.TB) string {
	t.Helper()
	return Installed(t, "TRUEPLAN_ENGINES")
}

var (
	// programs is the folder that Build writes to.
	programs string
	// builds has, for each command, a function that builds it once.
	builds sync.Map
)

// Main runs a package's tests, and removes the programs that they built.
func Main(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "lab-"); err != nil {
		panic(err)
	}
	heedSignals()
	status := m.Run()
	_ = os.RemoveAll(programs)
	os.Exit(status)
}

// heedSignals lets the programs that tests start get the signals that this one was told
// to ignore, as under nohup. A child inherits an ignored signal, and not a caught one.
func heedSignals() {
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
}

// Build compiles a command of this repository, such as cmd/trueplan or e2e/acme,
// once for a package of tests, and returns its path. The package's TestMain must call Main.
func Build(t testing.TB, command string) string {
	t.Helper()
	path := filepath.Join(programs, filepath.Base(command))
	build, _ := builds.LoadOrStore(command, sync.OnceValue(func() error { return compile(command, path) }))
	Must(t, build.(func() error)())
	return path
}

// compile builds in the command's own folder, so that trueplan has the go.mod with which it is released.
func compile(command, path string) error {
	top, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/trueplan/trueplan").Output()
	if err != nil {
		return fmt.Errorf("finding the repository: %w", err)
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path)
	build.Dir = filepath.Join(strings.TrimSpace(string(top)), command)
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%s did not build: %w\n%s", command, err, output)
	}
	return nil
}

// StartMoto runs a mock of AWS until the test ends, and returns its address.
func StartMoto(t testing.TB) string {
	t.Helper()
	port := freePort(t)
	moto := NewWorkspace(t).Command(filepath.Join(Engines(t), "bin", "moto_server"), "-H", loopback, "-p", port)
	process.Detach(moto)
	serve(t, moto, func() bool { return listens(port) })
	return "http://" + net.JoinHostPort(loopback, port)
}

// AWSEnv points an AWS client at a mock, with dummy credentials.
func AWSEnv(endpoint string) []string {
	return []string{
		"AWS_ENDPOINT_URL=" + endpoint, "AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test",
		"AWS_EC2_METADATA_DISABLED=true", "AWS_MAX_ATTEMPTS=2",
	}
}

// Await returns once a condition holds. The limit is only there to end a hung test.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Read returns a file's text.
func Read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	Must(t, err)
	return string(content)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
