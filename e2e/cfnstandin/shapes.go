package cfnstandin

import "time"

// The types in this file are the service's answers, as XML.

// Change is one entry of a change set.
type Change struct {
	Action        string   `xml:"ResourceChange>Action"`
	LogicalID     string   `xml:"ResourceChange>LogicalResourceId"`
	PhysicalID    string   `xml:"ResourceChange>PhysicalResourceId,omitempty"`
	ResourceType  string   `xml:"ResourceChange>ResourceType"`
	Replacement   string   `xml:"ResourceChange>Replacement,omitempty"`
	PolicyAction  string   `xml:"ResourceChange>PolicyAction,omitempty"`
	ChangeSetID   string   `xml:"ResourceChange>ChangeSetId,omitempty"`
	BeforeContext string   `xml:"ResourceChange>BeforeContext,omitempty"`
	AfterContext  string   `xml:"ResourceChange>AfterContext,omitempty"`
	Scope         []string `xml:"ResourceChange>Scope>member"`
	Details       []Detail `xml:"ResourceChange>Details>member"`
	Type          string
}

// Detail is one reason for a change.
type Detail struct {
	Attribute          string `xml:"Target>Attribute"`
	Name               string `xml:"Target>Name,omitempty"`
	RequiresRecreation string `xml:"Target>RequiresRecreation"`
	Path               string `xml:"Target>Path,omitempty"`
	BeforeValue        string `xml:"Target>BeforeValue,omitempty"`
	AfterValue         string `xml:"Target>AfterValue,omitempty"`
	ChangeType         string `xml:"Target>AttributeChangeType,omitempty"`
	Evaluation         string
	ChangeSource       string
	CausingEntity      string `xml:",omitempty"`
}

type parameter struct {
	ParameterKey, ParameterValue string
	ResolvedValue                string `xml:",omitempty"`
}

type tag struct{ Key, Value string }

type output struct{ OutputKey, OutputValue string }

type trigger struct{ Arn, Type string }

// rollbackShape has no list at all where there is no trigger.
type rollbackShape struct {
	Triggers *[]trigger `xml:"RollbackTriggers>member"`
}

func rollbackOn(alarms []string) rollbackShape {
	if len(alarms) == 0 {
		return rollbackShape{}
	}
	var triggers []trigger
	for _, alarm := range alarms {
		triggers = append(triggers, trigger{alarm, "AWS::CloudWatch::Alarm"})
	}
	return rollbackShape{&triggers}
}

type changeSetShape struct {
	ChangeSetName, StackName, Status, ExecutionStatus string

	ChangeSetID           string `xml:"ChangeSetId"`
	StackID               string `xml:"StackId"`
	StatusReason          string `xml:",omitempty"`
	NextToken             string `xml:",omitempty"`
	CreationTime          time.Time
	IncludeNestedStacks   bool
	RollbackConfiguration rollbackShape
	NotificationARNs      []string    `xml:"NotificationARNs>member"`
	Capabilities          []string    `xml:"Capabilities>member"`
	Parameters            []parameter `xml:"Parameters>member"`
	Tags                  []tag       `xml:"Tags>member"`
	Changes               []Change    `xml:"Changes>member"`
}

type stackShape struct {
	StackName, StackStatus      string
	StackID                     string `xml:"StackId"`
	RoleARN                     string `xml:",omitempty"`
	CreationTime                time.Time
	EnableTerminationProtection bool
	RollbackConfiguration       rollbackShape
	NotificationARNs            []string    `xml:"NotificationARNs>member"`
	Parameters                  []parameter `xml:"Parameters>member"`
	Tags                        []tag       `xml:"Tags>member"`
	Outputs                     []output    `xml:"Outputs>member"`
}

// resourceShape is an event, or the summary of a resource.
type resourceShape struct {
	StackName, ResourceType, ResourceStatus string

	EventID              string `xml:"EventId"`
	StackID              string `xml:"StackId"`
	LogicalID            string `xml:"LogicalResourceId"`
	PhysicalID           string `xml:"PhysicalResourceId"`
	ResourceStatusReason string `xml:",omitempty"`
	Timestamp            time.Time
}

// identity is the answer to a request that makes something.
type identity struct {
	ID      string `xml:"Id,omitempty"`
	StackID string `xml:"StackId,omitempty"`
}

// validationShape is an event of early validation.
type validationShape struct {
	EventType, ResourceType, ValidationPath, ValidationStatusReason string

	LogicalID string `xml:"LogicalResourceId"`
}
