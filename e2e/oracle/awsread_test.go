//go:build unix

package oracle

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
)

// moto mostly keeps what it is sent, so the oracle must itself know the spellings that AWS documents as one.

func readUser(w *world, name string) object {
	user := at(iam.call(w, "GetUser", object{"UserName": name}), "User")
	if user != nil {
		user["Tags"] = iam.call(w, "ListUserTags", object{"UserName": name})["Tags"]
	}
	return user
}

var sameUser = sameness{identity: []string{"UserId", "CreateDate"}, sets: []string{"Tags"}}

func readRole(w *world, name string) object {
	found := at(iam.call(w, "GetRole", object{"RoleName": name}), "Role")
	if found != nil {
		found["AssumeRolePolicyDocument"] = permissions(found["AssumeRolePolicyDocument"].(string))
	}
	return found
}

var sameRole = sameness{identity: []string{"RoleId", "CreateDate"}, sets: []string{"Tags", "AssumeRolePolicyDocument"}}

func policyARN(name string) string { return "arn:aws:iam::" + motoAccount + ":policy/" + name }

func readPolicy(w *world, name string) object {
	policy := at(iam.call(w, "GetPolicy", object{"PolicyArn": policyARN(name)}), "Policy")
	if policy == nil {
		return nil
	}
	version := iam.call(w, "GetPolicyVersion", object{"PolicyArn": policyARN(name), "VersionId": policy["DefaultVersionId"]})
	policy["Document"] = permissions(at(version, "PolicyVersion")["Document"].(string))
	return policy
}

var samePolicy = sameness{
	identity:    []string{"PolicyId", "CreateDate"},
	bookkeeping: []string{"DefaultVersionId", "UpdateDate"},
	sets:        []string{"Tags", "Document"},
}

// permissions returns what an IAM policy means: an entry for each action and resource of each statement.
func permissions(document string) (granted []any) {
	policy := at(fromJSON(document))
	if policy == nil {
		unescaped, _ := url.QueryUnescape(document)
		policy = at(fromJSON(unescaped))
	}
	seen := map[string]bool{}
	for _, statement := range listOf(policy["Statement"]) {
		for _, action := range listOrNull(at(statement)["Action"]) {
			for _, target := range listOrNull(at(statement)["Resource"]) {
				entry := maps.Clone(at(statement))
				entry["Version"], entry["Action"], entry["Resource"] = policy["Version"], action, target
				entry["Principal"] = withSortedLists(entry["Principal"])
				entry["Condition"] = withSortedLists(entry["Condition"])
				delete(entry, "Sid")
				if !seen[toJSON(entry)] {
					seen[toJSON(entry)] = true
					granted = append(granted, entry)
				}
			}
		}
	}
	return granted
}

func listOrNull(value any) []any {
	if value == nil {
		return []any{nil}
	}
	return listOf(value)
}

// withSortedLists makes a sorted list of each leaf, since IAM reads one value as a list of one, in any order.
func withSortedLists(value any) any {
	members := at(value)
	if members == nil {
		var texts []string
		for _, leaf := range listOf(value) {
			texts = append(texts, fmt.Sprint(leaf))
		}
		return slices.Sorted(slices.Values(texts))
	}
	sorted := object{}
	for key, member := range members {
		sorted[key] = withSortedLists(member)
	}
	return sorted
}

func readTaskDefinition(w *world, family string) object {
	answer := ecs.call(w, "DescribeTaskDefinition", object{"taskDefinition": family, "include": []string{"TAGS"}})
	definition := at(answer, "taskDefinition")
	if definition == nil || definition["status"] == "INACTIVE" {
		return nil
	}
	if len(listOf(answer["tags"])) > 0 {
		definition["tags"] = answer["tags"]
	} else {
		delete(definition, "tags")
	}
	return definition
}

var sameTaskDefinition = sameness{
	identity: []string{"taskDefinitionArn", "revision", "registeredAt"},
	sets:     []string{"tags", "containerDefinitions.portMappings", "containerDefinitions.environment"},
	normalise: func(definition object) {
		units := map[any]string{"1 vCPU": "1024", "2 GB": "2048"}
		for _, key := range []string{"cpu", "memory"} {
			if plain, hasUnit := units[definition[key]]; hasUnit {
				definition[key] = plain
			}
		}
		for _, container := range listOf(definition["containerDefinitions"]) {
			putDefault(at(container), "essential", true)
			putDefault(at(container), "privileged", false)
			for _, mapping := range listOf(at(container)["portMappings"]) {
				putDefault(at(mapping), "protocol", "tcp")
			}
		}
	},
}

func putDefault(o object, key string, value any) {
	if o[key] == nil {
		o[key] = value
	}
}

func readRepository(w *world, name string) object {
	repository := first(ecr.call(w, "DescribeRepositories", object{"repositoryNames": []string{name}})["repositories"])
	if repository != nil {
		repository["tags"] = ecr.call(w, "ListTagsForResource", object{"resourceArn": repository["repositoryArn"]})["tags"]
	}
	return repository
}

func readParameter(w *world, name string) object {
	parameter := at(ssm.call(w, "GetParameter", object{"Name": name}), "Parameter")
	if parameter == nil {
		return nil
	}
	byName := object{"ParameterFilters": []object{{"Key": "Name", "Option": "Equals", "Values": []string{name}}}}
	maps.Copy(parameter, first(ssm.call(w, "DescribeParameters", byName)["Parameters"]))
	parameter["Tags"] = ssm.call(w, "ListTagsForResource", object{"ResourceType": "Parameter", "ResourceId": name})["TagList"]
	return parameter
}

var sameParameter = sameness{bookkeeping: []string{"Version", "LastModifiedDate"}, sets: []string{"Tags"}}

func readLogGroup(w *world, name string) object {
	for _, found := range listOf(logs.call(w, "DescribeLogGroups", object{"logGroupNamePrefix": name})["logGroups"]) {
		if logGroup := at(found); logGroup["logGroupName"] == name {
			logGroup["tags"] = logs.call(w, "ListTagsForResource", object{"resourceArn": logs.arn("log-group:" + name)})["tags"]
			return logGroup
		}
	}
	return nil
}

func readEventRule(w *world, name string) object {
	found := events.call(w, "DescribeRule", object{"Name": name})
	if found != nil {
		found["EventPattern"] = fromJSON(found["EventPattern"].(string))
		found["Tags"] = events.call(w, "ListTagsForResource", object{"ResourceARN": found["Arn"]})["Tags"]
	}
	return found
}

func readTopic(w *world, name string) object {
	attributes := sns.call(w, "GetTopicAttributes", object{"TopicArn": sns.arn(name)})
	if attributes == nil {
		return nil
	}
	topic := object{"Tags": sns.call(w, "ListTagsForResource", object{"ResourceArn": sns.arn(name)})["Tags"]}
	for _, entry := range listOf(attributes["Attributes"]) {
		if value, isSet := at(entry)["value"].(string); isSet {
			topic[at(entry)["key"].(string)] = value
		}
	}
	if policy, isSet := topic["DeliveryPolicy"].(string); isSet {
		topic["DeliveryPolicy"] = fromJSON(policy)
	}
	return topic
}

func readManagedSecret(w *world, name string) object {
	return secretsManager.call(w, "DescribeSecret", object{"SecretId": name})
}

// readSecurityGroup lists a permission for each range, however the ranges are grouped.
func readSecurityGroup(w *world, name string) object {
	byName := object{"Filter.1.Name": "group-name", "Filter.1.Value.1": name}
	found := first(ec2.call(w, "DescribeSecurityGroups", byName)["securityGroupInfo"])
	if found == nil {
		return nil
	}
	protocolNames := map[any]any{"6": "tcp", "17": "udp"}
	var ingress []any
	for _, permission := range listOf(found["ipPermissions"]) {
		for _, source := range listOf(at(permission)["ipRanges"]) {
			entry := maps.Clone(at(permission))
			entry["ipRanges"] = source
			if protocol, isNumber := protocolNames[entry["ipProtocol"]]; isNumber {
				entry["ipProtocol"] = protocol
			}
			ingress = append(ingress, entry)
		}
	}
	delete(found, "ipPermissions")
	found["ingress"] = ingress
	return found
}

var sameSecurityGroup = sameness{identity: []string{"groupId", "securityGroupArn"}, sets: []string{"ingress", "tagSet"}}

func first(list any) object {
	if elements := listOf(list); len(elements) > 0 {
		return at(elements[0])
	}
	return nil
}
