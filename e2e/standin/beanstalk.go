package standin

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

type option struct{ namespace, name string }

// environment is a Beanstalk environment. Its id is "e-" and its name.
type environment struct {
	name, application, platform string
	options                     map[option]string
}

// Setting returns what an environment holds for an option.
func (a *AWS) Setting(environment, namespace, name string) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.environments[environment].options[option{namespace, name}]
}

// ChangeSetting edits an option as someone at the console would.
func (a *AWS) ChangeSetting(environment, namespace, name, value string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.environments[environment].options[option{namespace, name}] = value
}

// beanstalk returns the result of a request to Elastic Beanstalk, as XML.
func (a *AWS) beanstalk(action string, form url.Values) string {
	// A request has only one of the three.
	id := form.Get("EnvironmentId") + form.Get("EnvironmentIds.member.1")
	name := form.Get("EnvironmentName") + strings.TrimPrefix(id, "e-")
	if action == "CreateEnvironment" {
		a.environments[name] = &environment{
			name:        name,
			application: form.Get("ApplicationName"),
			platform:    form.Get("SolutionStackName"),
			options:     map[option]string{},
		}
	}
	e := a.environments[name]
	if e == nil {
		return ""
	}

	switch action {
	case "CreateEnvironment", "UpdateEnvironment":
		e.update(form)
		return e.describe()
	case "DescribeEnvironments":
		return list("Environments", e.describe())
	case "DescribeEnvironmentResources":
		return element("EnvironmentResources", fields("EnvironmentName", name))
	case "DescribeConfigurationSettings":
		return list("ConfigurationSettings", list("OptionSettings", e.settings()...))
	}
	return ""
}

func (e *environment) update(form url.Values) {
	for o := range optionsIn(form, "OptionsToRemove") {
		delete(e.options, o)
	}
	maps.Copy(e.options, optionsIn(form, "OptionSettings"))
}

// optionsIn returns the options in a list of a request, with their values.
func optionsIn(form url.Values, list string) map[option]string {
	options := map[option]string{}
	for i := 1; ; i++ {
		member := fmt.Sprintf("%s.member.%d.", list, i)
		if !form.Has(member + "OptionName") {
			return options
		}
		o := option{form.Get(member + "Namespace"), form.Get(member + "OptionName")}
		options[o] = form.Get(member + "Value")
	}
}

func (e *environment) describe() string {
	tier := element("Tier", fields("Name", "WebServer", "Type", "Standard"))
	return fields(
		"EnvironmentId", "e-"+e.name,
		"EnvironmentName", e.name,
		"ApplicationName", e.application,
		"SolutionStackName", e.platform,
		"Status", "Ready",
		"CNAME", e.name+".us-east-1.elasticbeanstalk.example",
		"EndpointURL", e.name+".example",
		"EnvironmentArn", "arn:aws:elasticbeanstalk:us-east-1:123456789012:environment/"+e.application+"/"+e.name,
	) + tier
}

// settings gives a profile's name for its ARN, and leaves custom options out.
func (e *environment) settings() []string {
	var all []string
	for o, value := range maps.All(e.options) {
		if o.name == "IamInstanceProfile" {
			value = value[strings.LastIndexByte(value, '/')+1:]
		}
		if o.namespace != "aws:elasticbeanstalk:customoption" {
			all = append(all, fields("Namespace", o.namespace, "OptionName", o.name, "Value", value))
		}
	}
	slices.Sort(all)
	return all
}
