package cfnstandin

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/publictest"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// element is any element of an answer.
type element struct {
	XMLName  xml.Name
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func (e element) value() value.Value {
	var items []value.Value
	var fields []value.Field
	for _, child := range e.Children {
		items, fields = append(items, child.value()), append(fields, value.Field{Key: child.XMLName.Local, Value: child.value()})
	}
	switch {
	case len(items) == 0:
		return value.NewString(e.Text)
	case fields[0].Key == "member":
		return value.NewList(items...)
	}
	return value.NewObject(fields...)
}

// call sends a request about the stack s, and returns the result or the error.
func call(t *testing.T, s *Service, action string, pairs ...string) value.Value {
	t.Helper()
	form := url.Values{"Action": {action}, "StackName": {"s"}}
	for pair := range slices.Chunk(pairs, 2) {
		form.Set(pair[0], pair[1])
	}
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/?"+form.Encode(), nil))
	var answer element
	if err := xml.Unmarshal(recorder.Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	return answer.Children[0].value()
}

// update is a deployed template, and a change set called c.
type update struct {
	old, wanted string
	// given are further fields of the request for the change set.
	given []string
}

func (u update) prepare(t *testing.T, b Behaviour) *Service {
	t.Helper()
	s := &Service{behaviour: b}
	for _, answer := range []value.Value{
		call(t, s, "CreateStack", "TemplateBody", u.old),
		call(t, s, "CreateChangeSet", append([]string{"ChangeSetName", "c", "TemplateBody", u.wanted}, u.given...)...),
	} {
		if answer.Get("StackId").IsUnset() {
			t.Fatalf("%s", answer.AppendJSON(nil))
		}
	}
	return s
}

func describe(t *testing.T, s *Service, withValues bool) value.Value {
	t.Helper()
	return call(t, s, "DescribeChangeSet", "ChangeSetName", "c", "IncludePropertyValues", fmt.Sprint(withValues))
}

// gist words the changes of a description, a phrase for each detail.
func gist(description value.Value) string {
	var lines []string
	for _, change := range description.Get("Changes").Items() {
		r := change.Get("ResourceChange")
		line := r.Get("LogicalResourceId").Text() + " " + r.Get("Action").Text() + " " + r.Get("Replacement").Text() + ":"
		for _, d := range r.Get("Details").Items() {
			words := []string{d.Get("Evaluation").Text(), d.Get("ChangeSource").Text(), d.Get("CausingEntity").Text(), d.Get("Target", "AfterValue").Text()}
			line += " " + cmp.Or(d.Get("Target", "Name").Text(), d.Get("Target", "Attribute").Text()) + "(" + strings.Join(strings.Fields(strings.Join(words, " ")), " ") + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func topic(id, name, display string) string {
	return fmt.Sprintf("\n  %s: {Type: 'AWS::SNS::Topic', Properties: {TopicName: %s, DisplayName: %s}}", id, name, display)
}

var (
	follower = topic("Topic2", "topic-name-2", "!GetAtt Topic1.DisplayName")
	chain    = follower + topic("Topic3", "topic-name-3", "!GetAtt Topic2.DisplayName")
	named    = `
Parameters: {TopicName: {Type: String, Default: topic-1}}
Resources:
  Foo: {Type: 'AWS::SNS::Topic', Properties: {TopicName: !Ref TopicName}}
  Parameter: {Type: 'AWS::SSM::Parameter', Properties: {Type: String, Value: !GetAtt Foo.TopicName}}`
)

// recorded has the updates that were recorded on the real service, with what it
// listed in each view, and the files of the recordings.
var recorded = map[string]struct {
	update
	plain, withValues         string
	plainFile, withValuesFile string
}{
	"an edit reaches dependants only in the plain view": {
		update{old: "Resources:" + topic("Topic1", "topic-name-1", "display-value-1") + chain, wanted: "Resources:" + topic("Topic1", "topic-name-1", "display-value-2") + chain},
		`Topic1 Modify False: DisplayName(Static DirectModification)
Topic2 Modify False: DisplayName(Dynamic ResourceAttribute Topic1.DisplayName)
Topic3 Modify False: DisplayName(Dynamic ResourceAttribute Topic2.DisplayName)`,
		"Topic1 Modify False: DisplayName(Static DirectModification display-value-2)",
		"direct_attribute_value_change_in_get_attr_chain-describe-change-set-2", "direct_attribute_value_change_in_get_attr_chain-describe-change-set-2-prop-values",
	},
	"a replacement makes its dependant's change certain": {
		update{old: "Resources:" + topic("Topic1", "topic-name-1", "value") + follower, wanted: "Resources:" + topic("Topic1", "updated-topic-name-1", "new_value") + follower},
		`Topic1 Modify True: DisplayName(Static DirectModification) TopicName(Static DirectModification)
Topic2 Modify False: DisplayName(Static ResourceAttribute Topic1.DisplayName)`,
		`Topic1 Modify True: DisplayName(Static DirectModification new_value) TopicName(Static DirectModification updated-topic-name-1)
Topic2 Modify False: DisplayName(Dynamic DirectModification ` + unknown + `) DisplayName(Static ResourceAttribute Topic1.DisplayName ` + unknown + `)`,
		"immutable_property_update_causes_resource_replacement-describe-change-set-2", "immutable_property_update_causes_resource_replacement-describe-change-set-2-prop-values",
	},
	"a parameter gives two details": {
		update{named, named, []string{"Parameters.member.1.ParameterKey", "TopicName", "Parameters.member.1.ParameterValue", "topic-2"}},
		`Foo Modify True: TopicName(Static ParameterReference TopicName) TopicName(Dynamic DirectModification)
Parameter Modify False: Value(Static ResourceAttribute Foo.TopicName)`,
		`Foo Modify True: TopicName(Dynamic DirectModification topic-2) TopicName(Static ParameterReference TopicName topic-2)
Parameter Modify False: Value(Dynamic DirectModification ` + unknown + `) Value(Static ResourceAttribute Foo.TopicName ` + unknown + `)`,
		"parameter_changes-describe-change-set-2", "parameter_changes-describe-change-set-2-prop-values",
	},
	"a new name replaces": {
		update{old: "Resources:" + topic("topic123", "a", "d"), wanted: "Resources:" + topic("topic123", "b", "d")},
		"topic123 Modify True: TopicName(Static DirectModification)", "topic123 Modify True: TopicName(Static DirectModification b)",
		"create_change_set_update_without_parameters-describe_change_set", "",
	},
	"the same template lists nothing": {
		update{"Resources:" + topic("T", "a", "b"), "Resources:" + topic("T", "a", "b"), []string{
			"Capabilities.member.1", "CAPABILITY_AUTO_EXPAND", "Capabilities.member.2", "CAPABILITY_IAM", "Capabilities.member.3", "CAPABILITY_NAMED_IAM",
		}},
		"", "", "empty_changeset-describe_nochange", "",
	},
}

func TestListsWhatTheRealServiceListed(t *testing.T) {
	for name, c := range recorded {
		s := c.prepare(t, Behaviour{})
		for withValues, want := range map[bool]string{false: c.plain, true: c.withValues} {
			if got := gist(describe(t, s, withValues)); got != want {
				t.Errorf("%s, with values %t:\nwant %s\ngot  %s", name, withValues, want, got)
			}
		}
	}
}

// Each recording is an answer that LocalStack's snapshot tests got from the real service.
func TestAnswersEqualTheRecordings(t *testing.T) {
	folder := publictest.Path(t, "localstack-localstack")
	for _, c := range recorded {
		for withValues, file := range map[bool]string{false: c.plainFile, true: c.withValuesFile} {
			if file == "" {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, file+".json"))
			if err != nil {
				t.Fatal(err)
			}
			recording, err := value.ParseJSON(text)
			if err != nil {
				t.Fatal(err)
			}
			want, got := comparableForm(recording), comparableForm(describe(t, c.prepare(t, Behaviour{}), withValues))
			if strings.HasPrefix(file, "create_change_set") { // this recording has no PolicyAction
				got = without(got, "PolicyAction")
			}
			if !value.Equal(want, got) {
				t.Errorf("%s:\nwant %s\ngot  %s", file, want.AppendJSON(nil), got.AppendJSON(nil))
			}
		}
	}
}

// comparableForm keeps only the presence of ids and times, and drops what XML
// cannot tell apart: types, and kinds of emptiness.
func comparableForm(v value.Value) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if document, ok := relation.JSON(item); ok {
			item = document
		}
		switch {
		case item.IsEmpty() || step.Key == "ResponseMetadata":
			return value.Value{}
		case slices.Contains([]string{"ChangeSetId", "ChangeSetName", "StackId", "StackName", "CreationTime", "PhysicalResourceId"}, step.Key):
			return value.NewString("given")
		case item.IsScalar():
			return value.NewString(item.Text())
		}
		return comparableForm(item)
	})
}

func without(v value.Value, key string) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.Key == key {
			return value.Value{}
		}
		return without(item, key)
	})
}
