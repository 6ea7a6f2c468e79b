package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// withoutOwnFields drops from an output the fields that no input has, where
// they are the provider's own: its detailed diff passes over them, or with no
// detailed diff, their names say so.
func (c *comparison) withoutOwnFields(
	path string, live value.Value, inputPaths map[string]bool, isElement bool,
) value.Value {
	if c.flagged[path] {
		return live
	}
	hasDetailedDiff := c.leadsToFlagged[TopKey(path)]
	// Services stamp the elements of a list. Elsewhere, a `version` or an `id` may be the user's.
	isStamped := isElement && !isUserMap(path)

	return live.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return c.withoutOwnFields(path, item, inputPaths, true)
		}
		inner := path + "." + step.Key
		isOwn := isStamped && isComputedName(step.Key)
		if hasDetailedDiff {
			isOwn = !c.leadsToFlagged[inner]
		}
		if isOwn && !inputPaths[inner] {
			return value.Value{}
		}
		return c.withoutOwnFields(inner, item, inputPaths, false)
	})
}

// computedNames are those that services give to what they assign themselves.
var computedNames = []string{
	"id", "ref", "arn", "uid", "selfLink",
	"etag", "fingerprint", "version", "generation", "resourceVersion", "lockToken",
	"createdAt", "createdOn", "creationTimestamp", "createTime",
	"updatedAt", "updateTime", "modifiedOn", "lastModified", "lastUpdated",
	"outputs", "allSettings", "provisioningState", "managedFields",
}

func isComputedName(key string) bool { return slices.Contains(computedNames, key) }

// userMapEndings end the names of maps whose keys the user chooses.
var userMapEndings = []string{
	"tags", "labels", "annotations", "variables", "parameters", "data", "settings", "selector",
}

// isUserMap guesses by its name whether the keys of a map are the user's.
func isUserMap(path string) bool {
	path = strings.ToLower(path)
	return slices.ContainsFunc(userMapEndings, func(ending string) bool { return strings.HasSuffix(path, ending) })
}
