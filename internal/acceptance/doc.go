// Package acceptance tests trueplan as a whole, through its command line and
// its Go API, on the recorded plans in testdata. It needs no engine; the tests
// that do are under e2e.
package acceptance
