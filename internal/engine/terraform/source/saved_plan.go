package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// Limits on what is unpacked from a saved plan, or read from a folder.
const (
	maxConfigurationBytes = 64 << 20
	maxRecordBytes        = 512 << 20
	// A part may unpack to unpackedFreely bytes, plus so many times the saved plan's size.
	// Parsing HCL takes far more memory than its text.
	unpackedFreely       = 1 << 20
	configurationPacking = 50
	recordPacking        = input.MaxPacking
)

// allowance returns how much a file of some size may unpack to.
func allowance(size, packing, limit int64) int64 { return min(unpackedFreely+packing*size, limit) }

// Saved is what a saved plan says of itself.
type Saved struct {
	Timestamp, Workspace string
	// ByTerraform is set if it has a field that only Terraform writes.
	ByTerraform bool
	// Addresses has every resource instance that it plans for.
	Addresses map[string]bool
	// Requested has those that -replace named.
	Requested map[string]bool
}

// FromSavedPlan reads a plan file. Its layout is not a public format, so an
// error here means only that the file is of no help. The error is a clause
// that names the cause.
func FromSavedPlan(name string) (*Source, error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		if isEncrypted(name) {
			return nil, errors.New("it is encrypted")
		}
		return nil, errors.New("it is damaged, or not a saved plan")
	}
	defer func() { _ = archive.Close() }()
	entries := map[string]*zip.File{}
	modules := map[string]files{}
	info, err := os.Stat(name)
	if err != nil {
		return nil, errors.New("it cannot be read")
	}
	budget := allowance(info.Size(), configurationPacking, maxConfigurationBytes)
	for _, entry := range archive.File {
		entries[entry.Name] = entry
		folder, file := path.Split(entry.Name)
		if key, isModule := strings.CutPrefix(folder, "tfconfig/m-"); isModule && isConfiguration(file) {
			if key = strings.TrimSuffix(key, "/"); modules[key] == nil {
				modules[key] = files{}
			}
			if modules[key][file], err = unpack(entries, entry.Name, budget); err != nil {
				return nil, err
			}
			budget -= int64(len(modules[key][file]))
		}
	}
	return assemble(entries, modules, info.Size())
}

func isEncrypted(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head, _ := io.ReadAll(io.LimitReader(file, 64<<10))
	return bytes.Contains(head, []byte(`"encrypted_data"`))
}

// unpack trusts the size that an entry declares, since the zip reader fails on
// one that holds more.
func unpack(entries map[string]*zip.File, name string, limit int64) ([]byte, error) {
	entry := entries[name]
	switch {
	case entry == nil:
		return nil, fmt.Errorf("its layout is unfamiliar: it has no %s", name)
	case entry.UncompressedSize64 > uint64(limit):
		return nil, fmt.Errorf("%.80q in it unpacks to more than trueplan allows", name)
	}
	content, err := entry.Open()
	if err == nil {
		var text []byte
		if text, err = io.ReadAll(content); err == nil {
			return text, content.Close()
		}
	}
	return nil, fmt.Errorf("it is damaged at %.80q", name)
}

func assemble(entries map[string]*zip.File, modules map[string]files, size int64) (*Source, error) {
	s, limit := &Source{}, allowance(size, recordPacking, maxRecordBytes)
	record, err := unpack(entries, "tfplan", limit)
	if err != nil {
		return nil, err
	}
	if s.Saved, err = readRecord(record); err != nil {
		return nil, err
	}
	manifest, err := unpack(entries, "tfconfig/modules.json", allowance(size, configurationPacking, maxConfigurationBytes))
	if err != nil {
		return nil, err
	}
	dirs := moduleDirs(manifest)
	l := loader{parsed: map[string]parsedModule{}, locate: func(key, _, _ string) (string, files, error) {
		dir, listed := dirs[key]
		if !listed {
			return "", nil, fmt.Errorf("its layout is unfamiliar: it does not list the module %.80q", key)
		}
		return dir, withoutShadowed(modules[key]), nil
	}}
	if s.Root, err = l.load("", "", ""); err != nil {
		return nil, err
	}
	previous, err := unpack(entries, "tfstate-prev", limit)
	if err == nil && len(previous) > 0 {
		s.Results, _, err = readResults(bytes.NewReader(previous))
	}
	return s, err
}

// moduleDirs reads the list of modules, of a saved plan or of .terraform.
func moduleDirs(manifest []byte) map[string]string {
	list, _ := value.ParseJSON(manifest) // a damaged one lists nothing
	if list.Kind() == value.Object {
		list = list.Get("Modules")
	}
	dirs := map[string]string{}
	for _, module := range list.Items() {
		dirs[module.Get("Key").Text()] = path.Clean(strings.ReplaceAll(module.Get("Dir").Text(), `\`, "/"))
	}
	return dirs
}

// withoutShadowed drops each .tf file that OpenTofu passes over for a .tofu file of the same name.
func withoutShadowed(found files) files {
	for name := range found {
		if stem, isTofu := strings.CutSuffix(strings.TrimSuffix(name, ".json"), ".tofu"); isTofu {
			delete(found, stem+".tf"+strings.TrimPrefix(name, stem+".tofu"))
		}
	}
	return found
}

// Field numbers of the plan's record, the same in both engines since 1.0.
const (
	recordVersion, recordChanges, recordBackend, recordReplace, recordTimestamp = 1, 3, 13, 16, 21
	changeAddress, backendWorkspace                                             = 13, 3
	knownRecordVersion                                                          = 3
)

// recordApplyable is a flag that Terraform has had since 1.8, and OpenTofu does not.
const recordApplyable = 25

func readRecord(record []byte) (*Saved, error) {
	saved := &Saved{Addresses: map[string]bool{}, Requested: map[string]bool{}}
	var version uint64
	whole := eachField(record, func(number protowire.Number, field []byte) {
		switch number {
		case recordVersion:
			version, _ = protowire.ConsumeVarint(field)
		case recordChanges:
			saved.Addresses[textField(field, changeAddress)] = true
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
	if !whole || version != knownRecordVersion {
		return nil, errors.New("its layout is unfamiliar: its record is damaged, or of a version that trueplan does not know")
	}
	return saved, nil
}

func textField(message []byte, wanted protowire.Number) (text string) {
	eachField(message, func(number protowire.Number, field []byte) {
		if number == wanted {
			text = string(field)
		}
	})
	return text
}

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
