//go:build unix

package oracle

import (
	"slices"
	"strings"
	"testing"
)

// mostSuspected is the share of real edits that a report may mark as suspected.
const mostSuspected = 0.1

// TestSuspicion makes each single edit of each setting, and counts the false alarms: edits that
// change the object, and that the report suspects of being noise.
func TestSuspicion(t *testing.T) {
	if !*long {
		t.Skip("it is a part of the long run")
	}
	t.Parallel()
	r := round{catalogue: realServices, engine: "tofu", seed: *firstSeed, long: true}
	r.recipes = slices.Concat(realServices.plainEdits(), realServices.respellings())
	o := r.play(t, startRealServices(t))
	r.check(t, o, &tally{rows: map[string]counts{}})

	changed, suspected := 0, 0
	for _, s := range o.specimens {
		address := s.resources()[0].address()
		if len(differing(o.before[address].content, o.after[address].content)) == 0 {
			continue
		}
		changed++
		if c := o.plain[address]; c.Suspected != "" {
			suspected++
			t.Logf("%s: %s", strings.Join(s.edits, "; "), toJSON(c))
		}
	}
	t.Logf("%d of %d real edits are suspected", suspected, changed)
	if changed == 0 || float64(suspected) > mostSuspected*float64(changed) {
		t.Errorf("want at most %v of them", mostSuspected)
	}
}

// plainEdits returns a recipe for each way to change, add, remove or blank a setting. Kinds share
// some settings, and each of those is edited in the first kind that has it.
func (c catalogue) plainEdits() (recipes []recipe) {
	seen := map[string]bool{}
	for _, k := range c.kinds {
		for _, s := range k.settings {
			for _, values := range s.plainEdits() {
				if key := s.name + values[before] + "\n" + values[after]; !seen[key] {
					seen[key] = true
					recipes = append(recipes, recipe{k, func(d draft) { d.set("edit", s, values[before], values[after]) }})
				}
			}
		}
	}
	return recipes
}

// plainEdits returns old and new values, of which "" is none.
func (s setting) plainEdits() (edits [][2]string) {
	first := s.rows[0][0]
	for _, row := range s.rows[1:] {
		edits = append(edits, [2]string{first, row[0]})
	}
	if s.optional {
		edits = append(edits, [2]string{"", first}, [2]string{first, ""})
	}
	if s.blank != "" {
		edits = append(edits, [2]string{first, s.blank})
	}
	return edits
}

// zero returns an optional setting whose first value looks like none.
func zero(name string, values ...string) setting {
	return setting{name: name, optional: true, rows: each(values...)}
}

// alike returns a setting with two values that look like spellings of one.
func alike(name, first, second string) setting {
	return setting{name: name, rows: [][]string{{first, second}}}
}

// tunedDeployment has the settings of a pod in which a zero, a letter's case or an order means something.
var tunedDeployment = &kind{
	resourceType: "kubernetes_deployment_v1", service: kubernetes, weight: 2, longOnly: true,
	body: `
metadata {
  name        = <name>
  annotations = <annotations>
}
wait_for_rollout = false
spec {
  selector { match_labels = { app = "web" } }
  template {
    metadata { labels = { app = "web" } }
    spec {
      automount_service_account_token = <automount_service_account_token>
      node_selector                   = <node_selector>
      security_context {
        run_as_non_root = true
        run_as_user     = <run_as_user>
        fs_group        = <fs_group>
      }
      toleration {
        key                = "spot"
        value              = <value>
        effect             = "NoExecute"
        toleration_seconds = <toleration_seconds>
      }
      dns_config { nameservers = <nameservers> }
      container {
        name        = "app"
        image       = <image>
        command     = <command>
        working_dir = <working_dir>
        <security_context>
        <port>
        liveness_probe {
          http_get {
            port = "80"
            path = <path>
          }
        }
      }
    }
  }
}`,
	settings: []setting{
		zero("automount_service_account_token", "false"),
		zero("run_as_user", `"0"`, `"1000"`),
		zero("fs_group", `"0"`, `"2000"`),
		zero("toleration_seconds", `"0"`, `"300"`),
		{name: "annotations", optional: true, rows: [][]string{
			{`{ scrape = "false" }`, `{ scrape = "False" }`}, {`{ scrape = "" }`}, {`{ scrape = "60s" }`, `{ scrape = "1m" }`},
		}},
		alike("node_selector", `{ disk = "ssd" }`, `{ disk = "SSD" }`),
		alike("value", `"true"`, `"yes"`),
		alike("nameservers", `["10.0.0.1", "10.0.0.2"]`, `["10.0.0.2", "10.0.0.1"]`),
		alike("image", `"app:rc"`, `"app:RC"`),
		alike("command", `["sh", "-c", "run -v"]`, `["sh", "-c", "run -V"]`),
		alike("working_dir", `"/app"`, `"app"`),
		alike("path", `"/health"`, `"/health/"`),
		{name: "security_context", readAs: "securityContext", blocks: true, optional: true, rows: each(
			block("security_context", "allow_privilege_escalation = false"), block("security_context", `run_as_user = "0"`),
		)},
		{name: "port", readAs: "ports", blocks: true, rows: [][]string{
			inBothOrders(block("port", "container_port = 80"), block("port", "container_port = 81")),
		}},
	},
	outputs: []string{objectName},
	read:    deployments.read, sameness: kubernetesObject(),
}
