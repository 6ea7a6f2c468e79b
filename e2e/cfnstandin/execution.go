package cfnstandin

import (
	"net/url"
	"slices"
	"strings"
)

func (s *Service) executeChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil {
		return nil, refusal
	}
	status, _, execution := set.status()
	if status != "CREATE_COMPLETE" {
		return nil, invalidStatus("ChangeSet [%s] cannot be executed in its current status of [%s]", set.id, status)
	}
	if execution != "AVAILABLE" {
		return nil, invalidStatus("ChangeSet [%s] cannot be executed in its current execution status of [%s]",
			set.id, execution)
	}
	set.keepsFailure = request.Get("DisableRollback") == "true"
	if strings.HasSuffix(set.stack.status, "_FAILED") && !set.keepsFailure {
		return nil, invalid("This stack is currently in a non-terminal [%s] state.", set.stack.status)
	}
	s.start(set)
	return struct{}{}, nil
}

// deployDirectly answers CreateStack and UpdateStack.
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
	s.sets = slices.DeleteFunc(s.sets, func(other *changeSet) bool { return other.stack == set.stack })
	s.sets = append(s.sets, set)
	set.execution = "EXECUTE_IN_PROGRESS"
	s.enter(set.stack, set.stack.verb()+"_IN_PROGRESS", "User Initiated")
}

// advance finishes, before each request, whatever is not being held.
func (s *Service) advance() {
	for _, set := range s.sets {
		set.slow = set.slow && s.behaviour.SlowChangeSets
		if set.execution != "EXECUTE_IN_PROGRESS" || s.behaviour.SlowExecutions {
			continue
		}
		if s.apply(set) {
			set.execution = "EXECUTE_COMPLETE"
		} else {
			set.execution = "EXECUTE_FAILED"
		}
	}
}

// verb begins the statuses of the stack's next deployment.
func (st *stack) verb() string {
	if st.resources == nil {
		return "CREATE"
	}
	return "UPDATE"
}

// apply stores the whole submission, with the edits that were not listed.
func (s *Service) apply(set *changeSet) (succeeded bool) {
	st := set.stack
	verb := st.verb()
	next := set.nextScope()
	for i, change := range set.changes {
		if !s.carryOut(set, change, next) {
			s.rollBack(set, change, set.changes[i+1:])
			return false
		}
	}

	for _, id := range next.order() {
		made := *next.resources[id]
		made.attributes = next.attributes(id)
		next.resources[id] = &made
	}
	if !s.behaviour.Forgets {
		st.submission = set.submission
		st.resources = next.resources
		st.outputs = next.outputs()
	}
	s.enter(st, verb+"_COMPLETE", "")
	return true
}

// rollBack ends a deployment in which a change has failed.
func (s *Service) rollBack(set *changeSet, failed Change, cancelled []Change) {
	st := set.stack
	verb := st.verb()
	for _, later := range cancelled {
		s.record(st, later.LogicalID, later.ResourceType, later.PhysicalID, verb+"_FAILED", "Resource update cancelled")
	}

	if set.keepsFailure {
		st.submission = set.submission
		s.enter(st, verb+"_FAILED", "The following resource(s) failed: ["+failed.LogicalID+"].")
		return
	}

	rollback := "UPDATE_ROLLBACK"
	if verb == "CREATE" {
		rollback = "ROLLBACK"
		st.submission = set.submission
	}
	s.enter(st, rollback+"_IN_PROGRESS", "The following resource(s) failed: ["+failed.LogicalID+"].")
	s.enter(st, rollback+"_COMPLETE", "")
}

// verbs begin the statuses of a resource, by the action of its change.
var verbs = map[string]string{"Add": "CREATE", "Modify": "UPDATE", "Remove": "DELETE"}

// carryOut makes one change to the resources in next, and records its events.
func (s *Service) carryOut(set *changeSet, change Change, next scope) (succeeded bool) {
	id := change.LogicalID
	verb := verbs[change.Action]
	made := &resource{typeName: change.ResourceType, physicalID: change.PhysicalID, attributes: next.attributes(id)}
	if change.Action == "Add" || change.Replacement == "True" {
		made.physicalID = set.stack.name + "-" + id + "-" + s.newID()[24:]
	}
	child := set.nestedAt(id)
	if child != nil {
		made.nested = child.stack
		made.physicalID = child.stack.id
	}
	s.record(set.stack, id, made.typeName, made.physicalID, verb+"_IN_PROGRESS", "")

	failure := s.behaviour.Fails[id]
	if verb == "UPDATE" && made.typeName == "AWS::CloudFormation::WaitConditionHandle" {
		failure = "Update to resource type " + made.typeName + " is not supported."
	}
	// A nested stack with no changes is taken to keep its old template.
	if child != nil && !child.empty {
		s.enter(made.nested, verb+"_IN_PROGRESS", "")
		if !s.apply(child) {
			failure = "Embedded stack " + made.physicalID + " was not successfully updated."
		}
	}
	if failure != "" {
		s.record(set.stack, id, made.typeName, made.physicalID, verb+"_FAILED", failure)
		return false
	}

	s.record(set.stack, id, made.typeName, made.physicalID, verb+"_COMPLETE", "")
	if verb == "DELETE" {
		delete(next.resources, id)
	} else {
		next.resources[id] = made
	}
	return true
}

// nestedAt returns the change set of the nested stack with a logical id, or nil.
func (c *changeSet) nestedAt(logicalID string) *changeSet {
	for _, child := range c.nested {
		if child.logicalID == logicalID {
			return child.changeSet
		}
	}
	return nil
}

// enter gives a stack a status, and the event that says so.
func (s *Service) enter(st *stack, status, reason string) {
	st.status = status
	s.record(st, st.name, nestedType, st.id, status, reason)
}

// record adds an event to a stack.
func (s *Service) record(st *stack, logicalID, typeName, physicalID, status, reason string) {
	st.events = append(st.events, resourceShape{
		EventID:              s.newID(),
		StackID:              st.id,
		StackName:            st.name,
		Timestamp:            now(),
		LogicalID:            logicalID,
		PhysicalID:           physicalID,
		ResourceType:         typeName,
		ResourceStatus:       status,
		ResourceStatusReason: reason,
	})
}
