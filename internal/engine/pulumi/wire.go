package pulumi

import (
	"strconv"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/value"
)

// Properties decodes inputs or outputs as they cross a provider's protocol.
func Properties(wire *structpb.Struct) value.Value { return markDefaults(decode(objectFromWire(wire))) }

// fromWire gives a value as Pulumi's JSON would have it.
func fromWire(wire *structpb.Value) value.Value {
	switch kind := wire.GetKind().(type) {
	case *structpb.Value_BoolValue:
		return value.NewBool(kind.BoolValue)
	case *structpb.Value_NumberValue:
		return value.NewNumber(strconv.FormatFloat(kind.NumberValue, 'f', -1, 64))
	case *structpb.Value_StringValue:
		return value.NewString(kind.StringValue)
	case *structpb.Value_ListValue:
		var items []value.Value
		for _, item := range kind.ListValue.GetValues() {
			items = append(items, fromWire(item))
		}
		return value.NewList(items...)
	case *structpb.Value_StructValue:
		return objectFromWire(kind.StructValue)
	}
	return value.NewNull()
}

func objectFromWire(wire *structpb.Struct) value.Value {
	var fields []value.Field
	for key, item := range wire.GetFields() {
		fields = append(fields, value.Field{Key: key, Value: fromWire(item)})
	}
	object := value.NewObject(fields...)

	// On the wire a secret has its value in clear, as an output does.
	if object.Get(signatureKey).Text() == secretSignature {
		return object.With(signatureKey, value.NewString(outputSignature)).With("secret", value.NewBool(true))
	}
	return object
}

// Unknown returns the wire's mark of a value that a preview cannot tell.
func Unknown() *structpb.Value { return structpb.NewStringValue(unknownString) }

// IsUnknown reports whether a value on the wire is wholly unknown.
func IsUnknown(wire *structpb.Value) bool {
	return (IsSigned(wire) || wire.GetStringValue() != "") && decode(fromWire(wire)).Kind() == value.Unknown
}

// IsSigned tells an object that stands for a secret, an asset or a reference.
func IsSigned(wire *structpb.Value) bool {
	return wire.GetStructValue().GetFields()[signatureKey] != nil
}

// Secret wraps a value on the wire as a secret.
func Secret(wire *structpb.Value) *structpb.Value {
	return structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{
		signatureKey: structpb.NewStringValue(secretSignature), "value": wire,
	}})
}
