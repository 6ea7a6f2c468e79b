// Package oracle holds trueplan's verdicts and cures to what real services do.
//
// Its test generates a configuration and an edit of it from a seed, applies both, and reads every object back from
// the service. It shares no code with trueplan's judge. See docs/oracle.md.
package oracle
