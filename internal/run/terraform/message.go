package terraform

import (
	"fmt"
	"iter"
	"strings"

	// These keep their generated messages private, but register them by name.
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// protocol is the major version of the plugin protocol: 5 or 6.
type protocol int

func (p protocol) method(in5, in6 string) string {
	if p == 5 {
		return "/tfplugin5.Provider/" + in5
	}
	return "/tfplugin6.Provider/" + in6
}

func (p protocol) schemaMethod() string    { return p.method("GetSchema", "GetProviderSchema") }
func (p protocol) configureMethod() string { return p.method("Configure", "ConfigureProvider") }

// message reads both protocols alike, by the names of their fields. Fields that
// are newer than the registered types survive a round trip.
type message struct{ protoreflect.Message }

type fieldName = protoreflect.Name

func (p protocol) empty(name string) message {
	registered, err := protoregistry.GlobalTypes.FindMessageByName(protoreflect.FullName(fmt.Sprintf("tfplugin%d.%s", p, name)))
	if err != nil {
		panic(err) // the names are constants
	}
	return message{registered.New()}
}

func (p protocol) decode(name string, encoded relay.Message) (message, bool) {
	m := p.empty(name)
	return m, proto.Unmarshal(encoded, m.Interface()) == nil
}

func (m message) encode() relay.Message { return relay.Encode(m.Interface()) }

func (m message) clone() message { return message{proto.Clone(m.Interface()).ProtoReflect()} }

func (m message) field(name fieldName) protoreflect.FieldDescriptor {
	return m.Descriptor().Fields().ByName(name)
}

func (m message) has(name fieldName) bool      { return m.field(name) != nil && m.Has(m.field(name)) }
func (m message) text(name fieldName) string   { return m.Get(m.field(name)).String() }
func (m message) bytes(name fieldName) []byte  { return m.Get(m.field(name)).Bytes() }
func (m message) flag(name fieldName) bool     { return m.Get(m.field(name)).Bool() }
func (m message) child(name fieldName) message { return message{m.Get(m.field(name)).Message()} }
func (m message) drop(name fieldName)          { m.Clear(m.field(name)) }

// word returns the name of an enum's value, in lower case.
func (m message) word(name fieldName) string {
	if known := m.field(name).Enum().Values().ByNumber(m.Get(m.field(name)).Enum()); known != nil {
		return strings.ToLower(string(known.Name()))
	}
	return ""
}

func (m message) children(name fieldName) iter.Seq[message] {
	return func(yield func(message) bool) {
		if !m.has(name) {
			return
		}
		list := m.Get(m.field(name)).List()
		for i := 0; i < list.Len() && yield(message{list.Get(i).Message()}); i++ {
		}
	}
}

// take sets a field to one of another message, or clears it with that.
func (m message) take(name fieldName, other message, otherName fieldName) {
	if m.drop(name); other.has(otherName) {
		m.Set(m.field(name), other.Get(other.field(otherName)))
	}
}

// packed returns the encoded form of a state or a configuration.
func (m message) packed(name fieldName) []byte { return m.child(name).bytes("msgpack") }

func (m message) setPacked(name fieldName, packed []byte) {
	m.drop(name)
	dynamic := message{m.Mutable(m.field(name)).Message()}
	dynamic.Set(dynamic.field("msgpack"), protoreflect.ValueOfBytes(packed))
}

// severity is that of a diagnostic, by its name in the protocol.
type severity protoreflect.Name

const (
	failure severity = "ERROR"
	warning severity = "WARNING"
)

func (m message) diagnose(level severity, summary, detail string) {
	d := message{m.Mutable(m.field("diagnostics")).List().AppendMutable().Message()}
	d.setSeverity(level)
	d.Set(d.field("summary"), protoreflect.ValueOfString(summary))
	d.Set(d.field("detail"), protoreflect.ValueOfString(detail))
}

func (m message) setSeverity(level severity) {
	field := m.field("severity")
	m.Set(field, protoreflect.ValueOfEnum(field.Enum().Values().ByName(protoreflect.Name(level)).Number()))
}

// errors returns the diagnostics of an answer that are more than warnings.
func (m message) errors() []message {
	var found []message
	for d := range m.children("diagnostics") {
		if d.word("severity") != "warning" {
			found = append(found, d)
		}
	}
	return found
}
