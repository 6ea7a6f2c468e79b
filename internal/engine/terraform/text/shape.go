package text

import "github.com/trueplan/trueplan/internal/value"

// shape has the attributes that any object at one place shows. Text leaves out
// those that are null, and blocks of which there are none.
type shape struct {
	fields map[string]*shape
	// unset is this place's value where it is left out: null, an empty list of blocks, or absent for a map's key.
	unset value.Value
}

// learn takes in the keys of entries, at every depth. The elements of a list share its shape.
func (s *shape) learn(entries []entry) {
	for _, e := range entries {
		inner := s
		if e.key != "" {
			inner = s.learnKey(e)
		}
		for _, t := range []*term{e.from, e.to} {
			if t != nil && t.form != document {
				inner.learn(t.entries)
			}
		}
	}
}

// learnKey records an entry's key, and returns the shape below it.
func (s *shape) learnKey(e entry) *shape {
	if s.fields == nil {
		s.fields = map[string]*shape{}
	}
	inner := s.fields[e.key]
	if inner == nil {
		inner = &shape{}
		s.fields[e.key] = inner
	}

	switch {
	case e.isBlock:
		inner.unset = value.NewList()
	case !e.isMapKey:
		inner.unset = value.NewNull()
	}
	return inner
}

// unsetFields returns the fields of an object that shows none. The shape may be nil.
func (s *shape) unsetFields() []value.Field {
	if s == nil {
		return nil
	}
	var fields []value.Field
	for key, field := range s.fields {
		if field.unset.Kind() != value.Absent {
			fields = append(fields, value.Field{Key: key, Value: field.unset})
		}
	}
	return fields
}

func (s *shape) field(key string) *shape {
	if s == nil {
		return nil
	}
	return s.fields[key]
}
