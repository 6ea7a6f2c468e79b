package cfnstandin

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// submission is a template with all that is sent along with it.
type submission struct {
	text       string
	document   value.Value
	parameters []parameter
	tags       []tag
	roleARN    string
	// An edit to these alone is taken to be dropped.
	topics, alarms []string
}

// dialect reads the short forms of the intrinsic functions, such as !Ref.
var dialect = value.YAML{Ambiguous: value.NewString, Tagged: func(tag string, v value.Value) value.Value {
	tag = tag[1:]
	if tag != "Ref" && tag != "Condition" {
		tag = "Fn::" + tag
	}
	return value.NewObject(value.Field{Key: tag, Value: v})
}}

// submit checks a request as the service does before it makes a change set.
func (s *Service) submit(request url.Values, previous submission) (submission, *fault) {
	next := submission{text: request.Get("TemplateBody"), roleARN: cmp.Or(request.Get("RoleARN"), previous.roleARN)}
	if len(next.text) > 51_200 {
		return next, invalid("1 validation error detected: Value at 'templateBody' failed to satisfy constraint: " +
			"Member must have length less than or equal to 51200")
	}
	if refusal := s.read(&next, request.Get("TemplateURL")); refusal != nil {
		return next, refusal
	}

	next.tags = tagsOr(request, previous.tags)
	next.topics = membersOr(request, "NotificationARNs", "", previous.topics)
	next.alarms = membersOr(request, "RollbackConfiguration.RollbackTriggers", ".Arn", previous.alarms)

	given, refusal := givenParameters(request, previous)
	if refusal != nil {
		return next, refusal
	}
	if refusal := s.fillParameters(&next, given); refusal != nil {
		return next, refusal
	}
	return next, checkCapabilities(next.document, members(request, "Capabilities", ""))
}

// membersOr returns a list in a request, or the previous one if it is left out. An empty list is not left out.
func membersOr(request url.Values, list, field string, previous []string) []string {
	given := members(request, list, field)
	if len(given) == 0 && !request.Has(list) {
		return previous
	}
	return given
}

// tagsOr is membersOr for tags.
func tagsOr(request url.Values, previous []tag) []tag {
	keys := members(request, "Tags", ".Key")
	if len(keys) == 0 && !request.Has("Tags") {
		return previous
	}
	var tags []tag
	for i, key := range keys {
		tags = append(tags, tag{key, request.Get(fmt.Sprintf("Tags.member.%d.Value", i+1))})
	}
	return tags
}

// givenParameters returns the values that a request gives, or asks to keep.
func givenParameters(request url.Values, previous submission) (map[string]string, *fault) {
	given := map[string]string{}
	for i, key := range members(request, "Parameters", ".ParameterKey") {
		member := fmt.Sprintf("Parameters.member.%d.", i+1)
		if request.Get(member+"UsePreviousValue") != "true" {
			given[key] = request.Get(member + "ParameterValue")
			continue
		}
		old, found := previous.parameter(key)
		if !found {
			return nil, invalid("Invalid input for parameter key %s. "+
				"Cannot specify usePreviousValue as true for a parameter key not in the previous template", key)
		}
		given[key] = old.ParameterValue
	}
	return given, nil
}

// read parses a submission's template, which it first fetches if there is an address.
func (s *Service) read(next *submission, address string) *fault {
	if address != "" {
		// The CDK names a nested template at S3's own address, for which the mock stands.
		address = strings.Replace(address, "https://s3.us-east-1.amazonaws.com/", s.Mock+"/", 1)
		if !strings.HasPrefix(address, s.Mock+"/") {
			return invalid("TemplateURL must be a supported URL.")
		}
		text, found := s.askMock("s3", http.MethodGet, address, "")
		if !found {
			return invalid("S3 error: The specified key does not exist.")
		}
		next.text = text
	}

	document, err := value.ParseJSON([]byte(next.text))
	if err != nil {
		documents, err := dialect.Parse([]byte(next.text))
		if err != nil || len(documents) != 1 {
			return invalid("Template format error: YAML not well-formed.")
		}
		document = documents[0]
	}
	next.document = document

	count := document.Get("Resources").Len()
	switch {
	case len(next.text) > 1<<20:
		return invalid("Template may not exceed 1000000 bytes in size.")
	case count > 500:
		return invalid("Template format error: Number of resources, %d, is greater than maximum allowed, 500", count)
	case count == 0:
		return invalid("Template format error: At least one Resources member must be defined.")
	}
	return nil
}

// askMock returns moto's answer to a request, and reports whether it succeeded.
func (s *Service) askMock(service, method, address, body string) (string, bool) {
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return "", false
	}
	// moto tells the service from this, and checks no signature.
	credential := "test/20260101/us-east-1/" + service + "/aws4_request"
	request.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential="+credential+", SignedHeaders=host, Signature=0")
	if service == "ssm" {
		request.Header.Set("X-Amz-Target", "AmazonSSM.GetParameter")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", false
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return string(text), err == nil && response.StatusCode == http.StatusOK
}

// fillParameters gives each declared parameter a value, and looks up those that name one in SSM.
func (s *Service) fillParameters(next *submission, given map[string]string) *fault {
	declarations := next.document.Get("Parameters")
	for key := range given {
		if declarations.Get(key).IsUnset() {
			return invalid("Parameters: [%s] do not exist in the template", key)
		}
	}
	for key, declared := range declarations.Fields() {
		text, found := given[key]
		if !found && declared.Get("Default").IsUnset() {
			return invalid("Parameters: [%s] must have values", key)
		}
		if !found {
			text = declared.Get("Default").Text()
		}
		p := parameter{ParameterKey: key, ParameterValue: text}
		if strings.HasPrefix(declared.Get("Type").Text(), "AWS::SSM::Parameter::Value") {
			answer, found := s.askMock("ssm", http.MethodPost, s.Mock, fmt.Sprintf(`{"Name":%q}`, text))
			if !found {
				return invalid("Unable to fetch parameters [%s] from parameter store for this account.", text)
			}
			stored, _ := value.ParseJSON([]byte(answer))
			p.ResolvedValue = stored.Get("Parameter", "Value").Text()
		}
		next.parameters = append(next.parameters, p)
	}
	return nil
}

func checkCapabilities(document value.Value, allowed []string) *fault {
	for _, resource := range document.Get("Resources").Items() {
		needed := "CAPABILITY_IAM"
		if !resource.Get("Properties", "RoleName").IsUnset() {
			needed = "CAPABILITY_NAMED_IAM"
		}
		isAllowed := slices.Contains(allowed, needed) || slices.Contains(allowed, "CAPABILITY_NAMED_IAM")
		if strings.HasPrefix(resource.Get("Type").Text(), "AWS::IAM::") && !isAllowed {
			return &fault{"InsufficientCapabilitiesException", "Requires capabilities : [" + needed + "]"}
		}
	}
	return nil
}

func (s submission) parameter(key string) (parameter, bool) {
	i := slices.IndexFunc(s.parameters, func(p parameter) bool { return p.ParameterKey == key })
	if i < 0 {
		return parameter{}, false
	}
	return s.parameters[i], true
}

func (s submission) isNoEcho(key string) bool {
	return s.document.Get("Parameters", key, "NoEcho").Text() == "true"
}

// shownParameters masks those that are NoEcho.
func (s submission) shownParameters() []parameter {
	shown := slices.Clone(s.parameters)
	for i, p := range shown {
		if s.isNoEcho(p.ParameterKey) {
			shown[i].ParameterValue = "****"
		}
	}
	return shown
}
