package rules

// MayRestOnHidden reports whether the rule's answer may rest on a value that the input leaves out. It is for
// a plan's text, in which a field that seems unset may only be hidden.
func (r *Rule) MayRestOnHidden(at *MatchContext) bool {
	restsOnHidden := !r.TextSafe || r.while != nil
	for _, c := range r.when {
		v := c.subject(at.Parent, at)
		if v.IsEmpty() || !v.IsScalar() {
			restsOnHidden = true
		} else if !c.allows(v) {
			return false // what is shown rules it out
		}
	}
	return restsOnHidden
}
