//go:build unix

package oracle

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// change is as much of an entry of the JSON report as the oracle needs.
type change struct {
	Address     string   `json:"address"`
	Action      string   `json:"action"`
	Verdict     string   `json:"verdict"`
	Suspected   string   `json:"suspected,omitempty"`
	Notes       []string `json:"notes,omitempty"`
	Differences []struct {
		Path    string `json:"path"`
		Verdict string `json:"verdict"`
		Cause   string `json:"cause,omitempty"`
		Rule    string `json:"rule,omitempty"`
	} `json:"differences"`
}

func (c change) isCleared() bool { return c.Verdict == "phantom" || c.Verdict == "cascade" }

func (c change) isNeedless() bool { return c.Verdict == "needless" }

// explain asks trueplan, saves its report, and returns the changes by address.
func (w *world) explain(saveAs string, input ...string) map[string]change {
	w.T.Helper()
	text := w.Exec(trueplan(w.T), append([]string{"explain", "--format", "json"}, input...)...).Exits(0).Stdout
	w.Write(saveAs, text)
	var report struct{ Changes []change }
	lab.Must(w.T, json.Unmarshal([]byte(text), &report))
	changes := map[string]change{}
	for _, c := range report.Changes {
		changes[c.Address] = c
	}
	return changes
}

var curePattern = regexp.MustCompile(`(?m)^  (\S+): (?:no change|updated in place|output kept known).*(?:\n    .*)*`)

// curesOf returns what `trueplan run` says of each resource that it cured.
func curesOf(stderr string) map[string]string {
	cures := map[string]string{}
	for _, match := range curePattern.FindAllStringSubmatch(stderr, -1) {
		cures[match[1]] += match[0] + "\n"
	}
	return cures
}

// engineErrors are the errors of a plan or an apply, by the address of the resource.
type engineErrors map[string]string

// errorsOf reads the output of `plan -json` or `apply -json`. It ends the test on a failure that is not of one resource.
func errorsOf(t testing.TB, apply lab.Result) engineErrors {
	t.Helper()
	found := engineErrors{}
	for line := range strings.Lines(apply.Stdout) {
		var message struct {
			Diagnostic struct{ Severity, Summary, Detail, Address string }
		}
		if json.Unmarshal([]byte(line), &message) != nil || message.Diagnostic.Severity != "error" {
			continue
		}
		address := message.Diagnostic.Address
		if address == "" {
			address = labelPattern.FindString(line)
		}
		if address == "" {
			t.Fatalf("the engine failed: %s\n%s", line, apply.Stderr)
		}
		found[address] = message.Diagnostic.Summary + ": " + message.Diagnostic.Detail
	}
	if len(found) == 0 {
		apply.Exits(0)
	}
	return found
}

// labelPattern finds a generated address, or a label alone, in an error that has no address of its own.
var labelPattern = regexp.MustCompile(`(\w+\.)?\bn\d{3}\w*`)

// of returns the errors of a specimen's resources.
func (e engineErrors) of(s *specimen) engineErrors {
	own := maps.Clone(e)
	maps.DeleteFunc(own, func(address, _ string) bool { return !s.owns(address) })
	return own
}

func (e engineErrors) String() string {
	var text strings.Builder
	for _, address := range slices.Sorted(maps.Keys(e)) {
		text.WriteString(address + ": " + e[address] + "\n")
	}
	return text.String()
}
