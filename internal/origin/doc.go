// Package origin says which changes were planned before the change under review.
//
// A wrong "standing" hides an edit as a wrong clearing would, so whatever
// cannot be compared is new. No verdict changes here.
//
// A baseline may be a plan or a stored report, and both must give one answer. So
// plans become reports first, and only reports are compared. That takes three steps.
//
//  1. A [Stamper] gives each change a fingerprint of what its differences do not show
//     (fingerprint.go). Where the engine keeps the old inputs, it reads the origin from those (inputs.go).
//  2. [Mark] pairs the stacks of two reports (stacks.go), and refuses a baseline that is
//     partial or of something else (fitness.go).
//  3. It then compares each change with the baseline's (compare.go), and lists what is
//     no longer planned (gone.go).
package origin
