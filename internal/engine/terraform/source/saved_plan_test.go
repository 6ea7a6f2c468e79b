package source

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const recorded = "../../../../testdata/cases/terraform/multi-hop-chain/plan.tfplan"

// repacked returns the recorded plan with one entry replaced, or left out if nil.
func repacked(t *testing.T, name string, content []byte) []byte {
	archive, err := zip.OpenReader(recorded)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, entry := range archive.File {
		if entry.Name != name {
			err = writer.Copy(entry)
		} else if content != nil {
			var file io.Writer
			if file, err = writer.Create(name); err == nil {
				_, err = file.Write(content)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func fromBytes(t *testing.T, content []byte) (*Source, error) {
	path := filepath.Join(t.TempDir(), "plan")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return FromSavedPlan(path)
}

func TestSavedPlan(t *testing.T) {
	s, err := FromSavedPlan(recorded)
	if err != nil || s.Saved.Workspace != "default" || !s.Saved.Addresses["aws_sns_topic.shard[1]"] || s.Root.Children["service"].Dir != "service" {
		t.Fatalf("%+v, %v", s, err)
	}
	s, err = FromSavedPlan("../../../../testdata/cases/terraform/replacement-without-difference/plan.tfplan")
	if err != nil || len(s.Saved.Requested) > 1 {
		t.Errorf("%+v, %v", s.Saved, err)
	}
}

func TestUnusableSavedPlans(t *testing.T) {
	whole := repacked(t, "", nil)
	for want, content := range map[string][]byte{
		"damaged, or not a saved plan":    whole[:len(whole)/2],
		"it has no tfplan":                repacked(t, "tfplan", nil),
		"of a version that trueplan does": repacked(t, "tfplan", []byte{0x08, 0x04}),
		"does not list the module":        repacked(t, "tfconfig/modules.json", []byte("?")),
		"previous state in it is damaged": repacked(t, "tfstate-prev", []byte("{")),
		"unpacks to more than":            repacked(t, "tfconfig/m-/main.tf", make([]byte, 2*unpackedFreely)),
		"nested deeper":                   repacked(t, "tfconfig/m-/main.tf", bytes.Repeat([]byte("("), 1<<19)),
	} {
		if _, err := fromBytes(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAModuleThatCallsItself(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.tf"), []byte(`module "a" { source = "./" }`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := (Folder{Path: dir}).Load(); err == nil || !strings.Contains(err.Error(), "without end") {
		t.Error(err)
	}
}

func FuzzRecord(f *testing.F) {
	f.Add([]byte("\x08\x03\x1a\x03\x6a\x01a"))
	f.Fuzz(func(t *testing.T, record []byte) {
		if saved, err := readRecord(record); (saved == nil) == (err == nil) {
			t.Error("want a record or an error")
		}
	})
}
