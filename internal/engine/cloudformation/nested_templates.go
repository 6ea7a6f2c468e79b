package cloudformation

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/value"
)

// NestedStacks returns the logical ids of the nested stacks.
func (t *Template) NestedStacks() []string {
	var ids []string
	for id, resource := range t.section("Resources").Fields() {
		if IsNestedStackType(resource.Get("Type").Text()) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Nested returns the template that WithNested gave a nested stack, or nil.
func (t *Template) Nested(id string) *Template {
	if t == nil {
		return nil
	}
	return t.nested[id]
}

// WithNested returns a copy that has these templates for its nested stacks.
func (t *Template) WithNested(byID map[string]*Template) *Template {
	changed := *t
	changed.nested = byID
	return &changed
}

// NestedFile reads a nested stack's template from beside this one, or returns nil.
func (t *Template) NestedFile(ctx context.Context, id string) (*Template, error) {
	return t.loadNested(ctx, id, t.childPath(t.section("Resources").Get(id)))
}

// NestedURL returns a nested stack's TemplateURL, or "" if that takes more to
// resolve than the change set, which may be nil, has.
func (t *Template) NestedURL(id string, set *ChangeSet) string {
	s := t.standalone(set)
	written := t.section("Resources").Get(id, "Properties", "TemplateURL")
	return s.resolver(t, s.parameter).resolve(written).Text()
}

// loadNested returns the template that a nested stack was given, or else reads it from the path, if there is one.
func (t *Template) loadNested(ctx context.Context, id, path string) (*Template, error) {
	if known := t.Nested(id); known != nil || path == "" {
		return known, nil
	}
	template, err := loadTemplate(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("has a nested template, %s, that %w", path, err)
	}
	return template, nil
}

// childPath returns the file of a nested stack's template, or "" if it is not
// at hand: the CDK names it in metadata, and SAM by a relative path.
func (t *Template) childPath(resource value.Value) string {
	if t == nil || t.path == "" {
		return ""
	}
	names := []string{
		resource.Get("Metadata", "aws:asset:path").Text(),
		resource.Get("Properties", "TemplateURL").Text(),
		resource.Get("Properties", "Location").Text(),
	}
	for _, name := range names {
		path := t.beside(name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && filepath.IsLocal(name) {
			return path
		}
	}
	return ""
}

// beside returns the path of a file that the template names.
func (t *Template) beside(name string) string { return filepath.Join(filepath.Dir(t.path), name) }

func (t *Template) isFrom(path string) bool { return t != nil && sameFile(t.path, path) }

// sameFile is false if either path names nothing.
func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
