package source

import (
	"bytes"
	"errors"

	"github.com/hashicorp/go-version"
	"google.golang.org/protobuf/encoding/protowire"
)

// Saved is what a saved plan says of itself.
type Saved struct {
	Timestamp, Workspace string
	// ByTerraform is set if it has a field that only Terraform writes.
	ByTerraform bool
	// Addresses has every resource instance that it plans for.
	Addresses map[string]bool
	// Destroyed has those that it destroys or replaces.
	Destroyed []string
	// Requested has those that -replace named.
	Requested map[string]bool
	// Targets and Excludes are what -target and -exclude named.
	Targets, Excludes []string
	// Replaces is set if it plans to replace any object.
	Replaces bool

	engineVersion string
}

// Field numbers in the plan's record, which is a protobuf message. They are the same in both engines since 1.0.
const (
	recordVersion   = 1
	recordChanges   = 3
	recordTargets   = 5
	recordExcludes  = 6 // in OpenTofu
	recordBackend   = 13
	recordEngine    = 14
	recordReplace   = 16
	recordTimestamp = 21
	// recordApplyable is a flag that Terraform has had since 1.8, and OpenTofu does not.
	recordApplyable = 25

	changeAddress    = 13 // in each of recordChanges
	changeDetail     = 9  // likewise
	detailAction     = 1  // in changeDetail
	backendWorkspace = 3  // in recordBackend
)

// knownRecordVersion is the only value of recordVersion for which those numbers hold.
const knownRecordVersion = 3

// readRecord reads the entry "tfplan", and refuses a version whose field numbers are not known.
func readRecord(record []byte) (*Saved, error) {
	saved := &Saved{Addresses: map[string]bool{}, Requested: map[string]bool{}}
	var layout uint64
	whole := eachField(record, func(number protowire.Number, field []byte) {
		switch number {
		case recordVersion:
			layout, _ = protowire.ConsumeVarint(field)
		case recordChanges:
			saved.addChange(field)
		case recordTargets:
			saved.Targets = append(saved.Targets, string(field))
		case recordExcludes:
			saved.Excludes = append(saved.Excludes, string(field))
		case recordEngine:
			saved.engineVersion = string(field)
		case recordBackend:
			saved.Workspace = textField(field, backendWorkspace)
		case recordReplace:
			saved.Requested[string(field)] = true
		case recordApplyable:
			saved.ByTerraform = bytes.Equal(field, []byte{1})
		case recordTimestamp:
			saved.Timestamp = string(field)
		}
	})
	if !whole || layout != knownRecordVersion {
		return nil, errors.New("its layout is unfamiliar: its record is damaged, " +
			"or of a version that trueplan does not know")
	}
	return saved, nil
}

// addChange notes one of the record's changes.
func (s *Saved) addChange(change []byte) {
	const destroy, deleteThenCreate, createThenDelete = 5, 6, 7
	address := textField(change, changeAddress)
	detail := []byte(textField(change, changeDetail))
	action, _ := protowire.ConsumeVarint([]byte(textField(detail, detailAction)))
	isReplacement := action == deleteThenCreate || action == createThenDelete

	s.Addresses[address] = true
	s.Replaces = s.Replaces || isReplacement
	if isReplacement || action == destroy {
		s.Destroyed = append(s.Destroyed, address)
	}
}

// IsAtLeast reports whether the engine that made the plan is of this version, or a later one.
func (s *Saved) IsAtLeast(least string) bool {
	engine, err := version.NewVersion(s.engineVersion)
	return err == nil && engine.Core().GreaterThanOrEqual(version.Must(version.NewVersion(least)))
}

// textField returns a string field of a protobuf message, or "".
func textField(message []byte, wanted protowire.Number) (text string) {
	eachField(message, func(number protowire.Number, field []byte) {
		if number == wanted {
			text = string(field)
		}
	})
	return text
}

// eachField visits the fields of a protobuf message, and reports whether it could read them all.
func eachField(message []byte, visit func(protowire.Number, []byte)) (whole bool) {
	for len(message) > 0 {
		number, kind, tagLength := protowire.ConsumeTag(message)
		if tagLength < 0 {
			return false
		}
		length := protowire.ConsumeFieldValue(number, kind, message[tagLength:])
		if length < 0 {
			return false
		}
		field := message[tagLength : tagLength+length]
		if kind == protowire.BytesType {
			field, _ = protowire.ConsumeBytes(field)
		}
		visit(number, field)
		message = message[tagLength+length:]
	}
	return true
}
