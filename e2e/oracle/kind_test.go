//go:build unix

package oracle

import (
	"slices"
	"strings"
)

// service is what keeps an object, and is asked for it.
type service string

const (
	kubernetes service = "Kubernetes"
	helm       service = "Helm"
	postgreSQL service = "PostgreSQL"
	vault      service = "Vault"
	moto       service = "moto"
)

// kind is all that the oracle knows of one resource type: how to write it, edit it, read it back and compare it.
type kind struct {
	resourceType string
	service      service

	// body is the inside of the resource block. It has a hole such as <cpu> for each setting, <name> for a name
	// that may be edited, <id> for the object's first name without quotes, and <label> for its label in HCL.
	body string
	// beside is other blocks that the resource needs. They are never edited.
	beside   string
	settings []setting
	// outputs are the strings that a dependant may read, with SELF for the resource. They must not depend on
	// anything that the service picks, since that differs between the two worlds.
	outputs []string
	drifts  []drift

	// read asks the service for an object, and returns nil if there is none.
	read     func(w *world, name string) object
	sameness sameness

	// weight is how often the kind is drawn, against the others. Costly kinds have less.
	weight int
	// longOnly keeps a kind out of the quick set, for its cost.
	longOnly bool
	// writeOnly says that it has a write-only argument, which Terraform 1.9 refuses.
	writeOnly bool
}

// setting is one part of a resource that can be edited.
type setting struct {
	name string
	// rows holds its values, as HCL. The values in one row look like spellings of the same thing. Some of them are
	// not: the generator's intent is never taken as the answer.
	rows [][]string
	// optional says that the line with its hole can be left out.
	optional bool
	// blank is its empty value, if it takes one.
	blank string
	// blocks says that its values are blocks and not expressions, so that they cannot come from another resource.
	blocks bool
	// readAs is its name in the service's answer, where that is not the same words.
	readAs string
}

// drift changes an object through the service's API, behind the engine's back.
type drift struct {
	what  string
	apply func(w *world, name string)
}

// each makes a row of each value.
func each(values ...string) (rows [][]string) {
	for _, value := range values {
		rows = append(rows, []string{value})
	}
	return rows
}

// inBothOrders is a row of two blocks.
func inBothOrders(first, second string) []string {
	return []string{first + "\n" + second, second + "\n" + first}
}

// block writes a nested block with a line for each argument.
func block(name string, lines ...string) string {
	return name + " {\n" + strings.Join(lines, "\n") + "\n}"
}

func (k *kind) setting(name string) setting {
	return k.settings[slices.IndexFunc(k.settings, func(s setting) bool { return s.name == name })]
}

func (k *kind) hasHole(name string) bool { return strings.Contains(k.body, "<"+name+">") }
