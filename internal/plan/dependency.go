package plan

import (
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Dependency ties the unknown values under a path to the changes that make them so.
type Dependency struct {
	// Path is empty for whatever defers a read.
	Path      value.Path
	Upstreams []*Upstream
	// DependsOn is set if a read is merely told to wait for them. It says where, if the source was given.
	DependsOn *Range
	// OnlyDelays is set if they seem to make the value unknown without flowing into it.
	OnlyDelays bool
	// Exact is set if the expression is the same as last time and Upstreams are
	// all that may differ in it. Only then can stable upstreams prove a cascade.
	Exact bool
	// Volatile is set if the source speaks for a new value: the expression gives one on
	// every apply, or it uses a lookup whose arguments were edited.
	Volatile bool
	// Recurs is set for the first of those, which no apply settles.
	Recurs bool
	// Basis and Rule name what a predicted value rests on.
	Basis verdict.Basis
	Rule  string
	// Detail is a sentence on how the value was predicted, or why it was not.
	Detail string
	// Doubt is set if the predicted value is only a guess, which clears nothing. It says why.
	Doubt string
	// Remedy is the edit that keeps the value known.
	Remedy string
}

// Upstream is an output of one of several changes. Dependants share it, so that
// a thousand instances that use a thousand others do not make a million edges.
type Upstream struct {
	Changes []*Change
	// Output is empty where the attribute is not known.
	Output value.Path
	// Guessed is set if the reference could not be followed, and these are
	// merely the changes that it might lead to.
	Guessed bool
}

// Trigger is a change that forces another's replacement.
type Trigger struct {
	*Change
	// Unchanged is set if only one attribute is watched, and that will come back
	// the same. It says why.
	Unchanged *Dependency
}
