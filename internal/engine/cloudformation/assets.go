package cloudformation

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// The CDK uploads an asset as HASH.zip, and keeps it in the assembly as asset.HASH. The hash may
// cover more than is deployed: a zip's timestamps, or the sources and options of a bundler.

// noteRehashedAssets says where an edit only names the same files by another hash. The edit stays
// real: the bucket may hold something else under either key, and the update is sent all the same.
func (s *stack) noteRehashedAssets(it *item) {
	for _, key := range it.edited {
		if s.namesSameFiles(it.change.Before.Get(key), it.change.After.Get(key)) || s.hasSameAsset(it, key) {
			note := "The asset in " + key + " has a new hash, but its content is the same. " +
				"Make its build repeatable, or hash what is deployed: `assetHashType: AssetHashType.OUTPUT`."
			it.change.Notes = append(it.change.Notes, note)
		}
	}
}

// namesSameFiles reports whether two values differ, and only in the keys of assets that have the same content.
func (s *stack) namesSameFiles(before, after value.Value) bool {
	if before.Kind() == value.String && after.Kind() == value.String {
		oldFolder, oldName := path.Split(before.Text())
		newFolder, newName := path.Split(after.Text())
		isRenamed := oldFolder == newFolder && oldName != newName
		return isRenamed && s.haveSameContent(s.oldAsset(oldName), s.wanted.asset(newName))
	}
	if !before.IsComposite() || before.Len() != after.Len() || !slices.Equal(before.Keys(), after.Keys()) {
		return false
	}
	differs := false
	for i, part := range after.Items() {
		if value.Equal(before.Items()[i], part) {
			continue
		}
		if !s.namesSameFiles(before.Items()[i], part) {
			return false
		}
		differs = true
	}
	return differs
}

// hasSameAsset goes by the metadata in which the CDK tells local tools where a resource's code is.
// An image is left out, since it is built again, and its tag also covers the build's arguments.
func (s *stack) hasSameAsset(it *item, key string) bool {
	oldPath := it.old.Get("Metadata", "aws:asset:path").Text()
	newPath := it.wanted.Get("Metadata", "aws:asset:path").Text()
	isProperty := it.wanted.Get("Metadata", "aws:asset:property").Text() == key
	before := it.change.Before.Get(key)
	after := it.change.After.Get(key)
	isOnlyKeyEdited := !after.Get("S3Key").IsUnset() && value.Equal(before.With("S3Key", after.Get("S3Key")), after)
	if !isProperty || !isOnlyKeyEdited || oldPath == newPath || value.Equal(before, after) {
		return false
	}
	return s.haveSameContent(s.old.staged(oldPath), s.wanted.staged(newPath))
}

// oldAsset also looks in the new assembly, from which the CDK removes nothing.
func (s *stack) oldAsset(objectName string) string {
	if found := s.old.asset(objectName); found != "" {
		return found
	}
	return s.wanted.asset(objectName)
}

// asset returns the file or folder that is uploaded under a name, or "".
func (t *Template) asset(objectName string) string {
	if path.Ext(objectName) == "" {
		return ""
	}
	if file := t.staged("asset." + objectName); file != "" {
		return file
	}
	return t.staged("asset." + strings.TrimSuffix(objectName, ".zip"))
}

// staged finds a file of the assembly, or returns "". A stage keeps its assets in the folder of the app.
func (t *Template) staged(name string) string {
	if t.path == "" || !strings.HasPrefix(filepath.Base(name), "asset.") {
		return ""
	}
	for folder := filepath.Dir(t.path); ; folder = filepath.Dir(folder) {
		found := filepath.Join(folder, filepath.Base(name))
		if _, err := os.Lstat(found); err == nil {
			return found
		}
		if !strings.HasPrefix(filepath.Base(folder), "assembly-") {
			return ""
		}
	}
}

// haveSameContent is false unless both can be read in full.
func (t *stackTree) haveSameContent(oldPath, newPath string) bool {
	if oldPath == "" || newPath == "" {
		return false
	}
	oldSum := t.contentDigest(oldPath)
	return oldSum != "" && oldSum == t.contentDigest(newPath)
}

// contentDigest is digest, but sums an archive by what it unpacks to.
func (t *stackTree) contentDigest(file string) string {
	if extension := filepath.Ext(file); extension != ".zip" && extension != ".jar" {
		return t.digest(file)
	}
	key := "unpacked " + file
	if _, isKnown := t.digests[key]; !isKnown {
		t.digests[key], _ = hashArchive(t.ctx, file)
	}
	return t.digests[key]
}

// hashArchive sums the name, the mode and the content of each entry of a zip file.
func hashArchive(ctx context.Context, file string) (_ string, err error) {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return "", errors.ErrUnsupported
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, archive.Close()) }()

	sum := sha256.New()
	bytesLeft := uint64(mostHashed)
	byName := func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) }
	for _, entry := range slices.SortedStableFunc(slices.Values(archive.File), byName) {
		if bytesLeft < fileCost || entry.UncompressedSize64 > bytesLeft-fileCost || ctx.Err() != nil {
			return "", errors.ErrUnsupported
		}
		bytesLeft -= entry.UncompressedSize64 + fileCost

		content, err := entry.Open() // which fails if there is more than the entry declares
		if err != nil {
			return "", err
		}
		_, _ = fmt.Fprintf(sum, "%q %d %v\n", entry.Name, entry.UncompressedSize64, entry.Mode())
		_, err = io.Copy(sum, content)
		if err := errors.Join(err, content.Close()); err != nil {
			return "", err
		}
	}
	return string(sum.Sum(nil)), nil
}
