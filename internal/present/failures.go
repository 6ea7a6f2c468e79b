package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
)

// mostReasons is how many obstacles one notice spells out.
const mostReasons = 3

// failureKind is what the failures of one notice share.
type failureKind struct {
	isCertain bool
	wayRound  string
}

// failureNotices say what will make the deployment fail, once for all that the same steps get round.
func failureNotices(stack *judge.Stack) []plan.Notice {
	var kinds []failureKind
	reasons := map[failureKind][]string{}
	for _, judged := range stack.Changes {
		for _, failure := range judged.Failures() {
			kind := failureKind{failure.IsCertain, failure.WayRound}
			if reasons[kind] == nil {
				kinds = append(kinds, kind)
			}
			reasons[kind] = append(reasons[kind], judged.Secrets().Scrub(failure.Reason))
		}
	}

	var notices []plan.Notice
	for _, kind := range kinds {
		notices = append(notices, kind.notice(reasons[kind]))
	}
	return notices
}

func (k failureKind) notice(reasons []string) plan.Notice {
	if more := len(reasons) - mostReasons; more > 0 {
		reasons = append(slices.Clip(reasons[:mostReasons]), fmt.Sprintf("The same holds for %d more.", more))
	}
	details := strings.Join(reasons, " ") + " " + k.wayRound
	if k.isCertain {
		return plan.Notice{Kind: plan.FailedCheck, Message: "The deployment will fail and roll back. " + details}
	}
	return plan.Notice{Kind: plan.Warning, Message: "The deployment may fail and roll back. " + details}
}
