// Package cloudformation reads templates, cloud assemblies and change sets, and
// holds all that trueplan knows of how CloudFormation and the CDK behave. It
// calls no service and writes no template: package deploy does both.
//
// [Plans] is the way in. It joins the descriptions of each change set, pairs each
// deployed stack with the wanted one, and writes out loops and SAM's Globals
// (loops.go, sam_globals.go). It then compares every pair in this order:
//
//  1. Each resource's properties are resolved on both sides, so that two spellings
//     of one expression compare equal (resource.go, resolve.go). What get-template
//     cannot return is allowed for (readback.go).
//  2. Its other attributes, the parameters that it uses and the local files that it
//     names are compared (attributes.go, parameters_edited.go, local_files.go).
//  3. What the change set lists for it is added (listed.go). Where that says nothing,
//     the registry's schema predicts a replacement (replacement.go).
//  4. The other sections, and the stack's own settings, are compared (sections.go).
//  5. Transforms and included files whose input is edited are noted (expansions.go).
//  6. Each change is passed on to what refers to it (dependencies.go). A
//     replacement that waits for such a value is left to the judge (awaited.go).
//  7. Nested stacks are compared by the same steps, upstream first (nested.go).
//  8. New versions and deployments are put under the edit behind them (generations.go).
//  9. An update that reads anything which cannot be followed gets a caveat, which
//     keeps the judge from clearing it (caveats.go).
//
// A stack that was read from the service is compared with its real values (live.go, live_values.go).
// Notices say what the inputs could not show (notices.go). Last, the stacks are taken
// together to find what will make a deployment fail (exports_in_use.go, names_taken.go).
// A budget bounds the work on each stack with those nested in it (budget.go).
package cloudformation
