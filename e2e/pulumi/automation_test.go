package pulumi

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// withWebApp has a program on the real Node.js SDK, which runs through the Automation API and needs no language host.
func withWebApp(t *testing.T) project {
	t.Helper()
	w := withStandins(t)
	modules := filepath.Join(lab.Installed(t, "TRUEPLAN_PULUMI_NODE"), "node_modules")
	lab.Must(t, os.Symlink(modules, w.Path("node_modules")))
	w.Write("webapp.ts", lab.Read(t, "testdata/webapp.ts"))
	w.Exec(filepath.Join(modules, ".bin", "tsc"), "--noCheck", "--target", "es2022", "--module", "commonjs", "webapp.ts").Exits(0)
	w.Env = append(w.Env, "PATH="+filepath.Dir(w.Program)+":"+os.Getenv("PATH"))
	return w
}

func TestWebAppThroughTheAutomationAPI(t *testing.T) {
	t.Parallel()
	w := withWebApp(t)
	cured := func(flags string, args ...string) lab.Result {
		return w.Start(w.Through(strings.Fields(flags), "node", append([]string{"webapp.js"}, args...)...))()
	}
	w.Exec("node", "webapp.js", "up", "checkout", "SystemAssigned").Exits(0)
	w.cloud.Take("writes")
	w.Exec("node", "webapp.js", "preview", "payments", "SystemAssigned").Exits(0).Says("1 to update", "2 to replace")

	// The SDK makes its result of the events, which must still reach it.
	cured("--report review.json", "preview", "payments", "SystemAssigned").
		Exits(0).Says("1 to update", "update: 1", "[.] 1 cure").Omits("replace")
	w.Reported("review.json", ". (shop/dev): site real")

	cured("--expect review.json", "up", "payments", "None").Exits(2).Says("[.] not applied")
	w.cloud.Wrote()
	cured("--expect review.json --report done.json", "up", "payments", "SystemAssigned").Exits(0)
	w.cloud.Wrote("update site")
	w.Reported("done.json", ". (shop/dev): site real")

	// A script of the user's own may stand for the CLI too.
	w.Script("own/pulumi", fmt.Sprintf(`exec %q run --report own.json -- %q "$@"`, lab.Build(t, "cmd/trueplan"), w.Program))
	w.Env = append(w.Env, "PATH="+w.Path("own")+":"+os.Getenv("PATH"))
	w.Exec("node", "webapp.js", "preview", "payments", "None").Exits(0).Says("2 to replace")
	w.Reported("own.json", "shop/dev: reader real", "shop/dev: site real", "shop/dev: member real")
}
