package cloudformation

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/suggest"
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

// Fetch returns the template that a stack has now, and the wanted one with such
// of its nested templates as could be found.
type Fetch func(ctx context.Context, wanted *Template) (deployed, completed *Template, err error)

// DeployedStackReader reads one template, or one stack of a cloud assembly,
// against what the service has for the stack of that name.
type DeployedStackReader struct {
	Reader
	Name  string
	Fetch Fetch
}

// Read implements engine.Reader.
func (r DeployedStackReader) Read(ctx context.Context, request engine.Request) (engine.Reading, error) {
	document := request.Documents[0]
	var given updateFiles
	if err := given.add(ctx, document); err != nil {
		return engine.Reading{}, engine.WrapFileError(document.Name, err)
	}
	// A wrong option is refused before the service is asked anything.
	used := []engine.Option{engine.ChangeSetOption}
	if err := request.Evidence.CheckUsed(used); err != nil {
		return engine.Reading{}, err
	}

	wanted := cmp.Or(given.wanted[""], given.wanted[r.Name])
	if wanted == nil {
		hint := suggest.Hint(r.Name, slices.Sorted(maps.Keys(given.wanted)))
		return engine.Reading{}, engine.WrapFileError(given.name, fmt.Errorf("has no stack called %s%s", r.Name, hint))
	}
	deployed, completed, err := r.Fetch(ctx, wanted)
	if err != nil {
		return engine.Reading{}, err
	}
	given.deployed = Stacks{"": deployed}
	given.wanted = Stacks{r.Name: completed}

	if err := given.addChangeSets(ctx, request.Evidence.ChangeSets); err != nil {
		return engine.Reading{}, err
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
