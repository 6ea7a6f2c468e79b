package cloudformation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// noisy returns two templates that differ in the order of R's tags, and wherever sides finds a choice.
func noisy(typeName, properties, attributes, rest string) (old, wanted string) {
	text := rest + "\nResources:\n  R: {Type: '" + typeName + "', Properties: {Tags: <[{Key: a}, {Key: b}]%[{Key: b}, {Key: a}]>, " +
		properties + "}, " + attributes + "}\n"
	return sides(text)
}

// sides reads "a<b%c>d" as "abd" and "acd".
func sides(text string) (old, wanted string) {
	before, rest, found := strings.Cut(text, "%")
	if !found {
		return text, text
	}
	start := strings.LastIndex(before, "<")
	second, after, _ := strings.Cut(rest, ">")
	old, wanted = sides(after)
	return before[:start] + before[start+1:] + old, before[:start] + second + wanted
}

func verdictOf(address, explained string) string {
	for line := range strings.SplitSeq(explained, "; ") {
		if fields := strings.Fields(line); len(fields) == 3 && fields[0] == address {
			return fields[2]
		}
	}
	return explained
}

func TestEachInputIsAccountedFor(t *testing.T) {
	const (
		topic   = "AWS::SNS::Topic"
		usesP   = "DisplayName: !Ref P"
		plainP  = "Parameters: {P: {Type: String}}"
		lookupP = "Parameters: {P: {Type: 'AWS::SSM::Parameter::Value<String>'}}"
		doubted = "unproven?phantom"
	)
	listsTags := ready + "Changes: [" + modifies("R", "False", direct("Tags", "Never")) + "]"
	for _, c := range []struct{ name, typeName, properties, attributes, rest, set, want string }{
		{"nothing else", topic, "", "", "", "", "phantom"},
		{"a plain parameter", topic, usesP, "", plainP, "", "phantom"},
		{"a narrower type", topic, usesP, "", "Parameters: {P: {Type: <String%Number>}}", "", "phantom"},
		{"a type that splits", topic, usesP, "", "Parameters: {P: {Type: <String%CommaDelimitedList>}}", "", "real"},
		{"a parameter that goes", topic, usesP, "", "Parameters: {<P%Q>: {Type: String}}", "", "real"},
		{"a lookup", topic, usesP, "", lookupP, "", doubted},
		{"a lookup that the service has made", topic, usesP, "", lookupP, listsTags, "phantom"},
		{"a dynamic reference as a default", topic, usesP, "", "Parameters: {P: {Type: String, Default: '{{resolve:ssm:a}}'}}", "", doubted},
		{"a garbled default", topic, usesP, "", "Parameters: {P: {Type: String, Default: '<?%€>'}}", "", doubted},
		{"a default in Metadata", topic, "", "Metadata: {k: !Ref P}", "Parameters: {P: {Type: String, Default: <a%b>}}", "", "unproven"},
		{"a row under a key like a number", topic, "DisplayName: !FindInMap [M, !Ref P, 1.10]", "", plainP + "\nMappings: {M: {r: {1.10: <a%b>}}}", "", "real"},
		{"the region", topic, "DisplayName: !Ref 'AWS::Region'", "", "", "", "phantom"},
		{"the stack's topics", topic, "DisplayName: !Ref 'AWS::NotificationARNs'", "", "", "", doubted},
		{"an import", topic, "DisplayName: !ImportValue a", "", "", "", "phantom"},
		{"an unknown tag", topic, "DisplayName: !Rain::Env A", "", "", "", doubted},
		{"a computed attribute", topic, "DisplayName: !GetAtt [A, !Ref P]", "", plainP, "", doubted},
		{"an included file", topic, "'Fn::Transform': {Name: 'AWS::Include'}", "", "", listsTags, doubted},
		{"a macro", topic, "", "", "Transform: Mine", listsTags, doubted},
		{"included mappings", topic, "", "", "Mappings: {'Fn::Transform': {Name: 'AWS::Include'}}", "", doubted},
		{"SAM, beside a plain resource", topic, "", "", "Transform: AWS::Serverless-2016-10-31", "", "phantom"},
		{"what SAM makes", topic, "DisplayName: !Ref FunctionRole", "", "Transform: AWS::Serverless-2016-10-31", "", doubted},
		{"Globals", "AWS::Serverless::Function", "", "", "Globals: {Function: {Timeout: <1%2>}}", listsTags, doubted},
		{"a merge key", topic, "<<: {DisplayName: a}", "", "", "", doubted},
		{"an UpdatePolicy", "AWS::AutoScaling::AutoScalingGroup", "", "UpdatePolicy: {AutoScalingRollingUpdate: {}}", "", listsTags, doubted},
		{"cfn-init", topic, "", "Metadata: {'AWS::CloudFormation::Init': {}, 'aws:cdk:path': <a%b>}", "", "", doubted},
		{"another cause", topic, "", "", "", strings.Replace(listsTags, "DirectModification", "Novel", 1), "unproven"},
	} {
		old, wanted := noisy(c.typeName, c.properties, c.attributes, c.rest)
		var sets []string
		if c.set != "" {
			sets = append(sets, c.set)
		}
		if got := verdictOf("R", explain(t, old, wanted, sets...)); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestACustomResourceRunsOnAnyEdit(t *testing.T) {
	listed := ready + "Changes: [" + modifies("R", "False", direct("V", "Never")) + "]"
	for typeName, want := range map[string]string{"Custom::Job": "unproven?phantom", "AWS::SNS::Topic": "phantom"} {
		old, wanted := sides("Resources: {R: {Type: '" + typeName + "', Properties: {V: <a%!Sub a>}}}")
		if got := verdictOf("R", explain(t, old, wanted, listed)); got != want {
			t.Errorf("%s: want %s, got %s", typeName, want, got)
		}
	}
}

func TestPlaceholdersAreNotValues(t *testing.T) {
	old, wanted := sides(parameter("<b%!If [C, a, b]>"))
	for given, want := range map[string]string{
		"dev":                                   "phantom",
		"{{IntrinsicFunction:a//Fn::GetAtt}}":   "real",
		"pr{{IntrinsicFunction:a//Fn::GetAtt}}": "real",
		"pr{{changeSet:KNOWN_AFTER_APPLY}}":     "real",
		"pr****":                                "real",
		"{{resolve:ssm:stage}}":                 "real",
	} {
		set := ready + "Parameters: [{ParameterKey: P, ParameterValue: '" + given + "'}], Changes: [" + modifies("S", "False", direct("V", "Never")) + "]"
		if got := verdictOf("R", explain(t, old, wanted, set)); got != want {
			t.Errorf("%s: want %s, got %s", given, want, got)
		}
	}
	const cut = "{Properties: {V: '(Truncated-Signature):0a'}}"
	alone := ready + "Changes: [{ResourceChange: {Action: Modify, LogicalResourceId: R, BeforeContext: " + cut + ", AfterContext: " + cut +
		", Details: [{ChangeSource: Automatic, Target: {Attribute: Properties}}]}}]"
	if got := verdictOf("R", explain(t, "", "", alone)); got != "unproven" {
		t.Errorf("a value that is cut short: %s", got)
	}
}

func TestWhatCannotBeSeenIsIncomplete(t *testing.T) {
	const (
		sam    = "Transform: AWS::Serverless-2016-10-31\n"
		topic  = "T: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: <a%b>}}"
		loop   = "Resources: {'Fn::ForEach::L': [N, !Ref P, {'${N}T': {Type: 'AWS::SNS::Topic'}}]}"
		nested = "Resources: {N: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: <a%b>}}}"
	)
	listsT := ready + "Changes: [" + modifies("T", "False", direct("DisplayName", "Never")) + "]"
	for _, c := range []struct {
		name, templates string
		sets            []string
		want            bool
	}{
		{"a plain resource beside SAM", sam + "Resources: {F: {Type: 'AWS::Serverless::Function'}, " + topic + "}", nil, false},
		{"a SAM resource's events", sam + "Resources: {F: {Type: 'AWS::Serverless::Function', Properties: {Events: {<a%b>: {}}}}}", nil, true},
		{"Globals", sam + "Globals: {Function: {AutoPublishAlias: <a%b>}}\nResources: {F: {Type: 'AWS::Serverless::Function'}}", nil, true},
		{"a loop's parameter", "Parameters: {P: {Type: CommaDelimitedList, Default: '<a,b%a>'}}\n" + loop, nil, true},
		{"an included file", "Resources: {'Fn::Transform': {Name: 'AWS::Include', Parameters: {Location: <a%b>}}}", nil, true},
		{"a module", "Resources: {M: {Type: 'My::Own::Thing::MODULE', Properties: {V: <a%b>}}}", nil, true},
		{"anything under a macro", "Transform: Mine\nResources: {" + topic + "}", nil, true},
		{"the same, expanded by the service", "Transform: Mine\nResources: {" + topic + "}", []string{listsT}, false},
		{"a macro with nothing edited", "Transform: Mine\nResources: {T: {Type: 'AWS::SNS::Topic'}}", nil, false},
		{"a condition", "Conditions: {C: !Equals [!Ref P, <a%b>]}\nResources: {T: {Type: 'AWS::SNS::Topic', Condition: C}}", nil, true},
		{"a condition's parameter", "Parameters: {P: {Type: String, Default: <a%b>}}\nConditions: {C: !Equals [!Ref P, a]}\n" +
			"Resources: {T: {Type: 'AWS::SNS::Topic', Condition: C}}", nil, true},
		{"a nested stack that is only listed", nested, []string{ready + "Changes: [" + modifies("N", "False", direct("TemplateURL", "Never")) + "]"}, true},
		{"an action that the service cannot tell", "Resources: {" + topic + "}", []string{strings.Replace(listsT, "Modify", "Dynamic", 1)}, true},
		{"a merge key that overrides", "Resources: {T: {Type: 'AWS::SNS::Topic', Properties: {<%DisplayName: a, ><<: {DisplayName: b}}}}", nil, true},
	} {
		old, wanted := sides(c.templates)
		got := explain(t, old, wanted, c.sets...)
		if strings.HasPrefix(got, "error") || strings.Contains(got, "incomplete") != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestValuesPassedToANestedStack(t *testing.T) {
	childOld, childWanted := noisy("AWS::SNS::Topic", "DisplayName: !Ref P", "", "Parameters: {P: {Type: String}}")
	siblingOld, siblingWanted := sides("Resources: {}\nOutputs: {Edited: {Value: <a%b>}, Kept: {Value: a}}")
	write := func(root, child, sibling string) string {
		folder := t.TempDir()
		for name, text := range map[string]string{"root.yaml": root, "child.yaml": child, "sibling.yaml": sibling} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return filepath.Join(folder, "root.yaml")
	}
	for passed, want := range map[string]string{
		"{P: a}":                              "phantom",
		"{P: !GetAtt Q.Arn}":                  "phantom",
		"{P: !GetAtt Z.Outputs.Kept}":         "phantom",
		"{P: !GetAtt Z.Outputs.Edited}":       "real",
		"{P: !GetAtt T.LatestVersionNumber}":  "real",
		"{P: !Ref Edited}":                    "unproven",
		"{P: '{{resolve:ssm:a}}'}":            "unproven?phantom",
		"!If [C, {P: <a%b>}, {P: something}]": "unproven",
	} {
		old, wanted := sides(`
Parameters: {Edited: {Type: String, Default: <a%b>}}
Resources:
  N: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: child.yaml, Parameters: ` + passed + `}}
  Q: {Type: 'AWS::SQS::Queue', Properties: {DelaySeconds: <1%2>}}
  T: {Type: 'AWS::EC2::LaunchTemplate', Properties: {LaunchTemplateData: {InstanceType: <a%b>}}}
  Z: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: sibling.yaml}}`)
		got := explain(t, write(old, childOld, siblingOld), write(wanted, childWanted, siblingWanted))
		if verdictOf("N/R", got) != want {
			t.Errorf("%s: want N/R %s, got %s", passed, want, got)
		}
	}
}

func TestAnARNMovesWithAPathThatIsNotShown(t *testing.T) {
	const usesARN = "{ChangeSource: ResourceAttribute, Evaluation: Dynamic, CausingEntity: U.Arn, Target: {Attribute: Properties, Name: DisplayName}}"
	for property, want := range map[string]string{"Groups": "cascade", "Path": "unproven?cascade"} {
		byParameter := "{ChangeSource: ParameterReference, CausingEntity: P, Target: {Attribute: Properties, Name: " + property + "}}"
		template := "Parameters: {P: {Type: String}}\nResources: {U: {Type: 'AWS::IAM::User', Properties: {" + property + ": !Ref P}}, " +
			"R: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: !GetAtt U.Arn}}}"
		set := ready + "Changes: [" + modifies("U", "False", byParameter) + "," + modifies("R", "False", usesARN) + "]"
		if got := verdictOf("R", explain(t, template, template, set)); got != want {
			t.Errorf("%s: want %s, got %s", property, want, got)
		}
	}
}
