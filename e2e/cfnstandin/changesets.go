package cfnstandin

import (
	"cmp"
	"net/url"
	"slices"
	"time"
)

const noChanges = "The submitted information didn't contain changes. Submit different information to create a change set."

type changeSet struct {
	submission
	stack           *stack
	id, name, token string
	created         time.Time
	capabilities    []string
	includesNested  bool
	changes         []Change
	nested          []nestedSet
	empty, slow     bool
	// failure is the StatusReason of one that could not be made.
	failure string
	// execution is its ExecutionStatus, once it has been started.
	execution string
}

type nestedSet struct {
	logicalID string
	*changeSet
}

func (c *changeSet) status() (status, reason, execution string) {
	switch {
	case c.slow:
		return "CREATE_IN_PROGRESS", "", "UNAVAILABLE"
	case c.failure != "":
		return "FAILED", c.failure, "UNAVAILABLE"
	case c.empty && !c.document.Get("Transform").IsUnset():
		return "FAILED", "No updates are to be performed.", "UNAVAILABLE"
	case c.empty:
		return "FAILED", noChanges, "UNAVAILABLE"
	}
	return "CREATE_COMPLETE", "", cmp.Or(c.execution, "AVAILABLE")
}

// family returns a change set with those nested in it.
func (c *changeSet) family() []*changeSet {
	all := []*changeSet{c}
	for _, child := range c.nested {
		all = append(all, child.family()...)
	}
	return all
}

func (s *Service) findChangeSet(request url.Values) (*changeSet, *fault) {
	name := request.Get("ChangeSetName")
	owner, refusal := s.findStack(request.Get("StackName"))
	for _, root := range s.sets {
		for _, set := range root.family() {
			if set.id == name || set.name == name && set.stack == owner {
				return set, nil
			}
		}
	}
	if request.Has("StackName") && refusal != nil {
		return nil, invalid("Stack [%s] does not exist", request.Get("StackName"))
	}
	return nil, &fault{"ChangeSetNotFound", "ChangeSet [" + name + "] does not exist"}
}

func (s *Service) createChangeSet(request url.Values) (any, *fault) {
	if known, _ := s.findChangeSet(request); known != nil && known.token != "" && known.token == request.Get("ClientToken") {
		return identity{known.id, known.stack.id}, nil
	} else if known != nil {
		return nil, &fault{"AlreadyExistsException", "ChangeSet " + known.name + " already exists"}
	}
	set, refusal := s.makeChangeSet(request, request.Get("ChangeSetType") == "CREATE")
	if refusal != nil {
		return nil, refusal
	}
	set.slow, s.sets = s.behaviour.SlowChangeSets, append(s.sets, set)
	return identity{set.id, set.stack.id}, nil
}

func (s *Service) makeChangeSet(request url.Values, creates bool) (*changeSet, *fault) {
	name := request.Get("StackName")
	target, _ := s.findStack(name)
	switch exists := target != nil && target.status != "REVIEW_IN_PROGRESS"; {
	case creates && exists:
		return nil, invalid("Stack [%s] already exists and cannot be created again with the changeSet [%s].", name, request.Get("ChangeSetName"))
	case !creates && !exists:
		return nil, invalid("Stack [%s] does not exist", name)
	case !creates && !slices.Contains([]string{"CREATE_COMPLETE", "UPDATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE"}, target.status):
		return nil, invalid("Stack:%s is in %s state and can not be updated.", target.id, target.status)
	}
	next, refusal := s.submit(request, cmp.Or(target, &stack{}).submission)
	if refusal != nil {
		return nil, refusal
	} else if target == nil {
		target = s.newStack(name)
	}
	set := &changeSet{
		submission: next, stack: target, name: request.Get("ChangeSetName"), token: request.Get("ClientToken"), created: now(),
		capabilities: members(request, "Capabilities", ""), includesNested: request.Get("IncludeNestedStacks") == "true",
	}
	set.id = arnPrefix + "changeSet/" + set.name + "/" + s.newID()
	if transform := next.document.Get("Transform").Text(); transform != "" && transform[:min(5, len(transform))] != "AWS::" {
		set.failure = "No transform named 123456789012::" + transform + " found."
	} else if refusal := s.listChanges(set); refusal != nil {
		set.failure, set.changes = refusal.Message, nil
	} else if s.behaviour.Tamper != nil {
		set.changes = s.behaviour.Tamper(set.changes)
		set.empty = len(set.changes) == 0
	}
	return set, nil
}

func (s *Service) describeChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil {
		return nil, refusal
	}
	shape := changeSetShape{
		ChangeSetName: set.name, ChangeSetID: set.id, StackName: set.stack.name, StackID: set.stack.id, CreationTime: set.created,
		IncludeNestedStacks: set.includesNested, Capabilities: set.capabilities, Parameters: set.shownParameters(), Tags: set.tags,
		NotificationARNs: set.topics, RollbackConfiguration: rollbackOn(set.alarms),
	}
	if shape.Status, shape.StatusReason, shape.ExecutionStatus = set.status(); !set.slow {
		shape.Changes, shape.NextToken = page(s, request, inView(set.changes, request.Get("IncludePropertyValues") == "true"))
	}
	return shape, nil
}

func (s *Service) deleteChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	switch {
	case refusal != nil && refusal.Code != "ChangeSetNotFound":
		return nil, refusal
	case set != nil && (set.slow || set.execution == "EXECUTE_IN_PROGRESS"):
		return nil, &fault{"InvalidChangeSetStatus", "Cannot delete ChangeSet in status CREATE_IN_PROGRESS or in execution status EXECUTE_IN_PROGRESS"}
	case set != nil:
		s.stacks = slices.DeleteFunc(s.stacks, func(st *stack) bool {
			return st.status == "REVIEW_IN_PROGRESS" && slices.ContainsFunc(set.family()[1:], func(child *changeSet) bool { return child.stack == st })
		})
	}
	s.sets = slices.DeleteFunc(s.sets, func(other *changeSet) bool { return other == set })
	return struct{}{}, nil
}

func (s *Service) listChangeSets(request url.Values) (any, *fault) {
	owner, refusal := s.findStack(request.Get("StackName"))
	var result struct {
		Summaries []changeSetShape `xml:"Summaries>member"`
	}
	for _, set := range s.waiting(owner) {
		status, _, execution := set.status()
		result.Summaries = append(result.Summaries, changeSetShape{ChangeSetName: set.name, ChangeSetID: set.id, Status: status, ExecutionStatus: execution})
	}
	return result, refusal
}

// waiting returns a stack's change sets that have not been executed.
func (s *Service) waiting(owner *stack) []*changeSet {
	return slices.DeleteFunc(slices.Clone(s.sets), func(set *changeSet) bool { return set.stack != owner || set.execution != "" })
}

func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }
