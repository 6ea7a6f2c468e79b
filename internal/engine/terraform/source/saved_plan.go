package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trueplan/trueplan/internal/input"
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

// FromSavedPlan reads a plan file. Its layout is not a public format, so an
// error here means only that the file is of no help. The error is a clause
// that names the cause.
func FromSavedPlan(name string) (*Source, error) {
	a, reader, err := openArchive(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = reader.Close() }()

	s, err := a.assemble()
	if err != nil {
		return nil, err
	}
	s.Folders = foldersOf(name, reader.File)
	return s, nil
}

// openArchive indexes a plan file. The caller closes the reader.
func openArchive(name string) (*archive, *zip.ReadCloser, error) {
	reader, err := zip.OpenReader(name)
	if err != nil && isEncrypted(name) {
		return nil, nil, errors.New("it is encrypted")
	}
	if err != nil {
		return nil, nil, errors.New("it is damaged, or not a saved plan")
	}

	info, err := os.Stat(name)
	if err != nil {
		_ = reader.Close()
		return nil, nil, errors.New("it cannot be read")
	}
	a := &archive{size: info.Size(), entries: map[string]*zip.File{}, modules: map[string]files{}}
	if err := a.index(reader.File); err != nil {
		_ = reader.Close()
		return nil, nil, err
	}
	return a, reader, nil
}

// foldersOf takes the folder of a saved plan for the one where it was made, if the engine wrote it there.
// One that was downloaded, copied or moved has been touched since the times that its entries give.
func foldersOf(name string, entries []*zip.File) Folders {
	const timeToWrite = 5 * time.Second
	touched := touchedAt(name)
	isOfThatTime := func(entry *zip.File) bool { return touched.Sub(entry.Modified).Abs() < timeToWrite }
	if slices.ContainsFunc(entries, isOfThatTime) {
		return Folders{Home: filepath.Dir(name), Others: []string{"."}}
	}
	return Folders{Others: []string{filepath.Dir(name), "."}}
}

// archive is the zip file that a saved plan is.
type archive struct {
	size    int64
	entries map[string]*zip.File
	// modules has the unpacked files of each module, by its key.
	modules map[string]files
}

// index lists the entries, and unpacks those of the configuration.
func (a *archive) index(entries []*zip.File) error {
	budget := allowance(a.size, configurationPacking, maxConfigurationBytes)
	for _, entry := range entries {
		a.entries[entry.Name] = entry
		folder, file := path.Split(entry.Name)
		key, isModule := strings.CutPrefix(folder, "tfconfig/m-")
		if !isModule || !isConfiguration(file) {
			continue
		}

		text, err := a.unpack(entry.Name, budget)
		if err != nil {
			return err
		}
		budget -= int64(len(text))

		key = strings.TrimSuffix(key, "/")
		if a.modules[key] == nil {
			a.modules[key] = files{}
		}
		a.modules[key][file] = text
	}
	return nil
}

// unpack trusts the size that an entry declares, since the zip reader fails on
// one that holds more.
func (a *archive) unpack(name string, limit int64) ([]byte, error) {
	entry := a.entries[name]
	if entry == nil {
		return nil, fmt.Errorf("its layout is unfamiliar: it has no %s", name)
	}
	if entry.UncompressedSize64 > uint64(limit) {
		return nil, fmt.Errorf("%.80q in it unpacks to more than trueplan allows", name)
	}

	content, err := entry.Open()
	if err != nil {
		return nil, fmt.Errorf("it is damaged at %.80q", name)
	}
	text, err := io.ReadAll(content)
	if err != nil {
		return nil, fmt.Errorf("it is damaged at %.80q", name)
	}
	return text, content.Close()
}

// assemble reads the plan's record, its modules and the previous state.
func (a *archive) assemble() (*Source, error) {
	recordLimit := allowance(a.size, recordPacking, maxRecordBytes)
	record, err := a.unpack("tfplan", recordLimit)
	if err != nil {
		return nil, err
	}

	s := &Source{}
	if s.Saved, err = readRecord(record); err != nil {
		return nil, err
	}
	if s.Root, err = a.loadModules(); err != nil {
		return nil, err
	}

	previous, err := a.unpack("tfstate-prev", recordLimit)
	if err == nil && len(previous) > 0 {
		s.Results, _, err = readResults(bytes.NewReader(previous))
	}
	return s, err
}

// loadModules loads the configuration from the snapshot that the saved plan holds.
func (a *archive) loadModules() (*Module, error) {
	manifest, err := a.unpack("tfconfig/modules.json", allowance(a.size, configurationPacking, maxConfigurationBytes))
	if err != nil {
		return nil, err
	}

	dirs := moduleDirs(manifest)
	return loadRoot(func(key, _, _ string) (string, files, error) {
		dir, listed := dirs[key]
		if !listed {
			return "", nil, fmt.Errorf("its layout is unfamiliar: it does not list the module %.80q", key)
		}
		return dir, withoutShadowed(a.modules[key]), nil
	})
}

// isEncrypted looks for the envelope in which OpenTofu encrypts a plan.
func isEncrypted(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head, _ := io.ReadAll(io.LimitReader(file, 64<<10))
	return bytes.Contains(head, []byte(`"encrypted_data"`))
}
