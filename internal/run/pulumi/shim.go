package pulumi

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// IsShim reports whether this program was started by a link in an overlay: as a provider, or as its closer.
func IsShim(program string) bool {
	return strings.HasPrefix(filepath.Base(program), programPrefix) || filepath.Base(program) == closerName
}

// Shim runs the provider that it was started in place of, and serves it to the
// engine. It returns the provider's exit status.
func Shim(program string, args []string) int {
	status, err := shim(program, args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "trueplan: %s: %v\n", filepath.Base(program), err)
		return 1
	}
	return status
}

func shim(program string, args []string) (int, error) {
	if filepath.Base(program) == closerName {
		return 0, closeOverlayOf(program)
	}
	folder := filepath.Dir(program)
	e := exchangeIn(filepath.Dir(filepath.Dir(folder)))
	t, err := e.terms()
	if err != nil {
		return 0, fmt.Errorf("this name is only for `trueplan run -- pulumi` to use (%w)", err)
	}
	installed := filepath.Join(t.Home, "plugins", filepath.Base(folder))
	provider := exec.Command(filepath.Join(installed, filepath.Base(program)), args...)
	r := &run.Run{Options: t.Options, Log: &cure.Log{Copy: e.record}}
	var listener net.Listener
	if err = r.Load(context.Background()); err == nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0") // the engine knows no other way
	}
	if err != nil {
		r.Log.Note(fmt.Sprintf("Nothing of %s was cured: %v.", filepath.Base(folder), err))
		return 0, process.Become(provider.Path, args)
	}
	return serve(provider, listener, newInstance(r, e, t, installed))
}

func serve(provider *exec.Cmd, listener net.Listener, in *instance) (int, error) {
	// The engine signals the whole group, and the shim ends when the provider does.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	process.Attach(provider)
	provider.Stderr = os.Stderr
	keyboard, err := provider.StdinPipe()
	if err != nil {
		return 0, err
	}
	printed, err := provider.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := provider.Start(); err != nil {
		return 0, err
	}
	go endWithEngine(keyboard, provider.Process)
	lines := bufio.NewReader(printed)
	first, _ := lines.ReadString('\n')
	// Whatever is not a port goes to the engine, which says what is wrong with it.
	if port, err := strconv.Atoi(strings.TrimSpace(first)); err == nil {
		in.provider, err = grpc.NewClient(fmt.Sprintf("passthrough:///127.0.0.1:%d", port), append(relay.DialOptions(),
			grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())...)
		if err == nil {
			go func() { _ = relay.NewServer(in.serve).Serve(listener) }() // it ends with the process
			first = fmt.Sprintln(listener.Addr().(*net.TCPAddr).Port)
		}
	}
	go func() { _, _ = io.Copy(os.Stdout, io.MultiReader(strings.NewReader(first), lines)) }()
	ended, err := provider.Process.Wait()
	if err != nil {
		return 0, err
	}
	return process.StatusOf(ended), nil
}

// endWithEngine stops the provider, and all that it started, once the engine has gone.
func endWithEngine(keyboard io.WriteCloser, provider *os.Process) {
	_, _ = io.Copy(keyboard, os.Stdin)
	_ = keyboard.Close()
	process.SignalGroup(syscall.SIGINT)
	time.Sleep(5 * time.Second) // as long as the engine would give it
	process.SignalGroup(syscall.SIGKILL)
	_ = provider.Kill()
}
