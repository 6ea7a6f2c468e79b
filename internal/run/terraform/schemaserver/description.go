package schemaserver

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os/exec"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// build is one package of a provider: one release, for one platform.
type build struct {
	Address, Version string
	// Checksum is the h1 checksum of the package's files.
	Checksum string
}

// description is what a build says of itself, as it is on the wire.
type description struct {
	Build    build
	Protocol protocol.Version
	// Answers are by method. One that the provider does not implement is left out.
	Answers map[string]relay.Message
}

// descriptionFormat must rise whenever a description, or the methods that it has answers to, change.
const descriptionFormat = 1

func (b build) cacheEntry() terraform.CacheEntry {
	key := fmt.Sprintf("provider %q %q %q", b.Address, b.Version, b.Checksum)
	return terraform.CacheEntry{Kind: "provider", Format: descriptionFormat, Key: key}
}

// load returns nil unless the cache has a whole description of this very build.
func load(cache terraform.SchemaCache, wanted build) *description {
	var d description
	err := gob.NewDecoder(bytes.NewReader(cache.Read(wanted.cacheEntry()))).Decode(&d)
	if err != nil || d.Build != wanted || !d.isUsable() {
		return nil
	}
	return &d
}

func (d *description) store(cache terraform.SchemaCache) {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(d); err == nil {
		cache.Write(d.Build.cacheEntry(), encoded.Bytes())
	}
}

func (d *description) schema() relay.Message { return d.Answers[d.Protocol.SchemaMethod()] }

// isUsable reports whether the provider gave a schema, and no error.
func (d *description) isUsable() bool {
	if (d.Protocol != 5 && d.Protocol != 6) || len(d.schema()) == 0 {
		return false
	}
	withoutTypes := protocol.NarrowSchema(d.Protocol, d.schema(), func(string) bool { return false })
	answers := map[string]relay.Message{
		"GetProviderSchema.Response":          withoutTypes,
		"GetResourceIdentitySchemas.Response": d.Answers[d.Protocol.IdentitiesMethod()],
	}
	for name, encoded := range answers {
		if answer, isWhole := d.Protocol.Decode(name, encoded); !isWhole || answer.HasErrors() {
			return false
		}
	}
	return true
}

// describingMethods are all that an engine calls to show a plan.
func describingMethods(version protocol.Version) []string {
	return []string{version.SchemaMethod(), version.IdentitiesMethod()}
}

// describe runs a provider's program for as long as it takes to answer those methods.
func describe(ctx context.Context, b build, command *exec.Cmd) (*description, error) {
	client := plugin.NewClient(protocol.ClientConfig(command))
	defer client.Kill()
	connected, err := client.Client()
	if err != nil {
		return nil, err
	}
	conn := connected.(*plugin.GRPCClient).Conn

	d := &description{
		Build:    b,
		Protocol: protocol.Version(client.NegotiatedVersion()),
		Answers:  map[string]relay.Message{},
	}
	for _, method := range describingMethods(d.Protocol) {
		answer, err := relay.Caller(ctx, conn, method)(nil)
		if status.Code(err) == codes.Unimplemented {
			continue
		}
		if err != nil {
			return nil, err
		}
		d.Answers[method] = answer
	}
	if !d.isUsable() {
		return nil, errors.New("it gave no schema")
	}
	return d, nil
}
