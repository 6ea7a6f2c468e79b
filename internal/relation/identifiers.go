package relation

import (
	"slices"
	"strings"
)

// ARN is an Amazon Resource Name, split.
type ARN struct{ Partition, Service, Region, Account, Resource string }

// ParseARN splits text, if it is an ARN.
func ParseARN(text string) (ARN, bool) {
	parts := strings.SplitN(text, ":", 6)
	if len(parts) != 6 || parts[0] != "arn" || !strings.HasPrefix(parts[1], "aws") {
		return ARN{}, false
	}
	return ARN{Partition: parts[1], Service: parts[2], Region: parts[3], Account: parts[4], Resource: parts[5]}, true
}

// Name returns the short name of an ARN of the service whose resource starts
// with prefix. A bare name is looked up where the resource that holds it
// lives, so the ARN must be in that scope's account and region. Parts of it that
// are unknown are waived only for a random id, which is unique everywhere.
func (a ARN) Name(service, prefix string, scope ARN) (string, bool) {
	name, ok := strings.CutPrefix(a.Resource, prefix)
	if !ok || a.Service != service || name == "" {
		return "", false
	}
	if service == "iam" { // names are unique in an account, whatever their path
		name = name[strings.LastIndexByte(name, '/')+1:]
	}

	agrees := func(own, wanted string) bool { return own == wanted || (wanted == "" && isUUID(name)) }
	inAccount := agrees(a.Partition, scope.Partition) && agrees(a.Account, scope.Account)
	inRegion := a.Region == "" || agrees(a.Region, scope.Region)
	return name, inAccount && inRegion
}

// AWSAccount reads an account's id as the ARN of its root, in the commercial partition.
func AWSAccount(text string) (string, bool) {
	id := text
	arn, _ := ParseARN(text)
	root := ARN{Partition: "aws", Service: "iam", Account: arn.Account, Resource: "root"}
	if arn == root {
		id = arn.Account
	}
	return "arn:aws:iam::" + id + ":root", len(id) == 12 && allDigits(id)
}

func isUUID(text string) bool {
	groups := strings.Split(text, "-")
	return slices.EqualFunc(groups, []int{8, 4, 4, 4, 12}, func(group string, length int) bool {
		return len(group) == length && strings.Trim(group, "0123456789abcdef") == ""
	})
}

// UUID ignores the case of a UUID.
func UUID(text string) (string, bool) {
	text, _ = Case(text)
	return text, isUUID(text)
}

// AzureID ignores the case of an Azure Resource Manager id. Ids joined with
// other text, and those of the few children with case-sensitive names, are
// left alone.
func AzureID(text string) (string, bool) {
	id, _ := Case(text)
	if !strings.HasPrefix(id, "/subscriptions/") && !strings.HasPrefix(id, "/providers/microsoft.") {
		return "", false
	}
	for _, caseSensitive := range []string{"|", ";", "?", "/blobs/", "/databases/", "/keyvalues/", "/filesystems/"} {
		if strings.Contains(id, caseSensitive) {
			return "", false
		}
	}
	// A Cosmos DB account's own name ignores case; its databases' names do not.
	if _, cosmos, _ := strings.Cut(id, "/microsoft.documentdb/"); strings.Count(cosmos, "/") > 1 {
		return "", false
	}
	return id, true
}

// AzureRole reads a role definition's id without the subscription or management
// group through which it is named: its GUID is one role throughout a tenant.
func AzureRole(text string) (string, bool) {
	const definitions = "/providers/microsoft.authorization/roledefinitions/"
	id, _ := Case(text)
	scope, role, _ := strings.Cut(id, definitions)
	return definitions + role, isUUID(role) && isAzureRoleScope(scope)
}

// isAzureRoleScope reports whether an id, in lower case, is that of the tenant, a subscription or a management group.
func isAzureRoleScope(id string) bool {
	if subscription, ok := strings.CutPrefix(id, "/subscriptions/"); ok {
		return isUUID(subscription)
	}
	if group, ok := strings.CutPrefix(id, "/providers/microsoft.management/managementgroups/"); ok {
		return only(group, "-_.()")
	}
	return id == ""
}

// AzureLocation reads "West Europe" as "westeurope".
func AzureLocation(text string) (string, bool) {
	name, _ := Case(strings.ReplaceAll(text, " ", ""))
	return name, only(name, "")
}
