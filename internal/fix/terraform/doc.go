// Package terraform makes fixes to the configuration of Terraform and OpenTofu.
//
// For a value, it first traces the whole configuration (trace.go). That gives each resource instance
// a tree of nodes, in which a value that is handed on unchanged still has the site where it is written
// (expressions.go, variables.go), and it gives each site all that uses or reads it. An edit is then
// followed down that tree to its site (locate.go) and written as splices (rewrite.go). It is made only
// if every use of the site wants that same edit (claims.go).
//
// The trace decides no verdict. What it cannot follow reads all its operands, which keeps them from being edited.
//
// For a rename it writes moved blocks (moved.go), and for a list that shifted also for_each (shifted.go).
package terraform
