// Package cdk wraps `cdk deploy` and `cdk diff`. The CDK CLI does all the work,
// one step at a time, on a copy of the cloud assembly.
//
// [Run] reads the command line (arguments.go, settings.go), and runs the command
// as it is if that cannot be wrapped. Otherwise it has the app synthesized once,
// copies the assembly (copy.go) and finds the stacks that the CDK would take
// (selection.go). Each is then explained (diff.go), or given to package deploy
// with the CDK as its engine (deploy.go, engine.go). Under --expect or --fail-on,
// all are previewed and checked first (gate.go).
//
// [ReadApp] reads an assembly's stacks for `explain`, with no CDK at all.
package cdk
