package cfnstandin

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/trueplan/trueplan/internal/value"
)

// stack is the submission that was last deployed, with what it made.
type stack struct {
	submission
	id, name, status string
	protected        bool
	// resources is nil until the stack has been created.
	resources map[string]*resource
	outputs   value.Value
	events    []resourceShape // oldest first
}

// Snapshot is a stack as the service keeps it, with nothing masked or garbled.
type Snapshot struct {
	// Status is "" if there is no such stack.
	Status, Text, RoleARN string
	Template, Outputs     value.Value
	Parameters, Tags      map[string]string
	Protected             bool
	// Topics get its events, and Alarms roll it back.
	Topics, Alarms []string
	// ChangeSets names those that have not been executed.
	ChangeSets []string
	Nested     map[string]Snapshot
}

// Stack returns what the service has under a name.
func (s *Service) Stack(name string) Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.advance()
	if st, _ := s.findStack(name); st != nil {
		return s.snapshot(st)
	}
	return Snapshot{}
}

func (s *Service) snapshot(st *stack) Snapshot {
	shot := Snapshot{
		Status:     st.status,
		Text:       st.text,
		RoleARN:    st.roleARN,
		Template:   st.document,
		Outputs:    st.outputs,
		Protected:  st.protected,
		Parameters: map[string]string{},
		Tags:       map[string]string{},
		Nested:     map[string]Snapshot{},
		Topics:     st.topics,
		Alarms:     st.alarms,
	}
	for _, p := range st.parameters {
		shot.Parameters[p.ParameterKey] = p.ParameterValue
	}
	for _, t := range st.tags {
		shot.Tags[t.Key] = t.Value
	}
	for _, set := range s.waiting(st) {
		shot.ChangeSets = append(shot.ChangeSets, set.name)
	}
	for id, made := range st.resources {
		if made.nested != nil {
			shot.Nested[id] = s.snapshot(made.nested)
		}
	}
	return shot
}

func (s *Service) newStack(name string) *stack {
	st := &stack{name: name, id: arnPrefix + "stack/" + name + "/" + s.newID()}
	s.enter(st, "REVIEW_IN_PROGRESS", "User Initiated")
	s.stacks = append(s.stacks, st)
	return st
}

// findStack finds a deleted stack only by its id.
func (s *Service) findStack(name string) (*stack, *fault) {
	for _, st := range s.stacks {
		if st.id == name || (st.name == name && st.status != "DELETE_COMPLETE") {
			return st, nil
		}
	}
	return nil, invalid("Stack with id %s does not exist", name)
}

// onStack makes an action of a function on the stack that a request names.
func onStack(act func(*Service, *stack, url.Values) any) action {
	return func(s *Service, request url.Values) (any, *fault) {
		st, refusal := s.findStack(request.Get("StackName"))
		if refusal != nil {
			return nil, refusal
		}
		return act(s, st, request), nil
	}
}

func (s *Service) describeStacks(st *stack, _ url.Values) any {
	shape := stackShape{
		StackName:                   st.name,
		StackID:                     st.id,
		StackStatus:                 st.status,
		RoleARN:                     st.roleARN,
		CreationTime:                st.events[0].Timestamp,
		EnableTerminationProtection: st.protected,
		Parameters:                  st.shownParameters(),
		Tags:                        st.tags,
		NotificationARNs:            st.topics,
		RollbackConfiguration:       rollbackOn(st.alarms),
	}
	for key, text := range st.outputs.Fields() {
		shape.Outputs = append(shape.Outputs, output{key, text.Text()})
	}
	return struct {
		Stack stackShape `xml:"Stacks>member"`
	}{shape}
}

func (s *Service) describeStackEvents(st *stack, request url.Values) any {
	var result struct {
		Events    []resourceShape `xml:"StackEvents>member"`
		NextToken string          `xml:",omitempty"`
	}
	newestFirst := slices.Clone(st.events)
	slices.Reverse(newestFirst)
	result.Events, result.NextToken = page(s, request, newestFirst)
	return result
}

func (s *Service) listStackResources(st *stack, request url.Values) any {
	var result struct {
		Resources []resourceShape `xml:"StackResourceSummaries>member"`
		NextToken string          `xml:",omitempty"`
	}
	for _, id := range slices.Sorted(maps.Keys(st.resources)) {
		made := st.resources[id]
		result.Resources = append(result.Resources, resourceShape{
			LogicalID:      id,
			PhysicalID:     made.physicalID,
			ResourceType:   made.typeName,
			ResourceStatus: "CREATE_COMPLETE",
		})
	}
	result.Resources, result.NextToken = page(s, request, result.Resources)
	return result
}

func (s *Service) updateTerminationProtection(st *stack, request url.Values) any {
	st.protected = request.Get("EnableTerminationProtection") == "true"
	return identity{StackID: st.id}
}

func (s *Service) deleteStack(st *stack, _ url.Values) any {
	s.sets = slices.DeleteFunc(s.sets, func(set *changeSet) bool { return set.stack == st })
	s.enter(st, "DELETE_COMPLETE", "")
	return struct{}{}
}

// getTemplate turns each character beyond ASCII into a question mark.
func (s *Service) getTemplate(request url.Values) (any, *fault) {
	var text string
	if request.Has("ChangeSetName") {
		set, refusal := s.findChangeSet(request)
		if refusal != nil {
			return nil, refusal
		}
		text = set.text
	} else {
		st, refusal := s.findStack(request.Get("StackName"))
		if refusal != nil {
			return nil, refusal
		}
		text = st.text
	}
	return struct {
		TemplateBody    string
		StagesAvailable []string `xml:"StagesAvailable>member"`
	}{strings.Map(toASCII, text), []string{"Original", "Processed"}}, nil
}

func toASCII(r rune) rune {
	if r > unicode.MaxASCII {
		return '?'
	}
	return r
}
