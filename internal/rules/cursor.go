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

func newCursor(naming Naming, threads []thread) *Cursor {
	c := &Cursor{Naming: naming}
	for _, t := range threads {
		// `**` may match nothing, so the thread also stands past it.
		for ; ; t.done++ {
			if t.done == len(*t.pattern) {
				if !slices.Contains(c.Rules, t.rule) {
					c.Rules = append(c.Rules, t.rule)
				}
				break
			}
			if !slices.Contains(c.threads, t) {
				c.threads = append(c.threads, t)
			}
			if (*t.pattern)[t.done] != nil {
				break
			}
		}
	}
	return c
}

// Enter returns the cursor at a field.
func (c *Cursor) Enter(key string) *Cursor {
	const mostRemembered = 512 // the keys of a map have no bound
	if child, seen := c.children[key]; seen {
		return child
	}
	var threads []thread
	names := c.Naming.spellings(key)
	for _, t := range c.threads {
		if next := (*t.pattern)[t.done]; next == nil {
			threads = append(threads, t)
		} else if matchAny(next, names) {
			t.done++
			threads = append(threads, t)
		}
	}
	child := newCursor(c.Naming, threads)
	if c.children == nil {
		c.children = map[string]*Cursor{}
	}
	if len(c.children) < mostRemembered {
		c.children[key] = child
	}
	return child
}

// Document returns the cursor at the root of a document embedded here. Only
// patterns that named the way to it go on: a convention that holds across a
// provider says nothing about free-form text.
func (c *Cursor) Document() *Cursor {
	if c.document == nil {
		c.document = &Cursor{}
		for _, t := range c.threads {
			if t.done > 1 || (*t.pattern)[0] != nil {
				c.document.threads = append(c.document.threads, t)
			}
		}
		// A list at the root of the document is still at this path.
		for _, rule := range c.Rules {
			if rule.Role == Unordered || rule.Role == Ordered {
				c.document.Rules = append(c.document.Rules, rule)
			}
		}
	}
	return c.document
}

// NoRules returns a cursor at which no rule ever holds.
func NoRules() *Cursor { return &Cursor{} }
