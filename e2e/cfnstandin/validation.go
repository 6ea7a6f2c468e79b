package cfnstandin

import "net/url"

// validate fails a change set as the behaviour says. Its reason names only the check that failed.
func (s *Service) validate(set *changeSet) {
	if s.behaviour.CannotPreviewNested && set.includesNested && len(set.nested) > 0 {
		set.failure = "Template error: Fn::Select cannot select nonexistent value at index 1"
		return
	}
	for id, written := range set.document.Get("Resources").Fields() {
		property := s.behaviour.Unsupported
		if property == "" || written.Get("Properties", property).IsUnset() {
			continue
		}
		set.failure = "The following hook(s)/validation failed: [AWS::EarlyValidation::PropertyValidation]."
		set.faults = append(set.faults, validationShape{
			EventType:              "VALIDATION_ERROR",
			LogicalID:              id,
			ResourceType:           written.Get("Type").Text(),
			ValidationPath:         "/Resources/" + id + "/Properties/" + property,
			ValidationStatusReason: "Unsupported property [" + property + "]",
		})
	}
}

// describeEvents knows only the faults of a change set.
func (s *Service) describeEvents(request url.Values) (any, *fault) {
	set, refusal := s.findChangeSet(request)
	if refusal != nil {
		return nil, refusal
	}
	var result struct {
		Events    []validationShape `xml:"OperationEvents>member"`
		NextToken string            `xml:",omitempty"`
	}
	result.Events, result.NextToken = page(s, request, set.faults)
	return result, nil
}
