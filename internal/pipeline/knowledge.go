package pipeline

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"time"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/stakes"
)

// Knowledge is what plans are judged by: the built-in rules, the user's, and the ledger.
type Knowledge struct {
	// Rules has the built-in rules and the user's. It is not safe for concurrent use.
	Rules *rules.Set

	userRules []*rules.Rule
	userData  []rules.Data
	// ruleFiles are the paths of the user's rules, and ledgerFolder that of the ledger, if there is one.
	ruleFiles    []string
	ledgerFolder string
}

// LoadKnowledge reads the user's rules. The ledger is read only when plans are judged.
func LoadKnowledge(ctx context.Context, ruleFiles []string, ledgerFolder string) (*Knowledge, error) {
	k := &Knowledge{ruleFiles: ruleFiles, ledgerFolder: ledgerFolder}
	for _, path := range ruleFiles {
		if err := k.readRules(ctx, path); err != nil {
			return nil, err
		}
	}
	k.Rules = k.newRuleSet()
	return k, nil
}

// LoadRules returns the built-in rules with those in the files.
func LoadRules(ctx context.Context, paths []string) (*rules.Set, error) {
	k, err := LoadKnowledge(ctx, paths, "")
	if err != nil {
		return nil, err
	}
	return k.Rules, nil
}

// readRules adds a file of the user's. It takes an empty file for one with no rules.
func (k *Knowledge) readRules(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	text, err := input.ReadFile(ctx, path)
	if err != nil {
		return engine.WrapFileError(path, err)
	}
	parsed, err := rules.Parse(path, text)
	if err != nil {
		return err
	}
	data, err := rules.ParseData(path, text)
	k.userRules = append(k.userRules, parsed...)
	k.userData = append(k.userData, data)
	return err
}

// newRuleSet returns the same rules, for another goroutine.
func (k *Knowledge) newRuleSet() *rules.Set { return rules.NewSet(k.userRules...) }

// clone returns the same knowledge, for another goroutine.
func (k *Knowledge) clone() *Knowledge {
	same := *k
	same.Rules = k.newRuleSet()
	return &same
}

// Judged is the judge's result on some plans, with what it took from the user's knowledge.
type Judged struct {
	*judge.Result
	// Renames are the objects that only change their addresses, with the moves that keep them.
	Renames []*rename.Rename
	// notices are about the inputs or the ledger, and belong to no stack.
	notices  []report.Notice
	digest   string
	userData []rules.Data
}

// Judge gives the plans their history and judges them. Every command that judges a whole plan does it here.
func (k *Knowledge) Judge(plans ...*plan.Plan) *Judged {
	judged := k.judgeRecalling(plans, ledger.Observed, ledger.Accepted)
	judged.Renames = rename.Find(judged.Result)
	return judged
}

func (k *Knowledge) judgeRecalling(plans []*plan.Plan, kinds ...ledger.Kind) *Judged {
	past := ledger.Open(k.ledgerFolder, time.Now())
	for _, p := range plans {
		recall(past, p, kinds)
	}
	judged := &Judged{Result: judge.Judge(k.Rules, plans...), digest: k.digest(past), userData: k.userData}
	for _, warning := range past.Warnings {
		judged.notices = append(judged.notices, report.Notice{Kind: plan.Warning, Message: warning})
	}
	return judged
}

// Report returns the result as it may be shown.
func (j *Judged) Report() *report.Report { return j.withKnowledge(j.findings().Report()) }

// intoReport is Report for a caller that has no more use for the judgement.
func (j *Judged) intoReport(isOnlyShown bool) *report.Report {
	findings := j.findings()
	findings.IsOnlyShown = isOnlyShown
	return j.withKnowledge(findings.IntoReport())
}

func (j *Judged) findings() present.Findings {
	return present.Findings{Result: j.Result, Renames: j.Renames, Assessor: stakes.New(j.userData)}
}

func (j *Judged) withKnowledge(r *report.Report) *report.Report {
	r.Notices = append(r.Notices, j.notices...)
	r.KnowledgeDigest = j.digest
	return r
}

// recall gives each change of a plan what the ledger has on it.
func recall(past *ledger.Ledger, p *plan.Plan, kinds []ledger.Kind) {
	lacksVersion := false
	for _, change := range p.Changes {
		wasNotUsed := past.Recall(change, kinds...)
		lacksVersion = lacksVersion || wasNotUsed
	}
	if lacksVersion {
		p.Notify(plan.Warning, "The ledger knows some of these differences, "+
			"but the input does not say the provider's version, so that was not used. "+
			"Run trueplan beside .terraform.lock.hcl, or give --source or --state.")
	}
}

// digest is a hash of the user's rules and ledger. It is empty if there are none.
func (k *Knowledge) digest(past *ledger.Ledger) string {
	if len(k.ruleFiles) == 0 && past.Fingerprint == nil {
		return ""
	}
	hash := sha256.New()
	for _, path := range k.ruleFiles {
		text, _ := os.ReadFile(path) // it was parsed a moment ago
		_, _ = fmt.Fprintf(hash, "%d:%s", len(text), text)
	}
	hash.Write(past.Fingerprint)
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}
