// Package deploy lands a template on a CloudFormation stack, so that no edit is
// silently dropped. It is the only package that talks to AWS. It also reads
// a stack for a comparison that makes no change set (live.go).
//
// [Deployment.Run] works in this order:
//
//  1. It has a change set made, judges it beside the deployed template, and shows
//     the report for review (prepared.go).
//  2. If the change set is empty though an edit remains, it makes another with a
//     nudge, and refuses that if it would do anything more (package nudge).
//  3. It has the change set executed (execution.go).
//  4. It reads the stack back, and fails if an edit did not land (dropped.go).
//  5. However it ends, it leaves no change set behind (cleanup.go).
//
// An [Engine] makes and executes the change sets: the API's (api_engine.go), or
// the CDK's (package cdk).
package deploy
