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
	Actions string `json:"actions"`
	// Counts are the sentences under the headline.
	Counts   []string        `json:"counts"`
	Access   accessView      `json:"access"`
	Summary  report.Summary  `json:"summary"`
	Notices  []report.Notice `json:"notices"`
	Sections []sectionView   `json:"sections"`
	Causes   []causeView     `json:"causes"`
	// Explanations are shared by the differences, which would repeat them by the thousand.
	Explanations []explanationView `json:"grounds"`
}

// sectionView is one section of the outline.
type sectionView struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	// Count is shown while no filter is set.
	Count   string       `json:"count"`
	Changes []changeView `json:"changes"`
	Groups  []groupView  `json:"groups"`
}

// groupView stands for several changes: a rename, or differences that they all have.
type groupView struct {
	Verb        string           `json:"verb"`
	Title       string           `json:"title"`
	Gist        string           `json:"gist,omitempty"`
	Differences []differenceView `json:"differences"`
	// Lines are those of a diff.
	Lines []string `json:"lines,omitempty"`
	// Members are the IDs of the changes.
	Members []int `json:"members"`
}

// accessView is the table of who gains or loses what.
type accessView struct {
	Title string          `json:"title"`
	Count string          `json:"count"`
	Rows  []accessRowView `json:"rows"`
}

// accessRowView is a row of it, with the IDs of the changes that bring it about.
type accessRowView struct {
	Direction report.AccessDirection `json:"direction"`
	Cells     []string               `json:"cells"`
	Remark    string                 `json:"remark,omitempty"`
	Members   []int                  `json:"members"`
}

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
	// Grouped is set if a group says all that there is to say, so that it has no card of its own.
	Grouped bool `json:"grouped,omitzero"`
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
	// Repeated is set if a group shows it.
	Repeated bool `json:"repeated,omitzero"`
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
