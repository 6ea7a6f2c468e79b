package stakes_test

import (
	"strconv"
	"testing"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/stakes"
	"github.com/trueplan/trueplan/internal/value"
)

// BenchmarkAssess sets the cost beside the judge's, for a tag on 10,000 resources of which a fifth are roles.
// A resource that does not change never reaches either.
func BenchmarkAssess(b *testing.B) {
	values := func(tag string, more string) value.Value {
		v, err := value.ParseJSON([]byte(doubleQuoted(`{'id':'1','name':'a','tags':{'team':'` + tag + `'}` + more + `}`)))
		if err != nil {
			b.Fatal(err)
		}
		return v
	}
	trust := `,'assume_role_policy':` + jsonText(policyOf(getPut))
	p := &plan.Plan{}
	for i := range 10_000 {
		typeName := []string{"aws_iam_role", "aws_subnet", "aws_s3_bucket", "aws_lambda_function", "aws_sqs_queue"}[i%5]
		more := map[string]string{"aws_iam_role": trust}[typeName]
		p.Changes = append(p.Changes, &plan.Change{
			Identity: plan.Identity{Address: typeName + ".r" + strconv.Itoa(i), Type: plan.Type{Provider: "aws", Name: typeName}},
			Action:   plan.Update,
			Values:   plan.Values{Before: values("a", more), After: values("b", more)},
		})
	}
	judged := judge.Judge(rules.NewSet(), p).Stacks[0]

	b.Run("judge", func(b *testing.B) {
		for b.Loop() {
			judge.Judge(rules.NewSet(), p)
		}
	})
	b.Run("stakes", func(b *testing.B) {
		for b.Loop() {
			stakes.New(nil).Assess(judged, func(int, stakes.Stakes) {})
		}
	})
}
