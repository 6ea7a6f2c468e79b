package cdk

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	stagedStack = `{"artifacts": {
		"S.assets": {"type": "cdk:asset-manifest", "properties": {"file": "S.assets.json"}},
		"S": {"type": "aws:cloudformation:stack", "dependencies": ["S.assets"],
			"properties": {"templateFile": "S.json", "stackTemplateAssetObjectUrl": "s3://b/0ld.json"}}}}`
	stagedAssets = `{"files": {
		"0ld": {"source": {"path": "S.json"}, "destinations": {"d": {"objectKey": "0ld.json"}}},
		"c0de": {"source": {"path": "../asset.c0de"}, "destinations": {"d": {"objectKey": "c0de.zip"}}}}}`
)

// copied returns an assembly with one stage, and the stack of its copy.
func copied(t *testing.T, manifest, assets string) (original string, st stack) {
	t.Helper()
	original, duplicate := t.TempDir(), t.TempDir()
	err := os.CopyFS(original, fstest.MapFS{
		"manifest.json":            {Data: []byte(`{"artifacts": {"P": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "stage"}}}}`)},
		"asset.c0de/manifest.json": {Data: []byte("not an assembly")},
		"stage/manifest.json":      {Data: []byte(manifest)},
		"stage/S.assets.json":      {Data: []byte(assets)},
		"stage/S.json":             {Data: []byte(`{"Resources": {}}`)},
	})
	if err == nil {
		err = copyAssembly(original, duplicate)
	}
	stacks, unread := stacksIn(t.Context(), duplicate)
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	return original, stacks[0]
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestANewTemplateGetsItsOwnHash(t *testing.T) {
	original, st := copied(t, stagedStack, stagedAssets)
	for _, text := range []string{"first", "second"} {
		if err := st.setTemplate([]byte(text)); err != nil {
			t.Fatal(err)
		}
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
		written := read(t, st.Folder, "manifest.json") + read(t, st.Folder, "S.assets.json")
		if strings.Count(written, hash) != 3 || !strings.Contains(written, "c0de.zip") || read(t, st.Folder, "S.json") != text {
			t.Errorf("want the hash of %q as the id, the key and the URL:\n%s", text, written)
		}
	}
	if read(t, st.Folder, "../asset.c0de/manifest.json") != "not an assembly" {
		t.Error("the copy does not reach the asset")
	}
	if read(t, original, "stage/manifest.json") != stagedStack || read(t, original, "stage/S.assets.json") != stagedAssets || read(t, original, "stage/S.json") == "second" {
		t.Error("the user's assembly was changed")
	}
}

func TestNoTemplateIsUploadedUnderAnothersName(t *testing.T) {
	for _, c := range [][2]string{
		{stagedStack, strings.Replace(stagedAssets, "0ld.json", "latest.json", 1)},
		{strings.Replace(stagedStack, "0ld.json", "latest.json", 1), stagedAssets},
		{stagedStack, `{"files": {}}`},
	} {
		_, st := copied(t, c[0], c[1])
		if err := st.setTemplate([]byte("nudged")); err == nil || read(t, st.Folder, "S.json") == "nudged" {
			t.Errorf("want a refusal of %s", c)
		}
	}
}
