package pulumi

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
)

func TestThreeProvidersInThreeRegionsOnTwoVersions(t *testing.T) {
	t.Parallel()
	w := withStandins(t).withRules()
	w.Install("acme", "2.0.0", lab.Build(t, "e2e/native"))
	versions, program := map[string]string{"east": "1.0.0", "west": "2.0.0", "north": "2.0.0"}, header+"resources:\n"
	for region, version := range versions {
		program += fmt.Sprintf("  in-%[1]s: {type: pulumi:providers:acme, properties: {region: %[1]s}, options: {version: %[2]s}}\n"+
			"  %[1]s: {type: acme:Thing, properties: {tier: gold}, options: {provider: \"${in-%[1]s}\"}}\n", region, version)
	}
	w.Write("Pulumi.yaml", program)
	w.Cured("up", "--yes").Exits(0).Omits("warning")
	for region, version := range versions {
		got, folder := w.cloud.Object(region), filepath.Join(w.Home, "plugins", "resource-acme-v"+version)
		if got["region"] != region || got["version"] != version || got["folder"] != folder {
			t.Errorf("%s was made by %v", region, got)
		}
	}
	w.Cured("preview", "--expect-no-changes").Exits(0).Says("3 cures")
}

func TestEachSubcommand(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", `tier: {"fn::secret": canary-gold}`)+thing("disk", "note: first")).withRules()
	w.edit("first", "second")
	preview := w.Cured("--report", "report.json", "--", "preview", "--json").Exits(0).Says("db: no change").Omits("canary", "CANARY")
	var report trueplan.Report
	lab.Must(t, json.Unmarshal([]byte(lab.Read(t, w.Path("report.json"))), &report))
	if !json.Valid([]byte(preview.Stdout)) || report.Summary != (trueplan.Summary{Real: 1}) {
		t.Errorf("the report has %+v, and the preview is\n%s", report.Summary, preview.Stdout)
	}
	w.Cured("--no-cure", "--", "up", "--yes").Exits(0).Says("2 updated", "db: would be cured")
	w.Cured("refresh", "--yes", "--expect-no-changes").Exits(0)
	if cured, bare := w.Cured("about", "env"), w.Bare("about", "env"); cured.Stdout != bare.Stdout {
		t.Errorf("another subcommand did not pass through:\n%s", cured.Stdout)
	}
	w.Cured("--report", "report.json", "--", "preview", "--stack", "none").Fails().Says("No report was written: the command ended")
	w.Cured("destroy", "--yes").Exits(0)
	w.cloud.Wrote("update db", "update disk", "delete db", "delete disk")
}

func TestProvidersThatBypassAreNamed(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", "tier: gold")).withRules()
	lab.Must(t, os.Mkdir(w.Path("bin"), 0o755))
	lab.Must(t, os.Symlink(lab.Build(t, "e2e/native"), w.Path("bin/pulumi-resource-acme")))
	program := lab.Read(t, w.Path("Pulumi.yaml"))
	w.Write("Pulumi.yaml", program+"plugins: {providers: [{name: acme, path: bin}]}\n")
	w.Cured("preview").Exits(0).Says("1 to update", "provider acme can be cured: the project file gives its path")
	w.Write("Pulumi.yaml", program)
	w.Env = append(w.Env, "PATH="+w.Path("bin"))
	w.Cured("preview").Exits(0).Says("1 to update", "pulumi-resource-acme is on the PATH")
}

// servePlugin serves the stand-in as the archive of any plugin.
func servePlugin(t *testing.T) string {
	script := "#!/bin/bash\nexec -a \"$0\" " + lab.Build(t, "e2e/native") + " \"$@\"\n"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "-v")
		zipped := gzip.NewWriter(w)
		archive := tar.NewWriter(zipped)
		_ = archive.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(script))})
		_, _ = io.WriteString(archive, script)
		_, _ = archive.Close(), zipped.Close()
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestWhatPulumiWritesToItsHomeSurvives(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", "tier: gold")).withRules()
	url := servePlugin(t)
	w.Env = append(w.Env, "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=false", "PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=.*="+url)
	w.edit("}}\n", "}, options: {version: 2.0.0, pluginDownloadURL: \""+url+"\"}}\n")
	lab.Must(t, os.RemoveAll(filepath.Join(w.Home, "credentials.json")))
	w.Script("login/pulumi", fmt.Sprintf(`%[1]q login "$PULUMI_BACKEND_URL" && exec %[1]q "$@"`, w.Program))
	w.RunCured("login/pulumi", []string{"up", "--yes"}).Exits(0).Says("acme-v2.0.0 was cured: it was installed during this run")
	lab.Read(t, filepath.Join(w.Home, "credentials.json"))
	w.Cured("preview", "--expect-no-changes").Exits(0).Omits("Downloading", "installed")

	// On a fresh machine the plugins are installed first.
	lab.Must(t, os.RemoveAll(filepath.Join(w.Home, "plugins")))
	w.Cured("preview", "--expect-no-changes").Exits(0).Says("1 cure")
	w.leftNoOverlay()
}

func (w project) leftNoOverlay() {
	w.T.Helper()
	entries, err := os.ReadDir(w.Home)
	lab.Must(w.T, err)
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasPrefix(entry.Name(), "trueplan") }) {
		w.T.Errorf("an overlay was left in the home: %v", entries)
	}
}
