//go:build unix

package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

// anyWorld begins every generated name. Each world puts its own prefix there.
const anyWorld = "WORLD"

// side is before or after the edit.
type side int

const (
	before side = iota
	after
)

// specimen is one edited resource, with the resources that read it.
type specimen struct {
	label string
	kind  *kind
	// names and values are by side. A setting that is left out has no value.
	names  [2]string
	values [2]map[string]string
	// unsettled lists the holes that are filled from a terraform_data which is being updated, and so are unknown
	// in the plan.
	unsettled  []string
	drift      *drift
	retagged   bool // its provider's default tags are edited
	dependants []dependant
	// edits says what was done, for whoever reads a failure.
	edits []string
}

// dependant is a resource whose hole <value> is filled from an output of a specimen.
type dependant struct {
	kind   *kind
	output string
	relay  relay
}

// relay is the way by which a dependant gets an output.
type relay int

const (
	directly relay = iota
	throughTemplate
	throughLocal
	throughTerraformData
	relays // their number
)

// resource is a specimen itself, or one of its dependants.
type resource struct {
	specimen *specimen
	kind     *kind
	label    string
	names    [2]string
}

func (r resource) address() string { return r.kind.resourceType + "." + r.label }

func (r resource) isDependant() bool { return r.label != r.specimen.label }

// resources returns the specimen's own resource, and then its dependants.
func (s *specimen) resources() []resource {
	all := []resource{{s, s.kind, s.label, s.names}}
	for i, d := range s.dependants {
		label := fmt.Sprintf("%s_reader%d", s.label, i)
		name := fmt.Sprintf("%sr%d", s.names[before], i)
		all = append(all, resource{s, d.kind, label, [2]string{name, name}})
	}
	return all
}

// owns reports whether an address is of any block that the specimen writes.
func (s *specimen) owns(address string) bool {
	label := address[strings.LastIndex(address, ".")+1:]
	return label == s.label || strings.HasPrefix(label, s.label+"_")
}

// configuration writes the specimen as HCL.
func (s *specimen) configuration(when side) string {
	resources := s.resources()
	holes := maps.Clone(s.values[when])
	holes["name"] = strconv.Quote(s.names[when])

	var text strings.Builder
	if len(s.unsettled) > 0 {
		text.WriteString(s.upstream(when, holes))
		for _, name := range s.unsettled {
			holes[name] = fmt.Sprintf("terraform_data.%s.output.%s", s.label, name)
		}
	}
	text.WriteString(resources[0].configuration(holes))

	for i, d := range s.dependants {
		reader := resources[i+1]
		value, blocks := d.relay.pass(strings.ReplaceAll(d.output, "SELF", resources[0].address()), reader.label)
		text.WriteString(blocks)
		text.WriteString(reader.configuration(map[string]string{"name": strconv.Quote(reader.names[when]), "value": value}))
	}
	return string(hclwrite.Format([]byte(text.String())))
}

// upstream writes the terraform_data that holds the unsettled values. Its note always changes.
func (s *specimen) upstream(when side, holes map[string]string) string {
	lines := []string{fmt.Sprintf("note = %d", when)}
	for _, name := range s.unsettled {
		lines = append(lines, name+" = "+cmp.Or(holes[name], "null"))
	}
	return fmt.Sprintf("resource \"terraform_data\" %q {\n%s\n}\n", s.label, block("input =", lines...))
}

// configuration fills the holes of the resource's kind, and leaves out the line of each setting that has no value.
func (r resource) configuration(holes map[string]string) string {
	lines := strings.Split(strings.TrimSpace(r.kind.body), "\n")
	for _, s := range r.kind.settings {
		if holes[s.name] == "" {
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, "<"+s.name+">") })
		}
	}
	if r.kind.service == moto {
		lines = append(lines, "provider = "+awsProviderOf(r))
	}
	header := fmt.Sprintf("resource %q %q", r.kind.resourceType, r.label)
	text := r.kind.beside + "\n" + block(header, lines...) + "\n"
	for name, value := range holes {
		text = strings.ReplaceAll(text, "<"+name+">", value)
	}
	return strings.NewReplacer("<id>", r.names[before], "<label>", r.label).Replace(text)
}

// pass returns the expression by which a dependant reads an output, and the blocks that this takes.
func (r relay) pass(output, label string) (expression, blocks string) {
	switch r {
	case throughTemplate:
		return `"from ${` + output + `} on"`, ""
	case throughLocal:
		return "local." + label, "\n" + block("locals", label+" = "+output) + "\n"
	case throughTerraformData:
		header := fmt.Sprintf("resource \"terraform_data\" %q", label)
		return "terraform_data." + label + ".output", "\n" + block(header, "input = "+output) + "\n"
	default:
		return output, ""
	}
}
