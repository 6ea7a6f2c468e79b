package shortname

import (
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// awsKind is a kind of object whose ARN ends in its name, and in nothing more.
// A secret's ends in a random suffix, and a parameter's lacks its first slash.
type awsKind struct {
	service, prefix string
	// word is what a field that holds one is named for.
	word string
	// isShared is set if other services use the word too, so that only a
	// resource of the same service is sure to mean this kind.
	isShared bool
}

var awsKinds = []awsKind{
	{"iam", "role/", "role", false},
	{"iam", "instance-profile/", "instance-profile", false},
	{"iam", "user/", "user", true},
	{"iam", "group/", "group", true},
	{"logs", "log-group:", "log-group", false},
	{"events", "event-bus/", "event-bus", false},
	{"firehose", "deliverystream/", "delivery-stream", false},
	{"ecs", "task-definition/", "task-definition", false},
	{"ecs", "capacity-provider/", "capacity-provider", true},
	{"ecs", "cluster/", "cluster", true},
	{"eks", "cluster/", "cluster", true},
	{"rds", "cluster:", "cluster", true},
	{"rds", "db:", "db", true},
	{"lambda", "function:", "function", true},
	{"kinesis", "stream/", "stream", true},
	{"dynamodb", "table/", "table", true},
	{"sns", "", "topic", true},
	{"sqs", "", "queue", true},
}

// awsPlaces end the names of fields that give an account or a region.
var awsPlaces = []string{"region", "regionname", "account", "accountid", "owner", "ownerid", "catalogid", "registryid"}

// AWSScope returns the partition, account and region of a resource, as far as its own attributes give them.
// The owner is its attribute owner_id, however the engine spells that.
func AWSScope(live, owner value.Value) relation.ARN {
	scope, ok := relation.ParseARN(live.Get("arn").Text())
	if !ok {
		scope, _ = relation.ParseARN(live.Get("id").Text())
	}
	if scope.Region == "" {
		scope.Region = live.Get("region").Text()
	}
	if scope.Account == "" {
		scope.Account = owner.Text()
	}
	return scope
}

// OfARN returns the bare name that stands for an ARN in a resource that lives in scope. The ARN must be of the
// service, which may be ByField, and its resource part must start with the prefix.
func (r Reference) OfARN(arn, scope relation.ARN, service, prefix string) (string, bool) {
	kind := awsKind{service: service, prefix: prefix}
	if service == ByField {
		named, ok := r.awsKindByField(arn, scope)
		if !ok {
			return "", false
		}
		kind = named
	}

	// What is in use may be another account's, which a bare name cannot reach.
	if r.IsOld && scope.Account == "" {
		return "", false
	}
	if r.pointsElsewhere(awsPlaces, scope.Account, scope.Region) {
		return "", false
	}
	return arn.Name(kind.service, kind.prefix, scope)
}

// awsKindByField returns an ARN's kind, if the field is named for it.
func (r Reference) awsKindByField(arn, scope relation.ARN) (awsKind, bool) {
	for _, kind := range awsKinds {
		if kind.service != arn.Service || !strings.HasPrefix(arn.Resource, kind.prefix) {
			continue
		}
		// A field such as lambda_function_name says the service itself.
		isThisService := !kind.isShared || scope.Service == kind.service || r.isNamedFor(kind.service+kind.word)
		return kind, isThisService && r.isNamedFor(kind.word)
	}
	return awsKind{}, false
}
