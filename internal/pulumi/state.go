package pulumi

import (
	"errors"
	"io"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// State is a stack's export: each resource's last state, by URN.
type State map[urn]value.Value

// ReadState reads the output of `pulumi stack export`.
func ReadState(source io.Reader) (State, error) {
	document, err := input.Whole(source)
	if err != nil {
		return nil, err
	}
	deployment := document.Get("deployment")
	if deployment.IsUnset() {
		deployment = document.Get("checkpoint", "latest") // as a file backend stores it
	}
	if deployment.Kind() != value.Object {
		return nil, errors.New("is not a stack's state; write it with `pulumi stack export`")
	}
	state := State{}
	for _, resource := range deployment.Get("resources").Items() {
		if !resource.Get("delete").IsTrue() {
			state[urn(resource.Get("urn").Text())] = resource
		}
	}
	return state, nil
}

// stack returns the name of the stack, or "" if it has no resources.
func (s State) stack() string {
	name := ""
	for u := range s {
		name = max(name, u.stack())
	}
	return name
}
