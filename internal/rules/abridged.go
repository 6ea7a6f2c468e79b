package rules

import "slices"

// MayRestOnHidden reports whether the rule's answer may rest on a value that is not at
// the site, for a site at which an unset value may be merely left out.
func (r *Rule) MayRestOnHidden(site *MatchContext) bool {
	// These read the resource's account, project or other fields.
	guesses := slices.Contains([]string{"arn", "google-link", "alias", "known-as", "misplaced"}, r.Relation.Name) && !r.everywhere
	guesses = guesses || r.while != nil
	for i, c := range r.when {
		holder := site.Parent
		if c.fromRoot {
			holder = site.Resource
		}
		if v := site.Naming.Follow(holder, c.keys); v.IsEmpty() || !v.IsScalar() {
			guesses = true
		} else if !r.when[i:i+1].metBy(site.Parent, site) {
			return false
		}
	}
	return guesses
}
