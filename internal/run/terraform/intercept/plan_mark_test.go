package intercept

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
)

func savedPlanWith(t *testing.T, kind cure.Kind, content string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	entry, err := writer.Create("tfplan")
	must(t, err)
	_, err = entry.Write([]byte(content))
	must(t, errors.Join(err, writer.Close()))

	path := filepath.Join(t.TempDir(), "plan")
	must(t, os.WriteFile(path, archive.Bytes(), 0o600))
	must(t, Decisions{"object": {{Kind: kind}}}.Save(path))
	return path
}

func TestAPlanThatNeedsItsDecisionsIsRefusedWithoutThem(t *testing.T) {
	path := savedPlanWith(t, cure.InPlace, "one")
	if saved, err := LoadDecisions(path); err != nil || !saved.NeedProxy() {
		t.Fatalf("with its file: %v, %v", saved, err)
	}
	must(t, os.Rename(DecisionsPath(savedPlanWith(t, cure.InPlace, "another")), DecisionsPath(path)))
	if _, err := LoadDecisions(path); err == nil || errors.Is(err, ErrOtherPlan) {
		t.Errorf("with another plan's file: %v", err)
	}
	must(t, os.Remove(DecisionsPath(path)))
	if _, err := LoadDecisions(path); err == nil || !strings.Contains(err.Error(), "nothing was applied") {
		t.Errorf("with no file: %v", err)
	}
}

func TestAPlanThatTheBareEngineCanApplyNeedsNoDecisions(t *testing.T) {
	path := savedPlanWith(t, cure.Phantom, "one")
	must(t, os.Remove(DecisionsPath(path)))
	if saved, err := LoadDecisions(path); err != nil || saved != nil {
		t.Errorf("%v, %v", saved, err)
	}
}
