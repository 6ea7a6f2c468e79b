package renames

import (
	"regexp"
	"strings"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	stateMove         = regexp.MustCompile(`state mv ["'](.*)["'] ["'](.*)["']`)
	refactoringPrefix = regexp.MustCompile(`\.r\d+`)
)

// pairsOfTfautomv gives it each refactoring's part of the plan alone. In a whole batch,
// one create with no known value fits every destroy, and it then moves nothing.
func pairsOfTfautomv(w *lab.Terraform) map[string]string {
	whole, err := value.ParseJSON([]byte(lab.Read(w.T, w.Path("plan.json"))))
	lab.Must(w.T, err)
	parts := map[string][]value.Value{}
	for _, change := range whole.Get("resource_changes").Items() {
		prefix := refactoringPrefix.FindString(change.Get("address").Text())
		parts[prefix] = append(parts[prefix], change)
	}

	pairs := map[string]string{}
	for _, changes := range parts {
		w.Write("part.json", `{"format_version":"1.2","resource_changes":`+string(value.NewList(changes...).AppendJSON(nil))+"}")
		printed := w.Exec(*tfautomv, "--terraform-bin", w.Program, "--preplanned", "--preplanned-file", "part.json",
			"--output", "commands").Exits(0).Stdout
		for _, move := range stateMove.FindAllStringSubmatch(printed, -1) {
			pairs[strings.ReplaceAll(move[1], `\"`, `"`)] = strings.ReplaceAll(move[2], `\"`, `"`)
		}
	}
	return pairs
}
