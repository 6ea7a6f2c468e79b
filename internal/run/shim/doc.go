// Package shim lets trueplan serve the engines that another program starts.
//
// A [Folder] holds links to trueplan under the engines' names, and the flags of a run. A program that
// finds an engine there starts trueplan, which does what `trueplan run FLAGS -- ENGINE` would do with the
// real one. So each engine has a process, a proxy and a journal of its own, and none waits for another.
//
// Each of those leaves an [Outcome] in the folder, and the report on all stacks is made from them.
//
// `trueplan run -- COMMAND` has a temporary folder. `trueplan shims` makes a standing one.
package shim
