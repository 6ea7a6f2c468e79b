// Package predict computes what a plan shows as "(known after apply)", by evaluating the configuration
// as it will stand after the apply.
//
// That is the only proof of a cascade: plan JSON lists references, and cannot tell `doc.json` from
// `replace(doc.json, ...)`. Values come from the plan, from rules about which outputs hold, from
// files (files.go), and from the operations that trusted.txt lists. All else stays unknown, with the reason.
//
// [Run] visits each instance of each module (scope.go), and for each resource instance in it:
//
//  1. evaluates the arguments that hold an unknown (instance.go, blocks.go, expressions.go);
//  2. puts the results where the plan has unknowns, in the plan's own shape (fill_unknowns.go), and
//     records what they rest on (dependencies.go);
//  3. for a deferred data source, works out what it will return (data_sources.go, policy.go, lookups.go);
//  4. notes the edits that ignore_changes or the provider leaves unapplied (ignore_changes.go,
//     passed_over.go), and what fired replace_triggered_by (triggers.go);
//  5. finds the line at which the user wrote each new value (edit_sites.go).
//
// It then does the first two for each output of the root module. A reference is evaluated on demand, and
// once (references.go). One to a resource gives the object that dependants will see (after_apply.go).
//
// Four things keep a prediction sound:
//
//   - Every operation goes through walk.apply, which computes only what trusted.txt allows for the kinds of
//     its operands (apply.go, trusted.go, kinds.go).
//   - Plan JSON has lost types, such as set or list. A value is marked as untyped until a schema gives its
//     type back (marks.go, schema_types.go).
//   - A computed value that is planned as it was may still move in the apply, so it counts as unknown unless
//     a rule says that it holds (stale.go).
//   - Work has a budget (limits.go). If that runs out, the caller must drop every result.
package predict
