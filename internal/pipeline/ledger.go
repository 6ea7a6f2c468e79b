package pipeline

import (
	"path/filepath"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/plan"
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
