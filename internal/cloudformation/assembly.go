package cloudformation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// Stacks are templates by the name of their stack. A lone template has the name "".
type Stacks map[string]*Template

// deepestNesting is far beyond what anyone deploys.
const deepestNesting = 32

// Load reads a template, or every stack of a cdk.out folder.
func Load(ctx context.Context, path string) (Stacks, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		stacks := Stacks{}
		if err := stacks.addAssembly(ctx, path, 0); err != nil {
			return nil, err
		} else if len(stacks) == 0 {
			return nil, errors.New("is a cloud assembly with no stacks; run `cdk synth`")
		}
		return stacks, nil
	}
	template, err := loadTemplate(ctx, path)
	return Stacks{"": template}, err
}

func loadTemplate(ctx context.Context, path string) (*Template, error) {
	text, err := input.ReadFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return ParseTemplate(text, path)
}

func (s Stacks) addAssembly(ctx context.Context, folder string, depth int) error {
	manifestPath := filepath.Join(folder, "manifest.json")
	if _, err := os.Stat(manifestPath); err != nil && depth == 0 {
		return errors.New("is a folder with no manifest.json; name a cdk.out folder, or a file")
	}
	text, err := input.ReadFile(ctx, manifestPath)
	var manifest value.Value
	if err == nil {
		manifest, err = parseDocument(text)
	}
	if err != nil {
		return fmt.Errorf("has a manifest, %s, that %w", manifestPath, err)
	}
	for id, artifact := range manifest.Get("artifacts").Fields() {
		if err := s.addArtifact(ctx, folder, id, artifact, depth); err != nil {
			return err
		}
	}
	return nil
}

func (s Stacks) addArtifact(ctx context.Context, folder, id string, artifact value.Value, depth int) error {
	properties := artifact.Get("properties")
	switch artifact.Get("type").Text() {
	case "cdk:cloud-assembly": // a stage
		name := properties.Get("directoryName").Text()
		if !filepath.IsLocal(name) || filepath.Clean(name) == "." || depth > deepestNesting {
			return fmt.Errorf("has a stage, %.80q, that is outside the folder or contains itself; run `cdk synth` again", id)
		}
		return s.addAssembly(ctx, filepath.Join(folder, name), depth+1)
	case "aws:cloudformation:stack":
		file, name := properties.Get("templateFile").Text(), properties.Get("stackName").Text()
		if !filepath.IsLocal(file) {
			return fmt.Errorf("has a stack, %.80q, whose template is outside the folder; run `cdk synth` again", id)
		}
		template, err := loadTemplate(ctx, filepath.Join(folder, file))
		if err != nil {
			return fmt.Errorf("has a template, %s, that %w", file, err)
		}
		template.settings = value.NewObject(
			value.Field{Key: "Tags", Value: cmp.Or(properties.Get("tags"), value.NewObject())},
			value.Field{Key: "TerminationProtection", Value: value.NewBool(properties.Get("terminationProtection").IsTrue())},
			value.Field{Key: "NotificationARNs", Value: properties.Get("notificationArns")},
			value.Field{Key: "Environment", Value: artifact.Get("environment")},
		)
		// One name may be deployed to several regions, under ids that differ.
		if name == "" || s[name] != nil {
			name = id
		}
		s[name] = template
	}
	return nil
}

// childPath returns the file of a nested stack's template, or "" if it is not
// at hand: the CDK names it in metadata, and SAM by a relative path.
func (t *Template) childPath(resource value.Value) string {
	if t == nil || t.path == "" {
		return ""
	}
	for _, name := range []value.Value{resource.Get("Metadata", "aws:asset:path"), resource.Get("Properties", "TemplateURL"), resource.Get("Properties", "Location")} {
		path := filepath.Join(filepath.Dir(t.path), name.Text())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && filepath.IsLocal(name.Text()) {
			return path
		}
	}
	return ""
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
