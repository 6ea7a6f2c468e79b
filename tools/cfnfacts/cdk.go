package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// replacingProperties has, by type, the properties for which `cdk diff` shows a
// replacement. Its database joins the registry with AWS's older specification, and
// keeps a mark that the registry has since dropped.
type replacingProperties map[string][]string

// cdkDatabase is the part of the CDK CLI's db.json.gz that tells of replacement.
type cdkDatabase struct {
	Schema struct {
		Resource struct {
			Entities []struct {
				CloudFormationType string
				Properties         map[string]struct{ CausesReplacement string }
			}
		}
	}
}

func loadReplacing(path string) (replacingProperties, error) {
	text, err := readGzipped(path)
	if err != nil {
		return nil, err
	}
	var database cdkDatabase
	if err := json.Unmarshal(text, &database); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}

	replacing := replacingProperties{}
	for _, entity := range database.Schema.Resource.Entities {
		for name, property := range entity.Properties {
			if property.CausesReplacement == "yes" || property.CausesReplacement == "maybe" {
				replacing[entity.CloudFormationType] = append(replacing[entity.CloudFormationType], name)
			}
		}
	}
	return replacing, nil
}

// marksReplacementIn reports whether the registry says which edits to a property replace the resource.
func (r resource) marksReplacementIn(property string) bool {
	for path, facts := range r.facts {
		isWithin := path == property || strings.HasPrefix(path, property+".")
		if isWithin && (slices.Contains(facts, "create-only") || slices.Contains(facts, "may-replace")) {
			return true
		}
	}
	return false
}
