package pulumi

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
)

const (
	eventLogFlag = "--event-log"
	// tcpPrefix begins the address of a program that takes the events by gRPC, as the Automation API does.
	tcpPrefix = "tcp://"
)

// eventLog is how trueplan comes by the engine's events, from which a report is made. The zero value asks for none.
type eventLog struct {
	// path is the file that has them once the engine has ended.
	path string
	// destination is where the engine must be told to send them, or "" if the user has told it.
	destination string
	// server and receiver are set where the events pass through trueplan to a program.
	server   *grpc.Server
	receiver *grpc.ClientConn
}

// ownEventLog returns one in an overlay, for trueplan alone.
func ownEventLog(o *overlay) *eventLog {
	path := o.exchange().path("events")
	return &eventLog{path: path, destination: path}
}

// openEventLog shares the one that the user's command has, since the engine writes only one.
func (c *command) openEventLog(o *overlay) (*eventLog, error) {
	given := c.args.value(eventLogFlag)
	if address, isProgram := strings.CutPrefix(given, tcpPrefix); isProgram {
		return relayEvents(address, ownEventLog(o).path)
	}
	if given != "" {
		return &eventLog{path: process.Within(c.folder, given)}, nil // the engine opens it after --cwd has moved it
	}
	return ownEventLog(o), nil
}

// relayEvents stands between the engine and the program at an address, and keeps a copy of the events in a file.
func relayEvents(address, path string) (*eventLog, error) {
	options := append(relay.DialOptions(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	receiver, err := grpc.NewClient(address, options...)
	if err != nil {
		return nil, fmt.Errorf("%s has no address that can be used (%w)", eventLogFlag, err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0") // the engine knows no other way
	if err != nil {
		return nil, errors.Join(err, receiver.Close())
	}

	// Each stream starts the file afresh, as the engine does with one of its own.
	server := relay.NewServer(func(method string, stream grpc.ServerStream) error {
		file, err := os.Create(path)
		if err != nil {
			return relay.Forward(stream, receiver, method) // the program gets its events all the same
		}
		defer func() { _ = file.Close() }()
		return relay.Forward(copyingStream{stream, file}, receiver, method)
	})
	go func() { _ = server.Serve(listener) }() // it ends with close
	destination := tcpPrefix + listener.Addr().String()
	return &eventLog{path: path, destination: destination, server: server, receiver: receiver}, nil
}

// copyingStream writes each event that it receives to a file, as a line of JSON.
type copyingStream struct {
	grpc.ServerStream
	file *os.File
}

// RecvMsg closes the file at an event that it cannot copy. The log then has no end, which its reader refuses.
func (s copyingStream) RecvMsg(into any) error {
	if err := s.ServerStream.RecvMsg(into); err != nil {
		return err
	}
	var request pulumirpc.EventRequest
	err := proto.Unmarshal(*into.(*relay.Message), &request)
	if err == nil {
		_, err = fmt.Fprintln(s.file, strings.TrimSpace(request.GetEvent()))
	}
	if err != nil {
		_ = s.file.Close()
	}
	return nil
}

// enableIn returns a command that sends its events here. Of two such flags the engine takes the last.
func (l *eventLog) enableIn(command process.Command) process.Command {
	if l.destination != "" {
		command.Args = arguments(command.Args).with(eventLogFlag, l.destination)
		command.Env = command.Env.With("PULUMI_DEBUG_COMMANDS", "true")
	}
	return command
}

// close follows the end of the engine, which has waited for its last event to arrive.
func (l *eventLog) close() {
	if l.server != nil {
		l.server.Stop()
		_ = l.receiver.Close() // nothing more is sent
	}
}

// judge returns the plan that the events tell of.
func (l *eventLog) judge(r *run.Run) (*run.Plan, error) {
	if _, err := os.Stat(l.path); err != nil {
		return nil, errors.New("the command ended before it previewed anything")
	}
	return r.Judge(pipeline.Input{Name: l.path}, pipeline.Options{})
}
