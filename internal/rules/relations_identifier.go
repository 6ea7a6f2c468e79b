package rules

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/relation/shortname"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// identifierRelations say which names stand for one object.
var identifierRelations = []*Relation{
	{
		Name:    "uuid",
		Summary: "The text is a UUID, in either case.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.UUID),
	},
	{
		Name:    "azure-id",
		Summary: "The text is an Azure resource id, in any case.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.AzureID),
	},
	{
		Name:    "azure-role",
		Summary: "The text is an Azure role definition's id, with or without a subscription or management group.",
		Traits:  respelling,
		cause:   verdict.IdentifierAlias,
		build:   spelled(relation.AzureRole),
		suggest: whenSame(relation.AzureRole),
	},
	{
		Name:    "azure-location",
		Summary: "The text is an Azure region's name or display name.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.AzureLocation),
	},
	{
		Name: "google-link",
		Summary: "A self link is its relative name, and in the resource's own project its short name within " +
			"`collection`. With `*`, that is the one that the field is named for, if it is known to have " +
			"no namesake in another scope.",
		Arguments: []string{"collection"},
		Traits:    Traits{Role: Normalizes, Effect: Clears},
		cause:     verdict.IdentifierAlias,
		build:     googleLink,
		suggest:   suggestGoogleLink,
	},
	{
		Name: "arn",
		Summary: "An ARN of `service` whose resource starts with `prefix` is the name that follows, in the " +
			"resource's own account and region. With `*`, it is of a known kind that the field is named " +
			"for.",
		Arguments: []string{"service!", "prefix"},
		Traits:    Traits{Role: Normalizes, Effect: Clears},
		cause:     verdict.IdentifierAlias,
		build:     arnName,
		suggest:   suggestARN,
	},
	{
		Name:    "aws-account",
		Summary: "An AWS account's id is the ARN of its root.",
		Traits:  respelling,
		cause:   verdict.IdentifierAlias,
		build:   spelled(relation.AWSAccount),
		suggest: whenSame(relation.AWSAccount),
	},
	{
		Name: "singular",
		Summary: "In an object, each key of `fields` means the same as the list that it maps to, with that one " +
			"member.",
		Arguments: []string{"fields!"},
		Traits:    Traits{Role: Transforms, Effect: Clears, TextSafe: true},
		cause:     verdict.EquivalentScalar,
		build:     singular,
	},
	{
		Name:      "known-as",
		Summary:   "The old value is another name for what the resource's attribute `target` now holds.",
		Arguments: []string{"target!"},
		Traits:    Traits{Role: Normalizes, Effect: Clears},
		cause:     verdict.IdentifierAlias,
		build:     knownAs,
	},
	{
		Name:    "alias",
		Summary: "An alias is what it names, if an unchanged resource in the plan says so. See `names`.",
		Traits:  Traits{Role: Normalizes, Effect: Clears},
		cause:   verdict.IdentifierAlias,
		build:   alias,
	},
}

// trustOnTextIfByField makes an exception for a rule that is tried on every field. Such a rule would put all
// of a pasted plan in doubt, and clears only if the resource's account or project is in view.
func trustOnTextIfByField(rule *Rule, kind string) {
	rule.TextSafe = kind == shortname.ByField
}

func googleLink(a *arguments) Operation {
	collection := a.text("collection")
	trustOnTextIfByField(a.rule, collection)

	return Normalizer(func(v, other value.Value, at *MatchContext) value.Value {
		_, isOtherLink := relation.GoogleLink(other.Text())
		if !isOtherLink {
			if name, ok := at.reference().OfGoogleLink(v.Text(), collection); ok {
				return value.NewString(name)
			}
		}
		if collection == shortname.ByField {
			return v
		}
		// Two links are compared whole, or a regional one would equal a global one.
		if isOtherLink && !relation.SameGoogleLink(v.Text(), other.Text()) {
			return v
		}
		return relation.Spelling(relation.GoogleLink).Apply(v)
	})
}

func arnName(a *arguments) Operation {
	service := a.text("service")
	prefix := a.text("prefix")
	trustOnTextIfByField(a.rule, service)

	return Normalizer(func(v, other value.Value, at *MatchContext) value.Value {
		arn, isARN := relation.ParseARN(v.Text())
		_, isOtherARN := relation.ParseARN(other.Text())
		// Two ARNs are compared whole, or their accounts would be lost.
		if !isARN || isOtherARN {
			return v
		}
		if name, ok := at.reference().OfARN(arn, at.awsScope(), service, prefix); ok {
			return value.NewString(name)
		}
		return v
	})
}

func singular(a *arguments) Operation {
	fields := a.value("fields")
	isNotText := func(v value.Value) bool { return v.Kind() != value.String }
	if fields.Kind() != value.Object || slices.ContainsFunc(fields.Items(), isNotText) {
		a.fail("fields", "`fields` must map each single field to its list, as in {port: ports}")
	}

	return Transformer(func(before, after value.Value, naming Naming) (value.Value, value.Value, bool) {
		movedAny := false
		for single, list := range fields.Fields() {
			// Naming.Key would take the plural for its singular.
			move := relation.Singular(naming.spell(single), naming.spell(list.Text()))

			var moved bool
			before, after, moved = move(before, after)
			movedAny = movedAny || moved
		}
		return before, after, movedAny
	})
}

func knownAs(a *arguments) Operation {
	target := a.rule.Target

	return Normalizer(func(v, other value.Value, at *MatchContext) value.Value {
		if !at.Old || v.IsEmpty() || other.IsEmpty() {
			return v
		}
		if value.Equal(other, at.Naming.Field(at.Live, target)) {
			return other
		}
		return v
	})
}

func alias(*arguments) Operation {
	return Normalizer(func(v, _ value.Value, at *MatchContext) value.Value {
		if target, ok := at.Unchanged.resolve(v.Text(), at.awsScope()); ok {
			return value.NewString(target)
		}
		return v
	})
}

// suggestGoogleLink is for two forms of a link, and for a link and its short name.
func suggestGoogleLink(d Difference) []value.Value {
	if relation.SameGoogleLink(d.Before.Text(), d.After.Text()) {
		return withoutArgumentsIf(true)
	}
	long, short := d.byLength()
	name, ok := relation.ParseGoogleName(long)
	if !ok || name.Name != short {
		return nil
	}
	return []value.Value{argument("collection", value.NewString(name.Collection))}
}

// suggestARN is for an ARN and the name that it ends in.
func suggestARN(d Difference) []value.Value {
	long, short := d.byLength()
	arn, isARN := relation.ParseARN(long)
	prefix, endsInName := strings.CutSuffix(arn.Resource, short)
	if !isARN || !endsInName {
		return nil
	}

	// Only the kind of resource is a prefix. What follows it may name a parent, which the short name lacks.
	kind := prefix[:strings.IndexAny(prefix, "/:")+1]
	return []value.Value{textArguments(map[string]string{"service": arn.Service, "prefix": kind})}
}
