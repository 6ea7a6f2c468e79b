// Package protocol reads and writes the messages of Terraform's plugin protocol.
//
// Versions 5 and 6 give their fields the same names, so both are handled by
// reflection on those names, with one piece of code.
package protocol

import (
	"fmt"

	// These keep their generated messages private, but register them by name.
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// Version is the major version of the plugin protocol: 5 or 6.
type Version int

// Method returns the full gRPC name of a provider's method.
func (v Version) Method(name string) string { return fmt.Sprintf("/tfplugin%d.Provider/%s", v, name) }

// SchemaMethod returns the method that asks for a provider's schema.
func (v Version) SchemaMethod() string { return v.renamedMethod("GetSchema", "GetProviderSchema") }

// IdentitiesMethod returns the method that asks for the schemas of resources' identities.
func (v Version) IdentitiesMethod() string { return v.Method("GetResourceIdentitySchemas") }

// ConfigureMethod returns the method that gives a provider its configuration.
func (v Version) ConfigureMethod() string { return v.renamedMethod("Configure", "ConfigureProvider") }

// StopMethod returns the method that interrupts a provider's work.
func (v Version) StopMethod() string { return v.renamedMethod("Stop", "StopProvider") }

func (v Version) renamedMethod(in5, in6 string) string {
	if v == 5 {
		return v.Method(in5)
	}
	return v.Method(in6)
}

// New returns an empty message, such as a "ReadResource.Request".
func (v Version) New(name string) Message {
	fullName := protoreflect.FullName(fmt.Sprintf("tfplugin%d.%s", v, name))
	registered, err := protoregistry.GlobalTypes.FindMessageByName(fullName)
	if err != nil {
		panic(err) // the names are constants
	}
	return Message{registered.New()}
}

// Decode reads a message, and reports whether it could.
func (v Version) Decode(name string, encoded relay.Message) (Message, bool) {
	m := v.New(name)
	err := proto.Unmarshal(encoded, m.Proto())
	return m, err == nil
}

// ReadAfter returns the request that refreshes an object which has just been written.
func (v Version) ReadAfter(sent, applied Message) Message {
	request := v.New("ReadResource.Request")
	request.CopyField("type_name", sent, "type_name")
	request.CopyField("provider_meta", sent, "provider_meta")
	request.CopyField("current_state", applied, "new_state")
	request.CopyField("current_identity", applied, "new_identity")
	request.CopyField("private", applied, "private")
	return request
}
