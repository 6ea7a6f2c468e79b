package pipeline

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// explainFolder explains a folder of the files, with no engine on the path.
func explainFolder(t *testing.T, files map[string]string) (*report.Report, error) {
	t.Helper()
	t.Setenv("PATH", t.TempDir())
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Run(t.Context(), []Input{{Name: folder}}, Options{})
}

func isIncomplete(r *report.Report, file string) bool {
	return slices.ContainsFunc(r.Notices, func(n report.Notice) bool {
		return n.Kind == plan.Incomplete && strings.Contains(n.Message, file)
	})
}

func recorded(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("..", "..", "testdata", "cases", "terraform", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAPlanInAFolderIsReadWhateverItsName(t *testing.T) {
	for name, content := range map[string]string{
		"db.log": behind("db-1 | %s", destroyStream), "db.md": destroyText, "prod": destroyJSON,
		"prod.eu-west-1": destroyText, "packages.json": destroyJSON, ".db": destroyJSON, "a.out": destroyText,
	} {
		r, err := explainFolder(t, map[string]string{"a.json": quietJSON, name: content})
		if err != nil || len(destroying(r)) != 1 {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
}

func TestAnUnreadPlanMakesAFolderIncomplete(t *testing.T) {
	saved := recorded(t, "multi-hop-chain/plan.tfplan")
	for name, content := range map[string]string{
		"prod.log":  behind(`{"msg":%q}`, destroyText),
		"prod.json": `{"input":` + destroyJSON + `}`,
		"cdk.txt":   "Stack Shop\n[-] AWS::S3::Bucket Logs Logs6819BB44 destroy\n",
		"piece.txt": "      ~ size = 1 -> 2\n",
		"zero.log":  "\n\n\x00" + destroyText,
		"cut.md":    destroyJSON[:100],
		"secret":    `{"meta":{},"encrypted_data":"AAAA","encryption_version":"v0"}`,
		"prod":      saved,
		"prod.tf":   saved,
		"a.tfplan":  recorded(t, "destroy-plan/plan.tfplan"),
	} {
		r, err := explainFolder(t, map[string]string{"a.json": quietJSON, name: content})
		if err != nil || !isIncomplete(r, name) {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
	if _, err := explainFolder(t, map[string]string{"prod": saved}); err == nil || !strings.Contains(err.Error(), "looks like a plan") {
		t.Errorf("alone: got %v", err)
	}
}

func TestOtherJSONDoesNotStandForASavedPlan(t *testing.T) {
	r, err := explainFolder(t, map[string]string{
		"a.json": quietJSON, "db.json": `{"region":"eu"}`, "db.tfplan": recorded(t, "multi-hop-chain/plan.tfplan"),
	})
	if err != nil || !isIncomplete(r, "db.tfplan") {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestASavedPlanBesideItsJSONNeedsNoEngine(t *testing.T) {
	for _, name := range []string{"app.tfplan", "app", "app.zip", "prod"} {
		r, err := explainFolder(t, map[string]string{
			"app.json": recorded(t, "multi-hop-chain/plan.json"), name: recorded(t, "multi-hop-chain/plan.tfplan"),
		})
		if err != nil || isIncomplete(r, "") || r.Summary.Cascade == 0 {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
}

func TestJSONWithoutItsConfigurationStillStandsForItsSavedPlan(t *testing.T) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(recorded(t, "multi-hop-chain/plan.json")), &fields); err != nil {
		t.Fatal(err)
	}
	delete(fields, "configuration")
	cutDown, _ := json.Marshal(fields)
	for folder, want := range map[string]bool{"multi-hop-chain": false, "deferred-read-forces-replace": true} {
		r, err := explainFolder(t, map[string]string{"a.json": string(cutDown), "a.tfplan": recorded(t, folder+"/plan.tfplan")})
		if err != nil || isIncomplete(r, "a.tfplan") != want {
			t.Errorf("%s: %+v, %v", folder, r, err)
		}
	}
}

func TestWhatIsPlainlyNoPlanLeavesAFolderComplete(t *testing.T) {
	r, err := explainFolder(t, map[string]string{
		"a.json":                   quietJSON,
		"README.md":                destroyText,
		"main.tf":                  "# x_y.db will be destroyed\n",
		"policy_test.rego":         destroyJSON,
		"terraform.tfstate":        `{"encrypted_data":"AAAA"}`,
		"terraform.tfstate.backup": `{"version":4,"terraform_version":"1.9.0"}`,
		".terraform.lock.hcl":      "provider \"x\" {}\n",
		"LICENSE":                  "Free to use.\n",
		"lambda.zip":               "PK\x03\x04" + strings.Repeat("\x00", 40),
		"code.diff":                "--- a/main.tf\n+++ b/main.tf\n-  size = 1\n+  size = 2\n",
		"report.txt":               "1 change: 1 to review (1 real).\n  ~ x_y.a\n      ~ size: 1 → 2\n",
		"tofu":                     "\x7fELF\x00\xff\nChanges to Outputs:\n",
		"empty":                    "",
	})
	if err != nil || isIncomplete(r, "") || len(r.Changes) > 0 {
		t.Errorf("%+v, %v", r, err)
	}
}
