package stage

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/pipeline"
)

// thing is one resource of a plan. Its address is "x." and its name.
type thing struct {
	name string
	// actions are the engine's, with spaces between them.
	actions string
	// peer names the thing from whose unknown output it is replaced, or else updated.
	peer string
	// edit is an argument that gets a new value: "note", or "zone", which forces a replacement.
	edit string
	// after names the other things that it depends on.
	after     []string
	movedFrom string
	reason    string
}

const (
	replaces    = "delete create"
	createFirst = "create delete"
)

func edited(name string, after ...string) thing {
	return thing{name: name, actions: "update", edit: "note", after: after}
}

func forcedBy(peer, name string) thing { return thing{name: name, actions: replaces, peer: peer} }

func removed(name string, after ...string) thing {
	return thing{name: name, actions: "delete", after: after, reason: "delete_because_no_resource_config"}
}

type fields = map[string]any

func (x thing) identity() fields {
	return fields{
		"address": "x." + x.name, "mode": "managed", "type": "x", "name": x.name,
		"provider_name": "example.com/test/x",
	}
}

func (x thing) change() fields {
	before := fields{"id": x.name, "output": "o", "peer": "p", "note": "old", "zone": "old"}
	after := fields{"id": x.name, "peer": "p", "note": "old", "zone": "old"}
	unknown := fields{"output": true}
	var forcing [][]string
	if x.edit != "" {
		after[x.edit] = "new"
	}
	if x.edit == "zone" {
		forcing = append(forcing, []string{"zone"})
	}
	if x.peer != "" {
		delete(after, "peer")
		unknown["peer"] = true
	}
	if x.peer != "" && x.actions != "update" {
		forcing = append(forcing, []string{"peer"})
	}

	change := fields{
		"actions": strings.Fields(x.actions), "before": before, "after": after, "after_unknown": unknown,
		"replace_paths": forcing, "before_sensitive": fields{}, "after_sensitive": fields{},
	}
	switch x.actions {
	case "create":
		change["before"] = nil
	case "delete":
		change["after"], change["after_unknown"] = nil, fields{}
	case "no-op":
		change["after"], change["after_unknown"] = before, fields{}
	}
	entry := x.identity()
	entry["change"] = change
	entry["action_reason"] = x.reason
	if x.movedFrom != "" {
		entry["previous_address"] = "x." + x.movedFrom
	}
	return entry
}

func (x thing) block() fields {
	peer := fields{"constant_value": "p"}
	if x.peer != "" {
		peer = fields{"references": []string{"x." + x.peer + ".output", "x." + x.peer}}
	}
	block := x.identity()
	block["expressions"] = fields{"peer": peer, "note": fields{"constant_value": ""}, "zone": fields{"constant_value": ""}}
	return block
}

// ancestry returns all that each thing depends on, at any distance, as the state has it. Things follow what they use.
func ancestry(things []thing) map[string][]string {
	all := map[string][]string{}
	for _, x := range things {
		for _, used := range append([]string{x.peer}, x.after...) {
			if used != "" {
				all[x.name] = slices.Concat(all[x.name], all[used], []string{"x." + used})
			}
		}
		slices.Sort(all[x.name])
		all[x.name] = slices.Compact(all[x.name])
	}
	return all
}

func planJSONOf(things []thing) []byte {
	changes, stored, blocks := []fields{}, []fields{}, []fields{}
	ancestors := ancestry(things)
	for _, x := range things {
		changes = append(changes, x.change())
		if x.actions != "create" {
			object := x.identity()
			object["depends_on"] = ancestors[x.name]
			stored = append(stored, object)
		}
		if x.actions != "delete" {
			blocks = append(blocks, x.block())
		}
	}
	text, _ := json.Marshal(fields{
		"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": fields{}, "resource_changes": changes,
		"prior_state":   fields{"values": fields{"root_module": fields{"resources": stored}}},
		"configuration": fields{"root_module": fields{"resources": blocks}},
	})
	return text
}

func inputOf(t testing.TB, things ...thing) Input {
	t.Helper()
	text := planJSONOf(things)
	judged, err := pipeline.Judge(t.Context(), pipeline.Input{Name: "plan", Reader: bytes.NewReader(text)}, pipeline.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Input{Result: judged.Result, Report: judged.Report(), JSON: text, KnowsRequests: true}
}

func planOf(t testing.TB, things ...thing) *Plan {
	t.Helper()
	p, err := NewPlan(inputOf(t, things...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func resultOf(t *testing.T, things ...thing) *judge.Result { return inputOf(t, things...).Result }

// stagesOf words the stages before the last, as in "a b; moves c".
func stagesOf(s *Schedule) string {
	var stages []string
	for _, stage := range s.Stages {
		targets := strings.ReplaceAll(strings.Join(stage.Targets(), " "), "x.", "")
		if stage.OnlyMoves {
			targets = "moves " + targets
		}
		stages = append(stages, targets)
	}
	return strings.Join(stages, "; ")
}
