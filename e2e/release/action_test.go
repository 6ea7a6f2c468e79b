package release

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/e2e/lab"
	mock "github.com/trueplan/trueplan/internal/comment/commenttest"
)

type action struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct{ Steps yaml.Node }
}

func readAction(t *testing.T) (a action) {
	lab.Must(t, yaml.Unmarshal([]byte(lab.Read(t, inProject(t, "action.yml"))), &a))
	return a
}

// actionlint reads only workflows. It gets those of the manual, which hold them
// to the action's inputs and outputs, and one made of the action's own steps.
func TestActionAndRecipesPassActionlint(t *testing.T) {
	w, a := lab.NewWorkspace(t), readAction(t)
	w.Write("action.yml", lab.Read(t, inProject(t, "action.yml")))
	workflows := 0
	for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(lab.Read(t, inProject(t, "docs/ci.md")), -1) {
		lab.Must(t, yaml.Unmarshal([]byte(block[1]), &yaml.Node{}))
		if strings.HasPrefix(block[1], "on:") {
			workflows++
			w.Write(fmt.Sprintf(".github/workflows/recipe-%d.yml", workflows), strings.ReplaceAll(block[1], "OWNER/trueplan@REF", "./"))
		}
	}
	if workflows < 3 {
		t.Errorf("only %d workflows were found", workflows)
	}
	type tree = map[string]any
	inputs, outputs := tree{}, tree{}
	for name := range a.Inputs {
		inputs[name] = tree{"type": "string"}
	}
	for name, output := range a.Outputs {
		outputs[name] = output.Value
	}
	steps, err := yaml.Marshal(tree{
		"on":   tree{"workflow_call": tree{"inputs": inputs}},
		"jobs": tree{"action": tree{"runs-on": "ubuntu-latest", "outputs": outputs, "steps": &a.Runs.Steps}},
	})
	lab.Must(t, err)
	w.Write(".github/workflows/steps.yml", string(steps))
	w.Exec("git", "init", "--quiet").Exits(0)
	w.Exec(tool(t, "actionlint"), "-shellcheck", tool(t, "shellcheck")).Exits(0)
	w.Exec(tool(t, "shellcheck"), inProject(t, "tools/action"), inProject(t, "tools/completions")).Exits(0)
}

// job runs the action's script as a runner would, for a pull request on a mock.
type job struct {
	*lab.Workspace
	host *mock.Host
}

func newJob(t *testing.T) job {
	j := job{goWorkspace(t), mock.Start(t, "github")}
	j.Write("event.json", fmt.Sprintf(`{"pull_request": {"number": %d}}`, mock.Number))
	j.Env = append(j.Env, "GITHUB_ACTIONS=true", "GITHUB_API_URL="+j.host.API, "GITHUB_REPOSITORY="+mock.Repository, "GITHUB_EVENT_PATH="+j.Path("event.json"),
		"GITHUB_ACTION_PATH="+inProject(t, "."), "GITHUB_OUTPUT="+j.Path("outputs"), "GITHUB_STEP_SUMMARY="+j.Path("summary"), "RUNNER_TEMP="+t.TempDir(),
		"PULL_REQUEST="+strconv.Itoa(mock.Number), "FROM_FORK=false")
	for name, input := range readAction(t).Inputs {
		j.Env = append(j.Env, "INPUT_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_"))+"="+input.Default)
	}
	j.Env = append(j.Env, "INPUT_TOKEN="+mock.AppToken)
	return j
}

func (j job) run(variables ...string) (lab.Result, map[string]string) {
	j.Write("outputs", "")
	j.Write("summary", "")
	script := j.Command("bash", inProject(j.T, "tools/action"))
	script.Env = append(script.Env, variables...)
	result, outputs := j.Start(script)(), map[string]string{}
	for line := range strings.Lines(lab.Read(j.T, j.Path("outputs"))) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		outputs[name] = value
	}
	return result, outputs
}

func TestActionSummarisesCommentsAndGates(t *testing.T) {
	tool(t, "actionlint") // it builds as a release does, which is slow the first time
	j := newJob(t)
	shop := []string{"INPUT_PLANS=" + inProject(t, "examples/shop/plan.json"), "INPUT_ARGS=--source\n" + inProject(t, "examples/shop/plan.tfplan")}
	result, outputs := j.run(append(shop, "INPUT_FAIL_ON=needless")...)
	result.Exits(2).Says("created the comment", "failing on needless")
	for name := range readAction(t).Outputs {
		if outputs[name] == "" {
			t.Errorf("the output %s is not set", name)
		}
	}
	if got := outputs["real"] + outputs["needless"] + outputs["dropped"] + outputs["unproven"] + outputs["phantom"] + outputs["cascade"] + outputs["review"]; got != "310022true" {
		t.Errorf("the outputs are %v", outputs)
	}
	for _, text := range []string{lab.Read(t, j.Path("summary")), lab.Read(t, outputs["html"]), j.host.Comments()[0].Body} {
		if !strings.Contains(text, "8 changes: 4 to review") {
			t.Errorf("no counts in:\n%s", text)
		}
	}

	j.Env = append(j.Env, "INPUT_PROGRAM="+filepath.Join(filepath.Dir(outputs["json"]), "trueplan"))
	for _, example := range []string{"waf-rules", "serverless-parameters"} {
		j.Write("my stacks/"+example+"/preview.json", lab.Read(t, inProject(t, "examples/"+example+"/preview.json")))
	}
	result, outputs = j.run("INPUT_PLANS=my stacks/**/preview.json\r\n\n")
	if result.Exits(0).Says("edited the comment"); outputs["phantom"] != "3" || outputs["review"] != "false" || len(j.host.Comments()) != 1 {
		t.Errorf("the outputs are %v, with %d comments", outputs, len(j.host.Comments()))
	}

	result, _ = j.run("INPUT_PLANS=none/*.json")
	result.Exits(1).Says("none/*.json")
	result, _ = j.run(append(shop, "INPUT_TOKEN=dummy-wrong-token")...)
	result.Exits(1).Says("401")
	result, _ = j.run(append(shop, "INPUT_TOKEN=dummy-wrong-token", "FROM_FORK=true")...)
	result.Exits(0).Says("::warning::")
	result, _ = j.run(append(shop, "PULL_REQUEST=")...)
	result.Exits(0).Omits("comment")
}

func TestActionFindsThePullRequestOfEachEvent(t *testing.T) {
	j, number := newJob(t), strconv.Itoa(mock.Number)
	j.Write("event.json", "{}")
	j.Env = append(j.Env, "PULL_REQUEST=", "INPUT_PROGRAM="+lab.Build(t, "cmd/trueplan"),
		"INPUT_PLANS="+inProject(t, "examples/shop/plan.json"))
	const readOnly, gate = "INPUT_TOKEN=dummy-wrong-token", "INPUT_FAIL_ON=real"
	for name, c := range map[string]struct {
		variables []string
		status    int
		says      string
	}{
		"the input":             {[]string{"INPUT_PULL_REQUEST=" + number, "PULL_REQUEST=999"}, 0, "the comment"},
		"a comment on it":       {[]string{"ISSUE=" + number, "ISSUE_PULL_REQUEST_URL=url"}, 0, "the comment"},
		"a comment on an issue": {[]string{"ISSUE=" + number, readOnly}, 0, ""},
		"another workflow":      {[]string{"WORKFLOW_RUN_PULL_REQUEST=" + number}, 0, "the comment"},
		"a fork's workflow":     {[]string{"GITHUB_EVENT_NAME=workflow_run"}, 0, "::notice::"},
		"a fork's review": {
			[]string{"PULL_REQUEST=" + number, "FROM_FORK=true", "GITHUB_EVENT_NAME=pull_request_review", readOnly, gate}, 2, "::warning::",
		},
		"Dependabot": {[]string{"PULL_REQUEST=" + number, "GITHUB_ACTOR=dependabot[bot]", readOnly, gate}, 2, "::warning::"},
		"a token that should write": {
			[]string{"PULL_REQUEST=" + number, "FROM_FORK=true", "GITHUB_EVENT_NAME=pull_request_target", readOnly}, 1, "401",
		},
	} {
		t.Log(name)
		result, _ := j.run(c.variables...)
		result.Exits(c.status).Says(c.says)
	}
}

func TestActionGatesOnWhatIsNew(t *testing.T) {
	j := newJob(t)
	shop := inProject(t, "examples/shop/plan.json")
	j.Env = append(j.Env, "INPUT_PROGRAM="+lab.Build(t, "cmd/trueplan"), "INPUT_COMMENT=false", "INPUT_FAIL_ON=new")
	result, outputs := j.run("INPUT_PLANS="+shop, "INPUT_BASELINE="+shop)
	if !strings.Contains(lab.Read(t, outputs["json"]), `"origin": "standing"`) {
		t.Errorf("nothing is standing beside its own plan:\n%s", result.Stderr)
	}

	j.Write("main.tf", `resource "terraform_data" "pending" {}`)
	j.Exec("sh", "-ec", "git init -q; git add main.tf; git -c user.name=test -c user.email=test@example.com commit -qm base").Exits(0)
	j.Env = append(j.Env, "CHECKPOINT_DISABLE=1", "INPUT_AGAINST=HEAD", "INPUT_COMMAND="+lab.Engines(t)+"/bin/tofu plan")
	result, _ = j.run()
	result.Exits(0)
	j.Write("edit.tf", `resource "terraform_data" "edit" {}`)
	result, _ = j.run()
	result.Exits(2).Says("failing on new")
	result, _ = j.run("INPUT_PLANS=" + shop)
	result.Exits(1).Says("leave out 'plans'")
}
