// Package cfnstandin stands in for CloudFormation in tests, where moto's change
// sets are not faithful. It keeps records and makes no resources.
//
// Its change sets are held to recordings of the real service. What it drops and
// how it fails follow the service's documentation and public reports.
package cfnstandin

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"sync"
)

// Behaviour is what a test may set.
type Behaviour struct {
	// OldPolicies drops edits to DeletionPolicy and UpdateReplacePolicy, as the service did until 2023.
	OldPolicies bool
	// PageSize is the most changes, events or resources in one answer; 100 if zero.
	PageSize int
	// Fails gives the reason for which a resource of this logical id cannot be made or updated.
	Fails map[string]string
	// Unsupported fails early validation for each resource that has a property of this name.
	Unsupported string
	// CannotPreviewNested fails each change set that includes a nested stack.
	CannotPreviewNested bool
	// SlowChangeSets and SlowExecutions keep those in progress for as long as they are set.
	SlowChangeSets, SlowExecutions bool
	// Forgets completes an update without storing its template.
	Forgets bool
	// Refuse may answer a request with an error's code, such as "Throttling".
	Refuse func(action string) string
	// Tamper may alter what a new change set lists.
	Tamper func([]Change) []Change
}

// Service is an http.Handler for one region of one account.
type Service struct {
	// Mock is the address of the mock that holds buckets and SSM parameters.
	Mock string

	mu        sync.Mutex
	behaviour Behaviour
	stacks    []*stack
	sets      []*changeSet
	requests  []url.Values
	serial    int
}

// The account and region are moto's.
const arnPrefix = "arn:aws:cloudformation:us-east-1:123456789012:"

// Set changes the behaviour from now on.
func (s *Service) Set(b Behaviour) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.behaviour = b
}

// Requests returns those of an action, or of all actions, as they came.
func (s *Service) Requests(action string) []url.Values {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []url.Values
	for _, request := range s.requests {
		if action == "" || request.Get("Action") == action {
			found = append(found, request)
		}
	}
	return found
}

// fault is an error as the service words it.
type fault struct{ Code, Message string }

func (f *fault) Error() string { return f.Code + ": " + f.Message }

func invalid(format string, args ...any) *fault {
	return &fault{"ValidationError", fmt.Sprintf(format, args...)}
}

func invalidStatus(format string, args ...any) *fault {
	return &fault{"InvalidChangeSetStatus", fmt.Sprintf(format, args...)}
}

func (f *fault) httpStatus() int {
	switch f.Code {
	case "ChangeSetNotFound":
		return http.StatusNotFound
	case "ExpiredToken", "AccessDenied":
		return http.StatusForbidden
	}
	return http.StatusBadRequest
}

// action answers one kind of request. Its result is written as XML.
type action func(*Service, url.Values) (result any, refusal *fault)

var actions = map[string]action{
	"CreateChangeSet":             (*Service).createChangeSet,
	"DescribeChangeSet":           (*Service).describeChangeSet,
	"DescribeEvents":              (*Service).describeEvents,
	"ExecuteChangeSet":            (*Service).executeChangeSet,
	"DeleteChangeSet":             (*Service).deleteChangeSet,
	"ListChangeSets":              (*Service).listChangeSets,
	"CreateStack":                 (*Service).deployDirectly,
	"UpdateStack":                 (*Service).deployDirectly,
	"GetTemplate":                 (*Service).getTemplate,
	"DeleteStack":                 onStack((*Service).deleteStack),
	"DescribeStacks":              onStack((*Service).describeStacks),
	"DescribeStackEvents":         onStack((*Service).describeStackEvents),
	"ListStackResources":          onStack((*Service).listStackResources),
	"UpdateTerminationProtection": onStack((*Service).updateTerminationProtection),
}

func (s *Service) answer(request url.Values) (any, *fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name := request.Get("Action")
	s.requests = append(s.requests, request)
	s.advance()
	if refuse := s.behaviour.Refuse; refuse != nil {
		if code := refuse(name); code != "" {
			return nil, &fault{code, "The stand-in was told to refuse this"}
		}
	}
	if actions[name] == nil {
		return nil, &fault{"InvalidAction", "The stand-in has no action " + name}
	}
	return actions[name](s, request)
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	result, refusal := s.answer(r.Form)
	outer, inner := r.Form.Get("Action")+"Response", r.Form.Get("Action")+"Result"
	w.Header().Set("Content-Type", "text/xml")
	if refusal != nil {
		w.WriteHeader(refusal.httpStatus())
		outer, inner = "ErrorResponse", "Error"
		result = refusal
	}
	// A write fails only if the client has gone.
	_, _ = fmt.Fprintf(w, `<%s xmlns="http://cloudformation.amazonaws.com/doc/2010-05-15/">`, outer)
	_ = xml.NewEncoder(w).EncodeElement(result, xml.StartElement{Name: xml.Name{Local: inner}})
	_, _ = fmt.Fprintf(w, "</%s>", outer)
}

func (s *Service) newID() string {
	s.serial++
	return fmt.Sprintf("00000000-0000-4000-8000-%012d", s.serial)
}

// members returns a field of each member of a list in a request, or the members themselves.
func members(request url.Values, list, field string) []string {
	var found []string
	for i := 1; ; i++ {
		key := fmt.Sprintf("%s.member.%d%s", list, i, field)
		if !request.Has(key) {
			return found
		}
		found = append(found, request.Get(key))
	}
}

// page returns the part of a list that a request asks for, and the token of the next.
func page[Item any](s *Service, request url.Values, items []Item) ([]Item, string) {
	start, _ := strconv.Atoi(request.Get("NextToken"))
	start = min(start, len(items))
	if end := start + cmp.Or(s.behaviour.PageSize, 100); end < len(items) {
		return items[start:end], strconv.Itoa(end)
	}
	return items[start:], ""
}
