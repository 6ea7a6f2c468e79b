// Package judge decides which changes in a plan are real.
//
// It takes plans and rules, and returns a [Result]. It is pure: no I/O, no clock,
// and no word of which engine, provider or command it serves. A Result holds
// values in clear; package present masks and words it for people.
//
// # The order of decision
//
// Drift is judged first, since it bears on the changes. Each change then goes
// through five steps.
//
//  1. Examine (examine.go). Compare Before with After, value by value, and add the
//     differences that the reader reported. Where the engine keeps the prior inputs,
//     compare those too, to tell an edit from drift.
//  2. Mark conflicts (conflicts.go). An open difference in what another resource
//     also manages is real.
//  3. Apply the ledger (history.go). An earlier update or create, or a person's acceptance,
//     may settle an open difference. It never overrules a rule or a conflict.
//  4. Follow unknowns (unknowns.go). An unknown value is judged by the changes that
//     it comes from, which are judged first. In a cycle, nothing is proved.
//     A replacement that waits for such a value is then made or called off (awaited.go).
//  5. Conclude (conclude.go). The change takes the gravest verdict of its
//     differences: real, dropped, unproven, phantom, cascade. If that clears it, the
//     account (account.go) must have no gap. A cleared replacement is needless.
//
// # Comparing two values
//
// The first of these that applies decides (compare.go).
//
//  1. Equal values, with no secret or prediction inside, are no difference.
//  2. A secret is compared by the steps below, and reported only as a whole.
//  3. A predicted value is compared by the steps below. If all of it is noise, it
//     is a cascade.
//  4. An unknown waits for step 4 above. If no argument sets it, it is left to the
//     account.
//  5. A masked value is unproven.
//  6. Values that a rule or a schema equates are a phantom: both stand for unset, or
//     both have one normal form. This and the next are skipped where every byte counts.
//  7. Values that a rule transforms, such as JSON text, are compared in that form.
//  8. Objects are compared by field. Lists are paired, and compared by element and
//     by order.
//  9. What is left is an edit (edits.go). It is real, or unproven if it resembles
//     noise. Only a value that the service never returns, and that was sent unchanged
//     last time, is still cleared.
//
// # Clearing
//
// Evidence that a difference is noise is a proof. One function, clear, turns a proof
// into a phantom or a cascade, and it refuses one that could rest on what the input
// does not show. A test keeps any other file from giving those verdicts.
//
// # Advice
//
// A suspicion comes with a rule that would settle it (advice_trial.go). Package rules
// suggests some, and each is loaded from its text and tried on the two values. Only
// one that clears them is advised. A trial changes no verdict.
package judge
