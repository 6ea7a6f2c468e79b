package release

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var fencedBlock = regexp.MustCompile("(?s)\n```(\\w+)\n(.*?)```\n")

// followTutorial does what docs/tutorial.md tells its reader to do, with an installed trueplan.
// The language of each block says what it is:
//
//	hcl   the whole of main.tf
//	diff  an edit to main.tf
//	sh    commands, which must succeed; a prompt is answered with yes
//	text  lines that the last commands printed, in this order
func followTutorial(t *testing.T, trueplan, page string) {
	w := lab.NewWorkspace(t)
	w.Env = append(w.Env,
		"PATH="+strings.Join([]string{filepath.Dir(trueplan), filepath.Join(lab.Engines(t), "bin"), os.Getenv("PATH")}, ":"),
		"TF_CLI_CONFIG_FILE="+localRegistry(t),
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	)
	var printed string
	checked := 0
	for _, block := range fencedBlock.FindAllStringSubmatch(lab.Read(t, page), -1) {
		switch language, text := block[1], block[2]; language {
		case "hcl":
			w.Write("main.tf", text)
		case "diff":
			editAsShown(w, text)
		case "sh":
			command := w.Command("sh", "-ec", "exec 2>&1\n"+text)
			command.Stdin = strings.NewReader("yes\n")
			printed = w.Start(command)().Exits(0).Stdout
		case "text":
			wantInOrder(t, printed, text)
			checked++
		default:
			t.Fatalf("the tutorial has a block of %s", language)
		}
	}
	if checked < 5 {
		t.Errorf("only %d outputs were checked", checked)
	}
}

// localRegistry returns settings with which OpenTofu finds the installed providers, and asks no registry.
func localRegistry(t *testing.T) string {
	w := lab.NewWorkspace(t)
	for _, name := range []string{"local", "random"} {
		installed := filepath.Join(lab.Engines(t), "plugins", "registry.terraform.io", "hashicorp", name)
		lab.Must(t, os.MkdirAll(w.Path("registry.opentofu.org/hashicorp"), 0o755))
		w.Exec("cp", "-RL", installed, "registry.opentofu.org/hashicorp").Exits(0)
	}
	w.Write("tofurc", fmt.Sprintf("provider_installation {\n  filesystem_mirror { path = %q }\n}\n", w.Dir))
	return w.Path("tofurc")
}

// editAsShown puts each line that a diff adds in place of the one that it removes just before.
func editAsShown(w *lab.Workspace, diff string) {
	var removed string
	for line := range strings.Lines(diff) {
		switch line[0] {
		case '-':
			removed = line[1:]
		case '+':
			w.Edit("main.tf", removed, line[1:])
		}
	}
}

var colour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// wantInOrder ignores colour and how lines are wrapped. An ellipsis stands for anything.
func wantInOrder(t *testing.T, printed, excerpt string) {
	t.Helper()
	unwrapped := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	rest := unwrapped(colour.ReplaceAllString(printed, ""))
	for part := range strings.SplitSeq(excerpt, "…") {
		_, after, isFound := strings.Cut(rest, unwrapped(part))
		if !isFound {
			t.Fatalf("the tutorial shows\n%s\nbut the commands printed\n%s", part, printed)
		}
		rest = after
	}
}
