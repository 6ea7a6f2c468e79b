package cfnstandin

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

const unknown = "{{changeSet:KNOWN_AFTER_APPLY}}"

// resource is a record of one that was made.
type resource struct {
	typeName, physicalID string
	// attributes are its Properties, Metadata and policies, evaluated.
	attributes value.Value
	nested     *stack
}

// scope evaluates a template over the resources that exist. What refers to any
// other is unknown. Every scalar comes out as text, as the service compares them.
type scope struct {
	submission
	stackName string
	resources map[string]*resource
	// masks hides the values of NoEcho parameters.
	masks bool
	// used gathers what has been referred to, as "Name" or "Name.Attribute".
	used *[]string
}

var variable = regexp.MustCompile(`\$\{[^!}][^}]*\}`)

// masked returns the scope as a change set shows it.
func (s scope) masked() scope {
	s.masks = true
	return s
}

func (s scope) evaluate(v value.Value) value.Value {
	if v.IsScalar() {
		return value.NewString(v.Text())
	}
	if v.Kind() == value.Object && v.Len() == 1 {
		if result, isCall := s.call(v.Keys()[0], v.Items()[0]); isCall {
			return result
		}
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return s.evaluate(item) })
}

// call evaluates an intrinsic function, and reports whether the name is of one.
func (s scope) call(name string, argument value.Value) (value.Value, bool) {
	nth := func(i int) value.Value { return s.evaluate(argument.Index(i)) }
	holds := func(operand value.Value) bool { return s.evaluate(operand).IsTrue() }
	switch name {
	case "Ref", "Fn::GetAtt":
		return s.refer(strings.Join(argument.Strings(), ".")), true
	case "Fn::Sub":
		return s.substitute(argument), true
	case "Fn::Join":
		return value.NewString(strings.Join(nth(1).Strings(), nth(0).Text())), true
	case "Fn::Select":
		i, _ := strconv.Atoi(nth(0).Text())
		return nth(1).Index(i), true
	case "Fn::FindInMap":
		return s.evaluate(s.document.Get("Mappings", nth(0).Text(), nth(1).Text(), nth(2).Text())), true
	case "Fn::If":
		if s.holds(argument.Index(0)) {
			return nth(1), true
		}
		return nth(2), true
	case "Condition":
		return value.NewBool(s.holds(argument)), argument.IsScalar()
	case "Fn::Equals":
		return value.NewBool(value.Equal(nth(0), nth(1))), true
	case "Fn::Not":
		return value.NewBool(!nth(0).IsTrue()), true
	case "Fn::Or":
		return value.NewBool(slices.ContainsFunc(argument.Items(), holds)), true
	case "Fn::And":
		fails := func(operand value.Value) bool { return !holds(operand) }
		return value.NewBool(!slices.ContainsFunc(argument.Items(), fails)), true
	}
	return value.Value{}, false
}

// substitute evaluates Fn::Sub.
func (s scope) substitute(argument value.Value) value.Value {
	text := variable.ReplaceAllStringFunc(argument.Elements()[0].Text(), func(use string) string {
		name := use[len("${") : len(use)-len("}")]
		if local := argument.Index(1).Get(name); !local.IsUnset() {
			return s.evaluate(local).Text()
		}
		return s.refer(name).Text()
	})
	return value.NewString(text)
}

// holds evaluates the condition of a name, and is true for none.
func (s scope) holds(name value.Value) bool {
	return name.IsUnset() || s.evaluate(s.document.Get("Conditions", name.Text())).IsTrue()
}

// refer evaluates a reference to a parameter, a resource or a resource's attribute.
func (s scope) refer(reference string) value.Value {
	if reference == "AWS::NoValue" {
		return value.Value{}
	}
	pseudoParameters := map[string]string{
		"AWS::Region":    "us-east-1",
		"AWS::AccountId": "123456789012",
		"AWS::Partition": "aws",
		"AWS::URLSuffix": "amazonaws.com",
		"AWS::StackName": s.stackName,
	}
	if text, found := pseudoParameters[reference]; found {
		return value.NewString(text)
	}

	if s.used != nil && !slices.Contains(*s.used, reference) {
		*s.used = append(*s.used, reference)
	}
	if p, found := s.parameter(reference); found {
		if s.masks && s.isNoEcho(reference) {
			return value.NewString("****")
		}
		return value.NewString(cmp.Or(p.ResolvedValue, p.ParameterValue))
	}

	id, attribute, _ := strings.Cut(reference, ".")
	made := s.resources[id]
	switch {
	case made == nil:
		return value.NewString(unknown)
	case attribute == "":
		return value.NewString(made.physicalID)
	case made.nested != nil:
		return made.nested.outputs.Get(strings.TrimPrefix(attribute, "Outputs."))
	default:
		return made.attributes.Get("Properties", attribute).Or(value.NewString(made.physicalID + "/" + attribute))
	}
}

// references returns what an expression refers to.
func (s scope) references(v value.Value) (used []string) {
	s.used = &used
	s.evaluate(v)
	return used
}

// order returns the resources whose condition holds, each after those that it needs.
func (s scope) order() []string {
	var ids []string
	var visit func(id string)
	seen := map[string]bool{}
	visit = func(id string) {
		written := s.document.Get("Resources", id)
		if seen[id] || written.IsUnset() || !s.holds(written.Get("Condition")) {
			return
		}
		seen[id] = true
		for _, needed := range append(written.Get("DependsOn").Strings(), s.references(written.Get("Properties"))...) {
			visit(strings.Split(needed, ".")[0])
		}
		ids = append(ids, id)
	}
	for _, id := range s.document.Get("Resources").Keys() {
		visit(id)
	}
	return ids
}

// attributes evaluates the parts of a resource that a change set compares.
func (s scope) attributes(id string) value.Value {
	return s.document.Get("Resources", id).Map(func(step value.Step, written value.Value) value.Value {
		if !slices.Contains([]string{"Properties", "Metadata", "DeletionPolicy", "UpdateReplacePolicy"}, step.Key) {
			return value.Value{}
		}
		return s.evaluate(written)
	})
}

func (s scope) outputs() value.Value {
	return s.document.Get("Outputs").Map(func(_ value.Step, written value.Value) value.Value {
		if !s.holds(written.Get("Condition")) {
			return value.Value{}
		}
		return s.evaluate(written.Get("Value"))
	})
}
