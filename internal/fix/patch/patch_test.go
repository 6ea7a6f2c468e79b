package patch_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/fix/patch"
)

func read(t *testing.T, name string) *patch.File {
	t.Helper()
	text, err := os.ReadFile(name)
	return &patch.File{Path: patch.RealPath(name), Text: text, IsNew: err != nil}
}

func replace(file *patch.File, old, text string) patch.Splice {
	start := strings.Index(string(file.Text), old)
	return file.Replace(patch.Span{Start: start, End: start + len(old)}, text)
}

func git(t *testing.T, input, line string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	command := exec.Command("git", strings.Fields(line)[1:]...)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s\n%s", line, err, output, input)
	}
}

func holdsCanary(lines string) bool { return strings.Contains(lines, "canary") }

func TestGitAppliesThePatch(t *testing.T) {
	files := map[string]string{
		"envs/prod/plain.tf":          "a\nold\nb\n",
		"envs/prod/windows.tf":        "a\r\nold\r\nb\r\n",
		"envs/prod/no end.tf":         "a\nold",
		"envs/prod/marked.tofu":       "\ufeffold\nb\n",
		"envs/prod/\"odd\"\tnämé.tf":  "old\n",
		"envs/prod/latin1.tf":         "# caf\xe9\nold\n",
		"envs/prod/near.tfvars":       "canary\na\nold\nb\n",
		"modules/shared app/inner.tf": "a\nb\nc\nd\nold\ne\nf\ng\nh\n",
	}
	for _, from := range []string{".", "envs/prod"} {
		for _, isRepository := range []bool{true, false} {
			fixtest.Enter(t, files)
			top := patch.RealPath(".")
			if isRepository {
				git(t, "", "git init -q")
			}
			splices := []patch.Splice{read(t, "envs/prod/moved.tf").Insert(0, "new\n")}
			for name := range files {
				splices = append(splices, replace(read(t, name), "old", "new\nnewer"))
			}
			t.Chdir(from)
			edited := patch.Apply(splices)
			diff := patch.NewDiff(edited, holdsCanary)
			git(t, diff.Text, diff.Command)
			for _, file := range edited {
				if got := fixtest.Read(t, file.Path); got != string(file.New) || holdsCanary(diff.Text) {
					t.Errorf("from %s, %s is %q after:\n%s", from, file.Path, got, diff.Text)
				}
			}
			if got := fixtest.Read(t, filepath.Join(top, "envs/prod/windows.tf")); got != "a\r\nnew\r\nnewer\r\nb\r\n" {
				t.Errorf("the ends of line are mixed: %q", got)
			}
		}
	}
}

// In these files nearly every line is like the others, so only a hunk's numbers lead git to its place.
func TestGitEditsTheRightOneOfLookAlikes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fixtest.Enter(t, nil)
	var splices []patch.Splice
	for i := range 60 {
		lines := []int{3, 60, 3000}[i%3]
		name := fmt.Sprint(i, ".tf")
		text := strings.Repeat("a\n", lines)
		fixtest.Must(t, os.WriteFile(name, []byte(text[:len(text)-i%2]), 0o644))
		file := read(t, name)
		for line := random.IntN(3); line < lines; line += 1 + random.IntN(12) {
			span := patch.Span{Start: 2 * line, End: min(2*line+random.IntN(3), len(file.Text))}
			splices = append(splices, file.Replace(span, []string{"", "b", "\nb", "b\n"}[random.IntN(4)]))
		}
	}
	edited := patch.Apply(splices)
	diff := patch.NewDiff(edited, holdsCanary)
	git(t, diff.Text, diff.Command)
	for _, file := range edited {
		if fixtest.Read(t, file.Path) != string(file.New) {
			t.Errorf("%s came out wrong", file.Name())
		}
	}
	if removed := strings.Count(diff.Text, "\n-a"); removed > 2*len(splices) {
		t.Errorf("%d splices rewrite %d lines", len(splices), removed)
	}
}

func TestPlainGitApplyServesInASubfolder(t *testing.T) {
	fixtest.Enter(t, map[string]string{"infra/main.tf": "old\n"})
	git(t, "", "git init -q")
	t.Chdir("infra")
	diff := patch.NewDiff(patch.Apply([]patch.Splice{replace(read(t, "main.tf"), "old", "new")}), holdsCanary)
	git(t, diff.Text, "git apply")
	if diff.Command != "git apply" || fixtest.Read(t, "main.tf") != "new\n" {
		t.Errorf("got %+v", diff)
	}
}

func TestASecretIsKeptOutOfThePatch(t *testing.T) {
	fixtest.Enter(t, map[string]string{"beside": "a\nold\ncanary\nb\n", "within": "old canary\n"})
	splices := []patch.Splice{replace(read(t, "beside"), "old", "new"), replace(read(t, "within"), "old", "new")}
	diff := patch.NewDiff(patch.Apply(splices), holdsCanary)
	git(t, diff.Text, diff.Command)
	if holdsCanary(diff.Text) || len(diff.Withheld) != 1 || fixtest.Read(t, "beside") != "a\nnew\ncanary\nb\n" {
		t.Errorf("got %+v", diff)
	}
}

func TestAPatchDoesNotReachIntoTheValueBeforeIt(t *testing.T) {
	const block = "key = <<EOT\npart of a key\nEOT\n}\n"
	fixtest.Enter(t, map[string]string{"main.tf": block + "\nx {\n}\n"})
	added := read(t, "main.tf").Insert(len(block)-1, "\n\nmoved {\n}")
	diff := patch.NewDiff(patch.Apply([]patch.Splice{added}), holdsCanary)
	if !strings.HasSuffix(diff.Text, "@@ -4,2 +4,5 @@\n }\n+\n+moved {\n+}\n \n") {
		t.Errorf("got\n%s", diff.Text)
	}
}

// A pipe to `git apply` has run before anyone reads which flag it needs.
func TestPlainGitApplyNeverMisplacesAChangeBesideASecret(t *testing.T) {
	for text, wanted := range map[string]string{
		"canary\nold\nb\nc\n":        "canary\nold\nnew\nb\nc\n",
		"old canary\nb\nc\n":         "old canary\nnew\nb\nc\n",
		"old canary\ncanary\nc\n":    "",
		"canary\nold\ncanary\nold\n": "",
	} {
		fixtest.Enter(t, map[string]string{"main.tf": text})
		file := read(t, "main.tf")
		added := file.Insert(file.LineEnd(strings.Index(text, "old")), "\nnew")
		diff := patch.NewDiff(patch.Apply([]patch.Splice{added}), holdsCanary)
		if wanted == "" {
			if len(diff.Withheld) != 1 {
				t.Errorf("%q: got %+v", text, diff)
			}
			continue
		}
		git(t, diff.Text, "git apply")
		if got := fixtest.Read(t, "main.tf"); got != wanted || holdsCanary(diff.Text) {
			t.Errorf("%q became %q by\n%s", text, got, diff.Text)
		}
	}
}

func TestWhatMovesTakesItsEditsAlong(t *testing.T) {
	file := &patch.File{Text: []byte("[one, two]")}
	one, two := patch.Span{Start: 1, End: 4}, patch.Span{Start: 6, End: 9}
	got := patch.Apply([]patch.Splice{
		file.Replace(one, "ONE"), replace(file, "w", "W"),
		{File: file, Span: one, Moved: two}, {File: file, Span: two, Moved: one},
		file.Insert(one.Start, "<"), file.Insert(one.End, ">"),
	})
	if string(got[0].New) != "[<tWo>, ONE]" {
		t.Errorf("got %s", got[0].New)
	}
}

func TestATreePutsFilesBackAsTheyWere(t *testing.T) {
	fixtest.Enter(t, map[string]string{"shared/main.tf": "old\n"})
	then := time.Now().Add(-time.Hour).Truncate(time.Second)
	fixtest.Must(t, os.Symlink("shared/main.tf", "link.tf"))
	fixtest.Must(t, os.Chmod("link.tf", 0o600))
	fixtest.Must(t, os.Chtimes("link.tf", then, then))

	var tree patch.Tree
	fixtest.Must(t, tree.Set([]patch.Splice{replace(read(t, "link.tf"), "old", "new"), read(t, "moved.tf").Insert(0, "x")}))
	if fixtest.Read(t, "shared/main.tf")+fixtest.Read(t, "moved.tf") != "new\nx" {
		t.Error("the edits were not written through the link")
	}
	fixtest.Must(t, tree.Set(nil))
	info, _ := os.Stat("link.tf")
	left, _ := filepath.Glob("*/*")
	if fixtest.Read(t, "link.tf") != "old\n" || info.Mode() != 0o600 || !info.ModTime().Equal(then) || len(left) != 1 {
		t.Errorf("got %v at %v, with %q", info.Mode(), info.ModTime(), left)
	}
	if !read(t, "moved.tf").IsNew {
		t.Error("the new file is still there")
	}
}

func TestATreeWritesAllOrNothing(t *testing.T) {
	fixtest.Enter(t, map[string]string{"a.tf": "old", "b.tf": "old"})
	fixtest.Must(t, os.Chmod("b.tf", 0o444))
	err := (&patch.Tree{}).Set([]patch.Splice{replace(read(t, "a.tf"), "old", "new"), replace(read(t, "b.tf"), "old", "new")})
	if err == nil || !strings.Contains(err.Error(), "b.tf is read-only") || fixtest.Read(t, "a.tf") != "old" {
		t.Errorf("got %v", err)
	}
}
