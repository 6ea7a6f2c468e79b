package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/publictest"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

func publicReadings(t *testing.T) readings {
	t.Helper()
	all, err := loadReadings(publictest.Path(t, "go-to-k-cdk-real-drift/recordings.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func logCounts(t *testing.T, counts map[outcome]int) {
	t.Helper()
	t.Logf("%d checked: %d confirmed, %d contradicted, %d with no reading",
		counts[confirmed]+counts[contradicted]+counts[noReading], counts[confirmed], counts[contradicted], counts[noReading])
}

func TestReadingsDecideOnlyWhatWasLeftOut(t *testing.T) {
	parse := func(text string) value.Value {
		documents, err := value.LiteralYAML.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return documents[0]
	}
	declared := parse("{Set: 1, List: [{Some: 1}, {}]}")
	live := parse("{Set: 1, Left: 1, Whole: {Inner: 1}, List: [{Some: 1, Same: 1, Varies: 1}, {Some: 2, Same: 1, Varies: 2}]}")
	all := readings{"T": omissionsIn(nil, []value.Value{declared}, live, live)}
	for path, want := range map[string]outcome{
		"Left": confirmed, "List.Same": confirmed, "List.Varies": contradicted,
		"Set": noReading, "List.Some": noReading, "Whole.Inner": noReading, "Unread": noReading,
	} {
		if got := all.check("T", strings.Split(path, "."), "1"); got != want {
			t.Errorf("%s: want outcome %d, got %d", path, want, got)
		}
	}
}

func TestOnlyConfirmedDefaultsClear(t *testing.T) {
	all, counts := publicReadings(t), map[outcome]int{}
	for line := range strings.Lines(string(read("../../internal/rules/facts/cloudformation.tsv"))) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		for _, fact := range columns[min(2, len(columns)):] {
			_, fallback, isDefault := strings.Cut(fact, "default=")
			if !isDefault {
				continue
			}
			result := all.check(columns[0], strings.Split(columns[1], "."), fallback)
			counts[result]++
			if want := defaultFact(result, fallback); fact != want {
				t.Errorf("%s %s has %q, and the readings call for %q", columns[0], columns[1], fact, want)
			}
		}
	}
	logCounts(t, counts)
}

// terraformPrefixes turn the start of a folded registry name into the AWS provider's, where the two differ.
var terraformPrefixes = [][2]string{
	{"ec2transitgatewayattachment", "ec2transitgatewayvpcattachment"}, {"ec2", ""}, {"rdsdbinstance", "dbinstance"}, {"rdsdb", "rds"},
	{"docdbdbinstance", "docdbclusterinstance"}, {"docdbdb", "docdb"}, {"neptunedbinstance", "neptuneclusterinstance"}, {"neptunedb", "neptune"},
	{"events", "cloudwatchevent"}, {"events", "cloudwatch"}, {"logs", "cloudwatchlog"}, {"logs", "cloudwatch"},
	{"cloudwatchalarm", "cloudwatchmetricalarm"}, {"elasticloadbalancingv2", "lb"}, {"elasticachecache", "elasticache"},
	{"applicationautoscalingscaling", "appautoscaling"}, {"autoscalingautoscaling", "autoscaling"}, {"autoscalingscaling", "autoscaling"},
	{"stepfunctions", "sfn"}, {"amazonmq", "mq"}, {"backupbackup", "backup"}, {"bedrock", "bedrockagent"}, {"ses", "sesv2"},
	{"codepipelinepipeline", "codepipeline"}, {"cognitouserpoolidentity", "cognitoidentity"}, {"glue", "gluecatalog"},
	{"lambdaurl", "lambdafunctionurl"}, {"opensearchservice", "opensearch"}, {"route53recordset", "route53record"}, {"sns", "snstopic"},
	{"appsyncfunctionconfiguration", "appsyncfunction"}, {"ecsclustercapacityproviderassociations", "ecsclustercapacityproviders"},
	{"apigatewaymethod", "apigatewayintegration"},
}

// wrappers are properties whose fields the AWS provider has at the top.
var wrappers = []string{"DistributionConfig", "LaunchTemplateData", "Integration", "TableInput", "BackupPlan", "DatabaseInput"}

// typesOf returns the types under which a rule may know a registry type.
func typesOf(registryName string) []plan.Type {
	named := func(folded string) plan.Type {
		return plan.Type{Provider: "aws", Name: registryName, Aliases: [2]string{"aws" + folded}}
	}
	folded := strings.TrimPrefix(plan.NormalizeName(registryName), "aws")
	types := []plan.Type{{Provider: "cloudformation", Name: registryName}, named(folded)}
	for _, prefixes := range terraformPrefixes {
		if rest, found := strings.CutPrefix(folded, prefixes[0]); found {
			types = append(types, named(prefixes[1]+rest))
		}
	}
	return types
}

var wordBreak = regexp.MustCompile(`([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})`)

func snakeCase(name string) string {
	return strings.ToLower(wordBreak.ReplaceAllString(name, "${1}${3}_${2}${4}"))
}

func inSnakeCase(v value.Value) value.Value {
	if v.Kind() != value.Object {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return inSnakeCase(item) })
	}
	var fields []value.Field
	for key, item := range v.Fields() {
		fields = append(fields, value.Field{Key: snakeCase(key), Value: inSnakeCase(item)})
	}
	return value.NewObject(fields...)
}

// rulesAt tries each name as it is, in snake case, and in the singular that a block has.
func rulesAt(cursor *rules.Cursor, path []string) []*rules.Rule {
	if len(path) == 0 {
		return cursor.Rules
	}
	var found []*rules.Rule
	snake := snakeCase(path[0])
	for _, name := range slices.Compact([]string{path[0], snake, strings.TrimSuffix(snake, "s")}) {
		found = append(found, rulesAt(cursor.Enter(name), path[1:])...)
	}
	return found
}

// takesForUnset tries a scalar also in its other kinds, since the two APIs may differ in that.
func takesForUnset(rule *rules.Rule, live value.Value, site *rules.MatchContext) bool {
	forms := []value.Value{inSnakeCase(live)}
	if live.IsScalar() {
		forms = append(forms, value.NewString(live.Text()), value.NewNumber(live.Text()))
	}
	if live.Text() == "true" || live.Text() == "false" {
		forms = append(forms, value.NewBool(live.Text() == "true"))
	}
	return slices.ContainsFunc(forms, func(v value.Value) bool { return rule.Missing(v, value.NewNull(), site) })
}

// hold sets each rule about a default against one omission.
func hold(t *testing.T, root *rules.Cursor, o omission, outcomes map[string]outcome) {
	t.Helper()
	found := rulesAt(root, o.path)
	if slices.Contains(wrappers, o.path[0]) && len(o.path) > 1 {
		found = append(found, rulesAt(root, o.path[1:])...)
	}
	for _, rule := range found {
		if !rule.IsDefault || o.live.IsEmpty() {
			continue
		}
		site := &rules.MatchContext{Resource: inSnakeCase(o.resource), Parent: inSnakeCase(o.parent), Field: snakeCase(o.path[len(o.path)-1]), Old: true}
		if !rule.Holds(site) {
			continue
		}
		result := outcomeOf(takesForUnset(rule, o.live, site))
		if result == contradicted && outcomes[rule.ID] != contradicted {
			t.Errorf("%s: with %s left out, AWS returned %s", rule.ID, strings.Join(o.path, "."), o.live.AppendJSON(nil))
		}
		outcomes[rule.ID] = max(outcomes[rule.ID], result)
	}
}

func TestWrittenDefaultsAgreeWithTheReadings(t *testing.T) {
	set, outcomes := rules.NewSet(), map[string]outcome{}
	for registryName, omissions := range publicReadings(t) {
		for _, typ := range typesOf(registryName) {
			for _, o := range omissions {
				hold(t, set.Root(typ), o, outcomes)
			}
		}
	}
	counts := map[outcome]int{}
	for _, rule := range set.All() {
		if rule.IsDefault && (slices.Contains(rule.Providers, "aws") || slices.Contains(rule.Providers, "cloudformation")) {
			counts[outcomes[rule.ID]]++
		}
	}
	logCounts(t, counts)
	if counts[confirmed] < 40 {
		t.Error("too few rules were matched with a reading, so the names no longer line up")
	}
}
