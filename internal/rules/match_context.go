package rules

import (
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/relation/shortname"
	"github.com/trueplan/trueplan/internal/value"
)

// MatchContext is where a value stands, on one side of a change.
type MatchContext struct {
	Naming Naming
	// Resource and Parent, the nearest enclosing object, are this side's.
	Resource, Parent value.Value
	// Live is the resource as it exists, which says where it lives.
	Live value.Value
	// Unchanged are resources that the plan leaves alone.
	Unchanged *AliasIndex
	// Field is the name of the nearest enclosing field.
	Field string
	// Old is set on the side that describes the object as it is.
	Old bool
	// Element is set for a member of a list.
	Element bool
	// Attribute is set where the position shows that the key comes from a
	// provider's schema, and not from a map or a document.
	Attribute bool
	// InReplacement is set in a replacement, away from the paths that force it.
	InReplacement bool
}

// reference takes the value for the name of another object.
func (at *MatchContext) reference() shortname.Reference {
	return shortname.Reference{
		Field:       at.Field,
		IsAttribute: at.Attribute,
		IsOld:       at.Old,
		Resource:    at.Resource,
		Parent:      at.Parent,
		Live:        at.Live,
	}
}

// awsScope returns the partition, account and region that the resource lives in.
func (at *MatchContext) awsScope() relation.ARN {
	return shortname.AWSScope(at.Live, at.Naming.Field(at.Live, "owner_id"))
}
