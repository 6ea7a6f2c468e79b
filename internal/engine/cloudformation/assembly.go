package cloudformation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// Stacks are templates by the name of their stack. A lone template has the name "".
type Stacks map[string]*Template

// deepestNesting is far beyond what anyone deploys.
const deepestNesting = 32

// Artifact is one stack of a cloud assembly.
type Artifact struct {
	// ID is its key in the manifest.json of Folder.
	ID, Folder string
	// Entry is what that manifest says of it.
	Entry    value.Value
	Template *Template
}

// StackName is the name under which the stack is deployed.
func (a Artifact) StackName() string {
	return cmp.Or(a.Entry.Get("properties", "stackName").Text(), a.ID)
}

// Load reads a template, or every stack of a cdk.out folder.
func Load(ctx context.Context, path string) (Stacks, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		template, err := loadTemplate(ctx, path)
		return Stacks{"": template}, err
	}

	artifacts, err := Artifacts(ctx, path)
	if err != nil {
		return nil, err
	}
	if len(artifacts) == 0 {
		return nil, errors.New("is a cloud assembly with no stacks; run `cdk synth`")
	}
	return StacksOf(artifacts), nil
}

func loadTemplate(ctx context.Context, path string) (*Template, error) {
	text, err := input.ReadFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return ParseTemplate(text, path)
}

// Artifacts reads the stacks of a cloud assembly, and of its stages.
func Artifacts(ctx context.Context, folder string) ([]Artifact, error) {
	if _, err := os.Stat(filepath.Join(folder, "manifest.json")); err != nil {
		return nil, errors.New("is a folder with no manifest.json; name a cdk.out folder, or a file")
	}
	return readAssembly(ctx, folder, 0)
}

// readAssembly reads the stacks of one manifest, and goes on into its stages.
func readAssembly(ctx context.Context, folder string, depth int) ([]Artifact, error) {
	manifestPath := filepath.Join(folder, "manifest.json")
	manifest, err := readManifest(ctx, manifestPath)
	if err != nil {
		return nil, fmt.Errorf("has a manifest, %s, that %w", manifestPath, err)
	}

	var found []Artifact
	for id, entry := range manifest.Get("artifacts").Fields() {
		switch entry.Get("type").Text() {
		case "cdk:cloud-assembly": // a stage
			name := entry.Get("properties", "directoryName").Text()
			if !filepath.IsLocal(name) || filepath.Clean(name) == "." || depth > deepestNesting {
				return nil, fmt.Errorf("has a stage, %.80q, that is outside the folder or contains itself; "+
					"run `cdk synth` again", id)
			}
			staged, err := readAssembly(ctx, filepath.Join(folder, name), depth+1)
			if err != nil {
				return nil, err
			}
			found = append(found, staged...)
		case "aws:cloudformation:stack":
			artifact := Artifact{ID: id, Folder: folder, Entry: entry}
			if err := artifact.load(ctx); err != nil {
				return nil, err
			}
			found = append(found, artifact)
		}
	}
	return found, nil
}

func readManifest(ctx context.Context, path string) (value.Value, error) {
	text, err := input.ReadFile(ctx, path)
	if err != nil {
		return value.Value{}, err
	}
	return parseDocument(text)
}

// load reads the stack's template, and gives it the settings that the manifest has.
func (a *Artifact) load(ctx context.Context) (err error) {
	properties := a.Entry.Get("properties")
	file := properties.Get("templateFile").Text()
	if !filepath.IsLocal(file) {
		return fmt.Errorf("has a stack, %.80q, whose template is outside the folder; run `cdk synth` again", a.ID)
	}
	if a.Template, err = loadTemplate(ctx, filepath.Join(a.Folder, file)); err != nil {
		return fmt.Errorf("has a template, %s, that %w", file, err)
	}

	a.Template.placement = placement{
		id:       a.ID,
		selector: cmp.Or(a.Entry.Get("displayName").Text(), a.ID),
		after:    a.Entry.Get("dependencies").Strings(),
	}
	if path, isNamedApart := strings.CutSuffix(a.Template.placement.selector, " ("+a.StackName()+")"); isNamedApart {
		a.Template.placement.selector = path
	}

	isProtected := properties.Get("terminationProtection").IsTrue()
	a.Template.settings = value.NewObject(
		value.Field{Key: "Tags", Value: properties.Get("tags").Or(value.NewObject())},
		value.Field{Key: "TerminationProtection", Value: value.NewBool(isProtected)},
		value.Field{Key: "NotificationARNs", Value: properties.Get("notificationArns")},
		value.Field{Key: "Environment", Value: a.Entry.Get("environment")},
	)
	return nil
}
