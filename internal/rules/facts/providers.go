package facts

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// The tables that tools/providerfacts writes. Each is a string of its own,
// since a file of an embed.FS would be copied whole to read one line of it.
var (
	//go:embed providers/archive.tsv
	archiveTable string
	//go:embed providers/aws.tsv
	awsTable string
	//go:embed providers/azuread.tsv
	azureadTable string
	//go:embed providers/azurerm.tsv
	azurermTable string
	//go:embed providers/google.tsv
	googleTable string
	//go:embed providers/helm.tsv
	helmTable string
	//go:embed providers/kubernetes.tsv
	kubernetesTable string
	//go:embed providers/local.tsv
	localTable string
	//go:embed providers/null.tsv
	nullTable string
	//go:embed providers/postgresql.tsv
	postgresqlTable string
	//go:embed providers/random.tsv
	randomTable string
	//go:embed providers/terraform.tsv
	terraformTable string
	//go:embed providers/time.tsv
	timeTable string
	//go:embed providers/tls.tsv
	tlsTable string
	//go:embed providers/vault.tsv
	vaultTable string
)

// providers has each shipped table, by its provider's short name.
var providers = map[string]*Table{
	"archive":    NewTable(archiveTable),
	"aws":        NewTable(awsTable),
	"azuread":    NewTable(azureadTable),
	"azurerm":    NewTable(azurermTable),
	"google":     NewTable(googleTable),
	"helm":       NewTable(helmTable),
	"kubernetes": NewTable(kubernetesTable),
	"local":      NewTable(localTable),
	"null":       NewTable(nullTable),
	"postgresql": NewTable(postgresqlTable),
	"random":     NewTable(randomTable),
	"terraform":  NewTable(terraformTable),
	"time":       NewTable(timeTable),
	"tls":        NewTable(tlsTable),
	"vault":      NewTable(vaultTable),
}

// ExactMark goes before a type's name for its schema in just the shipped
// version, where an earlier release says otherwise.
const ExactMark = "="

// Provider returns the shipped schema of a Terraform type, or nil. It takes the
// provider's short name. A data source's type name begins with "data.".
// It is for a version that is not known, so it leaves out what releases disagree on.
func Provider(provider, typeName string) *plan.Schema {
	return WithPublishedOrder(provider, typeName, providers[provider].Schema(typeName))
}

// Exact is Provider for the version that Version names, with nothing left out.
func Exact(provider, typeName string) *plan.Schema {
	if schema := providers[provider].Schema(ExactMark + typeName); schema != nil {
		return WithPublishedOrder(provider, typeName, schema)
	}
	return Provider(provider, typeName)
}

// Version returns the version of a provider whose schema is shipped, or "".
func Version(provider string) string {
	if providers[provider] == nil {
		return ""
	}
	return providers[provider].Note("version")
}

// Types returns the names of a provider's types, sorted, or none if its schema is not shipped.
func Types(provider string) []string {
	isExact := func(name string) bool { return strings.HasPrefix(name, ExactMark) }
	return slices.DeleteFunc(providers[provider].Types(), isExact)
}

// publicRegistries are the hosts on which a namespace means the same publisher.
var publicRegistries = []string{"registry.terraform.io", "registry.opentofu.org"}

// Describes reports whether the shipped schema is of the provider at an address,
// and not of a fork or a namesake. An address may be a bare name, as before Terraform 0.13.
func Describes(provider, address string) bool {
	table := providers[provider]
	if table == nil {
		return false
	}

	host, source, isQualified := strings.Cut(address, "/")
	if !isQualified || address == table.Note("source") {
		return true
	}
	if !slices.Contains(publicRegistries, host) {
		return false
	}

	namespace, _, _ := strings.Cut(source, "/")
	publisher, _, _ := strings.Cut(table.Note("source"), "/")
	return namespace == publisher || isOperatorsNamespace(host, namespace)
}

// isOperatorsNamespace reports whether only the operator of a public registry can publish in a namespace.
func isOperatorsNamespace(host, namespace string) bool {
	switch namespace {
	case "hashicorp":
		return true
	case "-": // it stands for the owner of a name from before namespaces
		return true
	case "opentofu":
		return host == "registry.opentofu.org"
	default:
		return false
	}
}
