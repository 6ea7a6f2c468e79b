package cloudformation

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/suggest"
)

// Fetch returns the template that a stack has now, and the wanted one with such
// of its nested templates as could be found.
type Fetch func(ctx context.Context, wanted *Template) (deployed, completed *Template, err error)

// FetchApp reads each stack of a cloud assembly in its own account and region. It answers in the same order.
type FetchApp func(ctx context.Context, stacks []Artifact) ([]Fetched, error)

// Fetched is one stack of an app as the service has it.
type Fetched struct {
	Live
	// Unreached says why the stack's account could not be entered. Live is then empty.
	Unreached error
}

// DeployedStackReader reads a template, or the stacks of a cloud assembly, against what the service has.
type DeployedStackReader struct {
	Reader
	// Name is the template's stack, or selects one of the assembly. It is "" for all of those.
	Name     string
	Fetch    Fetch
	FetchApp FetchApp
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
	if err := given.addChangeSets(ctx, request.Evidence.ChangeSets); err != nil {
		return engine.Reading{}, err
	}

	read := r.readApp
	if given.wanted[""] != nil {
		read = r.readTemplate
	}
	plans, err := read(ctx, given)
	return engine.Reading{Plans: plans, Used: used}, err
}

func (r DeployedStackReader) readTemplate(ctx context.Context, given updateFiles) ([]*plan.Plan, error) {
	if r.Name == "" {
		return nil, engine.WrapFileError(given.name, errors.New("is one template, where a cdk.out folder is needed"))
	}
	deployed, completed, err := r.Fetch(ctx, given.wanted[""])
	if err != nil {
		return nil, err
	}
	given.deployed = Stacks{"": deployed}
	given.wanted = Stacks{r.Name: completed}
	return given.plans(ctx)
}

// readApp compares the stacks together, so that exports are followed from one to another.
func (r DeployedStackReader) readApp(ctx context.Context, given updateFiles) ([]*plan.Plan, error) {
	keys := slices.Sorted(maps.Keys(given.wanted))
	if r.Name != "" {
		if given.wanted[r.Name] == nil {
			missing := fmt.Errorf("has no stack called %s%s", r.Name, suggest.Hint(r.Name, keys))
			return nil, engine.WrapFileError(given.name, missing)
		}
		keys = []string{r.Name}
	}
	var artifacts []Artifact
	for _, key := range keys {
		artifacts = append(artifacts, *given.wanted[key].artifact)
	}
	fetched, err := r.FetchApp(ctx, artifacts)
	if err != nil {
		return nil, err
	}

	given.deployed = Stacks{}
	given.wanted = Stacks{}
	var unreached []*plan.Plan
	for i, key := range keys {
		if why := fetched[i].Unreached; why != nil {
			unreached = append(unreached, Unexplained(key, why))
			continue
		}
		deployed, wanted := fetched[i].Sides()
		given.wanted[key] = wanted
		if deployed != nil {
			given.deployed[key] = deployed
		}
	}
	if len(given.wanted) == 0 {
		return nil, fmt.Errorf("%s cannot be compared: %w", keys[0], fetched[0].Unreached)
	}
	if r.Name != "" && len(given.deployed) == 0 {
		return nil, NotDeployed(artifacts[0].StackName(), fetched[0].Home.String())
	}
	plans, err := given.plans(ctx)
	return append(plans, unreached...), err
}

// NotDeployed is the error for a stack that the user has named, and that is not in a place.
func NotDeployed(name, place string) error {
	return fmt.Errorf("no stack called %s is deployed in %s; check --stack-name, --region and --profile", name, place)
}

// Unexplained stands in a report for a stack that could not be compared. It fails every gate.
func Unexplained(name string, why error) *plan.Plan {
	p := &plan.Plan{Stack: name, Engine: traits}
	p.Notify(plan.Incomplete, "This stack was not compared, and may have any change: "+why.Error()+".")
	return p
}
