package rules

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Example is a change by which a rule is tested.
type Example struct {
	Type                       plan.Type
	Before, After, PriorInputs value.Value
	// ReplacePaths makes the change a replacement.
	ReplacePaths []value.Path
	Unchanged    []plan.Resource
	// Output is the attribute asked about, in a rule about outputs.
	Output value.Path
}

var exampleKeys = []string{"type", "before", "after", "sent", "forces", "unchanged", "output"}

// readExamples reads `example` and `twin`.
func (m mapping) readExamples(rule *Rule) {
	example := m.fields["example"]
	twin := m.fields["twin"]
	if example == nil {
		if twin != nil {
			m.fail("twin", "a twin needs an `example` to differ from")
		}
		return
	}

	rule.Example = m.mapping(example, "an example", exampleKeys).example(rule, Example{})
	if twin != nil {
		rule.Twin = m.mapping(twin, "an example's twin", exampleKeys).example(rule, *rule.Example)
	}
}

// example reads the mapping as an example. Whatever it leaves out stays as it is in e.
func (m mapping) example(rule *Rule, e Example) *Example {
	typeName := m.text("type")
	if typeName != "" || e.Type.Name == "" {
		e.Type = rule.exampleType(typeName)
	}
	if e.Type.Name == "" {
		m.fail("type", "the example needs `type`, since the rule names no single type")
	}

	e.Before = m.valueOr("before", e.Before)
	e.After = m.valueOr("after", e.After)
	e.PriorInputs = m.valueOr("sent", e.PriorInputs)
	if output := m.text("output"); output != "" {
		e.Output = dottedPath(output)
	}

	if paths := m.texts("forces"); paths != nil {
		e.ReplacePaths = nil
		for _, path := range paths {
			e.ReplacePaths = append(e.ReplacePaths, dottedPath(path))
		}
	}
	if m.fields["unchanged"] != nil {
		e.Unchanged = m.unchangedResources(rule)
	}
	return &e
}

func (m mapping) unchangedResources(rule *Rule) []plan.Resource {
	var resources []plan.Resource
	for _, node := range m.items("unchanged") {
		other := m.mapping(node, "an unchanged resource", []string{"type!", "values!"})
		resources = append(resources, plan.Resource{
			Address: "other",
			Type:    rule.exampleType(other.text("type")),
			Values:  other.value("values"),
		})
	}
	return resources
}

func (m mapping) valueOr(key string, fallback value.Value) value.Value {
	if v := m.value(key); v.Kind() != value.Absent {
		return v
	}
	return fallback
}

func dottedPath(text string) value.Path { return value.PathOf(strings.Split(text, ".")...) }

// exampleType returns the type of this name, or with none, the rule's first type.
func (r *Rule) exampleType(name string) plan.Type {
	if name == "" && len(r.Types) > 0 && !strings.Contains(r.Types[0], "*") {
		name = r.Types[0]
	}

	// A type's name begins with its provider's, as in aws_instance and aws:ec2/instance:Instance.
	provider, _, _ := strings.Cut(strings.TrimPrefix(name, "data."), "_")
	provider, _, _ = strings.Cut(provider, ":")
	if len(r.Providers) > 0 && !slices.Contains(r.Providers, provider) {
		provider = r.Providers[0]
	}
	return plan.Type{Provider: provider, Name: name}
}
