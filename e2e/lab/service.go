package lab

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const loopback = "127.0.0.1"

// Service is a real server that runs on loopback until its test ends.
type Service interface {
	// Env returns the variables that point its provider and its own clients at it.
	Env() []string
}

// Services returns the folder that tools/services filled.
func Services(t testing.TB) string {
	t.Helper()
	return Installed(t, "TRUEPLAN_SERVICES")
}

func serviceProgram(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(Services(t), "bin", name)
}

// serve starts a server, and returns once it is ready. If it ends before that, so does the test, with its log.
// The command must come from Workspace.Command, which stops it at the end of the test.
func serve(t testing.TB, server *exec.Cmd, ready func() bool) {
	t.Helper()
	name := filepath.Base(server.Path)
	log, err := os.Create(filepath.Join(t.TempDir(), name+".log"))
	Must(t, err)
	server.Stdout, server.Stderr = log, log
	Must(t, server.Start())
	Must(t, log.Close())

	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = server.Wait() // it ends by a signal
	}()
	t.Cleanup(func() { <-ended })

	Await(t, name+" to start", func() bool {
		select {
		case <-ended:
			t.Fatalf("%s ended before it was ready:\n%s", name, Read(t, log.Name()))
		case <-time.After(100 * time.Millisecond): // asking is costly to a server that is starting
		}
		return ready()
	})
}

// freePort returns a loopback port on which nothing listens just now.
func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, "0"))
	Must(t, err)
	Must(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func listens(port string) bool {
	connection, err := net.Dial("tcp", net.JoinHostPort(loopback, port))
	return err == nil && connection.Close() == nil
}
