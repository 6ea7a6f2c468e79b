package relation

import "strings"

// GoogleLink reads a self link, a full resource name or a relative one as
// "projects/P/...". Its API version is no part of a resource's identity.
func GoogleLink(text string) (string, bool) {
	_, name, ok := cutGoogleLink(text)
	return name, ok
}

// SameGoogleLink reports whether two links name one resource. Two services may
// each have projects/P/locations/L/instances/I, so links that name theirs must agree.
func SameGoogleLink(a, b string) bool {
	service, name, ok := cutGoogleLink(a)
	otherService, otherName, otherOK := cutGoogleLink(b)
	if !ok || !otherOK || name != otherName {
		return false
	}
	return service == otherService || service == "" || otherService == ""
}

// cutGoogleLink parts a link into its service, which a relative name lacks, and its relative name.
func cutGoogleLink(text string) (service, name string, ok bool) {
	if strings.HasPrefix(text, "projects/") {
		return "", text, true
	}

	rest, hasHost := strings.CutPrefix(strings.TrimPrefix(text, "https:"), "//")
	host, path, _ := strings.Cut(rest, "/")
	service, isAPI := strings.CutSuffix(host, ".googleapis.com")
	if !hasHost || !isAPI || service == "storage" { // whose paths are the names of users' objects
		return "", "", false
	}

	// At most an API's name and version come before the project.
	api, name, inProject := strings.Cut("/"+path, "/projects/")
	if !inProject || strings.Count(api, "/") > 2 {
		return "", "", false
	}

	if service == "www" { // as in www.googleapis.com/compute/v1
		service, _, _ = strings.Cut(path, "/")
	}
	return service, "projects/" + name, true
}

// GoogleScope is the kind of place in a project that holds a resource.
type GoogleScope string

// The scopes, as links spell them.
const (
	ProjectWide GoogleScope = ""
	Global      GoogleScope = "global"
	Regional    GoogleScope = "regions"
	Zonal       GoogleScope = "zones"
	Located     GoogleScope = "locations"
)

// GoogleName is the relative name of a resource that has no parent but its place.
type GoogleName struct {
	Project string
	Scope   GoogleScope
	// Place is the region, zone or location, if the scope has one.
	Place            string
	Collection, Name string
}

// ParseGoogleName splits a link to such a resource.
func ParseGoogleName(text string) (GoogleName, bool) {
	link, ok := GoogleLink(text)
	parts := strings.Split(link, "/")
	if !ok || len(parts) < 4 {
		return GoogleName{}, false
	}

	// The parts are projects/PROJECT, the scope and place if there are any, and COLLECTION/NAME.
	last := len(parts) - 1
	name := GoogleName{Project: parts[1], Collection: parts[last-1], Name: parts[last]}
	between := parts[2 : last-1]
	if len(between) > 0 {
		name.Scope = GoogleScope(between[0])
	}

	switch name.Scope {
	case ProjectWide:
		ok = len(between) == 0
	case Global:
		ok = len(between) == 1
	case Regional, Zonal, Located:
		name.Place = between[len(between)-1]
		ok = len(between) == 2 && name.Place != ""
	default:
		ok = false
	}
	return name, ok && name.Project != "" && name.Collection != "" && name.Name != ""
}
