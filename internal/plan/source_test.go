package plan

import "testing"

func TestCopyOfChangeKeepsItsSource(t *testing.T) {
	var change Change
	change.EditSource().Digest = "first"
	saved := change
	change.EditSource().Digest = "second"
	if saved.Source().Digest != "first" || change.Source().Digest != "second" {
		t.Errorf("the copy has %q, and the change %q", saved.Source().Digest, change.Source().Digest)
	}
}
