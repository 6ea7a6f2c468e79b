package trueplan_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trueplan/trueplan"
)

func ExampleExplain() {
	inputs := []trueplan.Input{{Name: "examples/shop/plan.json"}}
	report, err := trueplan.Explain(context.Background(), inputs, trueplan.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range report.Changes {
		if change.Verdict != trueplan.Unproven {
			fmt.Println(change.Verdict, change.Action, change.Address)
		}
	}
	// Output:
	// phantom update aws_cloudwatch_event_rule.audit
	// needless replace aws_ecs_task_definition.report
	// phantom update aws_security_group.web
	// real update aws_sns_topic.orders
}
