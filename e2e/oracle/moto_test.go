//go:build unix

package oracle

import (
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/trueplan/trueplan/e2e/lab"
)

// awsAPI is one of the services that moto mocks. With a target it speaks JSON; with none, forms and XML.
type awsAPI struct{ name, target string }

var (
	iam            = awsAPI{name: "iam"}
	ec2            = awsAPI{name: "ec2"}
	sns            = awsAPI{name: "sns"}
	ecs            = awsAPI{"ecs", "AmazonEC2ContainerServiceV20141113"}
	ecr            = awsAPI{"ecr", "AmazonEC2ContainerRegistry_V20150921"}
	ssm            = awsAPI{"ssm", "AmazonSSM"}
	logs           = awsAPI{"logs", "Logs_20140328"}
	events         = awsAPI{"events", "AWSEvents"}
	secretsManager = awsAPI{"secretsmanager", "secretsmanager"}
)

const motoAccount = "123456789012"

var notFound = regexp.MustCompile(`NoSuchEntity|NotFound|Unable to describe task definition`)

func (a awsAPI) arn(name string) string {
	return fmt.Sprintf("arn:aws:%s:us-east-1:%s:%s", a.name, motoAccount, name)
}

// call returns an action's answer, or nil if what it is about does not exist.
func (a awsAPI) call(w *world, action string, input object) object {
	w.T.Helper()
	response, err := http.DefaultClient.Do(a.request(w, action, input))
	lab.Must(w.T, err)
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	lab.Must(w.T, err)

	if response.StatusCode != http.StatusOK {
		if !notFound.Match(answer) {
			w.T.Fatalf("%s %s: status %d: %s", action, toJSON(input), response.StatusCode, answer)
		}
		return nil
	}
	if a.target != "" {
		return at(fromJSON(string(answer)))
	}
	var document element
	lab.Must(w.T, xml.Unmarshal(answer, &document))
	if result := at(document.value(), action+"Result"); result != nil {
		return result
	}
	return at(document.value())
}

func (a awsAPI) request(w *world, action string, input object) *http.Request {
	body, contentType := toJSON(input), "application/x-amz-json-1.1"
	if a.target == "" {
		form := url.Values{"Action": {action}}
		for key, value := range input {
			form.Set(key, fmt.Sprint(value))
		}
		body, contentType = form.Encode(), "application/x-www-form-urlencoded"
	}
	request, err := http.NewRequestWithContext(w.T.Context(), http.MethodPost, w.moto, strings.NewReader(body))
	lab.Must(w.T, err)
	request.Header.Set("Content-Type", contentType)
	if a.target != "" {
		request.Header.Set("X-Amz-Target", a.target+"."+action)
	}
	// moto takes the service and the region from here, and checks no signature.
	request.Header.Set("Authorization",
		"AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/"+a.name+"/aws4_request, SignedHeaders=host, Signature=0")
	return request
}

// drift is a call whose input, as JSON, has NAME for the object's name.
func (a awsAPI) drift(action, input string) drift {
	return drift{action, func(w *world, name string) {
		a.call(w, action, at(fromJSON(strings.ReplaceAll(input, "NAME", name))))
	}}
}

// element is any XML element.
type element struct {
	XMLName  xml.Name
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// value returns an element as text, a list or an object. An empty one is nil, and is left out of its object.
func (e element) value() any {
	if len(e.Children) == 0 {
		if strings.TrimSpace(e.Text) == "" {
			return nil
		}
		return e.Text
	}
	var list []any
	members := object{}
	for _, child := range e.Children {
		name, value := child.XMLName.Local, child.value()
		if name == "member" || name == "item" || name == "entry" {
			list = append(list, value)
		} else if value != nil {
			members[name] = value
		}
	}
	if list != nil {
		return list
	}
	return members
}
