package rules

import "slices"

// Cursor follows a path through all of one type's patterns at once. It
// remembers each step, so resources of one type share the work. It is not safe
// for concurrent use.
type Cursor struct {
	// Rules are those whose paths end here, in the order they were loaded.
	Rules  []*Rule
	Naming Naming

	threads  []thread
	children map[string]*Cursor
	document *Cursor
}

// thread is a pattern of which the first `done` segments have matched.
type thread struct {
	rule    *Rule
	pattern *pattern
	done    int
}

func (t thread) isFinished() bool { return t.done == len(*t.pattern) }

// next returns the segment that is to match next.
func (t thread) next() segment { return (*t.pattern)[t.done] }

func (t thread) advanced() thread {
	t.done++
	return t
}

// start adds a rule to the cursor at a root.
func (c *Cursor) start(rule *Rule) {
	for i := range rule.patterns {
		c.add(thread{rule: rule, pattern: &rule.patterns[i]})
	}
}

// add keeps a thread for the next step, or its rule if its pattern ends here.
func (c *Cursor) add(t thread) {
	if t.isFinished() {
		if !slices.Contains(c.Rules, t.rule) {
			c.Rules = append(c.Rules, t.rule)
		}
		return
	}

	if !slices.Contains(c.threads, t) {
		c.threads = append(c.threads, t)
	}
	// `**` may match nothing, so the thread also stands past it.
	if t.next().anyDepth() {
		c.add(t.advanced())
	}
}

// Enter returns the cursor at a field.
func (c *Cursor) Enter(key string) *Cursor {
	if child, seen := c.children[key]; seen {
		return child
	}

	child := &Cursor{Naming: c.Naming}
	names := c.Naming.spellings(key)
	for _, t := range c.threads {
		if t.next().anyDepth() {
			child.add(t)
		} else if matchAny(t.next(), names) {
			child.add(t.advanced())
		}
	}
	c.remember(key, child)
	return child
}

func (c *Cursor) remember(key string, child *Cursor) {
	const mostRemembered = 512 // the keys of a map have no bound
	if c.children == nil {
		c.children = map[string]*Cursor{}
	}
	if len(c.children) < mostRemembered {
		c.children[key] = child
	}
}

// Document returns the cursor at the root of a document embedded here. Only
// patterns that named the way to it go on: a convention that holds across a
// provider says nothing about free-form text.
func (c *Cursor) Document() *Cursor {
	if c.document != nil {
		return c.document
	}

	c.document = &Cursor{}
	for _, t := range c.threads {
		startsAnywhere := (*t.pattern)[0].anyDepth()
		if !startsAnywhere || t.done > 1 {
			c.document.threads = append(c.document.threads, t)
		}
	}
	for _, rule := range c.Rules {
		if rule.ReachesDocumentRoot() {
			c.document.Rules = append(c.document.Rules, rule)
		}
	}
	return c.document
}

// ReachesDocumentRoot reports whether a rule for the path of a text also holds for the document in it. That is
// so for a rule on order, since a list at the root of a document has no path of its own.
func (r *Rule) ReachesDocumentRoot() bool { return r.Role == Unordered || r.Role == Ordered }

// NoRules returns a cursor at which no rule ever holds.
func NoRules() *Cursor { return &Cursor{} }
