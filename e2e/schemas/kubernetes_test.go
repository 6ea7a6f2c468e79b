package schemas

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

var update = flag.Bool("update", false, "write the server's answers into "+factsFile)

const factsFile = "../../internal/rules/facts/kubernetes.tsv"

func TestKubernetesDefaults(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.checkThatItCanTell()
	c.checkFacts()
	c.checkRules()
}

func (c *cluster) checkThatItCanTell() {
	for _, control := range []struct {
		path     string
		supposed any
		want     outcome
	}{
		{"spec.revisionHistoryLimit", 10, confirmed},
		{"spec.revisionHistoryLimit", 9, contradicted},
		{"spec.template.spec.volumes.secret.defaultMode", 256, contradicted},
		{"spec.template.spec.automountServiceAccountToken", true, contradicted},
		{"spec.template.spec.restartPolicy", "Never", refused},
		{"spec.noSuchPart.field", false, unchecked},
	} {
		probes := c.probes("apps/v1:Deployment", strings.Split(control.path, "."))
		if got := c.try(probes, control.supposed); got != control.want {
			c.t.Errorf("%s = %v is %s, want %s", control.path, control.supposed, got, control.want)
		}
	}
}

// checkFacts holds each generated default to the server. It must be `default=`
// if that confirms it, `likely-default=` if it cannot say, and otherwise gone.
func (c *cluster) checkFacts() {
	counts := map[outcome]int{}
	var checked strings.Builder
	for line := range strings.Lines(lab.Read(c.t, factsFile)) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		_, text, isDefault := strings.Cut(columns[len(columns)-1], "default=")
		if !isDefault {
			checked.WriteString(line)
			continue
		}
		var supposed any
		if json.Unmarshal([]byte(text), &supposed) != nil {
			supposed = text
		}
		found := c.try(c.probes(kind(columns[0]), strings.Split(columns[1], ".")), supposed)
		counts[found]++
		wanted := ""
		if word := map[outcome]string{confirmed: "default=", unchecked: "likely-default="}[found]; word != "" {
			wanted = columns[0] + "\t" + columns[1] + "\t" + word + text + "\n"
		}
		checked.WriteString(wanted)
		if wanted != line && !*update {
			c.t.Errorf("%s is %s; run this test with -update", columns, found)
		}
	}
	c.t.Logf("generated defaults: %v", counts)
	if counts[confirmed] == 0 {
		c.t.Fatal("no default is confirmed")
	}
	if *update {
		lab.Must(c.t, os.WriteFile(factsFile, []byte(checked.String()), 0o644))
	}
}
