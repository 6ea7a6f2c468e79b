// Package schemaserver stands in for the providers of a saved plan while its engine shows it.
//
// `show -json` needs only their schemas, but to get those the engine checks each package and starts it, which
// is nearly all of its work. The server repeats from a cache what the same build has answered before, less the
// types that the plan does not name. The engine still decodes the plan, so nothing of it is imitated.
package schemaserver

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// Serve implements engine.ServeSchemas.
func Serve(ctx context.Context, savedPlan, folder string) (engine.SchemaServer, error) {
	env := os.Environ()
	f := finder{folder: folder, env: env, cache: terraform.SchemaCacheIn(env)}
	found, err := f.findAll(ctx, terraform.LockedIn(savedPlan))
	if len(found) == 0 {
		return nil, err
	}

	s := &server{described: map[string]*description{}, isWanted: func(string) bool { return true }}
	if outline, err := source.ReadOutline(savedPlan); err == nil {
		words := source.WordsIn(outline.Texts...)
		s.isWanted = func(typeName string) bool { return words[typeName] }
	}
	if !s.start(found) {
		s.Close()
		return nil, nil //nolint:nilnil // the engine can do without
	}
	return s, nil
}

// findAll returns the descriptions that can be had. A provider ignores an
// interrupt, so meanwhile that is caught, to end those that are running.
func (f finder) findAll(ctx context.Context, locks []terraform.Locked) ([]*description, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	found := make([]*description, len(locks))
	var finding sync.WaitGroup
	for i, locked := range locks {
		finding.Go(func() { found[i] = f.find(ctx, locked) })
	}
	finding.Wait()
	if ctx.Err() != nil {
		return nil, fmt.Errorf("was not read: %w", context.Cause(ctx))
	}
	return slices.DeleteFunc(found, func(d *description) bool { return d == nil }), nil
}

// server implements engine.SchemaServer.
type server struct {
	// described is by address.
	described map[string]*description
	isWanted  func(typeName string) bool

	// folder holds the sockets, and keeps other users out.
	folder   string
	servers  []*grpc.Server
	reattach []byte
	// fellShort is set once the engine asks for what only the real provider knows.
	fellShort atomic.Bool
}

// start listens on a socket for each provider, and reports whether it could.
func (s *server) start(providers []*description) bool {
	var err error
	if s.folder, err = os.MkdirTemp("", "trueplan-"); err != nil {
		return false
	}

	reattachments := map[string]protocol.Reattachment{}
	for i, d := range providers {
		socket := filepath.Join(s.folder, strconv.Itoa(i))
		listener, err := net.Listen("unix", socket)
		if err != nil {
			return false
		}
		provider := relay.NewServer(func(method string, stream grpc.ServerStream) error {
			return s.answer(d, method, stream)
		})
		go func() { _ = provider.Serve(listener) }() // it ends with Close

		s.servers = append(s.servers, provider)
		s.described[d.Build.Address] = d
		reattachments[d.Build.Address] = d.Protocol.ReattachAt(socket)
	}
	s.reattach, err = json.Marshal(reattachments)
	return err == nil
}

// answer serves one call of the engine.
func (s *server) answer(d *description, method string, stream grpc.ServerStream) error {
	answer, isKnown := d.Answers[method]
	switch {
	case method == d.Protocol.SchemaMethod():
		answer = protocol.NarrowSchema(d.Protocol, answer, s.isWanted)
	case isKnown, path.Base(method) == "Shutdown":
	case strings.HasPrefix(method, "/plugin."): // streams of output, which stay open
		<-stream.Context().Done()
		return nil
	default:
		// An engine may take this error for "has none" and go on, which is right only if the provider said so too.
		if !slices.Contains(describingMethods(d.Protocol), method) {
			s.fellShort.Store(true)
		}
		return status.Error(codes.Unimplemented, "trueplan has only the provider's schema")
	}
	return relay.Answer(stream, func(relay.Message) (relay.Message, error) { return answer, nil })
}

func (s *server) Variable() string { return protocol.ReattachVariable + "=" + string(s.reattach) }

func (s *server) Sufficed() bool { return !s.fellShort.Load() }

func (s *server) Provider(address string) engine.ProviderSchema {
	d := s.described[address]
	if d == nil {
		return nil
	}
	return protocol.ReadProviderSchema(d.Protocol, d.schema())
}

func (s *server) Close() {
	for _, provider := range s.servers {
		provider.Stop()
	}
	_ = os.RemoveAll(s.folder) // nothing more can be done about it
}
