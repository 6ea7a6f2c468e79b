// Package relay forwards gRPC calls as bytes, so that whatever a proxy does not
// change reaches the other side exactly as it was sent.
package relay

import (
	"context"
	"errors"
	"io"
	"math"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
)

// Message is a request or an answer as it is on the wire.
type Message []byte

// Encode returns a message that was decoded or built a moment ago.
func Encode(message proto.Message) Message {
	encoded, err := proto.Marshal(message)
	if err != nil {
		panic(err)
	}
	return encoded
}

// codec leaves messages encoded, so that what is forwarded is what was sent.
type codec struct{}

func (codec) Name() string { return "proto" }

func (codec) Marshal(v any) ([]byte, error) { return *v.(*Message), nil }

func (codec) Unmarshal(data []byte, v any) error {
	*v.(*Message) = data
	return nil
}

// noSizeLimit is needed since a provider's schema, or one resource's state, can pass any default limit.
var noSizeLimit = []grpc.CallOption{grpc.MaxCallRecvMsgSize(math.MaxInt32), grpc.MaxCallSendMsgSize(math.MaxInt32)}

var callOptions = append([]grpc.CallOption{grpc.ForceCodec(codec{})}, noSizeLimit...)

// window is fixed, which spares each small call a round of bandwidth probes.
const window = 16 << 20

// DialOptions suit a connection to a provider.
func DialOptions() []grpc.DialOption {
	return []grpc.DialOption{
		grpc.WithStaticStreamWindowSize(window),
		grpc.WithStaticConnWindowSize(window),
		grpc.WithDefaultCallOptions(noSizeLimit...),
	}
}

// NewServer returns a server that gives every call, of any service, to handle.
func NewServer(handle func(method string, stream grpc.ServerStream) error, options ...grpc.ServerOption) *grpc.Server {
	handleAny := func(_ any, stream grpc.ServerStream) error {
		method, _ := grpc.MethodFromServerStream(stream)
		return handle(method, stream)
	}
	return grpc.NewServer(append(options,
		grpc.UnknownServiceHandler(handleAny),
		grpc.ForceServerCodec(codec{}),
		grpc.MaxRecvMsgSize(math.MaxInt32),
		grpc.MaxSendMsgSize(math.MaxInt32),
		grpc.StaticStreamWindowSize(window),
		grpc.StaticConnWindowSize(window),
		grpc.NumStreamWorkers(16),
	)...)
}

// withHeaders makes the headers of an incoming call those of an outgoing one.
func withHeaders(ctx context.Context) context.Context {
	headers, _ := metadata.FromIncomingContext(ctx)
	return metadata.NewOutgoingContext(ctx, headers)
}

// Call sends one message to a provider and returns its answer.
type Call func(Message) (Message, error)

// Caller returns the Call of one method.
func Caller(ctx context.Context, provider *grpc.ClientConn, method string) Call {
	return func(request Message) (answer Message, err error) {
		err = provider.Invoke(withHeaders(ctx), method, &request, &answer, callOptions...)
		return answer, err
	}
}

// Answer serves a call that has one request and one answer.
func Answer(stream grpc.ServerStream, respond Call) error {
	var request Message
	if err := stream.RecvMsg(&request); err != nil {
		return err
	}
	answer, err := respond(request)
	if err != nil {
		return err
	}
	return stream.SendMsg(&answer)
}

// Forward passes on a call of any shape, with its headers and its status.
func Forward(stream grpc.ServerStream, provider *grpc.ClientConn, method string) error {
	anyShape := &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}
	upstream, err := provider.NewStream(withHeaders(stream.Context()), anyShape, method, callOptions...)
	if err != nil {
		return err
	}

	go func() {
		// A failure on either leg also ends the answers, and is reported there.
		if err := pump(stream.RecvMsg, upstream.SendMsg); errors.Is(err, io.EOF) {
			_ = upstream.CloseSend()
		}
	}()

	err = pump(upstream.RecvMsg, stream.SendMsg)
	if !errors.Is(err, io.EOF) {
		return err
	}
	stream.SetTrailer(upstream.Trailer())
	return nil
}

// pump copies messages until either side fails or ends.
func pump(receive, send func(any) error) error {
	for {
		var message Message
		if err := receive(&message); err != nil {
			return err
		}
		if err := send(&message); err != nil {
			return err
		}
	}
}
