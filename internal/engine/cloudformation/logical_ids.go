package cloudformation

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// keep words the way to keep resources whose logical ids change.
func keep(refactoring plan.Refactoring) plan.Keeping {
	keeping := plan.Keeping{From: refactoring.From.Join("/"), To: refactoring.To.Join("/")}
	first := refactoring.Objects[0]
	if len(refactoring.Objects) == 1 || keeping.From == "" || keeping.To == "" {
		keeping.From = cmp.Or(first.From.Name, first.From.Address)
		keeping.To = cmp.Or(first.To.Name, first.To.Address)
	}
	if keeping.From == keeping.To {
		keeping.From = first.From.Address
		keeping.To = first.To.Address
	}

	kind := kindOfMove(refactoring)
	var lines []string
	for _, object := range refactoring.Objects {
		move := plan.AddressMove{Kind: kind, Object: object}
		move.From = object.From.Movable.Handle
		move.To = object.To.Movable.Handle
		keeping.Moves = append(keeping.Moves, move)
		lines = append(lines, lineFor(move))
	}
	keeping.Code = strings.Join(lines, "\n")

	switch {
	case kind == plan.OldLogicalID:
		keeping.Remedy = "Put the old logical id back, in the resource and wherever it is referred to."
	case kind == plan.OverrideLogicalID:
		keeping.Remedy = "Keep the old logical id with overrideLogicalId. " +
			"Or, with no other edit, run `cdk refactor --unstable=refactor` before you deploy."
	case refactoring.FromStack != refactoring.ToStack && !isNested(refactoring):
		keeping.Remedy = "Before you deploy, and with no other edit, save this as overrides.json and run " +
			"`cdk refactor --unstable=refactor --override-file=overrides.json`."
		keeping.Code = overridesFile(refactoring)
	default:
		keeping.Remedy = "Before you deploy, move it between the stacks with " +
			"`aws cloudformation create-stack-refactor`, or retain it in the old stack and import it into the new one."
	}
	return keeping
}

func kindOfMove(refactoring plan.Refactoring) plan.MoveKind {
	for _, object := range refactoring.Objects {
		if refactoring.FromStack != refactoring.ToStack || nestingOf(object.From) != nestingOf(object.To) {
			return plan.StackRefactor
		}
	}
	if isConstruct := refactoring.Objects[0].To.Name != ""; isConstruct {
		return plan.OverrideLogicalID
	}
	return plan.OldLogicalID
}

// nestingOf returns the nested stacks that a resource is in, as its address has them.
func nestingOf(change *plan.Change) string {
	return strings.TrimSuffix(change.Address, change.Movable.Handle)
}

func isNested(refactoring plan.Refactoring) bool {
	first := refactoring.Objects[0]
	return nestingOf(first.From) != "" || nestingOf(first.To) != ""
}

func lineFor(move plan.AddressMove) string {
	switch move.Kind {
	case plan.OverrideLogicalID:
		const call = "// %q\n((construct.node.defaultChild ?? construct) as CfnResource).overrideLogicalId(%q);"
		return fmt.Sprintf(call, move.Object.To.Name, move.From)
	case plan.OldLogicalID:
		return move.Object.To.Address + " -> " + move.Object.From.Address
	}
	return move.Object.From.Address + " -> " + move.Object.To.Address
}

// overridesFile writes the mapping that `cdk refactor` takes.
func overridesFile(refactoring plan.Refactoring) string {
	environment := cmp.Or(refactoring.Objects[0].To.Movable.New.Location, "ACCOUNT/REGION")
	account, region, _ := strings.Cut(strings.TrimPrefix(environment, "aws://"), "/")
	entries := make([]string, len(refactoring.Objects))
	for i, object := range refactoring.Objects {
		from := refactoring.FromStack + "." + object.From.Address
		to := refactoring.ToStack + "." + object.To.Address
		entries[i] = "  " + strconv.Quote(from) + ": " + strconv.Quote(to)
	}
	const file = "{\"environments\": [{\"account\": %q, \"region\": %q, \"resources\": {\n%s\n}}]}"
	return fmt.Sprintf(file, account, region, strings.Join(entries, ",\n"))
}
