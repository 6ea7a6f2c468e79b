package render

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// view is what the page's script draws. Values are already text, since
// JavaScript would round a large number. It is no stored format: the page
// carries the script that reads it.
type view struct {
	Actions  string          `json:"actions"`
	Summary  report.Summary  `json:"summary"`
	Notices  []report.Notice `json:"notices"`
	Sections []sectionView   `json:"sections"`
	Causes   []causeView     `json:"causes"`
	// Explanations are shared by the differences, which would repeat them by the thousand.
	Explanations []explanationView `json:"grounds"`
}

// sectionView is one section of the outline.
type sectionView struct {
	Key     string       `json:"key"`
	Title   string       `json:"title"`
	Changes []changeView `json:"changes"`
}

// sectionKeys are the script's names for the sections.
var sectionKeys = [sectionCount]string{"destroyed", "needless", "dropped", "real", "unproven", "noise", "drift"}

// changeView is a change, with its phrases worded.
type changeView struct {
	ID          int              `json:"id"`
	Name        string           `json:"name"`
	Address     string           `json:"address,omitempty"` // where it is not the name
	Type        string           `json:"type,omitempty"`
	Stack       string           `json:"stack,omitempty"`
	Action      plan.Action      `json:"action"`
	Verb        string           `json:"verb"`
	Verdict     verdict.Verdict  `json:"verdict,omitempty"`
	Gist        string           `json:"gist,omitempty"`
	Caveat      string           `json:"caveat,omitempty"`
	Notes       []string         `json:"notes,omitempty"`
	Advice      string           `json:"advice,omitempty"`
	Differences []differenceView `json:"differences"`
}

// differenceView is a row under a change.
type differenceView struct {
	// Element is the start of the path, up to a list's element that is told by its key.
	Element string `json:"element,omitempty"`
	Path    string `json:"path"`
	// A value has Before and After if it fits a line, and otherwise Lines of a diff.
	Before string   `json:"before,omitempty"`
	After  string   `json:"after,omitempty"`
	Lines  []string `json:"lines,omitempty"`
	Tags   []string `json:"tags,omitempty"`
	// Collapsed is set for the noise in a change that needs review.
	Collapsed bool `json:"folded,omitzero"`
	// Explanation is an index into view.Explanations.
	Explanation int `json:"grounds"`
}

// explanationView is the verdict on a difference, and what it rests on.
type explanationView struct {
	Verdict   verdict.Verdict `json:"verdict,omitempty"`
	Suspected verdict.Verdict `json:"suspected,omitempty"`
	Basis     string          `json:"basis,omitempty"`
	Evidence  string          `json:"evidence,omitempty"`
	Remedy    string          `json:"remedy,omitempty"`
}

// causeView is the graph of one root cause.
type causeView struct {
	Reach string `json:"reach"`
	Stack string `json:"stack,omitempty"`
	// Nodes are the edit and then its effects, depth first.
	Nodes []nodeView `json:"nodes"`
}

// nodeView is a resource in that graph. Change is a changeView's ID, and Parent an index into the nodes.
type nodeView struct {
	Name     string `json:"name"`
	Change   int    `json:"change,omitzero"`
	Parent   int    `json:"parent"`
	Through  string `json:"through,omitempty"`
	Location string `json:"location,omitempty"`
}
