package judge

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// verdictsGivenIn returns each expression that a file stores in a field called Verdict.
func verdictsGivenIn(t *testing.T, name string) []string {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var given []string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.KeyValueExpr:
			if types.ExprString(node.Key) == "Verdict" {
				given = append(given, types.ExprString(node.Value))
			}
		case *ast.AssignStmt:
			for i, target := range node.Lhs {
				if strings.HasSuffix(types.ExprString(target), ".Verdict") {
					given = append(given, types.ExprString(node.Rhs[min(i, len(node.Rhs)-1)]))
				}
			}
		}
	}
	return given
}

func TestOnlyOneFileGivesAClearingVerdict(t *testing.T) {
	needReview := []string{"verdict.Real", "verdict.Needless", "verdict.Dropped", "verdict.Unproven"}
	names, _ := filepath.Glob("*.go")
	var others []string
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		for _, given := range verdictsGivenIn(t, name) {
			if !slices.Contains(needReview, given) {
				others = append(others, name+": "+given)
			}
		}
	}
	if want := []string{"clear.go: p.claim()", "clear.go: gravestFirst[gravest]"}; !slices.Equal(others, want) {
		t.Errorf("give clear a proof instead; these may clear: %q", others)
	}
}

func TestClearAppliesTheLimitsOfTheInput(t *testing.T) {
	sound := proofByStructure(verdict.Bookkeeping, "e")
	ofUnknown := sound
	ofUnknown.ofUnknown = true
	onAllValues := sound
	onAllValues.needsAllValues = true
	a := []value.Path{value.PathOf("a")}
	for _, c := range []struct {
		name   string
		proof  proof
		limits plan.Limits
		want   string
	}{
		{"a sound proof", sound, plan.Limits{}, "phantom"},
		{"of an unknown", ofUnknown, plan.Limits{}, "cascade"},
		{"no basis", proof{}, plan.Limits{}, "unproven?phantom"},
		{"text that shows the value", sound, plan.Limits{FromText: true}, "phantom"},
		{"text that cuts it", ofUnknown, plan.Limits{FromText: true, PartlyShown: a}, "unproven?cascade"},
		{"text that cuts another", sound, plan.Limits{FromText: true, PartlyShown: []value.Path{value.PathOf("b")}}, "phantom"},
		{"text that hides its order", sound, plan.Limits{FromText: true, OrderNotShown: a}, "unproven?phantom"},
		{"text, and a proof by other values", onAllValues, plan.Limits{FromText: true}, "unproven?phantom"},
	} {
		change := update("x", "a: 1", "a: 2")
		*change.EditLimits() = c.limits
		d := &Difference{Path: a[0], Before: parse("a: 1").Get("a"), After: parse("a: 2").Get("a")}
		got := newJudge(knowing(), &plan.Plan{}, gatherSecrets(nil)).clearDifference(change, d, c.proof)
		if got := outcome(&Judgement{Verdict: got.Verdict, Suspected: got.Suspected}); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}
