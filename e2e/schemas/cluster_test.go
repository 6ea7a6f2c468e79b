package schemas

import (
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/e2e/lab"
)

// object is a JSON object.
type object = map[string]any

// kind is GROUP/VERSION:KIND, as in "apps/v1:Deployment" and "core/v1:Pod".
type kind string

func (k kind) name() string { return string(k[strings.IndexByte(string(k), ':')+1:]) }

func (k kind) apiVersion() string {
	return strings.TrimPrefix(strings.TrimSuffix(string(k), ":"+k.name()), "core/")
}

func apiRoot(apiVersion string) string {
	if apiVersion == "v1" {
		return "/api/v1"
	}
	return "/apis/" + apiVersion
}

// outcome is what the server makes of a supposed default.
type outcome string

// The outcomes, from the one that says least to the one that settles the matter.
const (
	unchecked    outcome = "unchecked" // it does not serve the field, or refuses the object without it
	refused      outcome = "refused"   // it takes the object only without the value
	confirmed    outcome = "confirmed" // it stores the same object with the value and without
	contradicted outcome = "contradicted"
)

// cluster tries defaults on a real API server, by dry runs.
type cluster struct {
	t   *testing.T
	api lab.API
	// samples is testdata/objects.yaml.
	samples struct {
		Kinds  map[string]object
		Parts  object
		Beside map[string][]object
	}
	// collections has the path at which each kind is created.
	collections map[kind]string
	// stored has the answer to each request, which is nil for a refusal.
	stored map[string]object
}

func newCluster(t *testing.T) *cluster {
	c := &cluster{t: t, api: lab.StartKubernetes(t).API, collections: map[kind]string{}, stored: map[string]object{}}
	lab.Must(t, yaml.Unmarshal([]byte(lab.Read(t, "testdata/objects.yaml")), &c.samples))
	var groups struct {
		Groups []struct {
			Versions []struct{ GroupVersion string }
		}
	}
	c.get("/apis", &groups)
	c.discover("core/v1")
	for _, group := range groups.Groups {
		for _, version := range group.Versions {
			c.discover(version.GroupVersion)
		}
	}
	return c
}

func (c *cluster) get(path string, into any) {
	status, answer := c.api.Try(c.t, http.MethodGet, path, "")
	if status != http.StatusOK {
		c.t.Fatalf("GET %s: status %d", path, status)
	}
	lab.Must(c.t, json.Unmarshal(answer, into))
}

func (c *cluster) discover(groupVersion string) {
	var list struct {
		Resources []struct {
			Name, Kind string
			Namespaced bool
		}
	}
	root := apiRoot(strings.TrimPrefix(groupVersion, "core/"))
	c.get(root, &list)
	for _, resource := range list.Resources {
		scope := "/"
		if resource.Namespaced {
			scope = "/namespaces/default/"
		}
		if !strings.Contains(resource.Name, "/") {
			c.collections[kind(groupVersion+":"+resource.Kind)] = root + scope + resource.Name
		}
	}
}

// probe is an object in which one field is left out.
type probe struct {
	kind kind
	path []string
	// whole is the object, and parent the part of it that would have the field.
	whole, parent object
}

// probes returns an object for each set of neighbours with which a field is tried.
func (c *cluster) probes(k kind, path []string) []probe {
	start, hasSample := c.samples.Kinds[k.name()]
	if !hasSample || c.collections[k] == "" {
		return nil
	}
	field := path[len(path)-1]
	var all []probe
	for _, neighbours := range forKind(c.samples.Beside, k, field, []object{nil}) {
		whole := object{"apiVersion": k.apiVersion(), "kind": k.name(), "metadata": object{"name": "probe"}}
		maps.Copy(whole, clone(c.t, start))
		parent := whole
		for _, name := range path[:len(path)-1] {
			if parent[name] == nil {
				parent[name] = clone(c.t, forKind(c.samples.Parts, k, name, any(object{})))
			}
			parent = enter(parent, name)
		}
		maps.Copy(parent, neighbours)
		delete(parent, field)
		all = append(all, probe{k, path, whole, parent})
	}
	return all
}

func forKind[T any](samples map[string]T, k kind, name string, otherwise T) T {
	for _, key := range []string{k.name() + " " + name, name} {
		if sample, found := samples[key]; found {
			return sample
		}
	}
	return otherwise
}

// enter returns the object in a field, or the first of a list of them, or nil.
func enter(parent object, name string) object {
	inner := parent[name]
	if list, isList := inner.([]any); isList && len(list) > 0 {
		inner = list[0]
	}
	entered, _ := inner.(object)
	return entered
}

func marshal(t *testing.T, v any) []byte {
	text, err := json.Marshal(v)
	lab.Must(t, err)
	return text
}

func clone[T any](t *testing.T, v T) (copied T) {
	lab.Must(t, json.Unmarshal(marshal(t, v), &copied))
	return copied
}

// try returns the outcome that says most, of those that the probes give a value.
func (c *cluster) try(probes []probe, supposed any) outcome {
	ranking, found := []outcome{unchecked, refused, confirmed, contradicted}, 0
	for _, p := range probes {
		found = max(found, slices.Index(ranking, c.tryOne(p, supposed)))
	}
	return ranking[found]
}

func (c *cluster) tryOne(p probe, supposed any) outcome {
	without := c.dryRun(p)
	// The server drops what a feature gate has turned off, and then any value would seem the default.
	parent := without
	for _, name := range p.path[:len(p.path)-1] {
		parent = enter(parent, name)
	}
	if parent == nil {
		return unchecked
	}
	field := p.path[len(p.path)-1]
	p.parent[field] = supposed
	defer delete(p.parent, field)
	switch with := c.dryRun(p); {
	case with == nil:
		return refused
	case reflect.DeepEqual(with, without):
		return confirmed
	default:
		return contradicted
	}
}

// dryRun returns the object that the server would store, or nil if it refuses.
func (c *cluster) dryRun(p probe) object {
	body := string(marshal(c.t, p.whole))
	if stored, seen := c.stored[body]; seen {
		return stored
	}
	var stored object
	status, answer := c.api.Try(c.t, http.MethodPost, c.collections[p.kind]+"?dryRun=All&fieldValidation=Strict", body)
	switch status {
	case http.StatusCreated:
		lab.Must(c.t, json.Unmarshal(answer, &stored))
		dropBookkeeping(stored)
	case http.StatusBadRequest, http.StatusUnprocessableEntity:
	default:
		c.t.Fatalf("%s: status %d: %s", body, status, answer)
	}
	c.stored[body] = stored
	return stored
}

// dropBookkeeping removes what differs between any two creates. A Job's uid is also in its labels.
func dropBookkeeping(stored object) {
	for name := range stored {
		isBookkeeping := slices.Contains([]string{"uid", "creationTimestamp", "managedFields", "status"}, name)
		if isBookkeeping || strings.HasSuffix(name, "controller-uid") {
			delete(stored, name)
		} else if inner := enter(stored, name); inner != nil {
			dropBookkeeping(inner)
		}
	}
}
