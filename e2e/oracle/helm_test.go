//go:build unix

package oracle

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/e2e/lab"
)

// anyRepository stands for the address of the chart repository, until a world puts it in.
const anyRepository = "REPOSITORY"

const chart = `
name       = <name>
repository = "` + anyRepository + `"
chart      = "echo"
version    = "1.0.0"
wait       = false

disable_openapi_validation = true`

var helmKinds = []*kind{release}

var helmTraps = []recipe{
	// The provider plans nothing for drift, so any edit at all writes it back.
	{release, func(d draft) {
		values := d.kind.setting("values")
		d.respell(values, values.rows[0])
		d.driftBy(upgradeByHand)
	}},
	{release, func(d draft) {
		d.unsettle("values")
		d.readBy(configMapSink, `SELF.metadata.name`, throughTemplate)
	}},
}

// documents is a row of values for the argument `values`, each with one YAML document.
func documents(texts ...string) (row []string) {
	for _, text := range texts {
		row = append(row, "["+strconv.Quote(text+"\n")+"]")
	}
	return row
}

var release = &kind{
	resourceType: "helm_release", service: helm, weight: 10,
	body: chart + `
values          = <values>
set             = <set>
cleanup_on_fail = <cleanup_on_fail>`,
	settings: []setting{
		{name: "values", readAs: "config", optional: true, blank: "[]", rows: [][]string{
			documents("replicas: 3", "# Three, for the load.\nreplicas: 3", "{replicas: 3}"),
			documents("image: {tag: '1.10'}\nreplicas: 2", "replicas: 2\nimage:\n  tag: \"1.10\""),
			documents("base: &base {size: 1}\nweb:\n  size: 5\n  <<: *base", "base: &base {size: 1}\nweb:\n  <<: *base\n  size: 5"),
			documents("agents:\n  1.30: new", "agents:\n  \"1.30\": new"),
			documents("debug: no", "debug: 'no'", "debug: false"),
			documents("mode: 010", "mode: 10", "mode: '010'"),
			documents("replicas: null", "{}", "replicas: ~"),
			{`["replicas: 2", "replicas: 4"]`, `["replicas: 4", "replicas: 2"]`},
		}},
		{name: "set", readAs: "config", optional: true, blank: "[]", rows: [][]string{
			{`[{ name = "tag", value = "10" }]`, `[{ name = "tag", value = "10", type = "auto" }]`},
			{`[{ name = "tag", value = "11" }]`, `[{ name = "tag", value = "11", type = "string" }]`},
		}},
		{name: "cleanup_on_fail", optional: true, rows: each("false", "true")},
	},
	outputs: []string{`SELF.metadata.name`, `SELF.metadata.version`, `SELF.metadata.values`, `try(SELF.values[0], "none")`},
	drifts:  []drift{upgradeByHand},
	read:    readRelease, sameness: sameRelease,
}

var helmSink = &kind{
	resourceType: "helm_release", service: helm, weight: 1,
	body: chart + `
values = [yamlencode({ upstream = <value> })]`,
	read: readRelease, sameness: sameRelease,
}

var upgradeByHand = drift{"helm upgrade --set replicas=0", func(w *world, name string) {
	w.Helm("upgrade", name, "echo", "--repo", w.charts, "--set", "replicas=0",
		"--server-side=false", "--disable-openapi-validation").Exits(0)
}}

var sameRelease = sameness{identity: []string{"first_deployed"}}

// readRelease returns the deployed revision, as Helm stores it, and the live data of the object that it renders.
func readRelease(w *world, name string) object {
	selector := url.QueryEscape("owner=helm,status=deployed,name=" + name)
	found := w.kubernetes.Get(w.T, strings.TrimSuffix(string(secrets), "/")+"?labelSelector="+selector)
	revisions := listOf(found["items"])
	if len(revisions) == 0 {
		return nil
	}
	// Helm encodes the record, and the Secret encodes it again.
	stored := decodeBase64(w, at(revisions[0], "data")["release"].(string))
	unzipped, err := gzip.NewReader(bytes.NewReader(decodeBase64(w, string(stored))))
	lab.Must(w.T, err)
	text, err := io.ReadAll(unzipped)
	lab.Must(w.T, err)

	record := at(fromJSON(string(text)))
	return object{
		"name":           record["name"],
		"chart":          at(record, "chart", "metadata")["version"],
		"config":         record["config"],
		"manifest":       record["manifest"],
		"first_deployed": at(record, "info")["first_deployed"],
		"live":           configMaps.read(w, name)["data"],
	}
}
