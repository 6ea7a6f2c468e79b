// Package rename finds the objects that a plan destroys at one address and makes again at another.
//
// It takes the judge's result and changes no verdict. Like the judge it is pure, and knows no
// engine: readers describe each candidate as a [plan.Movable], and word the remedy.
//
// A wrong pair is harmful, since the user is told to move the object. So a pair needs evidence, and
// no rival. These are tried in order, each on what the earlier ones left:
//
//  1. All values are the same, by the judge's equivalence (lens.go).
//  2. The attributes that name the object are the same (identity.go). The rest is an edit.
//  3. It has no name, and its label, such as a Name tag, is the same.
//  4. It has no name, and keeps its place in a module or construct that other pairs show to have moved (places.go).
//  5. It is a component, and what is in it was paired with what is in the other (places.go).
//  6. It has no name and is edited, but its own name in the program or its users stay with it (edited.go).
//
// An argument that waits for another new object is unknown. It is the same only if the old value
// mentions the old object that the new one was paired with (uses.go, mentions.go). So objects
// are paired in the order of their references, and the whole is repeated while it finds more.
//
// Among look-alikes, their users or their addresses may decide (ties.go). Otherwise none is chosen.
//
// Candidates find each other by hashing, so the work grows with their number and not with its square.
package rename
