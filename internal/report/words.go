package report

import "strings"

// AttributeOf returns the top-level attribute in which a difference's path begins.
func AttributeOf(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}
