package rename

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// All names in this file are as plan.NormalizeName leaves them.
var (
	// scopes are attributes within which a name is unique. Another value makes it another object.
	scopes = []string{
		"region", "location", "zone", "availabilityzone", "project", "namespace", "parent", "scope", "network",
		"cluster", "instance", "database", "schema", "backend", "mount", "path", "bucket", "key", "repository",
		"environment", "application", "domain", "host", "user", "group", "roles", "users", "groups", "kind",
	}
	// referenceEndings end the attributes that point to another object, which is mostly the owner.
	referenceEndings = []string{"name", "id", "identifier", "arn"}
	// settings are parts of the names of references that do not point to an owner.
	settings = []string{"kms", "image", "rolearn", "certificate", "parametergroup", "displayname", "keyname"}
	// envelopes hold an object's name, where the resource itself has none.
	envelopes = []string{"metadata", "manifest", "input", "triggers", "keepers"}
	// labels tell nameless objects apart for people, though the service lets two share one.
	labels = []string{"displayname", "nameprefix", "filename"}
	// revisionEndings end the types of which a new one is made for each release.
	revisionEndings = []string{
		"lambdaversion", "layerversion", "apigatewaydeployment", "apigatewayv2deployment",
		"apigateway/deploymentdeployment", "apigatewayv2/deploymentdeployment",
	}
)

// identity knows which attributes say which object of one type is meant.
type identity struct {
	typeName string
	schema   *plan.Schema
	// idParts are the arguments whose values the provider puts into each id.
	idParts map[string]bool
	// isNamedByID is set if the ids hold nothing else.
	isNamedByID bool
}

// identityOf learns from the ids of a type's old objects.
func identityOf(candidates objects) identity {
	change := candidates.news[0].change
	id := identity{typeName: plan.NormalizeName(change.Type.Name), schema: change.Schema}

	arguments := map[string]bool{}
	for _, wanted := range candidates.news {
		for key, v := range wanted.Inputs.Fields() {
			isProviders := v.Kind() == value.Unknown && v.Is(value.Unconfigured)
			arguments[key] = arguments[key] || (!isProviders && !v.IsEmpty())
		}
	}
	id.idParts = partsOfIDs(candidates.olds, arguments)
	id.isNamedByID = !slices.ContainsFunc(candidates.olds, func(old *object) bool { return !id.makesUpID(old) })
	return id
}

// partsOfIDs returns the arguments that are in the id of every object that sets them.
func partsOfIDs(olds []*object, arguments map[string]bool) map[string]bool {
	isPart := map[string]bool{}
	for _, old := range olds {
		id := old.change.Before.Get("id").Text()
		for key, v := range old.Inputs.Fields() {
			if !arguments[key] || v.Kind() != value.String || !strings.ContainsFunc(v.Text(), isWordRune) {
				continue
			}
			wasPart, isSeen := isPart[key]
			isPart[key] = (wasPart || !isSeen) && holdsWord(id, v.Text())
		}
	}
	return isPart
}

// makesUpID reports whether an object's id is nothing but its arguments and separators.
func (id identity) makesUpID(old *object) bool {
	var parts []string
	for key, v := range old.Inputs.Fields() {
		if id.idParts[key] && !v.IsEmpty() {
			parts = append(parts, v.Text())
		}
	}
	slices.SortFunc(parts, func(a, b string) int { return len(b) - len(a) })
	rest := old.change.Before.Get("id").Text()
	for _, part := range parts {
		rest = strings.Replace(rest, part, " ", 1)
	}
	return len(parts) > 0 && !strings.ContainsFunc(rest, isWordRune)
}

// names reports whether an attribute is the object's own name, as function_name is a function's.
func (id identity) names(key string) bool {
	name := plan.NormalizeName(key)
	if name == "name" || name == "identifier" || (id.isNamedByID && id.idParts[key]) {
		return true
	}
	return slices.ContainsFunc([]string{"name", "identifier", "id"}, func(ending string) bool {
		noun, hasEnding := strings.CutSuffix(name, ending)
		return hasEnding && noun != "" && strings.HasSuffix(id.typeName, noun)
	})
}

// identifies reports whether another value of an attribute makes it another object.
func (id identity) identifies(key string) bool {
	name := plan.NormalizeName(key)
	if id.names(key) || id.idParts[key] || id.schema.Field(key).Facts().Identifier || slices.Contains(scopes, name) {
		return true
	}
	if name == "type" {
		return strings.Contains(id.typeName, "record") // DNS keeps a record of each type under one name
	}
	isSetting := slices.ContainsFunc(settings, func(part string) bool { return strings.Contains(name, part) })
	return hasEnding(name, referenceEndings) && !isSetting
}

// identifying returns the part of an object's values that says which object it is.
func (id identity) identifying(values value.Value) value.Value {
	return values.Map(func(step value.Step, v value.Value) value.Value {
		isEnvelope := step.IsElement || slices.Contains(envelopes, step.Key)
		switch {
		case isEnvelope && v.IsComposite():
			return id.identifying(v)
		case !isEnvelope && id.identifies(step.Key):
			return v
		}
		return value.Value{}
	})
}

// isNamed reports whether a new object's arguments give it a name, even one that is not known yet.
func (id identity) isNamed(values value.Value) bool {
	for key, v := range values.Fields() {
		if slices.Contains(envelopes, key) && slices.ContainsFunc(v.Elements(), id.isNamed) {
			return true
		}
		if id.names(key) && isSet(v) {
			return true
		}
	}
	return false
}

// labelOf returns what people know a nameless object by, or nothing.
func (id identity) labelOf(values value.Value) value.Value {
	isNetwork := hasEnding(id.typeName, []string{"subnet", "vpc"})
	return values.Map(func(step value.Step, v value.Value) value.Value {
		name := plan.NormalizeName(step.Key)
		if name == "tags" {
			v = nameTag(v)
		}
		isLabel := name == "tags" || slices.Contains(labels, name) || (isNetwork && name == "cidrblock")
		if !isLabel || v.Kind() != value.String || v.IsEmpty() {
			return value.Value{}
		}
		return v
	})
}

// nameTag finds the tag in a map, or in a list of keys and values.
func nameTag(tags value.Value) value.Value {
	for _, tag := range tags.Items() {
		if tag.Get("Key").Text() == "Name" {
			return tag.Get("Value")
		}
	}
	return tags.Get("Name")
}

// isRevision reports whether each object of the type stands for a release, so that its like is no sign of a rename.
func (id identity) isRevision() bool { return hasEnding(id.typeName, revisionEndings) }

// namesRelease reports whether a revision's values say which release it is.
func namesRelease(values value.Value) bool {
	return slices.ContainsFunc([]string{"triggers", "source_code_hash", "sourceCodeHash"}, func(key string) bool {
		return isSet(values.Get(key)) && !values.Get(key).HoldsUnknown()
	})
}

// isSet tells a value that an argument gives from none, and from one that the provider will choose.
func isSet(v value.Value) bool {
	if v.Kind() == value.Unknown {
		return !v.Is(value.Unconfigured)
	}
	return !v.IsEmpty() && v.Kind() != value.Hidden
}

func hasEnding(name string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}
