package acceptance_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// printEntry writes a value as the engines do, hiding what stays.
func printEntry(out *strings.Builder, key string, before, after value.Value) {
	symbol, shown := "~", after
	switch {
	case before.IsUnset():
		symbol = "+"
	case after.IsUnset():
		symbol, shown = "-", before
	case before.Kind() != after.Kind() && (before.IsComposite() || after.IsComposite()):
		printEntry(out, key, before, value.Value{})
		printEntry(out, key, value.Value{}, after)
		return
	}
	literal := func(v value.Value) string {
		if v.Kind() == value.String {
			return strconv.Quote(v.Text())
		}
		return string(v.AppendJSON(nil))
	}
	switch out.WriteString("  " + symbol + " " + key); {
	case shown.Kind() == value.Object:
		out.WriteString("{\n")
		printFields(out, before, after, false)
		out.WriteString("}")
	case shown.Kind() == value.List:
		out.WriteString("[\n")
		for i := range max(before.Len(), after.Len()) {
			if value.Equal(before.Index(i), after.Index(i)) {
				out.WriteString("# (1 unchanged element hidden)\n")
			} else {
				printEntry(out, "", before.Index(i), after.Index(i))
			}
		}
		out.WriteString("]")
	case symbol == "~":
		out.WriteString(literal(before) + " -> " + literal(after))
	default:
		out.WriteString(literal(shown))
	}
	out.WriteString("\n")
}

func printFields(out *strings.Builder, before, after value.Value, isBlock bool) {
	for key := range value.UnionKeys(before, after) {
		sides := [2]value.Value{before.Get(key), after.Get(key)}
		for i, v := range sides {
			if isBlock && v.Kind() == value.String && v.IsEmpty() {
				sides[i] = value.NewNull()
			}
		}
		if strings.ContainsAny(key, " \"=#") {
			key = strconv.Quote(key)
		}
		switch {
		case sides[0].IsUnset() && sides[1].IsUnset():
		case value.Equal(sides[0], sides[1]):
			out.WriteString("# (1 unchanged attribute hidden)\n")
		default:
			printEntry(out, key+" = ", sides[0], sides[1])
		}
	}
}

type printedUpdate struct {
	name, resourceType string
	before, after      value.Value
}

// updatesToPrint has the updates of the cases, and each rule's example and twin.
func updatesToPrint(t *testing.T) (updates []printedUpdate) {
	for _, c := range loadCases(t) {
		if c.Args[0] != "plan.json" {
			continue
		}
		for _, entry := range parseFile(t, filepath.Join(c.dir, "plan.json")).Get("resource_changes").Items() {
			if change := entry.Get("change"); change.Get("actions").Index(0).Text() == "update" {
				updates = append(updates, printedUpdate{c.name, entry.Get("type").Text(), change.Get("before"), change.Get("after")})
			}
		}
	}
	for _, rule := range rules.NewSet().All() {
		for _, e := range []*rules.Example{rule.Example, rule.Twin} {
			if e != nil && !strings.ContainsAny(e.Type.Name, ":.") && e.Before.IsVisible() && e.After.IsVisible() {
				updates = append(updates, printedUpdate{rule.ID, e.Type.Name, e.Before, e.After})
			}
		}
	}
	return updates
}

// withNulls writes out the attributes that an example leaves out, as a plan does.
func withNulls(v, other value.Value) value.Value {
	for _, key := range other.Keys() {
		if v.Kind() == value.Object && v.Get(key).Kind() == value.Absent {
			v = v.With(key, value.NewNull())
		}
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement || item.Kind() == value.List {
			return withNulls(item, other.Child(step))
		}
		return item
	})
}

// Most rules are in no recorded text, so their updates are printed here.
func TestPrintedUpdatesClearNoMore(t *testing.T) {
	updates, cleared := updatesToPrint(t), 0
	for _, u := range updates {
		var text strings.Builder
		printFields(&text, u.before, u.after, true)
		fromText := mustExplain(t, terraformUpdate(u.resourceType, text.String()))
		fromJSON := mustExplain(t, fmt.Sprintf(`{"resource_changes":[{"address":"%s.a","type":%[1]q,"change":{"actions":["update"],"before":%s,"after":%s}}]}`,
			u.resourceType, withNulls(u.before, u.after).AppendJSON(nil), withNulls(u.after, u.before).AppendJSON(nil)))
		t.Run(u.name, func(t *testing.T) { checkClearsNoMore(t, fromText, fromJSON) })
		cleared += fromText.Summary.Phantom
	}
	if t.Logf("%d updates, %d cleared", len(updates), cleared); len(updates) < 300 || cleared < 30 {
		t.Error("too few were printed or cleared to show anything")
	}
}
