package report

// Origin says whether something was planned before the change under review. It
// stands beside the verdict and never changes it. It is empty where nothing tells.
type Origin string

// The origins.
const (
	// New is what the change under review does, and whatever cannot be compared
	// with the baseline. A reader is shown it first.
	New Origin = "new"
	// Standing was planned already, with the same values. The apply makes it too,
	// so a reader is still shown it: folded, unless it destroys something.
	Standing Origin = "standing"
)
