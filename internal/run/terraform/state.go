package terraform

import (
	"os"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/value"
)

// state asks what the managed resources are called, which no provider is told.
func (r *command) state() (names []ledger.Name) {
	text, _ := r.readState() // without it, resources go by their type and id
	state, _ := value.ParseJSON(text)
	for _, resource := range state.Get("resources").Items() {
		field := func(name string) string { return resource.Get(name).Text() }
		_, provider, _ := strings.Cut(field("provider"), `provider["`)
		provider, _, _ = strings.Cut(provider, `"`)
		for _, instance := range resource.Get("instances").Items() {
			if field("mode") == "managed" {
				names = append(names, ledger.Name{
					Address: addr.Join(field("module"), "managed", field("type"), field("name"), instance.Get("index_key")),
					Type:    terraform.TypeOf("managed", provider, field("type")), State: instance.Get("attributes"),
				})
			}
		}
	}
	return names
}

func (r *command) readState() ([]byte, error) {
	if path := r.value("state"); path != "" {
		return os.ReadFile(process.Within(r.dir, path))
	}
	// Alone, the engine would take the checksum of each provider again.
	return r.aside(r.newPass(&cure.Log{}, nil), r.another("state", "pull"))
}

// addressesIn leaves out the resources that type and id do not tell apart.
func addressesIn(names []ledger.Name) map[cure.Resource]string {
	addresses := map[cure.Resource]string{}
	for _, name := range names {
		for _, key := range keysOf(name.Type.Name, name.State.Get("id")) {
			if _, twice := addresses[key]; twice {
				addresses[key] = ""
			} else {
				addresses[key] = name.Address
			}
		}
	}
	return addresses
}

// keysOf returns each way in which the proxy may know a resource.
func keysOf(typeName string, id value.Value) []cure.Resource {
	if id.Text() != "" {
		return []cure.Resource{{Type: typeName}, {Type: typeName, ID: id.Text()}}
	}
	return []cure.Resource{{Type: typeName}}
}
