// Package plan is the engine-neutral form of a preview. Readers say what their
// engine means in these terms, so the judge never asks which engine it serves.
package plan

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Plan is the preview of one stack.
type Plan struct {
	Stack   string
	Changes []*Change
	// Drift holds changes made outside the engine: Before is the stored state
	// and After what was found.
	Drift []*Change
	// Unchanged holds resources that rules may cite, such as a key's alias.
	Unchanged []Resource
	// IDs has every object in the state, by its address there, with its id or "". It is nil
	// if the input does not list them all. They tell one stack from another, and are never shown.
	IDs map[string]string
	// Secrets are texts to mask wherever they turn up, marked or not.
	Secrets []string
	Notices []Notice
	Engine  Engine
	// Code is the configuration, if that was given. Only the package that edits this engine's code looks inside.
	Code Code
}

// Code is the configuration that a plan was made from.
type Code interface {
	// Location returns the file or folder that it was read from.
	Location() string
}

// Notify adds a notice.
func (p *Plan) Notify(kind NoticeKind, message string) {
	p.Notices = append(p.Notices, Notice{Kind: kind, Message: message})
}

// Engine is what the judge must know of the engine's behaviour.
type Engine struct {
	// RechecksReplacements is set if a replacement is called off when the
	// unknown behind it comes back the same.
	RechecksReplacements bool
	// Learns is set if an apply can add to the ledger.
	Learns bool
	// KeepsInputs is set if the plan says what was asked for last time, which tells an edit with no baseline.
	KeepsInputs bool
	// PlansDefaults is set if the plan of a new object has the values that the provider adds to the user's.
	PlansDefaults bool
	// SettleUnknown tells the user how to decide a suspected cascade.
	SettleUnknown string
	// BetterInput tells the user how to get an input that hides nothing.
	BetterInput string
	// LandDropped tells the user how to land an edit that was discarded.
	LandDropped string
	// AvoidReplacement words the commands that apply some changes first. Those may be
	// none, if no one list will do. It is nil where the engine needs no such command.
	AvoidReplacement func(first []string) string
	// Moving is how a renamed object is kept.
	Moving Moving
}

// Resource is an object that the plan leaves alone.
type Resource struct {
	// Address is empty where the engine does not tell it.
	Address string
	Type    Type
	Values  value.Value
}

// Kind tells the things that a plan can be about.
type Kind uint8

// The kinds.
const (
	ManagedResource Kind = iota + 1 // an object that the engine creates and destroys
	DataSource                      // a lookup, which changes nothing
	Output                          // an output, or another value of the stack itself, such as a parameter
)

// KindOf goes by the name of a type, since a stored report has no more than that.
func KindOf(typeName string) Kind {
	switch {
	case typeName == "":
		return Output
	case strings.HasPrefix(typeName, "data."):
		return DataSource
	}
	return ManagedResource
}

// Type identifies a kind of resource to the rules.
type Type struct {
	// Provider is the short name under which its rules are filed.
	Provider string
	// Name is the engine's own; a data source's begins with "data.".
	Name string
	// Aliases are other names that rules may know it by, after NormalizeName.
	Aliases [2]string
	// CamelCase is set if attributes that rules spell `ingress_rule` appear as
	// `ingressRule` or `ingressRules`.
	CamelCase bool
}

// IsManagedPolicy reports whether this is AWS's managed policy, whose statements say what detaching it does.
func (t Type) IsManagedPolicy() bool {
	switch t.Name {
	case "aws_iam_policy", "aws:iam/policy:Policy",
		"AWS::IAM::ManagedPolicy", "aws-native:iam:ManagedPolicy", "awscc_iam_managed_policy":
		return true
	}
	return false
}
