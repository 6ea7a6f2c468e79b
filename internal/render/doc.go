// Package render prints a report as text, JSON, Markdown or HTML. It sees only
// the report, whose values are already masked.
//
// The formats for people share their parts. An outline sorts the changes into
// sections, and gathers what is said once for several: renames, repeated differences
// and changes that are alike. A textReport draws each change as styled lines. Text prints those
// lines; Markdown and HTML capture them, and show them as diffs. Markdown must fit
// a comment, so it is built as blocks, and a budget chooses how much of each to write.
package render
