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
	"github.com/trueplan/trueplan/internal/run/pulumi/intercept"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// IsShim reports whether this program was started by a link in an overlay: as a provider, or as its closer.
func IsShim(program string) bool {
	name := filepath.Base(program)
	return strings.HasPrefix(name, programPrefix) || name == closerName
}

// Shim runs the provider that it was started in place of, and serves it to the
// engine. It returns the provider's exit status.
func Shim(program string, args []string) int {
	status, err := runShim(program, args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "trueplan: %s: %v\n", filepath.Base(program), err)
		return 1
	}
	return status
}

// runShim takes the path of its link: OVERLAY/plugins/PLUGIN/PROGRAM.
func runShim(program string, args []string) (int, error) {
	if filepath.Base(program) == closerName {
		return 0, closeOverlayOf(program)
	}

	linkFolder := filepath.Dir(program)
	shared := exchangeIn(filepath.Dir(filepath.Dir(linkFolder)))
	settings, err := shared.settings()
	if err != nil {
		return 0, fmt.Errorf("this name is only for `trueplan run -- pulumi` to use (%w)", err)
	}

	plugin := filepath.Base(linkFolder)
	pluginFolder := filepath.Join(settings.Home, pluginsFolder, plugin)
	s := &shim{
		run:      &run.Run{Options: settings.Options, Log: &cure.Log{Copy: shared.addEntry}},
		provider: exec.Command(filepath.Join(pluginFolder, filepath.Base(program)), args...),
		options: intercept.Options{
			PluginFolder:  pluginFolder,
			SkipsPreviews: settings.SkipsPreviews,
			Pins: intercept.PinStore{
				RunFolder:    string(shared),
				BrokenFolder: filepath.Join(settings.Home, overlayPrefix+"broken-promises"),
			},
		},
	}
	if err := s.prepare(); err != nil {
		s.run.Log.Note(fmt.Sprintf("Nothing of %s was cured: %v.", plugin, err))
		return 0, process.Become(s.provider.Path, args)
	}
	return s.serve()
}

// shim is trueplan in the place of one process of a provider.
type shim struct {
	run      *run.Run
	provider *exec.Cmd
	options  intercept.Options
	listener net.Listener
}

// prepare does all that can fail while the provider can still take the shim's place.
func (s *shim) prepare() (err error) {
	if err := s.run.Load(context.Background()); err != nil {
		return err
	}
	s.listener, err = net.Listen("tcp", "127.0.0.1:0") // the engine knows no other way
	return err
}

// serve runs the provider to its end, and returns its exit status.
func (s *shim) serve() (int, error) {
	// The engine signals the whole group, and the shim ends when the provider does.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	process.Attach(s.provider)
	s.provider.Stderr = os.Stderr
	stdin, err := s.provider.StdinPipe()
	if err != nil {
		return 0, err
	}
	stdout, err := s.provider.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := s.provider.Start(); err != nil {
		return 0, err
	}
	go endWithEngine(stdin, s.provider.Process)

	printed := bufio.NewReader(stdout)
	portLine, _ := printed.ReadString('\n')
	portLine = s.interpose(portLine)
	go func() { _, _ = io.Copy(os.Stdout, io.MultiReader(strings.NewReader(portLine), printed)) }()

	ended, err := s.provider.Process.Wait()
	if err != nil {
		return 0, err
	}
	return process.StatusOf(ended), nil
}

// interpose takes the line in which the provider gives its port, and returns the one for
// the engine. Whatever is not a port goes as it is, and the engine says what is wrong with it.
func (s *shim) interpose(portLine string) string {
	port, err := strconv.Atoi(strings.TrimSpace(portLine))
	if err != nil {
		return portLine
	}
	options := append(relay.DialOptions(), grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	provider, err := grpc.NewClient(fmt.Sprintf("passthrough:///127.0.0.1:%d", port), options...)
	if err != nil {
		return portLine
	}

	server := relay.NewServer(intercept.New(s.run.NewCurer(), s.options, provider).Serve)
	go func() { _ = server.Serve(s.listener) }() // it ends with the process
	return fmt.Sprintln(s.listener.Addr().(*net.TCPAddr).Port)
}

// endWithEngine stops the provider, and all that it started, once the engine has gone.
func endWithEngine(stdin io.WriteCloser, provider *os.Process) {
	_, _ = io.Copy(stdin, os.Stdin)
	_ = stdin.Close()

	process.SignalGroup(syscall.SIGINT)
	time.Sleep(5 * time.Second) // as long as the engine would give it
	process.SignalGroup(syscall.SIGKILL)
	_ = provider.Kill()
}
