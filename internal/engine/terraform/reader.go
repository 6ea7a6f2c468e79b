package terraform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// Reader reads the plans of Terraform and OpenTofu: saved, as JSON, as a stream of messages or as text.
type Reader struct{}

// Formats implements engine.Reader.
func (Reader) Formats() []input.Kind {
	return []input.Kind{input.TerraformPlan, input.SavedPlan, input.TerraformStream, input.TerraformText}
}

// JoinsDocuments implements engine.Reader.
func (Reader) JoinsDocuments() bool { return false }

// Read implements engine.Reader.
func (Reader) Read(ctx context.Context, request engine.Request) (engine.Reading, error) {
	found := request.Documents[0]
	switch found.Kind {
	case input.TerraformText:
		plans, err := ReadText(found.Lines)
		return engine.Reading{Plans: plans}, err
	case input.TerraformStream:
		p, err := readStreamIn(found.Input)
		return engine.Reading{Plans: []*plan.Plan{p}}, err
	}
	p, err := readWithValues(ctx, found, request)
	used := []engine.Option{engine.SourceOption, engine.SchemaOption}
	return engine.Reading{Plans: []*plan.Plan{p}, Used: used}, err
}

// planFile is a plan with values that is being read, and the evidence for it.
type planFile struct {
	engine.Request
	found engine.Document
	// savedPlan is its path if it is a saved plan, and empty if it is JSON.
	savedPlan string
}

func readWithValues(ctx context.Context, found engine.Document, request engine.Request) (*plan.Plan, error) {
	file := planFile{Request: request, found: found}
	if found.Kind != input.SavedPlan {
		return file.read(ctx)
	}
	file.savedPlan = found.Input.Path
	if file.savedPlan == "" {
		copied, err := copyToTemporaryFile(found.Input)
		if err != nil {
			return nil, fmt.Errorf("could not be copied to a temporary file (%w); pass the saved plan by name", err)
		}
		defer func() { _ = os.Remove(copied) }()
		file.savedPlan = copied
	}
	return file.read(ctx)
}

func (f planFile) read(ctx context.Context) (*plan.Plan, error) {
	sources := SchemaSources{LockedIn: cmp.Or(f.savedPlan, f.Evidence.Source), Env: os.Environ()}
	options := Options{NeedsUnchanged: f.Rules.NeedsUnchanged, KeepAll: sources.LockedIn != ""}

	var document *Document
	var err error
	if f.savedPlan != "" {
		document, sources.Engine, err = Show(ctx, f.savedPlan, options, f.ServeSchemas)
	} else {
		document, err = Read(f.found.Input, options)
	}
	if err != nil {
		return nil, err
	}
	if err := f.addSource(document); err != nil {
		return nil, err
	}
	document.useFilesOf(f.Evidence.RunsIn)
	if f.Evidence.Schema != "" {
		readSchemas := func(file io.Reader) (Schemas, error) { return ReadSchemas(file, document.Types()) }
		sources.Given, err = engine.ReadFile(ctx, f.Evidence.Schema, readSchemas)
		if err != nil {
			return nil, err
		}
	}

	schemas := document.Schemas(ctx, sources)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	p := document.Plan(schemas)
	if f.NeedsVersions {
		f.addProviderVersions(p)
	}
	return p, nil
}

// addSource gives the document the source that the user named, or else the one inside a saved plan.
func (f planFile) addSource(document *Document) error {
	if named := f.Evidence.Source; named != "" {
		return engine.WrapFileError(named, document.UseSource(named, named, f.Rules))
	}
	if f.savedPlan != "" {
		return document.UseSource(f.savedPlan, f.found.Name, f.Rules)
	}
	return nil
}

// addProviderVersions adds what the JSON lacks, from the first place that has a lock file.
func (f planFile) addProviderVersions(p *plan.Plan) {
	var versions map[string]string
	for _, place := range []string{f.Evidence.Source, f.savedPlan, filepath.Dir(f.found.Name), "."} {
		if place != "" && len(versions) == 0 {
			versions = versionsByProvider(place)
		}
	}
	for _, change := range p.Changes {
		change.ProviderVersion = versions[change.Type.Provider]
	}
}

// versionsByProvider gives no version for a short name that two providers with different versions share.
func versionsByProvider(place string) map[string]string {
	versions := map[string]string{}
	for _, locked := range LockedIn(place) {
		provider := TypeOf("managed", locked.Address, "").Provider
		if other, isShared := versions[provider]; isShared && other != locked.Version {
			locked.Version = ""
		}
		versions[provider] = locked.Version
	}
	return versions
}

// copyToTemporaryFile writes a stream where only the user can read it, because
// the engine takes a saved plan by name.
func copyToTemporaryFile(stream io.Reader) (string, error) {
	file, err := os.CreateTemp("", "trueplan-*.tfplan")
	if err != nil {
		return "", err
	}
	_, copyErr := io.Copy(file, stream)
	if err := errors.Join(copyErr, file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}
