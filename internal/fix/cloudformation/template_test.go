package cloudformation

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

func putBack(t *testing.T, name, text string, kind plan.MoveKind) (string, fix.Proposal) {
	t.Helper()
	fixtest.Enter(t, map[string]string{name: text})
	r := &rename.Rename{Pairs: []rename.Pair{{}}}
	to := &plan.Change{Identity: plan.Identity{Address: "Att"}}
	r.Moves = []plan.AddressMove{{Kind: kind, From: "Old", To: "Att", Object: plan.MovedObject{To: to}}}
	proposal := Open(name).Propose(nil, []*rename.Rename{r})
	fixtest.Must(t, (&patch.Tree{}).Set(fix.SplicesOf(proposal.Fixes)))
	return fixtest.Read(t, name), proposal
}

// In each template, @ is the logical id. Where it is spelled out, it is something else.
func TestTheOldIDIsPutBackWhereverItIsMeant(t *testing.T) {
	const inYAML = `Resources:
  # Att keeps the orders
  @:
    Type: AWS::S3::Bucket
    Properties: {BucketName: Att}
  AttPolicy:
    DependsOn: [@]
    Properties:
      A: !Ref @
      B: !GetAtt @.Arn
      C: !GetAtt [@, Att]
      D: {"Fn::GetAtt": ["@", Arn]}
      E: !Sub "é Att ${!Att} ${AttPolicy} ${@}/${@.Arn}"
      F: !Sub ["${Att}", {Att: !Ref @}]
      G: !Sub |
        Att
        ${@}
      H: &shared !Ref '@'
      I: *shared
      J: !Sub |
        cp -r Att /srv
        cfn-init -s ${AWS::StackName} -r @
        cfn-signal --resource=@ --resource AttPolicy
        path=Resources.@.Metadata
      K: !Join ["", ["cfn-signal --resource ", "@", " Att --resource @"]]
Outputs:
  Att: {Value: {Ref: @}}
`
	const inJSON = "{\n\t\"Resources\": {\"@\": {\"Type\": \"Att\"}, \"B\": {\"DependsOn\": \"@\",\n" +
		"\t\"Properties\": {\"A\": {\"Ref\": \"@\"}, \"B\": {\"Fn::Sub\": \"\\u00e9\\n${@.Arn}\"}}}}}"
	for _, text := range []string{inYAML, "\ufeff" + strings.ReplaceAll(inYAML, "\n", "\r\n"), inJSON} {
		got, proposal := putBack(t, "template", strings.ReplaceAll(text, "@", "Att"), plan.OldLogicalID)
		if got != strings.ReplaceAll(text, "@", "Old") {
			t.Errorf("got %s\n%v", got, proposal.Notes)
		}
	}
}

func TestOtherRenamesAreGivenInWords(t *testing.T) {
	const plain = "Resources: {Att: {}}"
	for name, c := range map[string]struct {
		file, text string
		kind       plan.MoveKind
	}{
		"the id is taken": {"t.yaml", "Resources: {Att: {}, Old: {}}", plan.OldLogicalID},
		"by a parameter":  {"t.yaml", plain + "\nParameters: {Old: {}}", plan.OldLogicalID},
		"an escape":       {"t.json", `{"Resources": {"\u0041tt": {"Type": "Att"}}}`, plan.OldLogicalID},
		"a derived id":    {"t.yaml", plain + "\nTransform: T\nOutputs: {A: {Value: !Ref AttRole}}", plan.OldLogicalID},
		"a construct":     {"t.yaml", plain, plan.OverrideLogicalID},
		"synthesized":     {"cdk.out/t.json", plain, plan.OldLogicalID},
	} {
		if got, proposal := putBack(t, c.file, c.text, c.kind); got != c.text || len(proposal.Notes) != 1 {
			t.Errorf("%s: got %s and %v", name, got, proposal.Notes)
		}
	}
}

func FuzzPutBack(f *testing.F) {
	f.Add("Resources:\n  Att: {DependsOn: &a Att, X: !Sub ['${Att}', *a]}\n")
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := putBack(t, "template", text, plan.OldLogicalID)
		if strings.ReplaceAll(got, "Old", "Att") != strings.ReplaceAll(text, "Old", "Att") {
			t.Errorf("%q became %q", text, got)
		}
	})
}
