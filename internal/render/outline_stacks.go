package render

// stackPart is what the text report lists under one heading.
type stackPart struct {
	part
	name string
}

// byStack splits the outline, the gravest stack first. The repeats that span stacks are returned apart.
func (o *outline) byStack() (stacks []*stackPart, shared []*repeat) {
	byName := map[string]*stackPart{}
	of := func(name string) *stackPart {
		if byName[name] == nil {
			byName[name] = &stackPart{name: name}
			stacks = append(stacks, byName[name])
		}
		return byName[name]
	}

	for s := range sectionCount {
		for _, c := range o.sections[s] {
			of(c.Stack).sections[s] = append(of(c.Stack).sections[s], c)
		}
		for _, r := range o.repeats[s] {
			if spansStacks(r.changes) {
				shared = append(shared, r)
				continue
			}
			stack := of(r.changes[0].Stack)
			stack.repeats[s] = append(stack.repeats[s], r)
		}
	}
	for _, r := range o.renames {
		of(r.Stack).renames = append(of(r.Stack).renames, r)
	}
	for _, cause := range o.causes {
		of(cause.Stack).causes = append(of(cause.Stack).causes, cause)
	}
	return stacks, shared
}
