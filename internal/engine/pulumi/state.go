package pulumi

import (
	"errors"
	"io"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// State is a stack's export. The zero State is none.
type State struct {
	resources map[urn]value.Value
	// leftovers are old objects that await deletion.
	leftovers []value.Value
	// pending names the operations that an interrupted update left, as "creating db".
	pending []string
}

// ReadState reads the output of `pulumi stack export`.
func ReadState(source io.Reader) (State, error) {
	document, err := input.Whole(source)
	if err != nil {
		return State{}, err
	}
	deployment := document.Get("deployment")
	if deployment.IsUnset() {
		deployment = document.Get("checkpoint", "latest") // as a file backend stores it
	}
	if deployment.Kind() != value.Object {
		return State{}, errors.New("is not a stack's state; write it with `pulumi stack export`")
	}

	state := State{resources: map[urn]value.Value{}}
	for _, resource := range deployment.Get("resources").Items() {
		if resource.Get("delete").IsTrue() {
			state.leftovers = append(state.leftovers, resource)
		} else {
			state.resources[urn(resource.Get("urn").Text())] = resource
		}
	}
	for _, pending := range deployment.Get("pending_operations").Items() {
		name := urn(pending.Get("resource", "urn").Text()).name()
		state.pending = append(state.pending, pending.Get("type").Text()+" "+name)
	}
	return state, nil
}

// stack returns the name of the stack, or "" if it has no resources.
func (s State) stack() string {
	name := ""
	for u := range s.resources {
		name = max(name, u.stack())
	}
	return name
}
