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

// stack is a stack of the copied assembly.
type stack struct {
	cloudformation.Artifact
	// label names it in reports, as `explain` does. No other stack of the app has it.
	label string
}

// path is what selects the stack on a command line.
func (s stack) path() string { return cmp.Or(s.Entry.Get("displayName").Text(), s.ID) }

// property returns what the manifest has under the stack's "properties".
func (s stack) property(keys ...string) value.Value { return s.Entry.Get("properties").Get(keys...) }

// environment returns where the stack goes, and the role that deploys it there.
func (s stack) environment() deploy.Environment {
	return s.environmentThrough(s.property("assumeRoleArn"), s.property())
}

// lookupEnvironment has the role that can only read, if the app has one in the deploy role's account.
func (s stack) lookupEnvironment() deploy.Environment {
	role := s.property("lookupRole")
	accountOf := func(arn value.Value) string {
		_, rest, _ := strings.Cut(arn.Text(), ":iam::") // it may have placeholders, and so is no ARN yet
		account, _, _ := strings.Cut(rest, ":role")
		return account
	}
	if role.IsUnset() || accountOf(role.Get("arn")) != accountOf(s.property("assumeRoleArn")) {
		return s.environment()
	}
	return s.environmentThrough(role.Get("arn"), role)
}

// environmentThrough reads "aws://ACCOUNT/REGION", and the options that stand beside a role.
func (s stack) environmentThrough(role, options value.Value) deploy.Environment {
	e := deploy.Environment{
		RoleARN:     role.Text(),
		ExternalID:  options.Get("assumeRoleExternalId").Text(),
		SessionTags: map[string]string{},
	}
	knownParts := strings.NewReplacer("aws://", "", "unknown-account", "", "unknown-region", "")
	e.AccountID, e.Region, _ = strings.Cut(knownParts.Replace(s.Entry.Get("environment").Text()), "/")
	for _, tag := range options.Get("assumeRoleAdditionalOptions", "Tags").Items() {
		e.SessionTags[tag.Get("Key").Text()] = tag.Get("Value").Text()
	}
	return e
}

func (s stack) templateFile() string { return s.property("templateFile").Text() }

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
	if err != nil {
		return err
	}
	for _, id := range s.Entry.Get("dependencies").Strings() {
		entry := manifest.Get("artifacts", id)
		if entry.Get("type").Text() != "cdk:asset-manifest" {
			continue
		}
		if err := editJSON(s.Folder, entry.Get("properties", "file").Text(), edit); err != nil {
			return err
		}
	}
	return nil
}

// setTemplate gives the stack another template. The CDK uploads a template under
// its hash, and only if that is not in the bucket yet: under the old hash the new
// text would be ignored, or else be deployed later in place of the user's own.
func (s stack) setTemplate(text []byte) error {
	current, err := os.ReadFile(filepath.Join(s.Folder, s.templateFile()))
	if err != nil || slices.Equal(current, text) {
		return err
	}

	hash := fmt.Sprintf("%x", sha256.Sum256(text))
	oldHash, err := s.rehashTemplateAsset(hash)
	if err != nil {
		return err
	}
	if err := s.rehashTemplateURL(oldHash, hash); err != nil {
		return err
	}
	return replaceFile(s.Folder, s.templateFile(), text)
}

// rehashTemplateAsset lists the template under a new hash. The old one is "" if the template is no asset.
func (s stack) rehashTemplateAsset(hash string) (oldHash string, err error) {
	err = s.editAssets(func(assets value.Value) (value.Value, error) {
		files := assets.Get("files")
		for id, asset := range assets.Get("files").Fields() {
			if asset.Get("source", "path").Text() != s.templateFile() {
				continue
			}
			for _, destination := range asset.Get("destinations").Items() {
				if !strings.Contains(destination.Get("objectKey").Text(), id) {
					return assets, s.errNotNamedByHash()
				}
			}
			oldHash = id
			files = files.With(id, value.Value{}).With(hash, replacing(asset, id, hash))
		}
		return assets.With("files", files), nil
	})
	return oldHash, err
}

// rehashTemplateURL points the manifest to where the new template will be uploaded.
func (s stack) rehashTemplateURL(oldHash, hash string) error {
	const key = "stackTemplateAssetObjectUrl"
	isNamedByHash := true
	err := s.editEntry(func(entry value.Value) value.Value {
		address := entry.Get("properties", key)
		if !address.IsUnset() {
			isNamedByHash = oldHash != "" && strings.Contains(address.Text(), oldHash)
		}
		return entry.With("properties", entry.Get("properties").With(key, replacing(address, oldHash, hash)))
	})
	if err == nil && !isNamedByHash {
		return s.errNotNamedByHash()
	}
	return err
}

func (s stack) errNotNamedByHash() error {
	return errors.New("the synthesizer of " + s.path() + " does not name the template by its hash, " +
		"so a nudged copy cannot be uploaded safely")
}

// replacing replaces a part in each string of a value.
func replacing(v value.Value, old, replacement string) value.Value {
	if v.Kind() == value.String {
		return value.NewString(strings.ReplaceAll(v.Text(), old, replacement))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return replacing(item, old, replacement) })
}

// limitToPreview leaves the CDK nothing to do, while it prepares a change set, that
// `cdk diff` would not do: it would build and publish every asset, and switch
// termination protection.
func (s stack) limitToPreview(isProtected bool) error {
	if err := s.setProperty("terminationProtection", value.NewBool(isProtected)); err != nil {
		return err
	}
	keepIfTemplate := func(_ value.Step, asset value.Value) value.Value {
		path := asset.Get("source", "path").Text()
		if path == s.templateFile() || strings.HasSuffix(path, ".template.json") {
			return asset
		}
		return value.Value{}
	}
	return s.editAssets(func(assets value.Value) (value.Value, error) {
		templates := assets.Get("files").Map(keepIfTemplate)
		return assets.With("files", templates).With("dockerImages", value.NewObject()), nil
	})
}
