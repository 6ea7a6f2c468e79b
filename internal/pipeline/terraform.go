package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

func (s *call) readTerraform(ctx context.Context, name string, kind input.Kind, in *input.Input) (*plan.Plan, error) {
	if kind == input.TerraformStream {
		return terraform.ReadStream(in)
	}
	options := terraform.Options{NeedsUnchanged: s.rules.NeedsUnchanged, KeepAll: s.Source != "" || kind == input.SavedPlan}
	sources := terraform.SchemaSources{LockedIn: s.Source, Env: os.Environ()}
	var document *terraform.Document
	var err error
	if kind == input.SavedPlan {
		if in.Path == "" {
			if in.Path, err = spool(in); err != nil {
				return nil, err
			}
			defer func() { _ = os.Remove(in.Path) }()
		}
		sources.LockedIn = in.Path
		document, sources.Engine, err = terraform.Show(ctx, in.Path, options)
	} else {
		document, err = terraform.Read(in, options)
	}
	if s.used[sourceFlag] = true; err == nil && s.Source != "" {
		err = about(s.Source, document.UseSource(s.Source, s.Source, s.rules))
	} else if err == nil && kind == input.SavedPlan {
		err = document.UseSource(in.Path, name, s.rules)
	}
	if err != nil {
		return nil, err
	}
	if s.used[schemaFlag] = true; s.Schema != "" {
		sources.Given, err = withFile(ctx, s.Schema, func(file io.Reader) (terraform.Schemas, error) {
			return terraform.ReadSchemas(file, document.Types())
		})
		if err != nil {
			return nil, err
		}
	}
	schemas := document.Schemas(ctx, sources)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	p, savedPlan := document.Plan(schemas), ""
	if kind == input.SavedPlan {
		savedPlan = in.Path
	}
	s.addVersions(p, savedPlan, name)
	return p, nil
}

// spool copies a stream to a file that only the user can read, because the
// engine takes a saved plan by name.
func spool(source io.Reader) (string, error) {
	file, err := os.CreateTemp("", "trueplan-*.tfplan")
	if err == nil {
		_, err = io.Copy(file, source)
		if err = errors.Join(err, file.Close()); err == nil {
			return file.Name(), nil
		}
		_ = os.Remove(file.Name())
	}
	return "", fmt.Errorf("could not be copied to a temporary file (%w); pass the saved plan by name", err)
}
