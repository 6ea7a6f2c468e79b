package source

import (
	"errors"
	"io"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// readResults takes from a state file what each data source returned, and the
// id of each managed resource, by address.
func readResults(state io.Reader) (results map[string]Result, ids map[string]string, err error) {
	results = map[string]Result{}
	ids = map[string]string{}

	json := input.NewJSON(state)
	err = json.Object(func(key string) error {
		if key != "resources" {
			return json.Skip()
		}
		return json.List(func() error {
			resource, err := json.Value()
			addInstances(resource, results, ids)
			return err
		})
	})
	if err != nil {
		return nil, nil, errors.New("the previous state in it is damaged")
	}
	return results, ids, nil
}

// addInstances adds the instances of one resource of a state file to results or to ids.
func addInstances(resource value.Value, results map[string]Result, ids map[string]string) {
	field := func(name string) string { return resource.Get(name).Text() }
	_, alias := addr.ParseProvider(field("provider"))
	for _, instance := range resource.Get("instances").Items() {
		address := addr.Join(field("module"), field("mode"), field("type"), field("name"), instance.Get("index_key"))
		switch {
		case field("mode") == addr.Data:
			results[address] = Result{Values: markedValues(instance), ProviderAlias: alias}
		case instance.Get("deposed").IsUnset():
			ids[address] = instance.Get("attributes", "id").Text()
		}
	}
}

// markedValues masks all of a result if any part is sensitive, since one
// attribute is often made from another.
func markedValues(instance value.Value) value.Value {
	if instance.Get("sensitive_attributes").Len() > 0 {
		return instance.Get("attributes").Marked(value.Sensitive)
	}
	return instance.Get("attributes")
}
