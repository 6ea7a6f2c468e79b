package cloudformation

import (
	"github.com/trueplan/trueplan/internal/value"
)

// Home is the account and the region that a stack is in, or will be.
type Home struct{ Partition, Account, Region string }

func (h Home) String() string { return h.Account + "/" + h.Region }

// pseudoParameter returns the value of one that the home decides, or absent.
func (h Home) pseudoParameter(name string) value.Value {
	known := map[string]string{"AWS::Partition": h.Partition, "AWS::AccountId": h.Account, "AWS::Region": h.Region}
	if h.Partition == "aws" {
		known["AWS::URLSuffix"] = "amazonaws.com"
	}
	if known[name] == "" {
		return value.Value{}
	}
	return value.NewString(known[name])
}

// Live is a stack of a cloud assembly, beside what the service has under its name in its home.
type Live struct {
	Home Home
	// Deployed is nil if the stack is yet to be created.
	Deployed, Wanted *Template
	// Settings and Topics are the deployed stack's.
	Settings Settings
	Topics   []string
	// Lookups has the deployed parameters whose values come from Parameter Store.
	Lookups map[string]Lookup
	// Unsettled is the status of a stack whose last operation has not come to its end, or "".
	Unsettled string

	// Overrides are the values that the deployment will give to parameters. The others keep theirs.
	Overrides map[string]string
	// Tags, unless nil, are those that the deployment will give to the stack in place of the assembly's.
	Tags map[string]string
}

// Lookup is a value in Parameter Store, as the last deployment read it and as it is now.
type Lookup struct {
	Deployed, Now string
	// IsRead is unset if Now could not be had.
	IsRead bool
}

// LookupParameters returns those that name a value in Parameter Store. The CDK's check
// of its bootstrap version is left out, unless more than that check reads it.
func (t *Template) LookupParameters() []string {
	var names []string
	for name := range t.section("Parameters").Fields() {
		isOnlyChecked := name == "BootstrapVersion" && !t.mentions(name, "Resources", "Outputs", "Conditions")
		if t.kindOf(name).isLookup && !isOnlyChecked {
			names = append(names, name)
		}
	}
	return names
}

func (t *Template) mentions(text string, sections ...string) bool {
	for _, name := range sections {
		if holdsText(t.section(name), text) {
			return true
		}
	}
	return false
}

// Sides returns the two templates to compare, each with its settings. The first is nil for a new stack.
func (l Live) Sides() (deployed, wanted *Template) {
	after := *l.Wanted
	after.live = &l
	after.destination.environment = "aws://" + l.Home.String()
	after.destination.id = after.placement.id
	after.settings = after.settings.With("Parameters", objectOfTexts(l.nextParameters()))
	if l.Tags != nil {
		after.settings = after.settings.With("Tags", objectOfTexts(l.Tags))
	}
	if l.Deployed == nil {
		return nil, &after
	}

	before := *l.Deployed
	before.destination = after.destination
	before.settings = after.settings.
		With("Parameters", objectOfTexts(l.Settings.Parameters)).
		With("Tags", objectOfTexts(l.Settings.Tags)).
		With("TerminationProtection", l.Settings.protection())

	// The CDK leaves the topics alone unless the app names some, or none. Their order means nothing.
	if topics := after.settings.Get("NotificationARNs"); !topics.IsUnset() {
		after.settings = after.settings.With("NotificationARNs", value.Sorted(topics.Items()))
		before.settings = before.settings.With("NotificationARNs", sortedTexts(l.Topics))
	}
	return &before, &after
}

// nextParameters gives each parameter its value as the CDK will: the given one, the previous one, or else the default.
func (l Live) nextParameters() map[string]string {
	next := map[string]string{}
	for name, declared := range l.Wanted.section("Parameters").Fields() {
		given, isGiven := l.Overrides[name]
		previous, isDeployed := l.Settings.Parameters[name]
		switch {
		case isGiven:
			next[name] = given
		case isDeployed:
			next[name] = previous
		case hasOneText(declared.Get("Default")):
			next[name] = declared.Get("Default").Text()
		}
	}
	return next
}

func sortedTexts(texts []string) value.Value {
	var items []value.Value
	for _, text := range texts {
		items = append(items, value.NewString(text))
	}
	return value.Sorted(items)
}
