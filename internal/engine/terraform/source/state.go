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
	in := input.NewJSON(state)
	results, ids = map[string]Result{}, map[string]string{}
	err = in.Object(func(key string) error {
		if key != "resources" {
			return in.Skip()
		}
		return in.List(func() error {
			resource, err := in.Value()
			_, alias := addr.ParseProvider(resource.Get("provider").Text())
			for _, instance := range resource.Get("instances").Items() {
				address := addr.Join(resource.Get("module").Text(), resource.Get("mode").Text(), resource.Get("type").Text(), resource.Get("name").Text(), instance.Get("index_key"))
				if resource.Get("mode").Text() == "data" {
					results[address] = Result{markedValues(instance), alias}
				} else if instance.Get("deposed").IsUnset() {
					ids[address] = instance.Get("attributes", "id").Text()
				}
			}
			return err
		})
	})
	if err != nil {
		return nil, nil, errors.New("the previous state in it is damaged")
	}
	return results, ids, nil
}

// markedValues masks all of a result if any part is sensitive, since one
// attribute is often made from another.
func markedValues(instance value.Value) value.Value {
	if instance.Get("sensitive_attributes").Len() > 0 {
		return instance.Get("attributes").Marked(value.Sensitive)
	}
	return instance.Get("attributes")
}
