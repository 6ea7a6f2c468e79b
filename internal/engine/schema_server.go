package engine

import (
	"context"

	"github.com/trueplan/trueplan/internal/plan"
)

// ServeSchemas starts a SchemaServer for a saved plan, which its engine will show in a folder.
// It returns nil if it can stand in for none of the plan's providers, and an error only if it is interrupted.
type ServeSchemas func(ctx context.Context, savedPlan, folder string) (SchemaServer, error)

// SchemaServer stands in for the providers that an engine would start only for their schemas.
type SchemaServer interface {
	// Variable is the KEY=value entry that leads the engine to it.
	Variable() string
	// Sufficed reports whether it could answer all that it has been asked.
	Sufficed() bool
	// Provider returns nil if it does not stand in for the provider at this address. It may be called after Close.
	Provider(address string) ProviderSchema
	Close()
}

// ProviderSchema is what a provider has said of its types. A data source's name begins with "data.".
type ProviderSchema interface {
	TypeNames() []string
	Facts(typeName string) *plan.Schema
}
