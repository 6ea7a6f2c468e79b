// Package cure decides what a proxy may hide from its engine, and keeps the record of it.
//
// It asks the same judge as `explain`, and is stricter, since a cure hides a
// difference where a verdict only labels it. A change goes through three steps:
//
//  1. A [Decider] judges it by the rules that may cure, and gives a [Diagnosis].
//  2. [Decide] chooses the cure, if there is one. It is the same for every engine;
//     a proxy adds the limits of its own [Protocol].
//  3. [Curer.Approve] puts the cure in the [Log]. One that the user would not be told of is not made.
//
// The judge's result is not masked. Only a [Reason] or a note may leave this
// package for a log or a file, and those are.
//
// To add a cure, add its [Kind] in kind.go, choose it in decide.go, and carry it out in each proxy.
package cure
