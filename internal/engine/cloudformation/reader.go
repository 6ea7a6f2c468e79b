package cloudformation

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// Reader reads templates, cloud assemblies and change sets.
type Reader struct{}

// Formats implements engine.Reader.
func (Reader) Formats() []input.Kind { return []input.Kind{input.Template, input.ChangeSet} }

// JoinsDocuments implements engine.Reader: one update may be a template and
// several descriptions of its change sets.
func (Reader) JoinsDocuments() bool { return true }

// Read implements engine.Reader. Change sets that are given as evidence need no document beside them.
func (Reader) Read(ctx context.Context, request engine.Request) (engine.Reading, error) {
	var given updateFiles
	for _, document := range request.Documents {
		if err := given.add(ctx, document); err != nil {
			return engine.Reading{}, engine.WrapFileError(document.Name, err)
		}
	}
	if err := given.addChangeSets(ctx, request.Evidence.ChangeSets); err != nil {
		return engine.Reading{}, err
	}
	used := []engine.Option{engine.ChangeSetOption}
	if given.wanted != nil {
		if err := given.loadDeployed(ctx, request.Evidence.Deployed); err != nil {
			return engine.Reading{}, err
		}
		used = append(used, engine.DeployedOption)
	}
	plans, err := given.plans(ctx)
	return engine.Reading{Plans: plans, Used: used}, err
}

// IsAssembly reports whether a folder is what the CDK synthesizes.
func IsAssembly(folder string) bool {
	manifest, err := os.ReadFile(filepath.Join(folder, "manifest.json"))
	if err != nil {
		return false
	}
	if _, err := os.Stat(filepath.Join(folder, "cdk.out")); err == nil {
		return true
	}
	return strings.HasSuffix(filepath.Clean(folder), "cdk.out") || bytes.Contains(manifest, []byte(`"artifacts"`))
}

// updateFiles gathers all that the user gave about one update.
type updateFiles struct {
	// name is that of the template, or else of the first change set.
	name             string
	deployed, wanted Stacks
	changeSets       []*ChangeSet
}

func (u *updateFiles) add(ctx context.Context, document engine.Document) error {
	if document.Kind == input.ChangeSet {
		set, err := ReadChangeSet(bytes.NewReader(document.Content))
		u.addChangeSet(document.Name, set)
		return err
	}
	wanted, err := stacksIn(ctx, document)
	if err != nil {
		return err
	}
	if u.wanted != nil {
		return errors.New("is a second template; name the new one alone, and pass the old one with --deployed")
	}
	u.name = document.Name
	u.wanted = wanted
	return nil
}

// stacksIn reads a template or an assembly, from its path if its content has not been read yet.
func stacksIn(ctx context.Context, document engine.Document) (Stacks, error) {
	if document.Content == nil {
		return Load(ctx, document.Path)
	}
	template, err := ParseTemplate(document.Content, document.Path)
	return Stacks{"": template}, err
}

func (u *updateFiles) addChangeSets(ctx context.Context, paths []string) error {
	for _, path := range paths {
		set, err := engine.ReadFile(ctx, path, ReadChangeSet)
		if err != nil {
			return err
		}
		u.addChangeSet(path, set)
	}
	return nil
}

func (u *updateFiles) addChangeSet(name string, set *ChangeSet) {
	u.changeSets = append(u.changeSets, set)
	u.name = cmp.Or(u.name, name)
}

func (u *updateFiles) loadDeployed(ctx context.Context, path string) (err error) {
	if path == "" {
		return engine.WrapFileError(u.name, errNoDeployedTemplate)
	}
	u.deployed, err = Load(ctx, path)
	return engine.WrapFileError(path, err)
}

var errNoDeployedTemplate = errors.New("is a template or a cloud assembly, " +
	"and needs the deployed one to compare with; " +
	"pass that with --deployed (`aws cloudformation get-template --template-stage Original` prints it), " +
	"or fetch it with --stack-name")

func (u *updateFiles) plans(ctx context.Context) ([]*plan.Plan, error) {
	plans, err := Plans(ctx, u.deployed, u.wanted, u.changeSets)
	return plans, engine.WrapFileError(u.name, err)
}
