package plan

import (
	"strconv"
	"strings"
)

// Notice is something to know about a plan as a whole.
type Notice struct {
	Kind    NoticeKind
	Message string
}

// NoticeKind sorts notices by what a gate should do about them.
type NoticeKind string

// The kinds of notice.
const (
	Errored     NoticeKind = "errored"      // the plan is partial and cannot be applied
	Incomplete  NoticeKind = "incomplete"   // it holds something that was not judged
	FailedCheck NoticeKind = "failed-check" // a check or condition fails
	DriftOnly   NoticeKind = "drift-only"   // applying it accepts drift into the state
	Warning     NoticeKind = "warning"      // evidence could not be used, so less is cleared
	Info        NoticeKind = "info"         // needs no review
)

// Listed joins names, and counts those beyond most.
func Listed(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(len(names)-most) + " more"
}

// Sentences joins two sentences, either of which may be missing.
func Sentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}
