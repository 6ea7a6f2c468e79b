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

func (a *AWS) beanstalk(action string, form url.Values) string {
	name := form.Get("EnvironmentName") + strings.TrimPrefix(form.Get("EnvironmentId")+form.Get("EnvironmentIds.member.1"), "e-")
	if action == "CreateEnvironment" {
		a.environments[name] = &environment{name, form.Get("ApplicationName"), form.Get("SolutionStackName"), map[option]string{}}
	}
	e := a.environments[name]
	switch {
	case e == nil:
		return ""
	case action == "CreateEnvironment" || action == "UpdateEnvironment":
		e.update(form)
		return e.describe()
	case action == "DescribeEnvironments":
		return list("Environments", e.describe())
	case action == "DescribeEnvironmentResources":
		return element("EnvironmentResources", fields("EnvironmentName", name))
	case action == "DescribeConfigurationSettings":
		return list("ConfigurationSettings", list("OptionSettings", e.settings()...))
	}
	return ""
}

func (e *environment) update(form url.Values) {
	for _, section := range []string{"OptionsToRemove", "OptionSettings"} {
		for i := 1; form.Has(fmt.Sprintf("%s.member.%d.OptionName", section, i)); i++ {
			field := func(name string) string { return form.Get(fmt.Sprintf("%s.member.%d.%s", section, i, name)) }
			o := option{field("Namespace"), field("OptionName")}
			if delete(e.options, o); section == "OptionSettings" {
				e.options[o] = field("Value")
			}
		}
	}
}

func (e *environment) describe() string {
	return fields("EnvironmentId", "e-"+e.name, "EnvironmentName", e.name, "ApplicationName", e.application,
		"SolutionStackName", e.platform, "Status", "Ready", "CNAME", e.name+".us-east-1.elasticbeanstalk.example",
		"EndpointURL", e.name+".example", "EnvironmentArn", "arn:aws:elasticbeanstalk:us-east-1:123456789012:environment/"+e.application+"/"+e.name,
	) + element("Tier", fields("Name", "WebServer", "Type", "Standard"))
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
