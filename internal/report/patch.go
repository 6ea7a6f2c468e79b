package report

// Patch is the edits to a stack's code that end its noise and keep its renamed objects.
// No engine has planned with them. It shows no line that is known to hold a secret.
type Patch struct {
	Stack string `json:"stack,omitempty"`
	// Fixes counts the edits that stand or fall each by itself.
	Fixes int `json:"fixes"`
	// Diff is in the form of `git diff`, with paths from the top of the repository.
	Diff string `json:"diff"`
}
