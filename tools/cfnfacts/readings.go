package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// omission is a property that a template left out, with what AWS then returned for it.
type omission struct {
	path []string
	live value.Value
	// parent and resource are as AWS returned them.
	parent, resource value.Value
}

// readings has the omissions in recordings of real resources, by type.
type readings map[string][]omission

// loadReadings reads gzipped JSON lines, each with a type, and the properties as declared and as live.
func loadReadings(path string) (readings, error) {
	text, err := readGzipped(path)
	if err != nil {
		return nil, err
	}
	all := readings{}
	for line := range strings.Lines(string(text)) {
		reading, err := value.ParseJSON([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if reading.Get("drifted").IsTrue() { // someone may have set the value by hand
			continue
		}
		live := reading.Get("live")
		typeName := reading.Get("type").Text()
		all[typeName] = append(all[typeName], omissionsIn(nil, []value.Value{reading.Get("declared")}, live, live)...)
	}
	return all, nil
}

func readGzipped(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// omissionsIn looks only inside objects that were declared. The elements of a
// list are not paired, so a property counts only if each of them leaves it out.
func omissionsIn(path []string, declared []value.Value, live, resource value.Value) []omission {
	var found []omission
	for key, item := range live.Fields() {
		inner := append(slices.Clip(path), key)
		isDeclared := slices.ContainsFunc(declared, func(object value.Value) bool { return !object.Get(key).IsUnset() })
		if !isDeclared {
			found = append(found, omission{path: inner, live: item, parent: live, resource: resource})
			continue
		}
		var objects []value.Value
		for _, object := range declared {
			objects = append(objects, object.Get(key).Elements()...)
		}
		isNoObject := func(v value.Value) bool { return v.Kind() != value.Object }
		if len(objects) == 0 || slices.ContainsFunc(objects, isNoObject) {
			continue
		}
		for _, element := range item.Elements() {
			found = append(found, omissionsIn(inner, objects, element, resource)...)
		}
	}
	return found
}

// outcome is what the readings say of a default. Of two, the greater stands.
type outcome int

const (
	noReading outcome = iota
	confirmed
	contradicted
)

func outcomeOf(agrees bool) outcome {
	if agrees {
		return confirmed
	}
	return contradicted
}

func (r readings) check(typeName string, path []string, fallback string) outcome {
	result := noReading
	for _, o := range r[typeName] {
		if slices.Equal(o.path, path) && !o.live.IsUnset() {
			result = max(result, outcomeOf(o.live.IsScalar() && o.live.Text() == fallback))
		}
	}
	return result
}
