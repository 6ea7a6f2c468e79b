package terraform

import (
	"context"
	"path"
	"slices"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// SchemaSources are the places where the schemas for a plan may be had. Each is optional.
type SchemaSources struct {
	// Given is what the user passed.
	Given Schemas
	// LockedIn is the saved plan or the folder whose lock file has the plan's providers.
	LockedIn string
	// Engine is the one that showed the plan.
	Engine *Engine
	// Env says where the cache is, and which providers are overridden.
	Env process.Env
}

// builtInProvider is part of the engine, so no lock file lists it.
const builtInProvider = "terraform.io/builtin/terraform"

// Schemas returns the schema of each type in the plan, from the first of these that has it:
//
//  1. what the user gave;
//  2. what the engine was served in place of the provider;
//  3. the shipped facts, if they are of exactly the locked version;
//  4. the cache, for the locked version;
//  5. the engine, whose answer goes into the cache;
//  6. the shipped facts, less what the provider's releases disagree on.
//
// Nothing here is an error. A type that none of them has gets nil.
func (d *Document) Schemas(ctx context.Context, sources SchemaSources) Schemas {
	providers := d.providersInUse(sources)
	if sources.Engine != nil {
		sources.askEngine(ctx, providers)
	}
	users := map[plan.Type][]*usedProvider{}
	for _, p := range providers {
		for _, t := range p.types {
			users[t] = append(users[t], p)
		}
	}
	schemas := Schemas{}
	for t, using := range users {
		schema := schemaFrom(using, t)
		if _, twice := schemas[t.Name]; twice { // unrelated providers have a type of this name
			schema = nil
		}
		schemas[t.Name] = schema
	}
	d.fitSchemas(schemas)
	for key, t := range d.types {
		if given := sources.Given[t.Name]; given != nil {
			schemas[t.Name] = withPublishedOrder(key.provider, t.Type, given)
		}
	}
	return schemas
}

// usedProvider is a provider of the plan, with the types that still need a schema.
type usedProvider struct {
	// Locked has no version if the lock file lacks the provider, or does not speak for it.
	Locked
	types []plan.Type
	// own finds a type in the provider's own schema. It is nil until that is had.
	own func(typeName string) *plan.Schema
}

// providersInUse returns the providers that a schema is needed from, by address.
func (d *Document) providersInUse(sources SchemaSources) map[string]*usedProvider {
	providers := map[string]*usedProvider{}
	for key, t := range d.types {
		// The schema that an awscc type is generated from says more than its own.
		if sources.Given[t.Name] != nil || Registry(t.Type) != nil {
			continue
		}
		address := key.provider
		if providers[address] == nil {
			providers[address] = &usedProvider{Locked: Locked{Address: address}}
		}
		providers[address].types = append(providers[address].types, t.Type)
	}
	if sources.LockedIn == "" {
		return providers
	}

	for _, locked := range LockedIn(sources.LockedIn) {
		p := providers[locked.Address]
		if p == nil || locked.Version == "" || IsOverridden(p.Address, sources.Env) {
			continue
		}
		p.Locked = locked
		cache := SchemaCacheIn(sources.Env)
		p.findLocked(cache)
		if served := sources.Engine.served(p.Address); served != nil {
			p.useServed(served, cache)
		}
	}
	return providers
}

// findLocked looks for the schema of the locked version without asking the engine.
func (p *usedProvider) findLocked(cache SchemaCache) {
	name := path.Base(p.Address)
	if facts.Describes(name, p.Address) && facts.Version(name) == p.Version {
		p.own = func(typeName string) *plan.Schema { return facts.Exact(name, typeName) }
	} else if table := cache.load(p.Locked); table != nil {
		p.own = table.Schema
	}
}

// useServed takes the provider's own word. If the cache lacks that in the judge's form, it gets it, for plan JSON.
func (p *usedProvider) useServed(served engine.ProviderSchema, cache SchemaCache) {
	isKnown := p.own != nil
	p.own = served.Facts
	if isKnown {
		return
	}
	types := Schemas{}
	for _, name := range served.TypeNames() {
		if schema := served.Facts(name); schema != nil {
			types[name] = schema
		}
	}
	cache.store(p.Locked, types)
}

// askEngine gets the schemas that are still missing from the engine, in one call.
func (s SchemaSources) askEngine(ctx context.Context, providers map[string]*usedProvider) {
	installed := LockedIn(s.Engine.Folder)
	missing := map[string]*usedProvider{}
	for address, p := range providers {
		if p.own == nil && address != builtInProvider && p.isAmong(installed) {
			missing[address] = p
		}
	}
	if len(missing) == 0 {
		return
	}
	answers, _ := s.Engine.schemas(ctx, func(address, _ string) bool { return missing[address] != nil })
	for address, p := range missing {
		types := answers[address]
		if len(types) == 0 {
			continue
		}
		p.own = func(typeName string) *plan.Schema { return types[typeName] }
		if p.Version != "" {
			SchemaCacheIn(s.Env).store(p.Locked, types)
		}
	}
}

// isAmong reports whether a folder's engine would answer for this version.
// The folder may have been upgraded since the plan.
func (p *usedProvider) isAmong(installed []Locked) bool {
	isPlanned := func(hash string) bool { return slices.Contains(p.Hashes, hash) }
	isSame := func(l Locked) bool {
		isSameBuild := len(p.Hashes) == 0 || slices.ContainsFunc(l.Hashes, isPlanned)
		return l.Address == p.Address && l.Version == p.Version && isSameBuild
	}
	return p.Version == "" || slices.ContainsFunc(installed, isSame)
}

// schemaFrom returns a type's schema. Where several providers serve the type, as
// google and google-beta may, the schema of one does not speak for the others.
func schemaFrom(providers []*usedProvider, t plan.Type) *plan.Schema {
	if p := providers[0]; len(providers) == 1 && p.own != nil {
		return withPublishedOrder(p.Address, t, p.own(t.Name))
	}
	isStranger := func(p *usedProvider) bool { return !facts.Describes(t.Provider, p.Address) }
	if slices.ContainsFunc(providers, isStranger) {
		return nil
	}
	return facts.Provider(t.Provider, t.Name)
}

// withPublishedOrder adds what the shipped facts know of the order of lists, if they are about this provider.
func withPublishedOrder(address string, t plan.Type, schema *plan.Schema) *plan.Schema {
	if !facts.Describes(t.Provider, address) {
		return schema
	}
	return facts.WithPublishedOrder(t.Provider, t.Name, schema)
}
