package protocol

import (
	"iter"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/trueplan/trueplan/internal/run/relay"
)

// Message is a decoded message of either version. Fields that are newer than the
// registered types survive a round trip.
type Message struct{ fields protoreflect.Message }

// Field is a field's name in the protocol's definition.
type Field = protoreflect.Name

// Proto returns the message for use with the protobuf library.
func (m Message) Proto() proto.Message { return m.fields.Interface() }

// Encode returns the message as it goes on the wire.
func (m Message) Encode() relay.Message { return relay.Encode(m.Proto()) }

// Clone returns a deep copy.
func (m Message) Clone() Message { return Message{proto.Clone(m.Proto()).ProtoReflect()} }

// descriptor returns nil for a field that this version does not have.
func (m Message) descriptor(name Field) protoreflect.FieldDescriptor {
	return m.fields.Descriptor().Fields().ByName(name)
}

func (m Message) get(name Field) protoreflect.Value { return m.fields.Get(m.descriptor(name)) }

func (m Message) set(name Field, to protoreflect.Value) { m.fields.Set(m.descriptor(name), to) }

// Has reports whether a field exists in this version, and is set.
func (m Message) Has(name Field) bool {
	field := m.descriptor(name)
	return field != nil && m.fields.Has(field)
}

// Text returns a string field.
func (m Message) Text(name Field) string { return m.get(name).String() }

// Int returns an integer field.
func (m Message) Int(name Field) int { return int(m.get(name).Int()) }

// Flag returns a boolean field.
func (m Message) Flag(name Field) bool { return m.get(name).Bool() }

// Child returns a field that is a message. One that is not set reads as empty.
func (m Message) Child(name Field) Message { return Message{m.get(name).Message()} }

// Children yields the messages of a repeated field.
func (m Message) Children(name Field) iter.Seq[Message] {
	return func(yield func(Message) bool) {
		if !m.Has(name) {
			return
		}
		list := m.get(name).List()
		for i := range list.Len() {
			if !yield(Message{list.Get(i).Message()}) {
				return
			}
		}
	}
}

// enumName returns the name of an enum field's value, in lower case, or "" for an unknown value.
func (m Message) enumName(name Field) string {
	known := m.descriptor(name).Enum().Values().ByNumber(m.get(name).Enum())
	if known == nil {
		return ""
	}
	return strings.ToLower(string(known.Name()))
}

// Clear unsets a field.
func (m Message) Clear(name Field) { m.fields.Clear(m.descriptor(name)) }

// CopyField sets a field to a field of another message, or clears it if that is not set.
func (m Message) CopyField(name Field, from Message, fromName Field) {
	m.Clear(name)
	if from.Has(fromName) {
		m.set(name, from.get(fromName))
	}
}

// Packed returns a state or a configuration, still in MessagePack.
func (m Message) Packed(name Field) []byte { return m.Child(name).get("msgpack").Bytes() }

// SetPacked sets a state or a configuration, given in MessagePack.
func (m Message) SetPacked(name Field, packed []byte) {
	m.Clear(name)
	dynamicValue := Message{m.fields.Mutable(m.descriptor(name)).Message()}
	dynamicValue.set("msgpack", protoreflect.ValueOfBytes(packed))
}

// Severity is that of a diagnostic, by its name in the protocol.
type Severity protoreflect.Name

// The severities.
const (
	Error   Severity = "ERROR"
	Warning Severity = "WARNING"
)

// AddDiagnostic adds an error or a warning to an answer.
func (m Message) AddDiagnostic(severity Severity, summary, detail string) {
	diagnostics := m.fields.Mutable(m.descriptor("diagnostics")).List()
	added := Message{diagnostics.AppendMutable().Message()}
	added.SetSeverity(severity)
	added.set("summary", protoreflect.ValueOfString(summary))
	added.set("detail", protoreflect.ValueOfString(detail))
}

// SetSeverity changes the severity of a diagnostic.
func (m Message) SetSeverity(severity Severity) {
	known := m.descriptor("severity").Enum().Values().ByName(protoreflect.Name(severity))
	m.set("severity", protoreflect.ValueOfEnum(known.Number()))
}

// Errors returns the diagnostics of an answer that are more than warnings.
func (m Message) Errors() []Message {
	var found []Message
	for diagnostic := range m.Children("diagnostics") {
		if diagnostic.enumName("severity") != "warning" {
			found = append(found, diagnostic)
		}
	}
	return found
}

// HasErrors reports whether an answer has any diagnostic that is more than a warning.
func (m Message) HasErrors() bool { return len(m.Errors()) > 0 }
