// Package pulumi reads Pulumi's previews, and holds all that trueplan knows of
// how that engine behaves.
//
// [Read] takes `preview --json` or an event stream, and gathers the steps of each
// resource (read.go, resource.go). [Preview.Plan] then works in this order:
//
//  1. For each resource, what a refresh found becomes drift (refresh.go), and its
//     operations become one action (resource.go, describe.go).
//  2. An update or a replacement gets its differences: in options (options.go), and
//     among the old outputs, the old inputs and the new inputs (compare.go). A resource
//     that its provider calls the same is searched for dropped edits (dropped.go).
//  3. Old objects that await deletion are added (leftovers.go).
//  4. Each unknown input is traced to the change that it comes from (dependencies.go).
//  5. The stack's outputs and the default providers' settings are compared
//     (stack_outputs.go, config.go).
//  6. The steps are held to the engine's own totals, and notices say what the
//     input could not show (outcome.go).
//
// [ReadText] does as much of that as printed output allows, and clears nothing
// (read_text.go). [Call] gives one call to a provider in the same terms, for the
// proxy of `trueplan run` (call.go).
//
// Three values meet throughout. "Live" is the object as the old outputs have it,
// "prior" the inputs of the last update, and "wanted" the new inputs.
package pulumi
