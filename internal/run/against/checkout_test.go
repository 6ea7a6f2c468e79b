package against

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
)

// checkOut runs a script in a repository that has one commit, and copies HEAD for a plan in its folder "stack".
func checkOut(t *testing.T, script string, options ...string) (*checkout, error) {
	t.Helper()
	const start = `
		commit() { git add -A; git -c user.name=test -c user.email=test@example.com commit -qm edit; }
		git init -q; mkdir stack; cd stack
		printf '%s\n' .terraform '*.tfstate' 'ignored*' > ../.gitignore
		echo '# base' > main.tf; echo 'a = 1' > prod.tfvars; commit
	`
	dir := t.TempDir()
	shell := exec.Command("sh", "-ec", start+script)
	shell.Dir = dir
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	command := process.Command{Program: "tofu", Args: append([]string{"-chdir=stack", "plan"}, options...), Dir: dir}
	return newCheckout(t.Context(), command, "HEAD", t.TempDir())
}

func textOf(path string) string {
	text, _ := os.ReadFile(path)
	return strings.TrimSpace(string(text))
}

func TestTheCopyHasTheRevisionAndOnlyTheSharedLocalFiles(t *testing.T) {
	c, err := checkOut(t, `
		echo 'main.tf export-ignore' > .gitattributes; commit
		echo '# edited' > main.tf; echo 'a = 2' > prod.tfvars
		echo 'b = 1' > ignored.auto.tfvars
		echo 'c = 1' > added.auto.tfvars; git add added.auto.tfvars
		echo 'terraform {}' > backend.tf
		echo 'provider "a" {}' > ignored.tf
		echo 'locals {}' > untracked.tf
		echo built > ignored.zip`)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"main.tf": "# base", "prod.tfvars": "a = 1",
		"ignored.auto.tfvars": "b = 1", "backend.tf": "terraform {}", "ignored.tf": `provider "a" {}`,
		"added.auto.tfvars": "", "untracked.tf": "", "ignored.zip": "",
	} {
		if got := textOf(c.copyOf(filepath.Join(c.Dir, name))); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if got := textOf(filepath.Join(c.Dir, "main.tf")); got != "# edited" {
		t.Errorf("the working tree has %q", got)
	}
}

func TestThePlanTakesNoLockAndRequestsNoReplacement(t *testing.T) {
	c, err := checkOut(t, "mkdir ignored; echo 'b = 1' > ignored/vars",
		"-lock=true", "-out", "mine", "-replace=a.b", "-target", "a.c", "-var-file=prod.tfvars", "-var-file=ignored/vars")
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"-chdir=" + c.copyOf(c.Dir), "plan", "-no-color", "-input=false", "-lock=false",
		"-out=" + c.private + "/plan", "-state=" + c.private + "/terraform.tfstate", "-target=a.c",
		"-var-file=" + c.copyOf(c.Dir) + "/prod.tfvars", "-var-file=" + c.Dir + "/ignored/vars",
	}
	if got := c.planCommand().Args; !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTheCopyGetsTheStateThatTheCommandWouldRead(t *testing.T) {
	const states = `mkdir -p .terraform terraform.tfstate.d/prod
		echo default > terraform.tfstate; echo prod > terraform.tfstate.d/prod/terraform.tfstate; echo named > ../a.tfstate
	`
	backend := func(record string) string { return `echo '{"backend":` + record + `}' > .terraform/terraform.tfstate` }
	for _, c := range []struct{ script, option, want string }{
		{"", "-refresh", "default"},
		{"echo prod > .terraform/environment", "-refresh", "prod"},
		{"", "-state=../a.tfstate", "named"},
		{backend(`{"type":"local","config":{"path":"../a.tfstate"}}`), "-refresh", "named"},
		{backend(`{"type":"s3"}`), "-refresh", ""},
	} {
		copied, err := checkOut(t, states+c.script, c.option)
		if err != nil {
			t.Fatal(err)
		}
		if got := textOf(copied.stateCopy); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.script, c.option, got, c.want)
		}
	}
}

func TestACopyThatMayNotBeTrueIsRefused(t *testing.T) {
	lock := func(version string) string {
		return `echo 'provider "example.com/a/b" { version = "` + version + `" }' > .terraform.lock.hcl; `
	}
	const missingCommit = "160000,1111111111111111111111111111111111111111,stack/sub"
	for script, want := range map[string]string{
		lock("1.0.0") + "commit; " + lock("2.0.0"):                                             "at 1.0.0, and 2.0.0 is installed",
		`echo 'resource "a" "b" {}' > ignored.tf`:                                              "git ignores stack/ignored.tf",
		`echo 'locals { a = fileset(".", "*") }' > main.tf; commit; : > ignored1`:              "calls fileset",
		"cd ..; git mv stack old; commit; git mv old stack":                                    "no folder stack",
		`mkdir .terraform; echo '{"backend":{"type":"cloud"}}' > .terraform/terraform.tfstate`: "remotely",
		"git init -q sub; git update-index --add --cacheinfo " + missingCommit +
			"; git -c user.name=test -c user.email=test@example.com commit -qm sub": "git does not know 1111",
	} {
		if _, err := checkOut(t, script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestNoAbsolutePathLeadsBackToTheUsersEdits(t *testing.T) {
	c, err := checkOut(t, `ln -s "$PWD/main.tf" link; commit; echo '# edited' > main.tf; : > ignored.key`)
	if err != nil {
		t.Fatal(err)
	}
	if got := textOf(c.copyOf(filepath.Join(c.Dir, "link"))); got != "# base" {
		t.Errorf("the link leads to %q", got)
	}

	for given, isRefused := range map[string]bool{
		c.Dir:                       true,
		`["` + c.Dir + `/main.tf"]`: true,
		c.Dir + "/ignored.key":      false,
		"main.tf":                   false,
		filepath.Dir(c.tree.Top):    false,
	} {
		c.original.Env = process.Env{"TF_VAR_where=" + given}
		if err := c.refuseAbsoluteVariables(); (err != nil) != isRefused {
			t.Errorf("%s gives %v", given, err)
		}
	}
}
