package pulumi

import (
	"cmp"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// terraformProviders has the packages whose Terraform provider has another name.
var terraformProviders = map[string]string{"gcp": "google", "azure": "azurerm"}

// modulePrefixes has the modules that do not stand in Terraform's names as they
// are. Leaving a module out is safe only where it is listed: aws:rds Instance
// is not aws_instance.
var modulePrefixes = map[string]string{
	"aws:ec2": "", "aws:rds": "db", "aws:cfg": "config", "aws:serverlessrepository": "serverlessapplicationrepository",
	"aws:directconnect": "dx", "aws:elasticloadbalancingv2": "lb",
	"azure:appservice": "", "azure:authorization": "", "azure:compute": "", "azure:containerservice": "", "azure:core": "",
	"azure:keyvault": "", "azure:network": "", "azure:privatelink": "", "azure:monitoring": "monitor",
	"azure:operationalinsights": "log", "azure:waf": "webapplicationfirewall", "azure:appinsights": "application",
	"gcp:projects": "project", "gcp:organizations": "",
}

// mainTypes are named for their module alone in Terraform.
var mainTypes = map[string]bool{
	"aws:lb:LoadBalancer": true, "aws:alb:LoadBalancer": true, "aws:elb:LoadBalancer": true,
	"gcp:serviceaccount:Account": true, "azure:apimanagement:Service": true, "azure:frontdoor:Frontdoor": true,
}

// typeOf reads a token such as aws:sns/topic:Topic or aws:index/snsTopic:SnsTopic.
// A bridged type also gets the names that it may have in Terraform.
func typeOf(token string) plan.Type {
	parts := strings.Split(token, ":")
	t := plan.Type{Provider: cmp.Or(terraformProviders[parts[0]], parts[0]), Name: token, CamelCase: true}
	if !isBridged(token) {
		return t
	}
	module, _, _ := strings.Cut(parts[1], "/")
	name := parts[2]
	if parts[0] == "aws" && module == "s3" {
		name = strings.TrimSuffix(name, "V2")
	}
	if module == "index" {
		module = ""
	}
	t.Aliases[0] = plan.NormalizeName(t.Provider + module + name)
	if mainTypes[parts[0]+":"+module+":"+name] {
		t.Aliases[1] = plan.NormalizeName(t.Provider + module)
	} else if prefix, renamed := modulePrefixes[parts[0]+":"+module]; renamed {
		t.Aliases[1] = plan.NormalizeName(t.Provider + prefix + name)
	}
	return t
}

// isBridged tells a type that comes from a Terraform provider, whose module has a slash.
func isBridged(token string) bool {
	parts := strings.Split(token, ":")
	return len(parts) == 3 && strings.Contains(parts[1], "/") && parts[0] != "kubernetes" && !strings.HasSuffix(parts[0], "-native")
}

// schemaOf serves the packages that are generated from a published schema.
func schemaOf(token string) *plan.Schema {
	if name, generated := strings.CutPrefix(token, "aws-native:"); generated {
		return facts.CloudFormation("aws" + name)
	}
	if kind, generated := strings.CutPrefix(token, "kubernetes:"); generated {
		return facts.Kubernetes(kind)
	}
	if t := typeOf(token); t.Provider == "aws" {
		return facts.AWS(t.Aliases[:]...)
	}
	return nil
}

// urn is urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME.
type urn string

func (u urn) part(i int) string {
	if parts := strings.SplitN(string(u), "::", 4); len(parts) == 4 {
		return parts[i]
	}
	return ""
}

func (u urn) stack() string { return u.part(1) + "/" + strings.TrimPrefix(u.part(0), "urn:pulumi:") }

func (u urn) name() string { return u.part(3) }

func (u urn) token() string { return u.part(2)[strings.LastIndexByte(u.part(2), '$')+1:] }

func (u urn) isStack() bool { return u.token() == "pulumi:pulumi:Stack" }

func (u urn) isBridged() bool { return isBridged(u.token()) }

func (u urn) isProvider() bool { return strings.HasPrefix(u.token(), "pulumi:providers:") }

func (u urn) isDefaultProvider() bool {
	return u.isProvider() && (u.name() == "default" || strings.HasPrefix(u.name(), "default_"))
}

// providerOf splits a reference to a provider into its URN and id.
func providerOf(reference string) (urn, string) {
	at := strings.LastIndex(reference, "::")
	if at < 0 {
		return "", ""
	}
	return urn(reference[:at]), reference[at+2:]
}
