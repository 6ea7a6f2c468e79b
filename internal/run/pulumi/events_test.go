package pulumi

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
)

// eventReceiver is the Automation API's end of the event log.
type eventReceiver struct {
	pulumirpc.UnimplementedEventsServer
	events chan string
}

func (r eventReceiver) StreamEvents(stream pulumirpc.Events_StreamEventsServer) error {
	for {
		request, err := stream.Recv()
		if err != nil {
			return stream.SendAndClose(&emptypb.Empty{})
		}
		r.events <- request.GetEvent()
	}
}

func TestEventsReachTheProgramAndTheLastStreamIsKept(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	receiver := eventReceiver{events: make(chan string, 3)}
	server := grpc.NewServer()
	pulumirpc.RegisterEventsServer(server, receiver)
	go func() { _ = server.Serve(listener) }()
	defer server.Stop()

	log, err := relayEvents(listener.Addr().String(), filepath.Join(t.TempDir(), "events"))
	must(err)
	defer log.close()
	plain := grpc.WithTransportCredentials(insecure.NewCredentials())
	engine, err := grpc.NewClient(strings.TrimPrefix(log.destination, tcpPrefix), plain)
	must(err)
	defer func() { must(engine.Close()) }()

	for _, events := range [][]string{{"preview\n"}, {"update\n", "summary"}} {
		stream, err := pulumirpc.NewEventsClient(engine).StreamEvents(t.Context())
		must(err)
		for _, event := range events {
			must(stream.Send(&pulumirpc.EventRequest{Event: event}))
		}
		_, err = stream.CloseAndRecv()
		must(err)
	}

	received := []string{<-receiver.events, <-receiver.events, <-receiver.events}
	kept, err := os.ReadFile(log.path)
	must(err)
	if !slices.Equal(received, []string{"preview\n", "update\n", "summary"}) || string(kept) != "update\nsummary\n" {
		t.Errorf("the program got %q, and the file has %q", received, kept)
	}
}
