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
	"aws:cfg":                    "config",
	"aws:directconnect":          "dx",
	"aws:ec2":                    "",
	"aws:elasticloadbalancingv2": "lb",
	"aws:rds":                    "db",
	"aws:serverlessrepository":   "serverlessapplicationrepository",

	"azure:appinsights":         "application",
	"azure:appservice":          "",
	"azure:authorization":       "",
	"azure:compute":             "",
	"azure:containerservice":    "",
	"azure:core":                "",
	"azure:keyvault":            "",
	"azure:monitoring":          "monitor",
	"azure:network":             "",
	"azure:operationalinsights": "log",
	"azure:privatelink":         "",
	"azure:waf":                 "webapplicationfirewall",

	"gcp:organizations": "",
	"gcp:projects":      "project",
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
	pkg := parts[0]
	t := plan.Type{Provider: cmp.Or(terraformProviders[pkg], pkg), Name: token, CamelCase: true}
	if !isBridged(token) {
		return t
	}

	module, _, _ := strings.Cut(parts[1], "/")
	if module == "index" {
		module = ""
	}
	name := parts[2]
	if pkg == "aws" && module == "s3" {
		name = strings.TrimSuffix(name, "V2")
	}

	t.Aliases[0] = plan.NormalizeName(t.Provider + module + name)
	if mainTypes[pkg+":"+module+":"+name] {
		t.Aliases[1] = plan.NormalizeName(t.Provider + module)
	} else if prefix, isRenamed := modulePrefixes[pkg+":"+module]; isRenamed {
		t.Aliases[1] = plan.NormalizeName(t.Provider + prefix + name)
	}
	return t
}

// aliasesOfShortToken serves the table of a preview, which has aws:sns:Topic for aws:sns/topic:Topic.
func aliasesOfShortToken(token string) [2]string {
	last := strings.LastIndexByte(token, ':')
	if last < 0 {
		return [2]string{}
	}
	return typeOf(token[:last] + "/" + token[last:]).Aliases
}

// isBridged tells a type that comes from a Terraform provider, whose module has a slash.
func isBridged(token string) bool {
	pkg, rest, _ := strings.Cut(token, ":")
	module, _, _ := strings.Cut(rest, ":")
	isNative := pkg == "kubernetes" || strings.HasSuffix(pkg, "-native")
	return !isNative && strings.Count(token, ":") == 2 && strings.Contains(module, "/")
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
