package pipeline

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// addVersions gives a Terraform plan's changes their providers' versions, which
// the JSON lacks, from the first of the places that has a lock file.
func (s *call) addVersions(p *plan.Plan, savedPlan, name string) {
	if s.Ledger == "" {
		return
	}
	versions := map[string]string{}
	for _, place := range []string{s.Source, savedPlan, filepath.Dir(name), "."} {
		if place == "" || len(versions) > 0 {
			continue
		}
		for _, locked := range terraform.LockedIn(place) {
			provider := terraform.TypeOf("managed", locked.Address, "").Provider
			if other, twice := versions[provider]; twice && other != locked.Version {
				locked.Version = ""
			}
			versions[provider] = locked.Version
		}
	}
	for _, change := range p.Changes {
		change.ProviderVersion = versions[change.Type.Provider]
	}
}

// recall gives the changes their history. It returns the warnings, and the
// digest of the user's knowledge, which is empty if there is none.
func (s *call) recall(plans []*plan.Plan) (warnings []report.Notice, digest string) {
	past := ledger.Open(s.Ledger, time.Now())
	for _, warning := range past.Warnings {
		warnings = append(warnings, report.Notice{Kind: plan.Warning, Message: warning})
	}
	for _, p := range plans {
		lacksVersion := false
		for _, change := range p.Changes {
			lacksVersion = past.Recall(change, ledger.Observed, ledger.Accepted) || lacksVersion
		}
		if lacksVersion {
			p.Notify(plan.Warning, "The ledger knows some of these differences, but the input does not say the provider's version, so that was not used. "+
				"Run trueplan beside .terraform.lock.hcl, or give --source or --state.")
		}
	}
	if len(s.Rules) == 0 && past.Fingerprint == nil {
		return warnings, ""
	}
	hash := sha256.New()
	for _, path := range s.Rules {
		text, _ := os.ReadFile(path) // it was parsed a moment ago
		_, _ = fmt.Fprintf(hash, "%d:%s", len(text), text)
	}
	hash.Write(past.Fingerprint)
	return warnings, fmt.Sprintf("sha256:%x", hash.Sum(nil))
}
