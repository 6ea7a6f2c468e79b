package cfnstandin

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
)

func (s *Service) executeChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil {
		return nil, refusal
	}
	if status, _, execution := set.status(); status != "CREATE_COMPLETE" {
		return nil, &fault{"InvalidChangeSetStatus", fmt.Sprintf("ChangeSet [%s] cannot be executed in its current status of [%s]", set.id, status)}
	} else if execution != "AVAILABLE" {
		return nil, &fault{"InvalidChangeSetStatus", fmt.Sprintf("ChangeSet [%s] cannot be executed in its current execution status of [%s]", set.id, execution)}
	}
	s.start(set)
	return struct{}{}, nil
}

func (s *Service) deployDirectly(request url.Values) (any, *fault) {
	set, refusal := s.makeChangeSet(request, request.Get("Action") == "CreateStack")
	switch {
	case refusal != nil:
		return nil, refusal
	case set.failure != "":
		return nil, invalid("%s", set.failure)
	case set.empty:
		return nil, invalid("No updates are to be performed.")
	}
	s.start(set)
	return identity{StackID: set.stack.id}, nil
}

// start also deletes the stack's other change sets, which no longer fit it.
func (s *Service) start(set *changeSet) {
	s.sets = append(slices.DeleteFunc(s.sets, func(other *changeSet) bool { return other.stack == set.stack }), set)
	set.execution = "EXECUTE_IN_PROGRESS"
	s.enter(set.stack, set.stack.verb()+"_IN_PROGRESS", "User Initiated")
}

// advance finishes, before each request, whatever is not being held.
func (s *Service) advance() {
	for _, set := range s.sets {
		set.slow = set.slow && s.behaviour.SlowChangeSets
		if set.execution == "EXECUTE_IN_PROGRESS" && !s.behaviour.SlowExecutions {
			if set.execution = "EXECUTE_FAILED"; s.apply(set) {
				set.execution = "EXECUTE_COMPLETE"
			}
		}
	}
}

func (st *stack) verb() string {
	if st.resources == nil {
		return "CREATE"
	}
	return "UPDATE"
}

// apply stores the whole submission, with the edits that were not listed.
func (s *Service) apply(set *changeSet) (succeeded bool) {
	st, verb := set.stack, set.stack.verb()
	next := scope{submission: set.submission, stackName: st.name, resources: map[string]*resource{}}
	maps.Copy(next.resources, st.resources)
	for i, change := range set.changes {
		if reason := s.carryOut(set, change, next); reason != "" {
			for _, later := range set.changes[i+1:] {
				s.record(st, later.LogicalID, later.ResourceType, later.PhysicalID, verb+"_FAILED", "Resource update cancelled")
			}
			rollback := map[string]string{"CREATE": "ROLLBACK", "UPDATE": "UPDATE_ROLLBACK"}[verb]
			s.enter(st, rollback+"_IN_PROGRESS", "The following resource(s) failed: ["+change.LogicalID+"].")
			if s.enter(st, rollback+"_COMPLETE", ""); verb == "CREATE" {
				st.submission = set.submission
			}
			return false
		}
	}
	for _, id := range next.order() {
		made := *next.resources[id]
		made.attributes, next.resources[id] = next.attributes(id), &made
	}
	if !s.behaviour.Forgets {
		st.submission, st.resources, st.outputs = set.submission, next.resources, next.outputs()
	}
	s.enter(st, verb+"_COMPLETE", "")
	return true
}

// carryOut returns the reason for which a change fails, or "".
func (s *Service) carryOut(set *changeSet, change Change, next scope) (reason string) {
	id, verb := change.LogicalID, map[string]string{"Add": "CREATE", "Modify": "UPDATE", "Remove": "DELETE"}[change.Action]
	made := &resource{typeName: change.ResourceType, physicalID: change.PhysicalID, attributes: next.attributes(id)}
	if change.Action == "Add" || change.Replacement == "True" {
		made.physicalID = set.stack.name + "-" + id + "-" + s.newID()[24:]
	}
	at := slices.IndexFunc(set.nested, func(child nestedSet) bool { return child.logicalID == id })
	if at >= 0 {
		made.nested, made.physicalID = set.nested[at].stack, set.nested[at].stack.id
	}
	s.record(set.stack, id, made.typeName, made.physicalID, verb+"_IN_PROGRESS", "")
	switch reason = s.behaviour.Fails[id]; {
	case verb == "UPDATE" && made.typeName == "AWS::CloudFormation::WaitConditionHandle":
		reason = "Update to resource type " + made.typeName + " is not supported."
	case at >= 0 && !set.nested[at].empty: // one with no changes is taken to keep its old template
		if s.enter(made.nested, verb+"_IN_PROGRESS", ""); !s.apply(set.nested[at].changeSet) {
			reason = "Embedded stack " + made.physicalID + " was not successfully updated."
		}
	}
	if reason != "" {
		s.record(set.stack, id, made.typeName, made.physicalID, verb+"_FAILED", reason)
		return reason
	}
	s.record(set.stack, id, made.typeName, made.physicalID, verb+"_COMPLETE", "")
	if next.resources[id] = made; verb == "DELETE" {
		delete(next.resources, id)
	}
	return ""
}

func (s *Service) enter(st *stack, status, reason string) {
	st.status = status
	s.record(st, st.name, nestedType, st.id, status, reason)
}

func (s *Service) record(st *stack, logicalID, typeName, physicalID, status, reason string) {
	st.events = append(st.events, resourceShape{
		EventID: s.newID(), StackID: st.id, StackName: st.name, Timestamp: now(),
		LogicalID: logicalID, PhysicalID: physicalID, ResourceType: typeName, ResourceStatus: status, ResourceStatusReason: reason,
	})
}
