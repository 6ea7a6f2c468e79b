package cfnstandin

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"
)

const noChanges = "The submitted information didn't contain changes. " +
	"Submit different information to create a change set."

// changeSet is a submission, with what it would do to a stack.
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
	// faults are what early validation has found.
	faults []validationShape
	// keepsFailure is set if it is executed with no rollback.
	keepsFailure bool
	// execution is its ExecutionStatus, once it has been started.
	execution string
}

// nestedSet is the change set of a nested stack.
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

// nextScope evaluates the new template over a copy of the stack's resources.
func (c *changeSet) nextScope() scope {
	next := scope{submission: c.submission, stackName: c.stack.name, resources: map[string]*resource{}}
	maps.Copy(next.resources, c.stack.resources)
	return next
}

// withNested returns a change set with those nested in it.
func (c *changeSet) withNested() []*changeSet {
	all := []*changeSet{c}
	for _, child := range c.nested {
		all = append(all, child.withNested()...)
	}
	return all
}

func (s *Service) newChangeSetID(name string) string {
	return arnPrefix + "changeSet/" + name + "/" + s.newID()
}

func (s *Service) findChangeSet(request url.Values) (*changeSet, *fault) {
	name := request.Get("ChangeSetName")
	owner, refusal := s.findStack(request.Get("StackName"))
	for _, root := range s.sets {
		for _, set := range root.withNested() {
			if set.id == name || (set.name == name && set.stack == owner) {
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
	if known, _ := s.findChangeSet(request); known != nil {
		isRetry := known.token != "" && known.token == request.Get("ClientToken")
		if isRetry {
			return identity{known.id, known.stack.id}, nil
		}
		return nil, &fault{"AlreadyExistsException", "ChangeSet " + known.name + " already exists"}
	}

	set, refusal := s.makeChangeSet(request, request.Get("ChangeSetType") == "CREATE")
	if refusal != nil {
		return nil, refusal
	}
	set.slow = s.behaviour.SlowChangeSets
	s.sets = append(s.sets, set)
	return identity{set.id, set.stack.id}, nil
}

// makeChangeSet refuses a request, or returns a change set, which may have failed.
func (s *Service) makeChangeSet(request url.Values, creates bool) (*changeSet, *fault) {
	target, _ := s.findStack(request.Get("StackName"))
	if refusal := checkTarget(request, target, creates); refusal != nil {
		return nil, refusal
	}
	next, refusal := s.submit(request, cmp.Or(target, &stack{}).submission)
	if refusal != nil {
		return nil, refusal
	}
	if target == nil {
		target = s.newStack(request.Get("StackName"))
	}

	set := &changeSet{
		submission:     next,
		stack:          target,
		id:             s.newChangeSetID(request.Get("ChangeSetName")),
		name:           request.Get("ChangeSetName"),
		token:          request.Get("ClientToken"),
		created:        now(),
		capabilities:   members(request, "Capabilities", ""),
		includesNested: request.Get("IncludeNestedStacks") == "true",
	}
	s.fillChangeSet(set)
	return set, nil
}

// fillChangeSet gives a new change set its changes, or the reason for which it fails.
func (s *Service) fillChangeSet(set *changeSet) {
	transform := set.document.Get("Transform").Text()
	if transform != "" && !strings.HasPrefix(transform, "AWS::") {
		set.failure = "No transform named 123456789012::" + transform + " found."
		return
	}
	if refusal := s.listChanges(set); refusal != nil {
		set.failure = refusal.Message
		set.changes = nil
		return
	}
	s.validate(set)
	if set.failure != "" {
		set.changes = nil
		return
	}
	if s.behaviour.Tamper != nil {
		set.changes = s.behaviour.Tamper(set.changes)
		set.empty = len(set.changes) == 0
	}
}

var updatableStatuses = []string{
	"CREATE_COMPLETE", "UPDATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE", "CREATE_FAILED", "UPDATE_FAILED",
}

// checkTarget refuses a stack that cannot be created, or updated. The target is nil if there is none.
func checkTarget(request url.Values, target *stack, creates bool) *fault {
	name := request.Get("StackName")
	exists := target != nil && target.status != "REVIEW_IN_PROGRESS"
	switch {
	case creates && exists:
		return invalid("Stack [%s] already exists and cannot be created again with the changeSet [%s].",
			name, request.Get("ChangeSetName"))
	case !creates && !exists:
		return invalid("Stack [%s] does not exist", name)
	case !creates && !slices.Contains(updatableStatuses, target.status):
		return invalid("Stack:%s is in %s state and can not be updated.", target.id, target.status)
	}
	return nil
}

func (s *Service) describeChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil {
		return nil, refusal
	}
	shape := changeSetShape{
		ChangeSetName:         set.name,
		ChangeSetID:           set.id,
		StackName:             set.stack.name,
		StackID:               set.stack.id,
		CreationTime:          set.created,
		IncludeNestedStacks:   set.includesNested,
		Capabilities:          set.capabilities,
		Parameters:            set.shownParameters(),
		Tags:                  set.tags,
		NotificationARNs:      set.topics,
		RollbackConfiguration: rollbackOn(set.alarms),
	}
	shape.Status, shape.StatusReason, shape.ExecutionStatus = set.status()
	if !set.slow {
		changes := inView(set.changes, request.Get("IncludePropertyValues") == "true")
		shape.Changes, shape.NextToken = page(s, request, changes)
	}
	return shape, nil
}

// deleteChangeSet succeeds if the change set is gone already.
func (s *Service) deleteChangeSet(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil && refusal.Code == "ChangeSetNotFound" {
		return struct{}{}, nil
	}
	if refusal != nil {
		return nil, refusal
	}
	if set.slow || set.execution == "EXECUTE_IN_PROGRESS" {
		return nil, invalidStatus(
			"Cannot delete ChangeSet in status CREATE_IN_PROGRESS or in execution status EXECUTE_IN_PROGRESS")
	}

	// The nested stacks that it would have created go with it.
	for _, child := range set.withNested()[1:] {
		if child.stack.status == "REVIEW_IN_PROGRESS" {
			s.stacks = slices.DeleteFunc(s.stacks, func(st *stack) bool { return st == child.stack })
		}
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
		summary := changeSetShape{ChangeSetName: set.name, ChangeSetID: set.id}
		summary.Status, _, summary.ExecutionStatus = set.status()
		result.Summaries = append(result.Summaries, summary)
	}
	return result, refusal
}

// waiting returns a stack's change sets that have not been executed.
func (s *Service) waiting(owner *stack) []*changeSet {
	return slices.DeleteFunc(slices.Clone(s.sets), func(set *changeSet) bool {
		return set.stack != owner || set.execution != ""
	})
}

func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }
