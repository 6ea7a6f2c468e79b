//go:build unix

package oracle

import (
	"encoding/base64"
	"net/http"

	"github.com/trueplan/trueplan/e2e/lab"
)

// collection is the path of a kind's objects on the API server.
type collection string

const (
	configMaps      collection = "/api/v1/namespaces/default/configmaps/"
	secrets         collection = "/api/v1/namespaces/default/secrets/"
	serviceAccounts collection = "/api/v1/namespaces/default/serviceaccounts/"
	services        collection = "/api/v1/namespaces/default/services/"
	limitRanges     collection = "/api/v1/namespaces/kube-public/limitranges/"
	claims          collection = "/api/v1/namespaces/default/persistentvolumeclaims/"
	deployments     collection = "/apis/apps/v1/namespaces/default/deployments/"
	jobs            collection = "/apis/batch/v1/namespaces/default/jobs/"
	cronJobs        collection = "/apis/batch/v1/namespaces/default/cronjobs/"
	autoscalers     collection = "/apis/autoscaling/v2/namespaces/default/horizontalpodautoscalers/"
	ingresses       collection = "/apis/networking.k8s.io/v1/namespaces/default/ingresses/"
	networkPolicies collection = "/apis/networking.k8s.io/v1/namespaces/default/networkpolicies/"
	roles           collection = "/apis/rbac.authorization.k8s.io/v1/namespaces/default/roles/"
	roleBindings    collection = "/apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings/"
)

func (c collection) read(w *world, name string) object { return w.kubernetes.Get(w.T, string(c)+name) }

func (c collection) patch(mergePatch string) drift {
	return drift{mergePatch, func(w *world, name string) {
		w.kubernetes.Send(w.T, http.MethodPatch, string(c)+name, mergePatch)
	}}
}

func (c collection) relabel() drift { return c.patch(`{"metadata":{"labels":{"tier":"by-hand"}}}`) }

// readSecret decodes the data, in which the world's prefix could not otherwise be seen.
func readSecret(w *world, name string) object {
	secret := secrets.read(w, name)
	data := at(secret, "data")
	for key, encoded := range data {
		data[key] = string(decodeBase64(w, encoded.(string)))
	}
	return secret
}

func decodeBase64(w *world, encoded string) []byte {
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	lab.Must(w.T, err)
	return decoded
}

// kubernetesObject needs no rule for quantities or defaults, since the API server returns them in one form.
func kubernetesObject(sets ...string) sameness {
	return sameness{
		identity:    []string{"metadata.uid", "metadata.creationTimestamp", "spec.clusterIP", "spec.clusterIPs"},
		bookkeeping: []string{"metadata.resourceVersion", "metadata.generation", "metadata.managedFields"},
		sets:        sets,
	}
}

const metadata = `
metadata {
  name   = <name>
  labels = <labels>
}`

var (
	labels = setting{name: "labels", optional: true, blank: "{}",
		rows: [][]string{{`{ tier = "web" }`}, {`{ tier = "db", team = "1" }`}, {`{ tier = "" }`}}}
	cpu    = setting{name: "cpu", rows: [][]string{{`"500m"`, `"0.5"`}, {`"1"`, `"1000m"`}}}
	memory = setting{name: "memory", rows: [][]string{{`"1Gi"`, `"1024Mi"`}, {`"512Mi"`, `"512M"`}}}

	objectName = `SELF.metadata[0].name`
)

var kubernetesKinds = []*kind{
	configMap, secret, writeOnlySecret, serviceAccount, kubernetesService, role, roleBinding, networkPolicy,
	deployment, tunedDeployment, cronJob, limitRange, claim, autoscaler, serviceManifest,
}

var kubernetesTraps = []recipe{
	// A cure keeps the old order, in which an index means another port.
	{kubernetesService, func(d draft) {
		ports := d.kind.setting("port")
		d.respell(ports, ports.rows[0])
		d.readBy(configMapSink, firstPort, directly)
	}},
	// An unknown false turns out to be null, for which the provider puts in true.
	{serviceAccount, func(d draft) {
		d.remove(d.kind.setting("automount_service_account_token"))
		d.unsettle("name", "automount_service_account_token")
	}},
	// Only a new object is sent the edited write-only value.
	{writeOnlySecret, func(d draft) {
		d.change(d.kind.setting("data_wo"))
		d.unsettle("name")
	}},
	// The new object lacks what was removed, though an update would have kept it.
	{kubernetesService, func(d draft) {
		d.remove(d.kind.setting("internal_traffic_policy"))
		d.unsettle("name")
	}},
	{configMap, func(d draft) {
		d.unsettle("data")
		d.driftBy(configMaps.relabel())
	}},
	{configMap, func(d draft) {
		d.unsettle("data", "labels")
		d.readBy(secretTypeSink, objectName, throughTerraformData)
	}},
}

var configMap = &kind{
	resourceType: "kubernetes_config_map_v1", service: kubernetes, weight: 6,
	body: metadata + `
data = <data>`,
	settings: []setting{labels, {name: "data", optional: true, blank: "{}", rows: [][]string{
		{`{ app = "{\"a\":1,\"b\":2}" }`, `{ app = "{ \"b\": 2, \"a\": 1 }" }`},
		{`{ app = "1.10" }`, `{ app = 1.10 }`},
		{`{ app = "" }`},
	}}},
	outputs: []string{objectName, `try(SELF.data["app"], "none")`},
	drifts:  []drift{configMaps.relabel(), configMaps.patch(`{"data":{"app":"by hand"}}`)},
	read:    configMaps.read, sameness: kubernetesObject(),
}

var secret = &kind{
	resourceType: "kubernetes_secret_v1", service: kubernetes, weight: 4,
	body: metadata + `
data = <data>
type = <type>`,
	settings: []setting{
		labels,
		{name: "data", rows: [][]string{{`{ key = "one" }`, `{ key = "one\n" }`}, {`{ key = "two" }`}}},
		{name: "type", optional: true, rows: each(`"Opaque"`, `"example.com/key"`)},
	},
	outputs: []string{objectName, `SELF.data["key"]`},
	drifts:  []drift{secrets.relabel(), secrets.patch(`{"stringData":{"key":"by hand"}}`)},
	read:    readSecret, sameness: kubernetesObject(),
}

var writeOnlySecret = &kind{
	resourceType: "kubernetes_secret_v1", service: kubernetes, weight: 3, writeOnly: true,
	body: metadata + `
data_wo          = <data_wo>
data_wo_revision = <data_wo_revision>`,
	settings: []setting{
		labels,
		{name: "data_wo", readAs: "data", rows: each(`{ key = "one" }`, `{ key = "two" }`)},
		{name: "data_wo_revision", rows: each("1", "2")},
	},
	outputs: []string{objectName},
	drifts:  secret.drifts,
	read:    readSecret, sameness: kubernetesObject(),
}

var serviceAccount = &kind{
	resourceType: "kubernetes_service_account_v1", service: kubernetes, weight: 5,
	body: metadata + `
automount_service_account_token = <automount_service_account_token>
<image_pull_secret>`,
	settings: []setting{
		labels,
		{name: "automount_service_account_token", optional: true, rows: each("false", "true")},
		{name: "image_pull_secret", readAs: "imagePullSecrets", blocks: true, optional: true,
			rows: each(`image_pull_secret { name = "hub" }`, `image_pull_secret { name = "mirror" }`)},
	},
	outputs: []string{objectName, `jsonencode(SELF.automount_service_account_token)`},
	drifts:  []drift{serviceAccounts.relabel(), serviceAccounts.patch(`{"automountServiceAccountToken":false}`)},
	read:    serviceAccounts.read, sameness: kubernetesObject(),
}

const firstPort = `tostring(SELF.spec[0].port[0].port)`

var kubernetesService = &kind{
	resourceType: "kubernetes_service_v1", service: kubernetes, weight: 8,
	body: metadata + `
spec {
  selector                = <selector>
  session_affinity        = <session_affinity>
  internal_traffic_policy = <internal_traffic_policy>
  <port>
}`,
	settings: []setting{
		labels,
		{name: "selector", optional: true, blank: "{}", rows: each(`{ app = "web" }`, `{ app = "db" }`)},
		{name: "session_affinity", optional: true, rows: each(`"None"`, `"ClientIP"`)},
		{name: "internal_traffic_policy", optional: true, rows: each(`"Local"`, `"Cluster"`)},
		{name: "port", readAs: "ports", blocks: true, rows: [][]string{
			inBothOrders(
				block("port", `name = "http"`, `port = 80`, `target_port = "http"`),
				block("port", `name = "https"`, `port = 443`, `target_port = "https"`)),
			// The target is computed, so it stays at its index while the ports move.
			inBothOrders(block("port", `name = "http"`, `port = 80`), block("port", `name = "admin"`, `port = 81`)),
			{block("port", `port = 53`, `protocol = "UDP"`)},
		}},
	},
	outputs: []string{objectName, firstPort, `join(",", SELF.spec[0].port[*].port)`},
	drifts:  []drift{services.relabel(), services.patch(`{"spec":{"publishNotReadyAddresses":true}}`)},
	read:    services.read, sameness: kubernetesObject("spec.ports"),
}

func rule(resources, verbs string) string {
	return block("rule", `api_groups = [""]`, "resources = "+resources, "verbs = "+verbs)
}

var role = &kind{
	resourceType: "kubernetes_role_v1", service: kubernetes, weight: 5,
	body: metadata + `
<rule>`,
	settings: []setting{labels, {name: "rule", readAs: "rules", blocks: true, rows: [][]string{
		inBothOrders(rule(`["pods"]`, `["get", "list"]`), rule(`["secrets"]`, `["get"]`)),
		{
			rule(`["pods"]`, `["get"]`) + "\n" + rule(`["secrets"]`, `["delete"]`),
			rule(`["secrets"]`, `["get"]`) + "\n" + rule(`["pods"]`, `["delete"]`),
		},
	}}},
	outputs: []string{objectName, `join(",", SELF.rule[0].resources)`},
	drifts:  []drift{roles.relabel(), roles.patch(`{"rules":[{"apiGroups":[""],"resources":["*"],"verbs":["*"]}]}`)},
	read:    roles.read, sameness: kubernetesObject("rules", "rules.verbs", "rules.resources"),
}

func subject(subjectKind, name string) string {
	return block("subject", `kind = "`+subjectKind+`"`, `name = "`+name+`"`, `api_group = "rbac.authorization.k8s.io"`)
}

var roleBinding = &kind{
	resourceType: "kubernetes_role_binding_v1", service: kubernetes, weight: 5,
	body: metadata + `
role_ref {
  api_group = "rbac.authorization.k8s.io"
  kind      = "ClusterRole"
  name      = <role_ref>
}
<subject>`,
	settings: []setting{
		labels,
		{name: "role_ref", rows: each(`"view"`, `"edit"`)},
		{name: "subject", readAs: "subjects", blocks: true, rows: [][]string{
			inBothOrders(subject("User", "ann"), subject("Group", "ops")),
			{subject("User", "ann"), subject("User", "Ann")},
		}},
	},
	outputs: []string{objectName, `SELF.subject[0].name`},
	drifts:  []drift{roleBindings.relabel(), roleBindings.patch(`{"subjects":[{"kind":"User","name":"by-hand"}]}`)},
	read:    roleBindings.read, sameness: kubernetesObject("subjects"),
}

func allowed(lines ...string) string { return block("ingress", lines...) }

var networkPolicy = &kind{
	resourceType: "kubernetes_network_policy_v1", service: kubernetes, weight: 5,
	body: metadata + `
spec {
  <pod_selector>
  policy_types = <policy_types>
  <ingress>
}`,
	settings: []setting{
		labels,
		{name: "pod_selector", blocks: true, rows: each("pod_selector {}", `pod_selector { match_labels = { app = "web" } }`)},
		{name: "policy_types", rows: [][]string{{`["Ingress", "Egress"]`, `["Egress", "Ingress"]`}, {`["Ingress"]`}}},
		{name: "ingress", blocks: true, optional: true, blank: "ingress {}", rows: [][]string{
			inBothOrders(allowed(`ports { port = "80" }`), allowed(`ports { port = "443" }`)),
			{allowed(block("from", "pod_selector {}")), allowed(block("from", "pod_selector {}", "namespace_selector {}"))},
		}},
	},
	outputs: []string{objectName, `SELF.spec[0].policy_types[0]`},
	drifts:  []drift{networkPolicies.relabel(), networkPolicies.patch(`{"spec":{"ingress":[{}]}}`)},
	read:    networkPolicies.read, sameness: kubernetesObject("spec.ingress", "spec.policyTypes"),
}

const container = `
container {
  name              = "app"
  image             = <image>
  image_pull_policy = <image_pull_policy>
  args              = <args>
  <env>
  resources {
    limits = { cpu = <cpu>, memory = <memory> }
  }
}`

var containerSettings = []setting{
	labels, cpu, memory,
	{name: "image", rows: each(`"app:1.0"`, `"app:latest"`)},
	{name: "image_pull_policy", optional: true, rows: each(`"Never"`, `"IfNotPresent"`)},
	{name: "args", optional: true, blank: "[]", rows: [][]string{{`["-a", "-b"]`, `["-b", "-a"]`}}},
	{name: "env", blocks: true, optional: true, rows: [][]string{
		inBothOrders(block("env", `name = "HOST"`, `value = "db"`), block("env", `name = "URL"`, `value = "$(HOST)"`)),
	}},
}

var deployment = &kind{
	resourceType: "kubernetes_deployment_v1", service: kubernetes, weight: 7,
	body: metadata + `
wait_for_rollout = false
spec {
  replicas               = <replicas>
  revision_history_limit = <revision_history_limit>
  selector { match_labels = { app = "web" } }
  template {
    metadata { labels = { app = "web" } }
    spec {
      service_account_name = <service_account_name>` + container + `
    }
  }
}`,
	settings: append([]setting{
		{name: "replicas", optional: true, rows: each("3", "0")},
		{name: "revision_history_limit", optional: true, rows: each("10", "2")},
		{name: "service_account_name", optional: true, blank: `""`, rows: each(`"admin"`, `"reader"`)},
	}, containerSettings...),
	outputs: []string{objectName, `SELF.spec[0].template[0].spec[0].container[0].resources[0].limits["cpu"]`},
	drifts:  []drift{deployments.relabel(), deployments.patch(`{"spec":{"replicas":7}}`)},
	read:    deployments.read, sameness: kubernetesObject(),
}

var cronJob = &kind{
	resourceType: "kubernetes_cron_job_v1", service: kubernetes, weight: 3, longOnly: true,
	body: metadata + `
spec {
  schedule = <schedule>
  suspend  = <suspend>
  job_template {
    metadata {}
    spec {
      template {
        metadata {}
        spec {` + container + `
        }
      }
    }
  }
}`,
	settings: append([]setting{
		{name: "schedule", rows: [][]string{{`"0 0 * * *"`, `"@daily"`}, {`"5 4 * * *"`}}},
		{name: "suspend", optional: true, rows: each("true", "false")},
	}, containerSettings...),
	outputs: []string{objectName, `SELF.spec[0].schedule`},
	drifts:  []drift{cronJobs.relabel(), cronJobs.patch(`{"spec":{"suspend":true}}`)},
	read:    cronJobs.read, sameness: kubernetesObject(),
}

// limitRange has a namespace of its own, so that it limits no other specimen.
var limitRange = &kind{
	resourceType: "kubernetes_limit_range_v1", service: kubernetes, weight: 4,
	body: `
metadata {
  name      = <name>
  namespace = "kube-public"
  labels    = <labels>
}
spec {
  limit {
    type = "Pod"
    max  = { cpu = <cpu>, memory = <memory> }
  }
}`,
	settings: []setting{labels, cpu, memory},
	outputs:  []string{objectName, `SELF.spec[0].limit[0].max["memory"]`},
	drifts:   []drift{limitRanges.relabel()},
	read:     limitRanges.read, sameness: kubernetesObject(),
}

var claim = &kind{
	resourceType: "kubernetes_persistent_volume_claim_v1", service: kubernetes, weight: 2,
	body: metadata + `
wait_until_bound = false
spec {
  access_modes       = <access_modes>
  storage_class_name = <storage_class_name>
  resources { requests = { storage = <storage> } }
}`,
	settings: []setting{
		labels,
		{name: "access_modes", rows: each(`["ReadWriteOnce"]`, `["ReadOnlyMany"]`)},
		{name: "storage_class_name", optional: true, rows: each(`"fast"`, `"slow"`)},
		{name: "storage", rows: [][]string{{`"1Gi"`, `"1024Mi"`}}},
	},
	outputs: []string{objectName},
	drifts:  []drift{claims.relabel()},
	read:    claims.read, sameness: kubernetesObject(),
}

func metric(resourceName, average string) string {
	target := block("target", `type = "AverageValue"`, `average_value = "`+average+`"`)
	return block("metric", `type = "Resource"`, block("resource", `name = "`+resourceName+`"`, target))
}

var autoscaler = &kind{
	resourceType: "kubernetes_horizontal_pod_autoscaler_v2", service: kubernetes, weight: 4,
	body: metadata + `
spec {
  min_replicas = <min_replicas>
  max_replicas = 9
  scale_target_ref {
    kind        = "Deployment"
    api_version = "apps/v1"
    name        = "web"
  }
  <metric>
}`,
	settings: []setting{
		labels,
		{name: "min_replicas", optional: true, rows: each("2", "1")},
		{name: "metric", readAs: "metrics", blocks: true, rows: [][]string{
			inBothOrders(metric("cpu", "500m"), metric("memory", "1Gi")),
			{metric("cpu", "500m"), metric("cpu", "0.5")},
		}},
	},
	outputs: []string{objectName, `SELF.spec[0].metric[0].resource[0].name`},
	drifts:  []drift{autoscalers.relabel(), autoscalers.patch(`{"spec":{"maxReplicas":20}}`)},
	read:    autoscalers.read, sameness: kubernetesObject("spec.metrics"),
}

// serviceManifest is costly: the provider reads the server's whole OpenAPI document for it.
var serviceManifest = &kind{
	resourceType: "kubernetes_manifest", service: kubernetes, weight: 2, longOnly: true,
	body: `
manifest = {
  apiVersion = "v1"
  kind       = "Service"
  metadata   = { name = "<id>", namespace = "default" }
  spec = {
    sessionAffinity = <sessionAffinity>
    ports           = <ports>
  }
}`,
	settings: []setting{
		{name: "sessionAffinity", optional: true, rows: each(`"None"`, `"ClientIP"`)},
		{name: "ports", blocks: true, rows: [][]string{
			{`[{ port = 80, targetPort = 80, protocol = "TCP" }]`, `[{ port = 80, targetPort = 80 }]`},
			{
				`[{ name = "a", port = 80, targetPort = 80 }, { name = "b", port = 81, targetPort = 81 }]`,
				`[{ name = "b", port = 81, targetPort = 81 }, { name = "a", port = 80, targetPort = 80 }]`,
			},
		}},
	},
	outputs: []string{`SELF.manifest.metadata.name`, `tostring(SELF.manifest.spec.ports[0].port)`},
	read:    services.read, sameness: kubernetesObject("spec.ports"),
}

var configMapSink = &kind{
	resourceType: "kubernetes_config_map_v1", service: kubernetes, weight: 8,
	body: `
metadata { name = <name> }
data = { upstream = <value> }`,
	read: configMaps.read, sameness: kubernetesObject(),
}

// secretTypeSink reads into an argument that forces replacement.
var secretTypeSink = &kind{
	resourceType: "kubernetes_secret_v1", service: kubernetes, weight: 5,
	body: `
metadata { name = <name> }
type = "example.com/${<value>}"
data = { key = "kept" }`,
	read: readSecret, sameness: kubernetesObject(),
}
