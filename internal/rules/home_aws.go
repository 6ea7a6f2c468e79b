package rules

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

func arn(a *arguments) Behaviour {
	service, prefix := a.text("service"), a.text("prefix")
	b := respell(func(v, other value.Value, site *MatchContext) value.Value {
		parsed, isARN := relation.ParseARN(v.Text())
		_, isOtherARN := relation.ParseARN(other.Text())
		if !isARN || isOtherARN { // two ARNs are compared whole, or their accounts would be lost
			return v
		}
		kind, isKnown := awsKind{service: service, prefix: prefix}, true
		if service == byField {
			kind, isKnown = site.awsKindByField(parsed)
		}
		if name, ok := site.awsName(parsed, kind); ok && isKnown {
			return value.NewString(name)
		}
		return v
	})
	b.everywhere = service == byField
	return b
}

// awsName returns the bare name that stands for an ARN here.
func (s *MatchContext) awsName(arn relation.ARN, kind awsKind) (string, bool) {
	home := s.awsHome()
	if s.Old && home.Account == "" { // what is in use may be another account's, which a bare id cannot reach
		return "", false
	}
	if s.pointsAway(awsPlaces, home.Account, home.Region) {
		return "", false
	}
	return arn.Name(kind.service, kind.prefix, home)
}

// awsHome returns the partition, account and region of the resource, as far as
// its own attributes give them.
func (s *MatchContext) awsHome() relation.ARN {
	home, ok := relation.ParseARN(s.Live.Get("arn").Text())
	if !ok {
		home, _ = relation.ParseARN(s.Live.Get("id").Text())
	}
	if home.Region == "" {
		home.Region = s.Live.Get("region").Text()
	}
	if home.Account == "" {
		home.Account = s.Naming.Field(s.Live, "owner_id").Text()
	}
	return home
}

// awsKindByField returns an ARN's kind, if the field is named for it.
func (s *MatchContext) awsKindByField(arn relation.ARN) (awsKind, bool) {
	for _, kind := range awsKinds {
		if kind.service != arn.Service || !strings.HasPrefix(arn.Resource, kind.prefix) {
			continue
		}
		// A field such as lambda_function_name says the service itself.
		isMeant := !kind.isShared || s.awsHome().Service == kind.service || s.isNamedFor(kind.service+kind.word)
		return kind, isMeant && s.isNamedFor(kind.word)
	}
	return awsKind{}, false
}
