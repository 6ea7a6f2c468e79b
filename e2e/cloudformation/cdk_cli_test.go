package cloudformation

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// stackPair is the deployed and the wanted template of one stack, as files.
type stackPair struct{ deployed, wanted string }

// cdkDiff is what `cdk diff` prints for one stack.
type cdkDiff struct {
	// impacts has the words after each changed resource, such as "replace", by logical id.
	impacts map[string]string
	rows    []cdkRow
}

// cdkRow is a row of an IAM or security group table, with the lines of each cell by its heading.
type cdkRow struct {
	isAdded bool
	cells   map[string][]string
}

// runCDKDiff has the real CLI compare all the pairs in one run: they are the stacks of one
// assembly, and a server on loopback answers with their deployed templates.
func runCDKDiff(w *lab.Workspace, pairs map[string]stackPair) map[string]*cdkDiff {
	artifacts := map[string]any{}
	deployed := map[string]string{}
	for name, pair := range pairs {
		deployed[name] = lab.Read(w.T, pair.deployed)
		w.Write("all/"+name+".json", lab.Read(w.T, pair.wanted))
		artifacts[name] = map[string]any{
			"type":        "aws:cloudformation:stack",
			"environment": "aws://123456789012/us-east-1",
			"properties":  map[string]string{"templateFile": name + ".json"},
		}
	}
	manifest, err := json.Marshal(map[string]any{"version": "36.0.0", "artifacts": artifacts})
	lab.Must(w.T, err)
	w.Write("all/manifest.json", string(manifest))

	w.Env = append(w.Env, lab.AWSEnv(serveTemplates(w.T, deployed))...)
	w.Env = append(w.Env, "AWS_REGION=us-east-1", "CDK_DISABLE_CLI_TELEMETRY=true", "CDK_DISABLE_VERSION_CHECK=true")
	cdk := filepath.Join(lab.Installed(w.T, "TRUEPLAN_CDK"), "node_modules", ".bin", "cdk")
	printed := w.Exec(cdk, "diff", "--app", "all", "--method", "template", "--no-notices", "--no-color", "--ci").Exits(0)

	diffs := parseCDKDiff(printed.Stdout)
	if len(diffs) != len(pairs) {
		w.T.Fatalf("cdk diff printed %d of %d stacks:\n%s\n%s", len(diffs), len(pairs), printed.Stdout, printed.Stderr)
	}
	return diffs
}

// serveTemplates answers the three calls that `cdk diff` makes, and returns its address.
func serveTemplates(t testing.TB, templates map[string]string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		action := r.FormValue("Action")
		name := r.FormValue("StackName")
		result, isKnown := map[string]string{
			"GetCallerIdentity": "<Account>123456789012</Account><Arn>arn:aws:iam::123456789012:user/test</Arn>",
			"DescribeStacks": "<Stacks><member><StackName>" + name + "</StackName><StackId>" + name +
				"</StackId><StackStatus>CREATE_COMPLETE</StackStatus></member></Stacks>",
			"GetTemplate": "<TemplateBody>" + html.EscapeString(templates[name]) + "</TemplateBody>",
		}[action]
		if !isKnown {
			t.Errorf("cdk diff called %q", action)
			w.WriteHeader(http.StatusBadRequest)
		}
		_, _ = fmt.Fprintf(w, "<%[1]sResponse><%[1]sResult>%[2]s</%[1]sResult></%[1]sResponse>", action, result)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

var (
	stackLine    = regexp.MustCompile(`^Stack (\S+)`)
	resourceLine = regexp.MustCompile(`^\[[~+-]\] \S+::\S+ .*?(\w+)(?: (replace|may be replaced|destroy|orphan))?(?: \(OR .*)?$`)
)

// parseCDKDiff reads the CLI's text, by stack.
func parseCDKDiff(text string) map[string]*cdkDiff {
	diffs := map[string]*cdkDiff{}
	var current *cdkDiff
	var headings []string
	for line := range strings.SplitSeq(text, "\n") {
		if found := stackLine.FindStringSubmatch(line); found != nil {
			current = &cdkDiff{impacts: map[string]string{}}
			diffs[found[1]] = current
		}
		if found := resourceLine.FindStringSubmatch(strings.TrimSpace(line)); found != nil {
			current.impacts[found[1]] = found[2]
		}
		switch {
		case strings.HasPrefix(line, "┌"):
			headings = nil
		case strings.HasPrefix(line, "│") && headings == nil:
			headings = cellsOf(line)
		case strings.HasPrefix(line, "│"):
			current.addTableLine(headings, cellsOf(line))
		}
	}
	return diffs
}

func cellsOf(line string) []string {
	cells := strings.Split(strings.Trim(line, "│"), "│")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// addTableLine starts a row at a sign in the first cell, and otherwise goes on with the last.
func (d *cdkDiff) addTableLine(headings, cells []string) {
	if cells[0] != "" {
		d.rows = append(d.rows, cdkRow{isAdded: cells[0] == "+", cells: map[string][]string{}})
	}
	row := d.rows[len(d.rows)-1]
	for i, cell := range cells {
		if i > 0 && cell != "" {
			row.cells[headings[i]] = append(row.cells[headings[i]], cell)
		}
	}
}
