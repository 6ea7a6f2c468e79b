package cdk

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

const (
	manifestName = "manifest.json"
	assetPrefix  = "asset."
)

// copyWithAssets copies an assembly to somewhere under a folder, and returns the
// copy. A stage's assembly names its assets as ../asset.HASH, so its copy is as
// deep as it is, with the assets of each assembly around it.
func copyWithAssets(from, folder string) (string, error) {
	from, err := filepath.Abs(from)
	if err != nil {
		return "", err
	}
	to := filepath.Join(folder, "cdk.out")
	for _, outer := range assembliesAround(from) {
		if err := copyAssets(outer, to); err != nil {
			return "", err
		}
		to = filepath.Join(to, "stage")
	}
	return to, copyAssembly(from, to)
}

// assembliesAround returns those that hold a stage's assembly, from the outermost in.
func assembliesAround(stage string) []string {
	outer := filepath.Dir(stage)
	_, err := os.Stat(filepath.Join(outer, manifestName))
	isNested := err == nil || strings.HasPrefix(filepath.Base(stage), "assembly-")
	if !isNested || outer == stage {
		return nil
	}
	return append(assembliesAround(outer), outer)
}

func copyAssets(from, to string) error {
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		if err == nil && strings.HasPrefix(entry.Name(), assetPrefix) {
			err = copyEntry(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()))
		}
	}
	return err
}

// copyAssembly copies the manifests and templates, so that they can be edited,
// and so that a later synthesis cannot change them. Assets may be huge, and
// are named by their content, so they are only linked.
func copyAssembly(from, to string) error {
	from, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(from)
	if err == nil {
		err = os.MkdirAll(to, 0o700)
	}
	for _, entry := range entries {
		if err == nil && !strings.HasSuffix(entry.Name(), ".lock") {
			err = copyEntry(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()))
		}
	}
	return err
}

func copyEntry(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	isAsset := strings.HasPrefix(info.Name(), assetPrefix)
	if _, err := os.Stat(filepath.Join(from, manifestName)); err == nil && !isAsset { // a stage
		return copyAssembly(from, to)
	}
	if (isAsset || info.IsDir()) && os.Symlink(from, to) == nil { // Windows may refuse a link
		return nil
	} else if info.IsDir() {
		return os.CopyFS(to, os.DirFS(from))
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o600)
}

// editJSON rewrites a file of the copy. It never writes through a link, which
// would reach the user's own file.
func editJSON(folder, name string, edit func(value.Value) (value.Value, error)) error {
	document, err := readJSON(filepath.Join(folder, name))
	if err == nil {
		document, err = edit(document)
	}
	if err != nil {
		return err
	}
	return replaceFile(folder, name, document.AppendJSON(nil))
}

func replaceFile(folder, name string, content []byte) error {
	path := filepath.Join(folder, name)
	if name != filepath.Base(name) {
		return fmt.Errorf("the cloud assembly keeps %s outside the folder of its manifest, where trueplan cannot edit a copy", name)
	} else if err := os.Remove(path); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o600)
}

// stack is a stack of the copied assembly.
type stack struct{ cloudformation.Artifact }

// path is what selects the stack on a command line.
func (s stack) path() string { return cmp.Or(s.Entry.Get("displayName").Text(), s.ID) }

func (s stack) property(keys ...string) value.Value { return s.Entry.Get("properties").Get(keys...) }

func (s stack) environment() deploy.Environment {
	known := strings.NewReplacer("aws://", "", "unknown-account", "", "unknown-region", "").Replace(s.Entry.Get("environment").Text())
	e := deploy.Environment{RoleARN: s.property("assumeRoleArn").Text(), ExternalID: s.property("assumeRoleExternalId").Text(), SessionTags: map[string]string{}}
	e.AccountID, e.Region, _ = strings.Cut(known, "/")
	for _, tag := range s.property("assumeRoleAdditionalOptions", "Tags").Items() {
		e.SessionTags[tag.Get("Key").Text()] = tag.Get("Value").Text()
	}
	return e
}

// editEntry rewrites what the manifest says of the stack.
func (s stack) editEntry(edit func(entry value.Value) value.Value) error {
	return editJSON(s.Folder, manifestName, func(manifest value.Value) (value.Value, error) {
		artifacts := manifest.Get("artifacts")
		return manifest.With("artifacts", artifacts.With(s.ID, edit(artifacts.Get(s.ID)))), nil
	})
}

func (s stack) setProperty(name string, v value.Value) error {
	return s.editEntry(func(entry value.Value) value.Value {
		return entry.With("properties", entry.Get("properties").With(name, v))
	})
}

// editAssets rewrites each of the stack's asset manifests.
func (s stack) editAssets(edit func(value.Value) (value.Value, error)) error {
	manifest, err := readJSON(filepath.Join(s.Folder, manifestName))
	for _, id := range s.Entry.Get("dependencies").Strings() {
		if entry := manifest.Get("artifacts", id); err == nil && entry.Get("type").Text() == "cdk:asset-manifest" {
			err = editJSON(s.Folder, entry.Get("properties", "file").Text(), edit)
		}
	}
	return err
}

// setTemplate gives the stack another template. The CDK uploads a template under
// its hash, and only if that is not in the bucket yet: under the old hash the new
// text would be ignored, or else be deployed later in place of the user's own.
func (s stack) setTemplate(text []byte) error {
	file, hash := s.property("templateFile").Text(), fmt.Sprintf("%x", sha256.Sum256(text))
	if current, err := os.ReadFile(filepath.Join(s.Folder, file)); err != nil || slices.Equal(current, text) {
		return err
	}
	errForeign := errors.New("the synthesizer of " + s.path() + " does not name the template by its hash, so a nudged copy cannot be uploaded safely")
	var oldHash string
	if err := s.editAssets(func(assets value.Value) (value.Value, error) {
		files := assets.Get("files")
		for id, asset := range assets.Get("files").Fields() {
			if asset.Get("source", "path").Text() != file {
				continue
			}
			for _, destination := range asset.Get("destinations").Items() {
				if !strings.Contains(destination.Get("objectKey").Text(), id) {
					return assets, errForeign
				}
			}
			oldHash, files = id, files.With(id, value.Value{}).With(hash, replacing(asset, id, hash))
		}
		return assets.With("files", files), nil
	}); err != nil {
		return err
	}
	foreign := false
	if err := s.editEntry(func(entry value.Value) value.Value {
		const key = "stackTemplateAssetObjectUrl"
		address := entry.Get("properties", key)
		foreign = !address.IsUnset() && (oldHash == "" || !strings.Contains(address.Text(), oldHash))
		return entry.With("properties", entry.Get("properties").With(key, replacing(address, oldHash, hash)))
	}); err != nil {
		return err
	} else if foreign {
		return errForeign
	}
	return replaceFile(s.Folder, file, text)
}

func replacing(v value.Value, old, replacement string) value.Value {
	if v.Kind() == value.String {
		return value.NewString(strings.ReplaceAll(v.Text(), old, replacement))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return replacing(item, old, replacement) })
}

// disarm leaves the CDK nothing to do, while it prepares a change set, that
// `cdk diff` would not do: it would build and publish every asset, and switch
// termination protection.
func (s stack) disarm(protected bool) error {
	return errors.Join(s.setProperty("terminationProtection", value.NewBool(protected)), s.editAssets(func(assets value.Value) (value.Value, error) {
		templates := assets.Get("files").Map(func(_ value.Step, asset value.Value) value.Value {
			if path := asset.Get("source", "path").Text(); path != s.property("templateFile").Text() && !strings.HasSuffix(path, ".template.json") {
				return value.Value{}
			}
			return asset
		})
		return assets.With("files", templates).With("dockerImages", value.NewObject()), nil
	}))
}
