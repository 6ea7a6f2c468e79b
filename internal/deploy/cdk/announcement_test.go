package cdk

import (
	"errors"
	"strings"
	"testing"
)

const preparation = `✅ image built
Shop: creating CloudFormation changeset...
Changeset x created and waiting in review for manual execution (--no-execute)
Shop: deploying... [1/1]
✅  Shop
Outputs:
✨  Total time: 1s
NOTICES`

func TestHoldsBackOnlyTheWordOfSuccess(t *testing.T) {
	const rest = "✅ image built\nShop: creating CloudFormation changeset...\nNOTICES"
	for _, size := range []int{1, 7, len(preparation)} {
		var out strings.Builder
		a := &announcement{out: &out, stack: "Shop", isOfPreparing: true}
		for text := preparation; text != ""; text = text[min(size, len(text)):] {
			_, _ = a.Write([]byte(text[:min(size, len(text))]))
		}
		if a.end(nil); out.String() != rest {
			t.Errorf("in pieces of %d, it passed on:\n%s", size, out.String())
		}
		if a.release(); out.Len() != len(preparation) {
			t.Errorf("in pieces of %d, lines were lost:\n%s", size, out.String())
		}
	}
}

func TestAFailedStepLosesNoLine(t *testing.T) {
	var out strings.Builder
	a := &announcement{out: &out, stack: "Shop", isOfPreparing: true}
	const output = "Shop: deploying... [1/1]\nthe reason"
	_, _ = a.Write([]byte(output))
	if a.end(errors.New("status 1")); out.String() != output {
		t.Errorf("it passed on %q", out.String())
	}
}
