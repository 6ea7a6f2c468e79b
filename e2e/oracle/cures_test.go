//go:build unix

package oracle

import (
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// The two blocks of testdata/ports.tf.
const (
	httpPort = `
    port {
      name        = "http"
      port        = 80
      target_port = "http"
    }`
	httpsPort = `
    port {
      name        = "https"
      port        = 443
      target_port = "https"
    }`
)

func TestCuresOnKubernetes(t *testing.T) {
	t.Parallel()
	cluster := lab.StartKubernetes(t)
	applied := func(t *testing.T, configuration string) *world {
		t.Parallel()
		w := &world{Terraform: lab.NewTerraform(t, "tofu").With(cluster), servers: servers{kubernetes: cluster}}
		w.Write("providers.tf", lab.Read(t, "testdata/kubernetes.tf"))
		w.Write("main.tf", lab.Read(t, configuration))
		w.Init()
		w.Apply()
		return w
	}

	t.Run("the stable parts of a release's metadata are kept known", func(t *testing.T) {
		t.Parallel()
		s := servers{kubernetes: cluster, charts: lab.ServeChart(t, "testdata/chart")}
		testReleaseMetadata(t, &world{Terraform: lab.NewTerraform(t, "tofu").With(cluster), servers: s})
	})

	t.Run("an old order is not kept for a dependant that reads by index", func(t *testing.T) {
		w := applied(t, "testdata/ports.tf")
		w.Edit("main.tf", httpPort+httpsPort, httpsPort+httpPort)
		w.run("apply", "-auto-approve").Exits(0).Says("kubernetes_ingress_v1.web will be updated in-place")

		port := at(ingresses.read(w, "web"), "spec", "defaultBackend", "service", "port")["number"]
		if toJSON(port) != "443" {
			t.Errorf("the Ingress is on port %v, want 443", port)
		}
	})

	t.Run("an edit that the provider never sends is not learned as a respelling", func(t *testing.T) {
		w := applied(t, "testdata/job.tf")
		w.Edit("main.tf", "manual_selector = true", "manual_selector = true\nttl_seconds_after_finished = \"0\"")
		w.run("apply", "-auto-approve").Exits(0)
		if ttl := at(jobs.read(w, "migrate"), "spec")["ttlSecondsAfterFinished"]; ttl != nil {
			t.Fatalf("the provider now sends the edit (%v), so this test needs another", ttl)
		}

		w.run("plan", "-detailed-exitcode").Exits(2).Says("ttl_seconds_after_finished")
		w.SavePlan()
		job := w.explain("report.json", "plan.json", "--source", "plan.tfplan")["kubernetes_job_v1.migrate"]
		if job.Verdict != "unproven" || len(job.Differences) != 1 || job.Differences[0].Cause != "recurring" {
			t.Errorf("the Job is %s, want unproven, with the cause recurring", toJSON(job))
		}
	})
}

// run runs the engine under the trueplan that is being tested.
func (w *world) run(args ...string) lab.Result {
	w.T.Helper()
	return w.Exec(trueplan(w.T), append([]string{"run", "--", w.Program}, append(args, "-no-color")...)...)
}
