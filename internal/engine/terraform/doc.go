// Package terraform reads the plans of Terraform and OpenTofu, and holds what trueplan knows of how those
// engines behave. It describes each change, and leaves the verdict to the judge.
//
// There are three kinds of input. [ReadText] reads what `plan` prints, and [ReadStream] the messages of
// `plan -json`. Both hide values, and say so in the changes that they return.
//
// The full input is the JSON of `show -json`, which is used in four steps:
//
//  1. [Read] takes it in one pass, and keeps only what a verdict may need. [Show] first runs the engine
//     on a saved plan.
//  2. [Document.UseSource], which is optional, loads the HCL behind the plan and checks that it is this plan's.
//  3. [Document.Schemas] finds each type's schema, and drops from it whatever the plan contradicts.
//  4. [Document.Plan] completes the changes.
//
// Document.Plan works in this order, since each step reads what the earlier ones recorded:
//
//  1. It marks the values that the provider chose, and not the user (unconfigured.go), and notes what
//     an apply sends that no plan shows (write_only.go).
//  2. It follows references from each unknown to the changes that it may come from (dependencies.go).
//  3. With a source, it computes the unknowns (package predict, then default_tags.go). Without one, it only
//     looks for constants that the plan leaves unapplied (passed_over.go).
//  4. It marks the values that came from the configuration and may be secrets (secrets.go).
//
// Below this package, addr reads addresses, source loads HCL, predict evaluates it, text parses printed plans,
// and ctyvalue converts cty values.
package terraform
